#include "engine/graph/arrays.h"
#include "engine/graph/target.h"
#include "engine/io/reader.h"
#include "engine/support/numbers.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <format>

#include <cmath>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr int graphs = 12;
constexpr int nodes = 10;

Column node_column(std::string name, const std::function<double(int, int)>& value) {
    Column column{std::move(name)};
    for (int graph = 0; graph < graphs; ++graph)
        for (int node = 0; node < nodes; ++node)
            column.values.push_back(value(graph, node));
    return column;
}

Column node_texts(std::string name, const std::function<std::string(int, int)>& text) {
    std::vector<std::string> cells;
    for (int graph = 0; graph < graphs; ++graph)
        for (int node = 0; node < nodes; ++node)
            cells.push_back(text(graph, node));
    return categorical_column(std::move(name), {cells.begin(), cells.end()});
}

CollectionPtr paths_with(std::vector<Column> node_columns, const ImportOptions& options = {}) {
    Column label{"label", {}, {"a", "b"}};
    Column site{"site", {}, {"north", "south"}};
    for (int graph = 0; graph < graphs; ++graph) {
        label.values.push_back(graph % 2);
        site.values.push_back(graph < graphs / 2 ? 0 : 1);
    }
    return collect(std::vector(graphs, path_graph(nodes)), std::move(node_columns), {label, site}, options);
}

std::vector<Column> mixed_columns() {
    return {
        node_column("serial", [](int g, int v) { return 500 + 7 * (nodes * g + v) % (graphs * nodes); }),
        node_column("place", [](int, int v) { return v + 1; }),
        node_texts("region", [](int, int v) { return "R" + std::to_string(v); }),
        node_texts("outcome", [](int g, int) { return g % 2 == 0 ? "sick" : "well"; }),
        node_column("scanner", [](int g, int) { return g % 3; }),
        node_column("population", [](int g, int v) { return static_cast<double>(mix(g, v) % 1'000'000); }),
        node_column("rank", [](int g, int v) { return (3 * v + g) % nodes; }),
        node_column("at root", [](int g, int v) { return v == 0 ? g * g + 0.5 * (g % 2) : missing; }),
        node_texts("element", [](int, int) { return "C"; })};
}

TEST(Roles, LeaveOutIdsAndCopiesButNoMeasurement) {
    const Schema schema = paths_with(mixed_columns())->schema;
    EXPECT_THAT(schema.names(Level::node, Role::id), ElementsAre("serial", "place", "region"));
    EXPECT_THAT(schema.names(Level::node, Role::unused), ElementsAre("outcome", "scanner"));
    EXPECT_THAT(schema.names(Level::node, Role::number), ElementsAre("population", "rank", "at root"));
    EXPECT_THAT(schema.names(Level::node, Role::category), ElementsAre("element"));
    EXPECT_EQ(schema.find(Level::node, "outcome")->reason.str(), "a copy of the graph column \"label\"");
    EXPECT_THAT(inputs_note(schema).str(), HasSubstr("\"population\", \"rank\""));
    EXPECT_EQ(left_out_notes(schema).back().str(),
              "Node columns left out: \"scanner\" (constant within each graph).");

    const Schema for_site =
        paths_with(mixed_columns(), {.roles = {parse_role_choice("site=target")}})->schema;
    EXPECT_EQ(for_site.names(Level::node, Role::unused), schema.names(Level::node, Role::unused));
}

TEST(Roles, TakeNoPatternFromOneGraphOrAFewNodes) {
    const auto one = collect({path_graph(20)}, {{"level", std::vector(20, 2.5)}}, {});
    EXPECT_THAT(one->schema.names(Level::node, Role::number), ElementsAre("level"));

    const auto tiny = collect({path_graph(1), path_graph(2), path_graph(1)},
                              {categorical_column("element", {"C", "O", "O", "N"})}, {});
    EXPECT_EQ(tiny->node_labels_name(), "element");
}

