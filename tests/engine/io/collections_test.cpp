#include "engine/graph/target.h"
#include "engine/io/reader.h"
#include "engine/io/split_reader.h"
#include "engine/io/table.h"
#include "engine/io/writers.h"
#include "engine/support/numbers.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <regex>

namespace heatprint::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

void expect_toy(const std::string& path) {
    const Collection collection = open_collection(path);
    EXPECT_THAT(collection.first_node, ElementsAre(0, 3, 5));
    EXPECT_THAT(collection.targets, ElementsAre(1, 2, 0, 2, 0, 1, 1, 0));
    EXPECT_THAT(choose_target(collection).categories, ElementsAre("-1", "1"));
    EXPECT_THAT(choose_target(collection).values, ElementsAre(1, 0));
}

TEST(TuDataset, OpensAsAFolderAnyOfItsFilesOrAZip) {
    const Scratch scratch;
    const std::string folder = scratch.write_toy();
    fs::rename(folder + "/TOY_A.txt", folder + "/Toy_a.TXT");
    std::map<std::string, std::string> files{{"__MACOSX/TOY/._TOY_A.txt", "\xFF"}};
    for (const auto& file : fs::directory_iterator(folder)) {
        expect_toy(file.path());
        files["TOY/" + file.path().filename().string()] = read_file(file.path());
    }
    expect_toy(folder);
    scratch.write("toy.zip", packed(".zip", files));
    expect_toy(scratch / "toy.zip");
    scratch.write("cut.zip", read_file(scratch / "toy.zip").substr(0, 200));
    EXPECT_THAT(failure_of([&] { open_collection(scratch / "cut.zip"); }),
                HasSubstr("cut.zip: the archive is damaged or cut short"));
}

TEST(TuDataset, ReadsFilesAsPeopleSaveThem) {
    for (const auto& [from, to] : {std::pair("\n", "\r\n"),
                                   {"\n", "\r"},
                                   {"\n", " \n\n"},
                                   {", ", ";"},
                                   {", ", "\t"},
                                   {", ", " "},
                                   {"^", "\xEF\xBB\xBF"},
                                   {"^", "# note\n"},
                                   {"\n$", ""},
                                   {"(-?\\d+)", "\"$1\""}}) {
        SCOPED_TRACE(to);
        const Scratch scratch;
        for (const auto& file : fs::directory_iterator(scratch.write_toy()))
            scratch.write(file.path(), std::regex_replace(read_file(file.path()), std::regex(from), to));
        expect_toy(scratch / "TOY");
    }
}

TEST(TuDataset, KeepsLabelsAndAttributesWithTheirNodesAndEdges) {
    const Scratch scratch;
    scratch.write("M_graph_indicator.txt", "2\n1\n2\n1\n");
    scratch.write("M_A.txt", "1,3\n4,2\n");
    scratch.write("M_node_labels.txt", "0\n1\n1\n0\n");
    scratch.write("M_node_attributes.txt", "1,5;10\n2,5;20\n3,5;nan\n4,5;40\n");
    scratch.write("M_edge_labels.txt", "7\n8\n");
    scratch.write("M_edge_attributes.txt", "0.5\n2\n");
    scratch.write("M_graph_attributes.txt", "0.25\n-3\n");
    scratch.write("M_label_readme.txt",
                  "Node attributes:\t[x, y]\nNode labels were converted:\n\nComponent 0:\n\t0\tC\n\t1\tCl\n");
    const Collection collection = open_collection(scratch.path(), {.weights = true});
    EXPECT_THAT(collection.node_columns[0].values, ElementsAre(1, 0, 0, 1));
    EXPECT_EQ(collection.node_columns[0].text(0), "Cl");
    EXPECT_THAT(require_column(collection.node_columns, "x").values, ElementsAre(2.5, 4.5, 1.5, 3.5));
    EXPECT_THAT(collection.coordinates, ElementsAre(1, 2));
    EXPECT_EQ(collection.edge_columns[0].text(0), "8");
    EXPECT_THAT(collection.weights, ElementsAre(2, 2, 0.5, 0.5));
    EXPECT_THAT(choose_target(collection).values, ElementsAre(0.25, -3));
    EXPECT_TRUE(open_collection(scratch.path()).weights.empty());
}

