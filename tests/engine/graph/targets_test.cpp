#include "engine/graph/target.h"
#include "engine/storage/schema_record.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

using Cell = std::function<std::string(int)>;

/// Sixty molecules in a table; row i is on line i + 2.
Collection with_target(const Cell& cell, const ImportOptions& options = {},
                       const std::string& title = "target") {
    std::string text = "smiles," + title + "\n";
    for (int row = 0; row < 60; ++row)
        text += "CC," + cell(row) + "\n";
    return read_files({{"t.csv", text}}, options);
}

Cell by_turns(const std::vector<std::string>& cells) {
    return [cells](int row) { return cells[row % cells.size()]; };
}

/// The target under each answer to the question that there must be.
std::vector<Column> answered(const Cell& cell) {
    const Collection collection = with_target(cell);
    EXPECT_THROW(choose_target(collection), ChoiceNeeded);

    std::vector<Column> targets;
    if (const auto question = target_question(collection))
        for (const ImportOptions& answer : question->answers)
            targets.push_back(choose_target(with_target(cell, with_answer({}, answer))));
    return targets;
}

std::string count(int row) {
    return std::to_string(row % 14);
}

std::string slipped(int row) {
    return row == 7 ? "n.d." : std::to_string(20 + row % 40);
}

std::string stray(int row) {
    if (row == 0)
        return "sick";
    return row % 2 == 0 ? "Sick" : "Well";
}

TEST(Targets, AreClassesForAFewCodesAndAQuestionForCounts) {
    for (const auto& codes :
         {std::vector<std::string>{"0", "1"}, {"-1", "1"}, {"1", "2", "3", "4", "5", "6"}})
        EXPECT_EQ(choose_target(with_target(by_turns(codes))).categories, codes);
    EXPECT_THAT(choose_target(with_target(count, {}, "class")).categories, SizeIs(14));

    const auto kinds = answered(count);
    ASSERT_THAT(kinds, SizeIs(2));
    EXPECT_THAT(kinds[0].categories, SizeIs(14));
    EXPECT_THAT(kinds[1].categories, IsEmpty());
    EXPECT_EQ(kinds[1].values[27], 13);
    EXPECT_EQ(choose_target(with_target(count), "", TargetKind::number).values[27], 13);
}

TEST(Targets, NameASlipAndNeverMakeClassesOfIt) {
    EXPECT_THAT(failure_of([] { choose_target(with_target(slipped)); }),
                HasSubstr("t.csv, line 9: \"n.d.\" is not a number"));
    const Column number = answered(slipped).at(0);
    EXPECT_THAT(number.categories, IsEmpty());
    EXPECT_THAT(labelled_rows(number), SizeIs(59));

    const Cell binary = [](int row) { return row == 3 ? "l" : std::to_string(row % 2); };
    EXPECT_THAT(answered(binary).at(0).categories, ElementsAre("0", "1"));
    EXPECT_THAT(choose_target(with_target(by_turns({"1", "2", "3+"}))).categories, SizeIs(3));
}

TEST(Targets, AskAboutNaOnlyAmongCodes) {
    const auto regions = answered(by_turns({"NA", "EU", "AS"}));
    ASSERT_THAT(regions, SizeIs(2));
    EXPECT_THAT(regions[0].categories, ElementsAre("AS", "EU", "NA"));
    EXPECT_THAT(regions[1].categories, ElementsAre("AS", "EU"));

    for (const auto& cells :
         {std::vector<std::string>{"0", "1", "NA"}, {"YES", "NO", "NA"}, {"sick", "well", "NA"}})
        EXPECT_THAT(labelled_rows(choose_target(with_target(by_turns(cells)))), SizeIs(40)) << cells[0];
}

TEST(Targets, MergeOnlyStraySpellings) {
    EXPECT_THAT(choose_target(with_target(by_turns({"AA", "Aa", "aa"}))).categories,
                ElementsAre("AA", "Aa", "aa"));
    EXPECT_THAT(choose_target(with_target(stray)).categories, ElementsAre("Sick", "Well"));

    const auto halves = answered(by_turns({"Sick", "sick", "well"}));
    ASSERT_THAT(halves, SizeIs(2));
    EXPECT_THAT(halves[0].categories, ElementsAre("sick", "well"));
    EXPECT_THAT(halves[1].categories, SizeIs(3));
}

TEST(Targets, AreReadAsBeforeForARecordOfTheEarlierVersion) {
    const ImportOptions earlier = read_import(Json{{"negative", "refuse"}});
    EXPECT_THAT(choose_target(with_target(count, earlier)).categories, SizeIs(14));
    EXPECT_THAT(choose_target(with_target(slipped, earlier)).categories, SizeIs(41));
    EXPECT_THAT(choose_target(with_target(stray, earlier)).categories, ElementsAre("Well", "sick"));
    EXPECT_THAT(choose_target(with_target(by_turns({"AA", "Aa", "aa"}), earlier)).categories,
                ElementsAre("aa"));
    EXPECT_THAT(choose_target(with_target(by_turns({"NA", "EU", "AS"}), earlier)).categories, SizeIs(2));
    EXPECT_EQ(read_import(import_record({})), ImportOptions());
}

TEST(Targets, MayBeSeveral) {
    const std::map<std::string, std::string> files{
        {"t.csv", "name,smiles,toxic,logP,year,split\na,C,0,1.5,2020,train\nb,CC,1,,2020,test\nc,CO,,0.5,"
                  "2020,test\n"}};
    const auto names = [](const std::vector<Column>& columns) {
        std::vector<std::string> found;
        std::ranges::transform(columns, std::back_inserter(found), &Column::name);
        return found;
    };

    const Collection collection = read_files(files);
    EXPECT_THAT(collection.schema.names(Level::graph, Role::id), ElementsAre("name", "smiles"));
    EXPECT_THAT(collection.schema.names(Level::graph, Role::split), ElementsAre("split"));
    EXPECT_THAT(names(choose_targets(collection, {}, TargetKind::automatic, true)),
                ElementsAre("toxic", "logP"));
    EXPECT_THAT(names(choose_targets(collection, {"logp", "toxic", "logP"})), ElementsAre("logP", "toxic"));

    const Collection chosen =
        read_files(files, {.roles = {parse_role_choice("logP=target"), parse_role_choice("toxic=target")}});
    EXPECT_THAT(names(choose_targets(chosen, {})), ElementsAre("toxic", "logP"));
}

} // namespace
} // namespace heatprint::test
