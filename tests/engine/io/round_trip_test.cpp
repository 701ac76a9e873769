#include "engine/graph/generators.h"
#include "engine/graph/target.h"
#include "engine/io/export/export.h"
#include "engine/io/reader.h"
#include "engine/support/numbers.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <array>
#include <format>

namespace heatprint::test {
namespace {

Collection random_collection(int seed) {
    Random random(seed);
    const auto below = [&](int count) { return std::uniform_int_distribution(0, count - 1)(random); };
    constexpr std::array<std::string_view, 6> words{"<b>&amp;", "a, \"b\"; c", "Zoë",
                                                    "分子",     "two words",   "#tag"};
    EdgeList list;
    std::vector<std::string_view> classes;
    std::vector<std::string_view> labels;
    Column masses{.name = "mass"};
    for (int graph = 2 + below(5); graph > 0; --graph) {
        const int nodes = 1 + below(seed % 5 == 0 ? 90 : 9);
        list.add_graph(nodes, block_model(nodes, 1, 0.3, 0, random));
        classes.push_back(words[below(6)]);
        for (int node = 0; node < nodes; ++node) {
            labels.push_back(words[below(6)]);
            masses.values.push_back(node == 1 ? missing : std::normal_distribution<double>()(random));
        }
    }
    while (seed % 2 == 0 && list.weights.size() < list.edges.size())
        list.weights.push_back(std::lognormal_distribution<double>(0, 5)(random));
    return build_collection({.list = std::move(list),
                             .graph_columns = {categorical_column("class", classes)},
                             .node_columns = {categorical_column("label", labels), masses}});
}

std::vector<std::string> cells_of(const Column& column) {
    std::vector<std::string> cells(column.values.size());
    for (int row = 0; row < std::ssize(cells); ++row)
        cells[row] = cell_text(column, row);
    return cells;
}

TEST(Export, EveryFormatReadsBackWhatItCanHold) {
    for (int seed = 0; seed < 40; ++seed) {
        for (const std::string name : {"TU", "g.graphml", "g.json", "g.csv", "g.g6"}) {
            SCOPED_TRACE(std::format("seed {}, {}", seed, name));
            Collection original = random_collection(seed);
            const Scratch scratch;
            const auto notes =
                export_graphs({original, indices(original.size()), original.graph_columns.data()},
                              export_format_of(name), scratch / name);
            const Collection copy = open_collection(scratch / name);
            const bool is_whole = name != "g.csv" && name != "g.g6";
            EXPECT_EQ(notes.empty(), is_whole);
            if (name == "g.g6")
                original.weights.clear();
            else
                EXPECT_EQ(cells_of(choose_target(copy)), cells_of(original.graph_columns[0]));
            ASSERT_EQ(outline(copy), outline(original));
            for (std::size_t i = 0; is_whole && i < 2; ++i)
                EXPECT_EQ(cells_of(require_column(copy.node_columns, original.node_columns[i].name)),
                          cells_of(original.node_columns[i]));
        }
    }
}

TEST(Export, WritesASelectionAndOverwritesNoFolder) {
    const Scratch scratch;
    const Collection named = read_files({{"g.csv", "graph,source,target\nx,a,b\ny,=SUM(A1),c\nz,d,e\n"}});

    const std::array selection{1, 2};
    export_graphs({named, selection, nullptr}, ExportFormat::graphml, scratch / "g.graphml");
    EXPECT_EQ(outline(open_collection(scratch / "g.graphml")), "2: =SUM(A1)-c | 2: d-e");
    export_graphs({named, selection, nullptr}, ExportFormat::edge_table, scratch / "g.csv");
    EXPECT_THAT(read_file(scratch / "g.csv"), testing::HasSubstr("y,'=SUM(A1),c"));
    EXPECT_THAT(
        failure_of([&] { export_graphs({named, selection, nullptr}, ExportFormat::tu, scratch.path()); }),
        testing::HasSubstr("exists already"));
}

} // namespace
} // namespace heatprint::test