TEST(TuDataset, NamesTheFileLineAndCauseOfAFault) {
    for (const auto& [part, text, expected] :
         {std::tuple("A", "1, 2\n\n3, 4\n", "line 3: this edge joins node 3 of graph 1 to node 4 of graph 2"),
          {"A", "1, 2\n5, 6\n", "line 2: node 6 is out of range"},
          {"A", "0, 1\n", "line 1: node 0 is out of range"},
          {"A", "1, 2\n2, ", "line 2: expected two node ids"},
          {"A", "1, 2.5\n", "line 1: \"2.5\" is not a whole number"},
          {"graph_labels", "1\n", "line 1: the file ends after 1 entries, but there are 2 graphs"},
          {"node_labels", "1\n1\n1\n1\n1\n1\n", "line 6: there are more lines than the 5 nodes"},
          {"node_attributes", "1,2\n3\n", "line 2: this line has 1 values, but the first has 2"},
          {"graph_indicator", "1\n400000000\n", "line 2: graph id 400000000 is out of range"},
          {"graph_indicator", "", "line 1: the file lists no nodes"},
          {"graph_indicator", "1\n\xFF\xFE", "line 2: this is not UTF-8"}}) {
        const Scratch scratch;
        const std::string folder = scratch.write_toy();
        const std::string file = scratch.write(std::format("TOY/TOY_{}.txt", part), text);
        EXPECT_THAT(failure_of([&] { open_collection(folder); }),
                    AllOf(HasSubstr(file), HasSubstr(expected)));
        fs::remove(folder + "/TOY_graph_indicator.txt");
        EXPECT_THAT(failure_of([&] { open_collection(folder); }),
                    HasSubstr("TOY_graph_indicator.txt: this file of the collection is missing"));
    }
}

TEST(TuDataset, NoticesAFileCutBetweenTwoLines) {
    const Scratch scratch;
    std::string owners;
    std::string edges;
    for (int graph = 1; graph <= 40; ++graph) {
        owners += std::format("{0}\n{0}\n", graph);
        if (graph <= 30)
            edges += std::format("{0}, {1}\n{1}, {0}\n", 2 * graph - 1, 2 * graph);
    }
    scratch.write("X_graph_indicator.txt", owners);
    scratch.write("X_A.txt", edges + "61, 62\n");
    EXPECT_THAT(failure_of([&] { open_collection(scratch.path()); }),
                HasSubstr("X_A.txt, line 61: the file seems cut short"));
}

/// Paths of three nodes, in files long enough to be read in many pieces.
TEST(LongFiles, KeepTheirOrderAndNameTheirFirstFault) {
    constexpr int graphs = 30'000;
    std::string owners;
    std::string edges;
    std::string json = "{";
    for (int g = 0; g < graphs; ++g) {
        owners += std::format("{0}\n{0}\n{0}\n", g + 1);
        edges += std::format("{}, {}\r\n{}, {}\r\n", 3 * g + 1, 3 * g + 2, 3 * g + 1 + g % 2, 3 * g + 3);
        // The ids look like the end of a graph.
        json += std::format("\"{}],\": [[0, 1], [{}, 2]]{}\n", g, g % 2, g + 1 < graphs ? ',' : '}');
    }
    const Scratch scratch;
    scratch.write("tu/X_graph_indicator.txt", owners);
    for (const auto& [name, text, faults, expected] :
         {std::tuple("tu/X_A.txt", edges, std::array{"30001, 30002", "60001, 60002"}, "line 20001: "),
          {"json/graphs.json", json, {"\"10000],\": [[0", "\"20000],\": [[0"}, "line 10001: "}}) {
        const std::string path = scratch.write(name, text);
        const Collection collection = open_collection(path);
        ASSERT_EQ(collection.size(), graphs);
        EXPECT_EQ(collection.edge_count(), 2 * graphs);
        EXPECT_TRUE(std::ranges::all_of(indices(graphs),
                                        [&](int g) { return collection.graph(g).degree(g % 2) == 2; }));
        for (const char* slip : {".5", " x", ", 7"}) {
            std::string spoilt = text;
            for (const std::string_view fault : faults)
                spoilt.insert(spoilt.find(fault) + fault.size(), slip);
            scratch.write(name, spoilt);
            EXPECT_THAT(failure_of([&] { open_collection(path); }), HasSubstr(expected));
        }
    }
}

