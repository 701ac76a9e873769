#include "engine/io/file_set.h"
#include "engine/io/table.h"
#include "tests/support/dense_oracle.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cmath>
#include <cstring>
#include <format>

namespace heatprint::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Cli : public testing::Test {
protected:
    /// Runs in the scratch folder, which holds TOY. Returns the exit status.
    int run(const std::string& arguments, const std::string& environment = {}) {
        const auto program =
            std::filesystem::read_symlink("/proc/self/exe").replace_filename("heatprint-cli");
        const std::string command = std::format("cd '{}' && {} '{}' {} >out 2>err", scratch.path().string(),
                                                environment, program.string(), arguments);
        const int status = std::system(command.c_str()); // NOLINT(bugprone-command-processor)
        out = read_file(scratch / "out");
        err = read_file(scratch / "err");
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    std::vector<float> array(const std::string& shape) {
        const std::string bytes = read_file(scratch / "a.npy");
        const std::size_t start = bytes.find('\n', 10) + 1;
        EXPECT_EQ(start % 64, 0U);
        EXPECT_THAT(bytes.substr(0, start), HasSubstr("'shape': (" + shape));
        std::vector<float> values((bytes.size() - start) / 4);
        std::memcpy(values.data(), &bytes[start], 4 * values.size());
        return values;
    }

    Scratch scratch;
    std::string toy = scratch.write_toy();
    std::string out;
    std::string err;
};

TEST_F(Cli, InfoPrintsTotals) {
    ASSERT_EQ(run("info TOY --json"), 0) << err;
    const json facts = json::parse(out);
    EXPECT_THAT((std::array<int, 4>{facts["graphs"], facts["nodes"], facts["edges"], facts["classes"]}),
                ElementsAre(2, 5, 4, 2));
}

TEST_F(Cli, WritesArraysOfTheDocumentedShapes) {
    ASSERT_EQ(run("nodes TOY --fingerprint heat --graph 1 --times 0.5,1 -o a.npy"), 0) << err;
    const double early = (1 + std::exp(-1)) / 2;
    const double late = (1 + std::exp(-2)) / 2;
    EXPECT_LT(worst_error(array("2, 1, 2,"), std::array{early, late, early, late}), 1e-6);
    ASSERT_EQ(run("embed TOY --fingerprint scattering -o a.npy"), 0) << err;
    EXPECT_NEAR(array("2, 111,").at(0), 3 * std::log(3), 1e-5);
    ASSERT_EQ(run("--threads 1 histogram TOY --method FEATHER-R --scaling unit --memory 1M -o a.npy"), 0)
        << err;
    EXPECT_EQ(array("2, 20, 16, 25,").at(15 * 25), 1) << "cos(0.01x) lies in the top bin";
    ASSERT_EQ(run("embed TOY --fingerprint heat --normalization none --times 1 -o a.csv"), 0) << err;
    EXPECT_EQ(
        read_file(scratch / "a.csv"),
        std::format("{}\n{}\n", static_cast<float>(1 + 2 * std::exp(-1.5)), static_cast<float>(2 * late)));
}

TEST_F(Cli, LoadsLibTorchOnlyToTrainANetwork) {
    for (const char* command :
         {"info TOY", "histogram TOY -o a.npy", "train sample:motifs:40 --method FEATHER"}) {
        ASSERT_EQ(run(command, "LD_DEBUG=libs"), 0);
        EXPECT_THAT(err, Not(HasSubstr("libtorch"))) << command;
    }
    ASSERT_EQ(run("train sample:motifs:20 --folds 2 --epochs 1", "LD_DEBUG=libs"), 0);
    EXPECT_THAT(err, HasSubstr("libtorch"));
}

TEST_F(Cli, TrainsSavesAndPredicts) {
    ASSERT_EQ(run(std::format("train sample:motifs:200 --recipe '{}' --device cpu --save m.model --json",
                              source_path("tests/formats/version-1.json"))),
              0)
        << err;
    const json result = json::parse(out);
    EXPECT_EQ(result["device"], "cpu");
    EXPECT_EQ(result["tuning"], "set-aside");
    EXPECT_EQ(result["folds"].size(), 2U);
    EXPECT_EQ(result["set_aside"]["test"], 40);
    EXPECT_GT(result["accuracy"]["mean"], 0.95);
    ASSERT_EQ(run("predict m.model sample:motifs:202 -o p.csv"), 0) << err;
    const Table table = parse_table(read_file(scratch / "p.csv"), "");
    ASSERT_EQ(table.rows.size(), 203U);
    EXPECT_THAT((std::array{table.rows[0][1], table.rows[201][1], table.rows[202][1]}),
                ElementsAre("prediction", "house", "ring"));
}

TEST_F(Cli, ExitsWith2ForWrongUsageAnd1ForAFailure) {
    for (const char* command :
         {"", "frobnicate", "embed TOY -o a.npy", "embed TOY --fingerprint heat -o a.txt",
          "train TOY --method X", "train TOY --folds 1", "histogram TOY --method FEATHER -o a.npy",
          "info TOY --memory lots", "nodes TOY --fingerprint heat --times -1 -o a.npy"})
        EXPECT_EQ(run(command), 2) << command;
    scratch.write("TOY/TOY_graph_labels.txt", "1\n1\n");
    for (const auto& [command, cause] :
         {std::pair("info nowhere", "nowhere: there is no such file"),
          {"train TOY", "TOY_graph_labels.txt: there is only one class"},
          {"nodes TOY --fingerprint heat --graph 2 -o a.npy", "graph 2 is out of range"},
          {"histogram TOY -o no/a.npy", "cannot write"}}) {
        EXPECT_EQ(run(command), 1) << command;
        EXPECT_THAT(err, HasSubstr(cause));
        EXPECT_EQ(out, "");
    }
    EXPECT_FALSE(std::filesystem::exists(scratch / "a.npy"));
}

} // namespace
} // namespace heatprint::test
