#include "engine/io/table.h"
#include "tests/cli/cli.h"

#include <nlohmann/json.hpp>

#include <random>

namespace heatprint::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

/// Paths and cycles of 4 to 43 nodes, with columns that say which and how long.
std::string paths_and_cycles() {
    json graphs = json::array();
    for (int index = 0; index < 80; ++index) {
        const int nodes = 4 + index / 2;
        const bool is_cycle = index % 2 == 1;
        json graph{{"graph",
                    {{"name", std::format("g{}", index)},
                     {"shape", is_cycle ? "cycle" : "path"},
                     {"length, nm", index % 5 == 0 ? json() : json(0.5 + nodes)}}}};
        for (int v = 0; v < nodes; ++v) {
            graph["nodes"].push_back({{"id", v}});
            if (is_cycle || v > 0)
                graph["links"].push_back({{"source", v}, {"target", (v + nodes - 1) % nodes}});
        }
        graphs.push_back(graph);
    }
    return graphs.dump();
}

/// Every pair of nodes is joined, and the strong edges form two or four modules.
std::string modular_matrix(int modules, std::mt19937& random) {
    constexpr int nodes = 16;
    std::uniform_real_distribution noise(0.1, 0.3);
    std::vector weights(nodes, std::vector(nodes, 0.0));
    for (int v = 0; v < nodes; ++v) {
        for (int u = 0; u < v; ++u) {
            weights[v][u] = noise(random) + (u % modules == v % modules ? 0.5 : 0);
            weights[u][v] = weights[v][u];
        }
    }

    std::string text;
    for (const auto& row : weights)
        for (int u = 0; u < nodes; ++u)
            text += std::format("{:.4f}{}", row[u], u + 1 < nodes ? "," : "\n");
    return text;
}

class Training : public Cli {
protected:
    Training() { scratch.write("shapes.json", paths_and_cycles()); }

    /// The cells of a column of a CSV file, without its header.
    std::vector<std::string> column(const std::string& file, const std::string& name) {
        const Table table = parse_table(read_file(scratch / file), file);
        const auto position = std::ranges::find(table.rows[0], name) - table.rows[0].begin();
        std::vector<std::string> cells;
        for (const auto& row : std::span(table.rows).subspan(1))
            cells.push_back(row.at(position));
        return cells;
    }

    std::string header(const std::string& file) {
        const std::string text = read_file(scratch / file);
        return text.substr(0, text.find('\n'));
    }
};

TEST_F(Training, AModelReadsNewDataAsItsTrainingDataWasRead) {
    std::mt19937 random(1);
    for (int index = 0; index < 40; ++index) {
        const int modules = index % 2 == 0 ? 2 : 4;
        scratch.write(std::format("{}/m{}/s{}.csv", index < 30 ? "known" : "new", modules, index),
                      modular_matrix(modules, random));
    }

    ASSERT_EQ(run("train known --density 0.2 --folds 3 --save m.model --json"), 0) << err;
    EXPECT_EQ(json::parse(out)["import"]["thinning_limit"], 0.2);
    ASSERT_EQ(run("predict m.model new -o p.csv"), 0) << err;
    EXPECT_THAT(err, HasSubstr("Edges kept as the heaviest"));
    EXPECT_EQ(column("p.csv", "prediction"), column("p.csv", "folder"));

    EXPECT_EQ(run("predict m.model new --density 0.5 -o p.csv"), 1);
    EXPECT_THAT(err, HasSubstr("density of 0.2"));
    EXPECT_EQ(run("predict m.model shapes.json -o p.csv"), 1);
    EXPECT_THAT(err, HasSubstr("no weights"));
}