constexpr const char* toy_json = R"({"10": [[7, 400000000], [7, 7]],
 "2": [[0, 1], [1, 2], [2, 0]]})";

TEST(KarateClub, JoinsTargetsByIdHoweverTheTableIsSaved) {
    for (const char* table : {"id,target\n10,-1\n2,1\n", "\xEF\xBB\xBFID;Target\r\n2;1\r\n;\r\n10;-1\r\n",
                              "My labels\n\n\"id\"\t\"target\"\r2\t1\r10\t-1", "2,1\n10,-1\n",
                              "# made by hand\n,target,id\n0,1,2\n1,-1,10.0\n"}) {
        SCOPED_TRACE(table);
        const Scratch scratch;
        const std::string json = scratch.write("toy_edges.json", toy_json);
        for (const std::string& path :
             {scratch.write("toy_target.csv", table), json, scratch.path().string()})
            expect_toy(path);
        EXPECT_THAT(open_collection(json).node_names, ElementsAre("0", "1", "2", "7", "400000000"));
    }
}

TEST(KarateClub, TellsNumbersFromClassesAndAllowsUnlabelledGraphs) {
    const Scratch scratch;
    scratch.write("graphs.json", toy_json);
    scratch.write("target.csv", "id;target\n2;0,5\n10;\n");
    const Column target = choose_target(open_collection(scratch.path()));
    EXPECT_FALSE(target.is_categorical());
    EXPECT_THAT(target.values, ElementsAre(0.5, testing::IsNan()));
}

TEST(KarateClub, NamesTheFileLineAndCauseOfAFault) {
    const char* table = "id,target\n2,1\n10,0\n";
    for (const auto& [json, csv, expected] :
         {std::tuple("{\"2\": [[0, 1]],\n\"10\": [[0, ", table, "graphs.json, line 2: the file is cut short"),
          {"{\"2\": [[0, 1]],\n\"10\": [[0, 1, 2]]}", table,
           "graphs.json, line 2: an edge of graph \"10\" has 3 ends"},
          {"{\"2\": [],\n\n\"2\": []}", table, "graphs.json, line 3: graph \"2\" is listed twice"},
          {"{\"2\": [[[[[[0]]]]]]}", table, "graphs.json, line 1: expected graph ids with lists of edges"},
          {toy_json, "id,target\n2,1\n", "target.csv, line 2: the table ends with rows for 1 of 2 graphs"},
          {toy_json, "id,target\n2,1\n3,0\n", "target.csv, line 3: there is no graph with the id \"3\""},
          {toy_json, "id,target\n2,1\n2,0\n", "target.csv, line 3: graph \"2\" already has a row"},
          {toy_json, "id,target\n2,1\n10,0,5\n", "target.csv, line 3: this row has 3 cells"}}) {
        const Scratch scratch;
        scratch.write("graphs.json", json);
        scratch.write("target.csv", csv);
        EXPECT_THAT(failure_of([&] { open_collection(scratch.path()); }), HasSubstr(expected));
    }
}

