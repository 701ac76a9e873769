#include "engine/graph/target.h"
#include "engine/io/reader.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Three graphs without names.
Collection joined(const std::string& table, const std::string& key = {}) {
    const Scratch scratch;
    return read_files({{"g.g6", "A_\nBw\nBo\n"}},
                      {.label_table = scratch.write("t.csv", table), .label_key = key});
}

std::string labels(const Collection& collection) {
    const Column target = choose_target(collection);
    return target.text(0) + target.text(1) + target.text(2);
}

std::vector<std::string> keys_offered(const std::string& table) {
    std::vector<std::string> keys;
    try {
        joined(table);
    } catch (const ChoiceNeeded& question) {
        std::ranges::transform(question.answers, std::back_inserter(keys), &ImportOptions::label_key);
    }
    return keys;
}

TEST(LabelKey, IsNeverAColumnWhoseNumbersMerelyFit) {
    const std::string table = "participant_id,diagnosis,scan_order\np1,a,2\np2,b,0\np3,c,1\n";
    EXPECT_THAT(keys_offered(table), ElementsAre("row", "scan_order"));
    EXPECT_EQ(labels(joined(table, "row")), "abc");
    EXPECT_EQ(labels(joined(table, "scan_order")), "bca");
    EXPECT_EQ(labels(joined(table, std::string(best_fit_key))), "bca");
    EXPECT_THAT(keys_offered("order,label\n2,a\n0,b\n1,c\n"), ElementsAre("row", "order"));
}

TEST(LabelKey, MayHoldGraphNumbersAndStaysAColumn) {
    for (const char* table :
         {"graph,label\n2,c\n0,a\n1,b\n", "2,c\n0,a\n1,b\n", "item,label\n0,a\n1,b\n2,c\n"})
        EXPECT_EQ(labels(joined(table)), "abc") << table;

    const Collection collection = joined("id,label\n02,c\n00,a\n01,b\n");
    EXPECT_EQ(require_column(collection.graph_columns, "id").text(2), "02");
    EXPECT_THAT(collection.schema.names(Level::graph, Role::id), ElementsAre("id"));
    EXPECT_THAT(collection.notes.front().str(), HasSubstr("joined on \"id\""));
}

TEST(LabelKey, NeverShiftsTheLabels) {
    EXPECT_THAT(keys_offered("id,label\n1,a\n2,b\n3,c\n"), ElementsAre("row"));
    EXPECT_THAT(keys_offered("a\nb\nc\n"), ElementsAre("row"));
    EXPECT_EQ(labels(joined("a\nb\nc\n", "row")), "abc");
    EXPECT_THAT(failure_of([] { joined("subject,label\np1,a\np2,b\n", "row"); }),
                HasSubstr("2 rows for 3 graphs"));
}

} // namespace
} // namespace heatprint::test
