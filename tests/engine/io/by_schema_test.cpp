#include "engine/io/reader.h"
#include "engine/storage/schema_record.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <format>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// As a model file keeps it.
Schema stored(const std::string& path, const ImportOptions& options = {}) {
    return read_schema(Json::parse(schema_record(open_collection(path, options).schema).dump()));
}

/// Node-link JSON of one edge, whose ends have these members.
std::string pair_of(const std::string& first, const std::string& second) {
    return std::format(R"({{"nodes": [{{"id": 0, {}}}, {{"id": 1, {}}}], "links": [[0, 1]]}})", first,
                       second);
}

TEST(BySchema, ThinsAndWeighsNewDataAsTheModelsWas) {
    const Scratch scratch;
    const Schema model = stored(scratch.write("old.txt", "0 1 5\n1 2 -1\n0 2 2\n"),
                                {.negative = NegativeWeights::absolute,
                                 .thinning = Thinning::threshold,
                                 .thinning_limit = 2,
                                 .label_table = scratch.write("private.csv", "id,label\n0,a\n")});
    EXPECT_THAT(schema_record(model).dump(), Not(HasSubstr("private")));

    const std::string fresh = scratch.write("new.txt", "0 1 1.5\n1 2 -3\n0 2 4\n");
    const Collection collection = open_by_schema({fresh}, model);
    EXPECT_EQ(outline(collection), "3: 0-2*4 1-2*3");
    EXPECT_TRUE(is_read_like(collection.schema, model));

    const Collection whole = open_collection(fresh, {.negative = NegativeWeights::absolute});
    EXPECT_FALSE(is_read_like(whole.schema, model));
    EXPECT_THAT(failure_of([&] { require_readable(whole, model); }), HasSubstr("weight 2 or more"));

    const auto refusal = [&](const ImportOptions& given) {
        return failure_of([&] { open_by_schema({fresh}, model, given); });
    };
    EXPECT_EQ(refusal(model.import), "");
    EXPECT_THAT(refusal({.thinning = Thinning::threshold}), HasSubstr("weight 2 or more"));
    EXPECT_THAT(refusal({.thinning = Thinning::density, .thinning_limit = 0.5}), HasSubstr("density of 0.5"));
    EXPECT_THAT(refusal({.negative = NegativeWeights::drop}), HasSubstr("made positive"));
    EXPECT_THAT(refusal({.weights = false}), HasSubstr("needs them"));
}

TEST(BySchema, NeedsWeightsOnlyIfTheModelHadThem) {
    const Scratch scratch;
    const std::string weighted = scratch.write("weighted.txt", "0 1 2.5\n1 2 1.5\n");
    const std::string plain = scratch.write("plain.txt", "0 1\n1 2\n");
    const std::string ones = scratch.write("ones.csv", "source,target,weight\n0,1,1\n");
    EXPECT_EQ(outline(open_by_schema({weighted}, stored(plain))), "3: 0-1 1-2");
    EXPECT_EQ(outline(open_by_schema({weighted}, stored(ones))), "3: 0-1 1-2");
    EXPECT_EQ(outline(open_by_schema({ones}, stored(weighted))), "2: 0-1");
    EXPECT_THAT(failure_of([&] { open_by_schema({plain}, stored(weighted)); }), HasSubstr("have no weights"));
}

TEST(BySchema, ForcesTheModelsInputsOrRefuses) {
    const Scratch scratch;
    const Schema model = stored(
        scratch.write("old.json", pair_of(R"("mass": 1.5, "label": "a")", R"("mass": 2.5, "label": "a")")));
    const auto open = [&](const std::string& first, const std::string& second) {
        return open_by_schema({scratch.write("new.json", pair_of(first, second))}, model);
    };

    const Collection collection =
        open(R"("extra": 1, "label": "a", "mass": 7)", R"("label": "b", "mass": 7)");
    EXPECT_THAT(require_column(collection.node_columns, "mass").values, ElementsAre(7, 7));
    EXPECT_THAT(collection.schema.names(Level::node, Role::category), ElementsAre("label"));
    EXPECT_THAT(collection.schema.names(Level::node, Role::unused), ElementsAre("extra"));

    EXPECT_THAT(failure_of([&] { open(R"("label": "a")", R"("label": "a")"); }),
                HasSubstr("node column \"mass\", which these graphs lack"));
    EXPECT_THAT(failure_of([&] { open(R"("mass": "big", "label": "a")", R"("mass": "small")"); }),
                HasSubstr("here it holds \"big\""));
}

TEST(BySchema, AppliesAFormatOnlyToFilesOfTheSameKind) {
    const Scratch scratch;
    const Schema model = stored(scratch.write("old.csv", "0,1\n1,0\n"), {.format = "matrix"});
    EXPECT_EQ(outline(open_by_schema({scratch.write("new.csv", "0,1\n1,0\n")}, model)), "2: 0-1");
    EXPECT_EQ(outline(open_by_schema({scratch.write("new.g6", "Bw\n")}, model)), "3: 0-1 0-2 1-2");
}

TEST(BySchema, ReadsMoleculesInAnyFormatButNotWithoutTheirHydrogens) {
    const Scratch scratch;
    const std::string smiles = scratch.write("new.smi", "CO methanol\n");
    const Schema from_sdf = stored(scratch.write("old.mol", "\n\n\n  2  1  0  0  0  0  0  0  0  0999 V2000\n"
                                                            "    0.5000    0.2500    0.0000 C\n"
                                                            "    1.5000    0.7500    0.0000 O\n"
                                                            "  1  2  1\nM  END\n"));
    EXPECT_TRUE(is_read_like(open_collection(smiles).schema, from_sdf));

    const auto tu_with = [&](const std::string& second_element) {
        scratch.write("T/T_A.txt", "1, 2\n");
        scratch.write("T/T_graph_indicator.txt", "1\n1\n");
        scratch.write("T/T_node_labels.txt", "0\n1\n");
        scratch.write("T/README.txt", "Node labels:\n0 C\n1 " + second_element + "\n");
        return stored(scratch / "T");
    };
    EXPECT_THAT(open_by_schema({smiles}, tu_with("O")).node_labels()->titles(), ElementsAre("C", "O"));
    EXPECT_THAT(failure_of([&] { open_by_schema({smiles}, tu_with("H")); }), HasSubstr("these have none"));
    EXPECT_THAT(failure_of([&] { open_by_schema({scratch / "T"}, from_sdf); }), HasSubstr("had not"));
}

} // namespace
} // namespace heatprint::test
