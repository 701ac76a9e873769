#include "engine/io/file_set.h"
#include "engine/io/table.h"
#include "engine/support/numbers.h"
#include "tests/cli/cli.h"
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

TEST_F(Cli, LabelsApproximationsAndWritesTheirErrors) {
    ASSERT_EQ(run("embed TOY --fingerprint heat --times 1 --errors e.npy -o a.npy"), 0) << err;
    EXPECT_THAT(array("2, 1,", "e.npy"), ElementsAre(0, 0));
    EXPECT_THAT(err, Not(HasSubstr("Not exact")));

    // One edge has the eigenvalues 0 and 2.
    ASSERT_EQ(run("embed TOY --fingerprint heat --times 1 --spectrum taylor --errors e.npy -o a.npy"), 0)
        << err;
    EXPECT_NEAR(array("2, 1,").at(1), (2 - 2 + 2 - 8.0 / 6) / 2, 1e-6);
    EXPECT_NEAR(array("2, 1,", "e.npy").at(1), 16.0 / 24 / 2, 1e-6);
    EXPECT_THAT(err, testing::AllOf(HasSubstr("only for small t"), HasSubstr("error bound")));

    std::string edges;
    for (const auto& [v, u] : torus_graph(20).edges)
        edges += std::format("{} {}\n", v, u);
    scratch.write("torus.edges", edges);
    const auto expected = spectrum_trace(torus_spectrum(20), log_spaced({0.01, 100}, 250));
    for (const auto& [spectrum, note, most_errors] : {std::tuple("estimate", "standard error", 4.5),
                                                      {"interpolate --eigenvalues 20", "error bound", 1.0}}) {
        ASSERT_EQ(run(std::format("embed torus.edges --fingerprint heat --normalization none --spectrum {} "
                                  "--errors e.npy -o a.npy",
                                  spectrum)),
                  0)
            << err;
        EXPECT_THAT(err, testing::AllOf(HasSubstr("Not exact for 1 of 1"), HasSubstr(note)));
        const auto values = array("1, 250,");
        const auto errors = array("1, 250,", "e.npy");
        for (int i = 0; i < 250; ++i)
            EXPECT_NEAR(values.at(i), expected[i], most_errors * errors.at(i) + 1e-3) << spectrum << i;
    }
    ASSERT_EQ(run("nodes torus.edges --fingerprint heat --spectrum estimate --times 1 -o a.npy"), 0) << err;
    EXPECT_THAT(err, HasSubstr("estimated"));
}

TEST_F(Cli, GivesDistancesAndNeighbours) {
    double squares = 0;
    double bound = 0;
    for (const double t : log_spaced({0.01, 100}, 250)) {
        const double triangle = 1 + 2 * std::exp(-1.5 * t);
        const double edge = 1 + std::exp(-2 * t);
        squares += std::pow(triangle / 3 - edge / 2, 2);
        bound = std::max(bound, std::exp(-2 * (t + 1 / t)) * (triangle - edge));
    }
    const double distance = std::sqrt(squares);
    ASSERT_EQ(run("distances TOY -o a.npy"), 0) << err;
    EXPECT_LT(worst_error(array("2, 2,"), std::array{0.0, distance, distance, 0.0}), 1e-6);
    scratch.write("edge.edges", "a b\n");
    ASSERT_EQ(run("distances TOY --to edge.edges --lower-bound -o a.npy"), 0) << err;
    EXPECT_LT(worst_error(array("2, 1,"), std::array{bound, 0.0}), 1e-7);
    // The triangle's and the edge's means and medians: 2 and 1 twice, 1 and 0 twice, and 3 and 1.
    ASSERT_EQ(run("distances TOY --fingerprint netsimile -o a.npy"), 0) << err;
    EXPECT_NEAR(array("2, 2,").at(1), 2 * (2.0 / 3 + 2 + 0.5), 1e-5);

    ASSERT_EQ(run("neighbours TOY"), 0) << err;
    const Table own = parse_table(out, "");
    ASSERT_EQ(own.rows.size(), 3U);
    EXPECT_THAT(own.rows[0], ElementsAre("graph", "rank", "neighbour", "distance"));
    EXPECT_THAT(own.rows[1], ElementsAre("0", "1", "1", testing::_));
    EXPECT_NEAR(std::stod(std::string(own.rows[1][3])), distance, 1e-5);
    ASSERT_EQ(run("neighbours TOY --query edge.edges -k 1 -o n.csv"), 0) << err;
    EXPECT_THAT(read_file(scratch / "n.csv"), testing::EndsWith(",1,1,0\n"));
    ASSERT_EQ(run("neighbours edge.edges"), 0) << err;
    EXPECT_EQ(out, "graph,rank,neighbour,distance\n");
}