TEST(Roles, FollowTheUserAndRefuseNonsense) {
    const auto with = [](const char* choice) {
        return paths_with(mixed_columns(), {.roles = {parse_role_choice(choice)}});
    };
    EXPECT_EQ(with("scanner=category")->node_labels()->categories.size(), 3);
    EXPECT_THAT(with("graph:site=group")->schema.names(Level::graph, Role::group), ElementsAre("site"));
    EXPECT_EQ(with("label=unused")->target, "site");

    EXPECT_THAT(failure_of([&] { with("rank=target"); }),
                HasSubstr("node column \"rank\" cannot have the role"));
    EXPECT_THAT(failure_of([&] { with("region=number"); }), HasSubstr("\"R0\", which is not a number"));
    EXPECT_THAT(failure_of([&] { with("edge:rank=unused"); }), HasSubstr("there is no column \"rank\""));
    EXPECT_THAT(failure_of([&] { with("rank"); }), HasSubstr("expected a column and its role"));
}

TEST(Roles, CountACombinedLabelOnce) {
    const Schema schema = paths_with(mixed_columns(), {.node_labels = {"element", "rank"}})->schema;
    EXPECT_THAT(schema.names(Level::node, Role::category), ElementsAre("label"));
    EXPECT_THAT(schema.names(Level::node, Role::number), ElementsAre("population", "at root"));
}