TEST(PublicData, GivesThePublishedCounts) {
    for (const auto& [name, graphs, nodes, edges, classes] :
         {std::tuple("tu/MUTAG", 188, 17.93, 19.79, 2U),
          {"tu/NCI1.zip", 4110, 29.87, 32.30, 2U},
          {"tu/PROTEINS.zip", 1113, 39.06, 72.82, 2U},
          {"tu/ENZYMES.zip", 600, 32.63, 62.14, 6U},
          {"tu/IMDB-BINARY.zip", 1000, 19.77, 96.53, 2U},
          {"tu/IMDB-MULTI.zip", 1500, 13.00, 65.94, 3U},
          {"tu/COX2.zip", 467, 41.22, 43.45, 2U},
          {"tu/Mutagenicity.zip", 4337, 30.32, 30.77, 2U},
          {"tu/Letter-high.zip", 2250, 4.67, 4.50, 15U},
          {"gin/MUTAG.txt", 188, 17.93, 19.79, 2U},
          {"gin/DD.txt.xz", 1178, 284.32, 715.66, 2U},
          {"gin/COLLAB.txt.xz", 5000, 74.49, 2457.22, 3U},
          {"gin/REDDIT-BINARY.txt.xz", 2000, 429.63, 497.75, 2U},
          {"large/Email-Enron.txt.gz", 1, 36692.0, 183831.0, 0U},
          {"large/facebook_page_page_edges.csv.gz", 1, 22470.0, 170823.0, 0U},
          {"karateclub/reddit10k", 10000, 23.74, 24.62, 2U},
          {"karateclub/deezer_egos", 9629, 23.49, 65.25, 2U}}) {
        if (data_path(name).empty())
            GTEST_SKIP() << name << " is absent";
        const Collection collection = open_collection(data_path(name));
        EXPECT_EQ(collection.size(), graphs) << name;
        EXPECT_NEAR(static_cast<double>(collection.node_count()) / graphs, nodes, 0.005) << name;
        EXPECT_NEAR(static_cast<double>(collection.edge_count()) / graphs, edges, 0.005) << name;
        EXPECT_EQ(choose_target(collection).categories.size(), classes) << name;
    }
}

TEST(PublicData, GivesTheCountsOfOtherReadersInEveryFormat) {
    const std::string list = data_path("formats/expected.tsv");
    if (list.empty())
        GTEST_SKIP() << "formats/expected.tsv is absent";
    const Table table = parse_table(read_file(list), list);
    ASSERT_GT(table.rows.size(), 40U);
    for (const auto& row : std::span(table.rows).subspan(1)) {
        const Collection collection = open_collection(data_path("formats/" + row[0]));
        EXPECT_EQ(
            std::format("{} {} {}", collection.size(), collection.node_count(), collection.edge_count()),
            std::format("{} {} {}", row[1], row[2], row[3]))
            << row[0];
    }
    const Collection bace = open_collection(data_path("formats/ogb/ogbg_molbace"));
    EXPECT_EQ(read_splits(bace, "scaffold"),
              read_splits(bace, data_path("formats/ogb/ogbg_molbace/split/scaffold")));
    EXPECT_EQ(bace.node_columns[0].text(0), "O");
}

TEST(Writers, LeaveTheOldFileWholeWhenWritingFails) {
    const Scratch scratch;
    const std::string path = scratch.write("out.csv", "old");
    EXPECT_EQ(failure_of([&] {
                  write_file(path, [](std::ostream& out) { throw Error(out << "new" ? "stop" : ""); });
              }),
              "stop");
    EXPECT_EQ(read_file(path), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(Writers, KeepTextFromBecomingAFormulaButLeaveNumbers) {
    EXPECT_THAT((std::array{csv_cell("=1+1"), csv_cell("-1"), csv_cell("+2e-3"), csv_cell("a,\"b\""),
                            csv_cell("@x")}),
                ElementsAre("'=1+1", "-1", "+2e-3", "\"a,\"\"b\"\"\"", "'@x"));
}

} // namespace
} // namespace heatprint::test