TEST_F(Cli, ClustersAndRanksOutliers) {
    // In graph6: seven triangles, six paths of three nodes, and three nodes without edges.
    scratch.write("g.g6", "Bw\nBw\nBw\nBw\nBw\nBw\nBw\nBg\nBg\nBg\nBg\nBg\nBg\nB?\n");
    for (const char* options : {"", "-k 5 --projection umap", "--method FEATHER-G"}) {
        ASSERT_EQ(run(std::format("clusters g.g6 {}", options)), 0) << err;
        const Table table = parse_table(out, "");
        ASSERT_EQ(table.rows.size(), 15U);
        EXPECT_THAT(table.rows[0], ElementsAre("graph", "cluster", "outlier", "outlier rank", "x", "y"));
        std::string clusters;
        for (const auto& row : std::span(table.rows).subspan(1))
            clusters += row[1];
        EXPECT_EQ(clusters, "00000001111112") << options;
        EXPECT_EQ(table.rows[14][3], "1") << options;
    }
}

TEST_F(Cli, TestsByTheNearestNeighbour) {
    ASSERT_EQ(run("train sample:motifs:100 --method netsimile --protocol 1nn --json", "LD_DEBUG=libs"), 0);
    EXPECT_THAT(err, Not(HasSubstr("libtorch")));
    const json result = json::parse(out);
    EXPECT_EQ(result["protocol"], "1nn");
    EXPECT_EQ(result["folds"].size(), 100U);
    EXPECT_EQ(result["folds"][0]["test"], 20);
    EXPECT_GT(result["accuracy"]["mean"], 0.9);
    ASSERT_EQ(run(std::format("train sample:motifs:40 --recipe '{}' --json",
                              source_path("tests/formats/version-2.json"))),
              0)
        << err;
    EXPECT_EQ(json::parse(out)["folds"].size(), 3U);
    EXPECT_THAT(err, HasSubstr("interpolated"));
}

TEST_F(Cli, RefusesSignatureOptionsThatDoNotGoTogether) {
    for (const char* command :
         {"nodes TOY --fingerprint fgsd -o a.npy", "nodes TOY --fingerprint heat --spectrum taylor -o a.npy",
          "embed TOY --fingerprint feather --spectrum estimate -o a.npy",
          "embed TOY --fingerprint heat --pooling max --spectrum taylor -o a.npy",
          "embed TOY --fingerprint heat --pooling max --errors e.npy -o a.npy",
          "embed TOY --fingerprint heat --errors ./a.npy -o a.npy", "histogram TOY --method FGSD -o a.npy",
          "neighbours TOY -k 0", "neighbours TOY --fingerprint sf --normalization none",
          "neighbours TOY --fingerprint heat --method Wave", "clusters TOY -k 65",
          "distances TOY --fingerprint wave --lower-bound -o a.npy", "train TOY --normalization none",
          "train TOY --protocol 1nn --method WL"})
        EXPECT_EQ(run(command), 2) << command;
    EXPECT_EQ(run("embed TOY --fingerprint feather --spectrum exact -o a.npy"), 0) << err;
}

TEST_F(Cli, LoadsLibTorchOnlyToTrainANetwork) {
    for (const char* command :
         {"info TOY", "histogram TOY -o a.npy", "train sample:motifs:40 --method FEATHER"}) {
        ASSERT_EQ(run(command, "LD_DEBUG=libs"), 0);
        EXPECT_THAT(err, Not(HasSubstr("libtorch"))) << command;
    }
    ASSERT_EQ(run("train sample:motifs:20 --method FEATHER-G --folds 2 --epochs 1", "LD_DEBUG=libs"), 0);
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
    EXPECT_THAT((std::array{table.rows[0][2], table.rows[201][2], table.rows[202][2]}),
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
