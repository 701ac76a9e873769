#include "engine/io/table.h"
#include "engine/storage/benchmark_folder.h"
#include "engine/storage/benchmark_lock.h"
#include "tests/cli/cli.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <numbers>

namespace heatprint::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

TEST_F(Cli, BenchmarkAgreesWithTrainAndResumes) {
    const std::string command =
        "benchmark sample:networks:40 --methods WL,auto --folds 3 --seed 4 --json -o B";
    ASSERT_EQ(run(command), 0) << err;
    const json whole = json::parse(out);
    ASSERT_EQ(run("train sample:networks:40 --folds 3 --seed 4 --json"), 0) << err;
    EXPECT_EQ(json::parse(out)["method"], "Auto");
    EXPECT_EQ(json::parse(out)["accuracy"]["mean"], whole[1]["mean"]);
    EXPECT_GT(whole[1]["peak_mb"], 1);

    const BenchmarkFolder folder(scratch / "B");
    const Plan plan = folder.plan();
    const std::string key = cells_of(plan)[1].key;
    CellResult result = folder.result(key);
    result.folds.erase(1);
    result.folds[0].seconds = 1234;
    folder.store(key, result);
    ASSERT_EQ(run("benchmark --merge -o B"), 0) << err;
    EXPECT_THAT(out, HasSubstr("(2 of 3)"));
    ASSERT_EQ(run("benchmark --json -o B"), 0) << err;
    EXPECT_EQ(json::parse(out)[1]["mean"], whole[1]["mean"]);
    EXPECT_EQ(folder.result(key).folds[0].seconds, 1234) << "a stored fold was fitted again";

    scratch.write("B/cells/" + key + ".json", "{\"fail");
    ASSERT_EQ(run("benchmark --json -o B"), 0) << err;
    EXPECT_EQ(json::parse(out)[1]["mean"], whole[1]["mean"]) << "a damaged cell is fitted again";
    folder.store(key, result);

    ASSERT_EQ(run("benchmark sample:networks:40 --methods Auto --folds 3 --seed 5 --json -o B"), 0) << err;
    EXPECT_LT(json::parse(out)[0]["seconds"], 1234) << "another seed took the stored folds";
}

TEST_F(Cli, BenchmarkGoesOnPastAMethodThatIsTooLarge) {
    ASSERT_EQ(run("benchmark generate:block+small-world:graphs=12:nodes=20000 --methods P-GNN,Majority "
                  "--folds 2 -o B"),
              0)
        << err;
    EXPECT_THAT(out, HasSubstr("| P-GNN | out of memory |\n| Majority | 0.500"));
    EXPECT_THAT(err, HasSubstr("P-GNN would need about"));
}

TEST_F(Cli, BenchmarkRefusesChangedDataAndWrongUsage) {
    ASSERT_EQ(run("generate regular+block --graphs 20 -o G"), 0) << err;
    ASSERT_EQ(run("benchmark G --methods WL --folds 2 --plan -o B"), 0) << err;
    std::filesystem::remove_all(scratch / "G");
    ASSERT_EQ(run("generate regular+block --graphs 20 --seed 1 -o G"), 0) << err;
    EXPECT_EQ(run("benchmark -o B"), 1);
    EXPECT_THAT(err, HasSubstr("the data has changed"));
    for (const char* wrong :
         {"benchmark -o C", "benchmark G --merge -o B", "benchmark --seed 3 -o B", "benchmark --folds 4 -o B",
          "benchmark --gpu -o B", "benchmark G --methods XL -o C", "benchmark G --gpu -o C",
          "study cost G -o C", "generate regular --nodes 5 --degree 3 -o H"})
        EXPECT_EQ(run(wrong), 2) << wrong;
}

TEST_F(Cli, BenchmarkReplacesOnlyTablesThatItWrote) {
    const std::string command = "benchmark sample:motifs:12 --methods Majority --folds 2 -o B";
    scratch.write("B/table.tex", "mine");
    EXPECT_EQ(run(command), 1);
    EXPECT_THAT(err, HasSubstr("table.tex: no benchmark wrote this file"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "B/benchmark.json"));
    EXPECT_EQ(read_file(scratch / "B/table.tex"), "mine");

    std::filesystem::remove(scratch / "B/table.tex");
    ASSERT_EQ(run(command), 0) << err;
    std::filesystem::remove(scratch / "B/.heatprint-outputs");
    ASSERT_EQ(run(command), 0) << "as in a folder of format version 1: " << err;

    const std::string edited = read_file(scratch / "B/table.md") + "My remark.\n";
    scratch.write("B/table.md", edited);
    EXPECT_EQ(run("benchmark --merge -o B"), 1);
    EXPECT_THAT(err, HasSubstr("table.md: it has changed"));
    EXPECT_EQ(read_file(scratch / "B/table.md"), edited);
}

