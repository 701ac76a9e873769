// The structure is noise and the classes alternate, so only one input can tell them apart.
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"

#include <gmock/gmock.h>

#include <format>

namespace heatprint::test {
namespace {

constexpr int graph_count = 100;
constexpr int graph_size = 20;

class AutoFinds : public testing::Test {
protected:
    AutoFinds() {
        parts.graph_columns = {classes_in_turn("label", graph_count, {"a", "b"})};
        for (const Shape& shape : noise_graphs(graph_count, 1))
            parts.list.add_graph(shape.nodes, shape.edges);
    }

    /// `value` gets the class of the node's graph.
    Column& add_column(std::string name, const std::function<double(int)>& value) {
        Column& column = parts.node_columns.emplace_back(std::move(name));
        for (int node = 0; node < graph_count * graph_size; ++node)
            column.values.push_back(value(node / graph_size % 2));
        return column;
    }

    double accuracy() {
        RunRequest request = small_request(std::make_shared<Collection>(build_collection(parts)), "Auto", 8);
        request.recipe = named_recipe("Auto");
        request.recipe.protocol.folds = 4;
        return mean_score(request, "accuracy");
    }

    int below(int count) { return std::uniform_int_distribution(0, count - 1)(random); }
    double normal() { return std::normal_distribution<double>()(random); }

    Random random{2};
    CollectionParts parts;
};

TEST_F(AutoFinds, NothingInNoise) {
    add_column("level", [&](int) { return normal(); });
    EXPECT_NEAR(accuracy(), 0.5, 0.15);
}

TEST_F(AutoFinds, ASecondColumnOfCategories) {
    add_column("element", [&](int) { return below(3); }).categories = {"C", "N", "O"};
    add_column("charge", [&](int label) { return below(3) + 3 * label; }).categories = {"0", "1", "2",
                                                                                        "3", "4", "5"};
    EXPECT_GE(accuracy(), 0.95);
}

TEST_F(AutoFinds, OneHotColumns) {
    const auto element_of = [&](int label) { return std::array{0, 0, 1, 2 + label}[below(4)]; };
    const auto elements = add_column("element", element_of).values;
    parts.node_columns.clear();
    for (int element = 0; element < 4; ++element) {
        Column& indicator = parts.node_columns.emplace_back(std::format("is_{}", "CNOS"[element]));
        indicator.categories = {"0", "1"};
        for (const double value : elements)
            indicator.values.push_back(value == element ? 1 : 0);
    }
    EXPECT_GE(accuracy(), 0.95);
}

TEST_F(AutoFinds, TheLastOfFortyAttributes) {
    for (int column = 0; column < 39; ++column)
        add_column(std::format("f{}", column), [&](int) { return normal(); });
    add_column("f39", [&](int label) { return normal() + 2 * label; });
    EXPECT_GE(accuracy(), 0.95);
}

TEST_F(AutoFinds, AnAttributeWithOneHugeValue) {
    add_column("level", [&](int label) { return normal() + label; }).values[63] = 1e9;
    EXPECT_GE(accuracy(), 0.9);
}

TEST_F(AutoFinds, TinyWeights) {
    for (const Edge& edge : parts.list.edges) {
        const int label = edge[0] / graph_size % 2;
        parts.list.weights.push_back(1e-12 * std::uniform_real_distribution<double>(1, 2)(random) *
                                     (1 + label));
    }
    EXPECT_GE(accuracy(), 0.9);
}

} // namespace
} // namespace heatprint::test