TEST_F(Training, TrainsSeveralTargetsOnTheSameFolds) {
    ASSERT_EQ(run("train shapes.json --target shape --target 'length, nm' --folds 4 --save m.model "
                  "--predictions tested.csv --json"),
              0)
        << err;
    const json result = json::parse(out);
    EXPECT_GT(result["targets"]["shape"]["accuracy"]["mean"], 0.95);
    EXPECT_GT(result["targets"]["length, nm"]["r2"]["mean"], 0.9);
    EXPECT_EQ(result["r2"], result["targets"]["length, nm"]["r2"]);

    const auto lengths = column("tested.csv", "length, nm prediction");
    ASSERT_EQ(lengths.size(), 80U);
    EXPECT_EQ(std::ranges::count(lengths, ""), 16) << "a graph without the label is not tested on it";
    EXPECT_EQ(std::ranges::count(column("tested.csv", "fold"), "3"), 20);

    ASSERT_EQ(run("predict m.model shapes.json -o p.csv"), 0) << err;
    EXPECT_EQ(column("p.csv", "shape prediction"), column("p.csv", "shape"));
    EXPECT_NEAR(std::stod(column("p.csv", "length, nm prediction").at(40)), 24.5, 1);
    ASSERT_EQ(run("predict m.model shapes.json --target shape -o p.csv"), 0) << err;
    EXPECT_THAT(header("p.csv"), testing::EndsWith(",prediction,probability of cycle,probability of path"));

    ASSERT_EQ(run("train shapes.json --all-targets --method Majority --json"), 0) << err;
    EXPECT_EQ(json::parse(out)["targets"].size(), 2U);
}

TEST_F(Training, PredictionsKeepTheInputsOrderAndColumns) {
    scratch.write("m.csv", "name,smiles,label\nb,CCO,+\na,CCC,-\nd,CCCO,+\nc,CCCC,-\nf,CO,+\ne,CC,-\n"
                           "h,OCCO,+\ng,CC(C)C,-\n");
    ASSERT_EQ(run("train m.csv --method Structure-blind --folds 2 --save m.model --predictions t.csv"), 0)
        << err;
    ASSERT_EQ(run("predict m.model m.csv -o p.csv"), 0) << err;

    EXPECT_EQ(header("p.csv"), "graph,name,smiles,label,prediction,probability of +,probability of -");
    EXPECT_EQ(header("t.csv"), header("p.csv") + ",fold");
    for (const char* file : {"p.csv", "t.csv"})
        EXPECT_THAT(column(file, "name"), ElementsAre("b", "a", "d", "c", "f", "e", "h", "g"));
    EXPECT_THAT(column("p.csv", "prediction"), ElementsAre("+", "-", "+", "-", "+", "-", "+", "-"));
}

TEST_F(Training, PredictionsHandIdsBackAsTheyWereWritten) {
    std::string table = "id,patient,note,smiles,label\n";
    std::vector<std::string> ids;
    std::vector<std::string> patients;
    std::vector<std::string> notes;
    for (int row = 0; row < 60; ++row) {
        ids.push_back(std::format("{:03}", row));
        patients.push_back(std::format("10000000000000000{:02}", row / 2));
        notes.emplace_back(std::array{"7", "007", "1.10", "NA", "n/a", "fine"}.at(row % 6));
        table += std::format("{},{},{},{}{},{}\n", ids.back(), patients.back(), notes.back(),
                             std::string(1 + row, 'C'), row % 2 == 0 ? "O" : "N",
                             row % 2 == 0 ? "alcohol" : "amine");
    }
    scratch.write("m.csv", table);

    ASSERT_EQ(run("train m.csv --method Majority --group patient --predictions t.csv"), 0) << err;
    EXPECT_EQ(column("t.csv", "id"), ids);
    EXPECT_EQ(column("t.csv", "patient"), patients);
    EXPECT_EQ(column("t.csv", "note"), notes);

    const auto folds = column("t.csv", "fold");
    for (int row = 0; row < 60; row += 2)
        EXPECT_EQ(folds[row], folds[row + 1]);
    EXPECT_EQ(std::ranges::count(folds, "9"), 6) << "thirty patients fill ten folds";
}

TEST_F(Training, AModelFindsItsGraphColumnInAnyKindOfTable) {
    std::string table = "source,target,scan,label\n";
    for (int graph = 0; graph < 12; ++graph)
        for (int v = 1; v < 4 + graph; ++v)
            table += std::format("{},{},s{},{}\n", graph % 2 == 0 ? 0 : v - 1, v, graph,
                                 graph % 2 == 0 ? "star" : "path");
    scratch.write("edges.csv", table);
    std::ranges::replace(table, ',', '\t');
    scratch.write("edges.edgelist", table);

    ASSERT_EQ(run("train edges.csv --graph-column scan --method WL --folds 2 --save m.model"), 0) << err;
    ASSERT_EQ(run("predict m.model edges.edgelist -o p.csv"), 0) << err;
    EXPECT_EQ(column("p.csv", "prediction").size(), 12U);
}