TEST_F(Cli, TwoBenchmarksCannotShareAFolder) {
    const std::string command = "benchmark sample:motifs:12 --methods Majority --folds 2 -o B";
    ASSERT_EQ(run(command + " --plan"), 0) << err;
    const BenchmarkFolder folder(scratch / "B");
    const auto keys = folder.plan().keys;

    for (const auto take : {lock_benchmark, join_benchmark}) {
        const auto lock = take(folder.path());
        EXPECT_EQ(run(command + " --seed 1"), 1);
        EXPECT_THAT(err, HasSubstr("another benchmark is at work"));
        EXPECT_EQ(folder.plan().keys, keys);
        EXPECT_EQ(run("benchmark -o B --cell " + keys.front()), 0) << err;
        EXPECT_EQ(run("benchmark --merge -o B"), 0) << err;
    }
    EXPECT_EQ(run(command + " --seed 1"), 0) << err;
}

TEST_F(Cli, FoldsOfAnotherRevisionAreShownButNeverMixedWithNewOnes) {
    const std::string command = "benchmark sample:motifs:12 --methods Majority --folds 3 -o B";
    ASSERT_EQ(run(command), 0) << err;
    EXPECT_THAT(out, Not(HasSubstr("another version")));
    const BenchmarkFolder folder(scratch / "B");
    const std::string key = folder.plan().keys.front();
    CellResult old = folder.result(key);
    old.revision = "older";
    old.folds[0].seconds = 1234;

    folder.store(key, old);
    ASSERT_EQ(run("benchmark -o B"), 0) << err;
    EXPECT_THAT(out, HasSubstr("another version of Heatprint, whose numbers may differ: Majority"));
    EXPECT_EQ(folder.result(key).folds[0].seconds, 1234);
    ASSERT_EQ(run(command), 0) << err;
    EXPECT_LT(folder.result(key).folds.at(0).seconds, 1234);

    old.folds.erase(2);
    folder.store(key, old);
    ASSERT_EQ(run("benchmark -o B"), 0) << err;
    EXPECT_THAT(out, Not(HasSubstr("another version")));
    EXPECT_EQ(folder.result(key).folds.size(), 3U);
    EXPECT_LT(folder.result(key).folds.at(0).seconds, 1234);
}

TEST_F(Cli, ABenchmarkOfFormatVersion1IsMergedAndGoesOn) {
    std::filesystem::copy(source_path("tests/formats/benchmark-1"), scratch / "B",
                          std::filesystem::copy_options::recursive);
    const BenchmarkFolder folder(scratch / "B");
    const std::string key = "WL-f1937ce000f7da99";
    ASSERT_EQ(run("benchmark --merge --metric auc -o B"), 0) << err;
    EXPECT_THAT(out, HasSubstr("another version"));
    EXPECT_EQ(json::parse(read_file(scratch / "B/benchmark.json"))["keys"], json::array({key}));

    CellResult half = folder.result(key);
    half.folds.erase(1);
    folder.store(key, half);
    ASSERT_EQ(run("benchmark -o B"), 0) << err;
    EXPECT_THAT(out, Not(HasSubstr("another version")));
    EXPECT_EQ(folder.result(key).folds.size(), 2U);
}

TEST_F(Cli, StudiesRunAtASmallSize) {
    ASSERT_EQ(run("study regular --graphs 60 --sizes 12 --methods Majority,Auto --json -o R"), 0) << err;
    const json regular = json::parse(out);
    EXPECT_EQ(regular[0]["folds"], 10) << "two degrees";
    EXPECT_NEAR(regular[0]["mean"], std::sqrt(2 / std::numbers::pi), 0.1)
        << "the mean distance of a standard normal from 0";
    EXPECT_LT(regular[1]["mean"], 0.4);
    ASSERT_EQ(run("study communities --graphs 40 --sizes 128 --mixing 0.1 --repeats 3 --json -o C"), 0)
        << err;
    EXPECT_GT(json::parse(out)[0]["mean"], 0.95);
    ASSERT_EQ(run("study cost --graphs 30 --sizes 16,32 --methods GIN -o T"), 0) << err;
    EXPECT_THAT(read_file(scratch / "T/table.md"), HasSubstr("| Seconds for an epoch | n = 16 | n = 32 |"));
    ASSERT_EQ(run("study table1 sample:motifs:30 --methods FEATHER -o P"), 0) << err;
    EXPECT_THAT(out, HasSubstr("10-fold"));
}

TEST_F(Cli, SavedModelsAndBenchmarksOfEachFormatStillOpen) {
    const std::string formats = source_path("tests/formats/");
    ASSERT_EQ(run("predict '" + formats + "version-2.model' sample:motifs:16 -o p.csv"), 0) << err;
    const Table now = parse_table(read_file(scratch / "p.csv"), "now");
    const Table then = parse_table(read_file(formats + "version-2-predictions.csv"), "then");
    for (std::size_t row = 1; row <= 16; ++row)
        EXPECT_NEAR(std::stod(now.rows.at(row).at(3)), std::stod(then.rows.at(row).at(2)), 1e-3);
    EXPECT_EQ(run("train sample:motifs:12 --recipe '" + formats + "version-3.json'"), 0) << err;
    EXPECT_THAT(BenchmarkFolder(formats + "benchmark-1").load().due(), testing::IsEmpty());
}

TEST_F(Cli, KernelWritesTheGramMatrix) {
    ASSERT_EQ(run("kernel generate:regular:graphs=2:nodes=3:degree=2 --method ShortestPath --raw -o a.npy"),
              0)
        << err;
    EXPECT_THAT(array("2, 2,"), testing::Each(36));
}

} // namespace

} // namespace heatprint::test
