#include "engine/io/output_record.h"
#include "engine/io/reader.h"
#include "engine/io/safe_output.h"
#include "engine/io/writers.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace heatprint::test {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Outputs : public testing::Test {
protected:
    Outputs() {
        scratch.write("data/a/1.csv", "0,1\n");
        scratch.write("data/b/2.csv", "0,1\n1,2\n");
    }

    std::string refusal(const std::string& output, const std::string& input) const {
        return failure_of([&] { prepare_outputs({scratch / output}, {scratch / input}); });
    }

    void write_output(const std::string& output, const std::string& input, const std::string& bytes) const {
        prepare_outputs({scratch / output}, {scratch / input});
        write_file(scratch / output, [&](std::ostream& out) { out << bytes; });
    }

    [[nodiscard]] FileSet listing(const std::string& input = "data") const { return {scratch / input, {}}; }

    Scratch scratch;
};

TEST_F(Outputs, NeverReplaceAnInputByAnyOfItsNames) {
    fs::create_symlink(scratch / "data/a/1.csv", scratch / "soft.csv");
    fs::create_hard_link(scratch / "data/a/1.csv", scratch / "hard.csv");
    fs::create_directory_symlink(scratch / "data", scratch / "alias");
    for (const char* output : {"data/a/1.csv", "data/b/../a/1.csv", "soft.csv", "hard.csv", "alias/a/1.csv"})
        for (const char* input : {"data", "data/", "alias", "data/a/1.csv", "soft.csv"})
            EXPECT_THAT(refusal(output, input), HasSubstr("would replace input")) << output << ' ' << input;
    EXPECT_EQ(refusal("data/b/2.csv", "data/a"), "");
}

TEST_F(Outputs, NeverReplaceTheOtherFilesOfACollection) {
    scratch.write_toy();
    EXPECT_THAT(refusal("TOY/TOY_graph_labels.txt", "TOY/TOY_A.txt"), HasSubstr("would replace input"));

    scratch.write("club_edges.json", R"({"0": [[0, 1]], "1": [[0, 1], [1, 2]]})");
    scratch.write("club_target.csv", "id,target\n0,0\n1,1\n");
    scratch.write("other.csv", "1,2\n");
    EXPECT_THAT(refusal("club_target.csv", "club_edges.json"), HasSubstr("would replace input"));
    EXPECT_THAT(refusal("club_edges.json", "club_target.csv"), HasSubstr("would replace input"));
    EXPECT_EQ(refusal("other.csv", "club_edges.json"), "");

    scratch.write("other.json", R"({"nodes": [{"id": 0}], "links": []})");
    EXPECT_EQ(refusal("other.csv", "other.json"), "") << "node-link JSON has no table beside it";
    EXPECT_FALSE(fs::exists(scratch / OutputRecord::file_name));
}

TEST_F(Outputs, NeverReplaceAReadOnlyFileOrEachOther) {
    const std::string kept = scratch.write("kept.csv", "mine");
    fs::permissions(kept, fs::perms::owner_read);
    EXPECT_THAT(refusal("kept.csv", "data"), HasSubstr("read-only"));
    EXPECT_THAT(failure_of([&] { write_file(kept, [](std::ostream&) {}); }), HasSubstr("read-only"));
    EXPECT_EQ(read_file(kept), "mine");

    EXPECT_THAT(failure_of([&] { prepare_outputs({scratch / "x.csv", scratch / "data/../x.csv"}, {}); }),
                HasSubstr("two outputs"));
}

TEST_F(Outputs, AreKnownByTheirContentInFoldersAndArchives) {
    const std::map<std::string, std::string> outputs{
        {"c.csv", "graph,cluster,outlier,outlier rank,x,y\n1,1,0,1,0,0\n"},
        {"n.csv", "graph,rank,neighbour,distance\n1,1,2,0.5\n"},
        {"p.csv", "graph,prediction,probability of a\n1,a,1\n"},
        {"several.csv", "graph,age,tox prediction,logp prediction,fold\n1,3,a,1,0\n"},
        {"r.json", read_file(source_path("tests/formats/version-3.json"))},
        {"m", read_file(source_path("tests/formats/version-2.model"))},
        {"B/benchmark.json", read_file(source_path("tests/formats/benchmark-1/benchmark.json"))},
        {"B/cells/WL-0123456789abcdef.json", "{}"},
        {"B/table.md", "| Method |"},
        {"T.0badf00d.part/T_A.txt", "1, 2\n"}};
    for (const auto& [name, bytes] : outputs)
        scratch.write("data/" + name, bytes);
    scratch.write("data/labels.csv", "graph,cluster\n1,x\n2,y\n");
    EXPECT_THAT(listing().names(), ElementsAre("a/1.csv", "b/2.csv", "labels.csv"));
    EXPECT_EQ(listing().skipped_outputs().size(), outputs.size());
    EXPECT_THAT(listing("data/c.csv").names(), Contains("c.csv"));

    scratch.write("d.zip", packed(".zip", {{"1.csv", "0,1\n"}, {"c.csv", outputs.at("c.csv")}}));
    EXPECT_THAT(listing("d.zip").names(), ElementsAre("1.csv"));
}

TEST_F(Outputs, AreRecordedOnlyAmongInputsAndUntilTheyAreEdited) {
    write_output("outside.csv", "data", "1,2\n");
    EXPECT_FALSE(fs::exists(scratch / OutputRecord::file_name));

    write_output("data/a/odd \"name\".csv", "data", "1,2\n");
    write_output("data/a/odd \"name\".csv", "data", "3,4\n");
    EXPECT_THAT(listing().skipped_outputs(), ElementsAre("a/odd \"name\".csv"));

    scratch.write("data/a/odd \"name\".csv", "5,6\n");
    EXPECT_THAT(listing().skipped_outputs(), IsEmpty());
    EXPECT_THAT(refusal("data/a/odd \"name\".csv", "data"), HasSubstr("would replace input"));
}

TEST_F(Outputs, DoNotBecomeTheTargetsOfAKarateClubFile) {
    scratch.write("club.json", R"({"0": [[0, 1]], "1": [[0, 1], [1, 2]]})");
    write_output("club.csv", "club.json", "0,0.5\n1,0.25\n");
    EXPECT_THAT(open_collection(scratch / "club.json").graph_columns, IsEmpty());
    EXPECT_EQ(refusal("club.csv", "club.json"), "");
}

TEST(CsvCell, GuardsOnlyWhatASpreadsheetWouldEvaluate) {
    for (const std::string text : {"+", "-", "++", "+/-", "-/-", "=", "-1", "a-b"})
        EXPECT_EQ(csv_cell(text), text);
    for (const std::string text : {"=1+1", "+cmd|' /C calc'!A0", "-A1", "@SUM(A1)", "-1+1", "+/-A1", "\t=1"})
        EXPECT_EQ(csv_cell(text), "'" + text);
}

} // namespace
} // namespace heatprint::test