TEST_F(Training, AsksBeforeAmountsBecomeClassesAndTakesAnAnswer) {
    std::string table = "smiles,yield,code\n";
    for (int row = 0; row < 30; ++row)
        table += std::format("{},{}%,{}\n", std::string(1 + row, 'C'), 10 + row,
                             std::array{"1.1", "1.2", "other"}.at(row % 3));
    scratch.write("m.csv", table);

    EXPECT_EQ(run("train m.csv --target yield --method Majority"), 1);
    EXPECT_THAT(err, HasSubstr("look like amounts"));
    ASSERT_EQ(run("info m.csv --target code --target-kind class --json"), 0) << err;
    EXPECT_EQ(json::parse(out)["class_names"], json({"1.1", "1.2", "other"}));
    EXPECT_EQ(json::parse(out)["class_sizes"], json({10, 10, 10}));
}

TEST_F(Training, SaysHowItWasTestedAndWhatAConstantGuessScores) {
    ASSERT_EQ(run("train shapes.json --target shape --method WL --folds 4"), 0) << err;
    EXPECT_THAT(out,
                testing::AllOf(HasSubstr("look-alikes kept together"), HasSubstr("constant guess 0.500")));

    for (const auto& [options, group] : {std::pair("--method WL", "wl-hash"),
                                         {"--method WL --group none", "none"},
                                         {"--method heat --protocol 1nn --repeats 2", "none"}}) {
        ASSERT_EQ(run(std::format("train shapes.json --target shape {} --json", options)), 0) << err;
        EXPECT_EQ(json::parse(out)["group"], group) << options;
    }
}

TEST_F(Training, OptionsTuneTheChosenMethod) {
    ASSERT_EQ(run("train shapes.json --target shape --bins 4,6 --folds 2 --json"), 0) << err;
    EXPECT_EQ(json::parse(out)["learner"], "Auto");
    EXPECT_THAT(json::parse(out)["winner"].get<std::string>(), testing::ContainsRegex("^[46] gaussian bins"));

    for (const char* options : {"--rate 0.01", "--method WL --bins 4", "--method FEATHER --set epochs=3",
                                "--method FEATHER --set c=-1", "--set first_frequency"})
        EXPECT_EQ(run(std::format("train shapes.json --target shape {}", options)), 2) << options;

    // Ridge regression with almost no weight on its loss predicts the mean.
    ASSERT_EQ(run("train shapes.json --target 'length, nm' --method Structure-blind --set c=1e-6 --json"), 0)
        << err;
    EXPECT_NEAR(json::parse(out)["mae"]["mean"], json::parse(out)["constant_guess"]["mae"], 0.01);
}

TEST_F(Training, TheNearestNeighbourIsALearnerLikeAnyOther) {
    ASSERT_EQ(run("train shapes.json --target shape --method NetSimile --learner 1-NN --save m.model --json"),
              0)
        << err;
    EXPECT_EQ(json::parse(out)["protocol"], "cv");
    ASSERT_EQ(run("predict m.model shapes.json -o p.csv"), 0) << err;
    EXPECT_EQ(column("p.csv", "prediction"), column("p.csv", "shape"));
}

TEST_F(Training, EmbedNamesItsColumnsAndTakesThemFromAModel) {
    scratch.write("known.csv", "smiles,label\nCCO,a\nCCC,b\nCCCO,a\nCCCC,b\nCO,a\nCC,b\nOCCO,a\nCC(C)C,b\n");
    scratch.write("new.csv", "smiles\nNN(N)C\nCCO\n");
    ASSERT_EQ(run("train known.csv --method Fused --folds 2 --save m.model"), 0) << err;

    ASSERT_EQ(run("embed known.csv --fingerprint fused --names -o known_values.csv"), 0) << err;
    ASSERT_EQ(run("embed new.csv --fingerprint fused --names -o free.csv"), 0) << err;
    ASSERT_EQ(run("embed new.csv --model m.model --names -o fixed.csv"), 0) << err;
    EXPECT_NE(header("free.csv"), header("known_values.csv"));
    EXPECT_EQ(header("fixed.csv"), header("known_values.csv"));

    // Diffusion over a short time keeps nearly all of the signal, so this is about the share of oxygen.
    const std::string oxygen = "node:element=O@1";
    EXPECT_EQ(column("fixed.csv", oxygen).at(1), column("known_values.csv", oxygen).at(0));
    EXPECT_NEAR(std::stod(column("fixed.csv", oxygen).at(1)), 1.0 / 3, 0.02);
    EXPECT_EQ(column("fixed.csv", oxygen).at(0), "0");
}

} // namespace
} // namespace heatprint::test