TEST(Roles, KeepATuDatasetsAttributesButNotASavedLayout) {
    const Collection letters = read_files({{"L_A.txt", "1, 2\n"},
                                           {"L_graph_indicator.txt", "1\n1\n"},
                                           {"L_node_attributes.txt", "0.5, 1.5\n2.5, 0.5\n"}});
    EXPECT_EQ(letters.coordinates.size(), 2);
    EXPECT_THAT(letters.schema.names(Level::node, Role::number), ElementsAre("attribute 1", "attribute 2"));

    const Collection drawn = read_files({{"g.json", R"({"directed": true,
        "nodes": [{"id": 0, "x": 0.5, "y": 1.5, "z": 0}, {"id": 1, "x": 2.5, "y": 0.5, "z": 0}],
        "links": [{"source": 0, "target": 1, "weight": 2, "kind": "wire"}]})"}});
    EXPECT_THAT(drawn.schema.names(Level::node, Role::position), ElementsAre("x", "y", "z"));
    EXPECT_THAT(drawn.schema.names(Level::edge, Role::weight), ElementsAre("weight"));
    EXPECT_THAT(drawn.schema.names(Level::edge, Role::unused), ElementsAre("kind"));
    EXPECT_THAT(drawn.notes.front().str(), HasSubstr("direction is dropped"));
}

TEST(Roles, ListANodeColumnWithASlipAndFailIfItIsAskedFor) {
    const std::map<std::string, std::string> files{{"edges.csv", "Source,Target\n0,1\n"},
                                                   {"nodes.csv", "Id,mass\n0,1.5\n1,2.5\n2,heavy\n"}};
    const Collection collection = read_files(files);
    EXPECT_THAT(collection.schema.names(Level::node, Role::unused), ElementsAre("mass"));
    EXPECT_THAT(collection.notes.back().str(), HasSubstr("nodes.csv, line 4"));
    EXPECT_THAT(failure_of([&] { read_files(files, {.roles = {parse_role_choice("mass=number")}}); }),
                HasSubstr("nodes.csv, line 4: \"heavy\" is not a number"));
    EXPECT_THAT(read_files(files, {.gaps = {"heavy"}}).schema.names(Level::node, Role::number),
                ElementsAre("mass"));
}

TEST(Builder, AppliesOptionsToSamplesAndGenerators) {
    EXPECT_EQ(open_collection("sample:motifs:20").node_labels_name(), "part");
    EXPECT_EQ(
        open_collection("sample:motifs:20", {.roles = {parse_role_choice("part=unused")}}).node_labels(),
        nullptr);
    EXPECT_THAT(failure_of([] {
                    open_collection("generate:regular:graphs=2",
                                    {.thinning = Thinning::top_k, .thinning_limit = 1});
                }),
                HasSubstr("no weights"));
}

TEST(Builder, ChecksPlainArrays) {
    const GraphArrays good{.node_counts = {3, 2},
                           .edge_counts = {2, 1},
                           .edges = {{0, 1}, {1, 2}, {1, 0}},
                           .weights = {2, 1, 3},
                           .graph_columns = {{"y", {3, 7}}}};
    const Collection collection = collection_from_arrays(good);
    EXPECT_EQ(outline(collection), "3: 0-1*2 1-2 | 2: 0-1*3");
    EXPECT_THAT(choose_target(collection).categories, IsEmpty());

    const auto failure = [&](const std::function<void(GraphArrays&)>& spoil) {
        GraphArrays arrays = good;
        spoil(arrays);
        return failure_of([&] { collection_from_arrays(arrays); });
    };
    EXPECT_THAT(failure([](auto& a) { a.edges[2][0] = 2; }), HasSubstr("edge 0 of graph 1 names node 2"));
    EXPECT_THAT(failure([](auto& a) { a.edges[0][0] = -1; }), HasSubstr("names node -1"));
    EXPECT_THAT(failure([](auto& a) { a.edge_counts[1] = 2; }), HasSubstr("add up to 4"));
    EXPECT_THAT(failure([](auto& a) { a.node_counts[0] = -3; }), HasSubstr("cannot have -3 nodes"));
    EXPECT_THAT(failure([](auto& a) { a.weights.pop_back(); }), HasSubstr("2 weights for 3 edges"));
    EXPECT_THAT(failure([](auto& a) { a.weights[1] = missing; }),
                HasSubstr("weight[1]: a negative or non-finite"));
    EXPECT_THAT(failure([](auto& a) { a.node_columns = {{"q", {1}}}; }),
                HasSubstr("1 values, but there are 5 nodes"));
    EXPECT_THAT(failure([](auto& a) { a.graph_columns[0].categories = {"a"}; }), HasSubstr("not the index"));
    EXPECT_THAT(failure([](auto& a) { a.graph_names = {"one"}; }), HasSubstr("1 names for 2 graphs"));
    EXPECT_THAT(failure([](auto& a) { a.target = "z"; }), HasSubstr("no column \"z\""));
    EXPECT_THAT(failure([](auto& a) { a = {}; }), HasSubstr("at least one graph"));
    EXPECT_THAT(failure_of([] { build_collection({.list = {{0, 2, 4}, {{1, 2}}}}); }),
                HasSubstr("different graphs"));
}

/// The role of a column on 40 paths of 10 nodes.
Role role_on_paths(const std::string& name, const std::function<std::string(int graph, int node)>& cell) {
    std::string text = "[";
    for (int graph = 0; graph < 40; ++graph) {
        text +=
            std::format(R"({}{{"links": [{{"source": 0, "target": 1}}], "nodes": [)", graph > 0 ? "," : "");
        for (int node = 0; node < 10; ++node)
            text += std::format(R"({}{{"id": {}, "{}": {}, "y": {}}})", node > 0 ? "," : "", node, name,
                                cell(graph, node), (graph + node) % 2);
        text += "]}";
    }
    return read_files({{"graphs.json", text + "]"}}).schema.find(Level::node, name)->role;
}

TEST(NodeRoles, IdsAndLabelCopiesAreNoInputsDespiteTheirOrderOrASlip) {
    const auto shuffled_ids = [](int graph, int node) { return std::to_string(100 * graph + node * 7 % 10); };
    const auto fractions = [](int graph, int node) { return std::format("{}.0{}1", graph, node); };
    const auto label_with_slip = [](int graph, int node) {
        return graph % 2 == 0 || graph + node == 1 ? "\"a\"" : "\"b\"";
    };
    EXPECT_EQ(role_on_paths("uid", shuffled_ids), Role::unused);
    EXPECT_EQ(role_on_paths("serial", fractions), Role::unused);
    EXPECT_EQ(role_on_paths("state", label_with_slip), Role::unused);
}

TEST(NodeRoles, RecurringNamesRareMarkersAndCodesCalledXAreInputs) {
    const auto genes = [](int graph, int node) {
        return std::format("\"gene {}\"", (3 * graph + node) % 25);
    };
    const auto marker = [](int graph, int node) { return graph == 3 && node < 7 ? "1" : "0"; };
    const auto codes = [](int graph, int node) { return std::to_string((graph + node * node) % 3); };
    EXPECT_EQ(role_on_paths("gene", genes), Role::category);
    EXPECT_EQ(role_on_paths("marker", marker), Role::category);
    EXPECT_EQ(role_on_paths("x", codes), Role::number);
}

} // namespace
} // namespace heatprint::test
