#include "tests/engine/helpers.h"

#include "engine/evaluation/folds.h"
#include "engine/io/file_set.h"
#include "engine/io/table.h"
#include "engine/storage/model_file.h"
#include "tests/support/dense_oracle.h"

#include <cmath>
#include <sstream>

namespace heatprint::test {

Shape noise_graph(int nodes, int edges, Random& random) {
    Shape shape = complete_graph(nodes);
    std::ranges::shuffle(shape.edges, random);
    shape.edges.resize(edges);
    return shape;
}

std::vector<Shape> noise_graphs(int count, std::uint64_t seed) {
    Random random(seed);
    std::vector<Shape> shapes(count);
    std::ranges::generate(shapes, [&] { return noise_graph(20, 40, random); });
    return shapes;
}

std::vector<Shape> shapes_of(const Collection& collection) {
    std::vector<Shape> shapes;
    for (int index = 0; index < collection.size(); ++index) {
        const Graph graph = collection.graph(index);
        Shape& shape = shapes.emplace_back(graph.size);
        for (int v = 0; v < graph.size; ++v)
            for (const int u : graph.neighbours(v))
                if (v < u)
                    shape.edges.push_back({v, u});
    }
    return shapes;
}

Column classes_in_turn(std::string name, int rows, const std::vector<std::string_view>& classes) {
    std::vector<std::string_view> cells(rows);
    for (int row = 0; row < rows; ++row)
        cells[row] = classes[row % classes.size()];
    return categorical_column(std::move(name), cells);
}

Column split_column(int train, int validation, int test) {
    std::vector<std::string_view> parts(train, "train");
    parts.insert(parts.end(), validation, "validation");
    parts.insert(parts.end(), test, "test");
    return categorical_column("part", parts);
}

std::vector<Split> planned_splits(const RunRequest& request) {
    std::vector<Split> splits;
    for (const FoldState& fold : plan_folds(request, find_groups(request)))
        splits.push_back(*fold.split);
    return splits;
}

std::string bytes_of(const Model& model) {
    std::ostringstream bytes;
    write_model(model, bytes);
    return bytes.str();
}

Archive archive_of(const Model& model) {
    Archive archive;
    model.fitted->write(archive);
    return archive;
}

double difference_from_table(const Predictions& predictions, const std::string& csv_path) {
    const Table table = parse_table(read_file(csv_path), csv_path);
    std::vector<double> expected;
    for (const auto& row : std::span(table.rows).subspan(1))
        for (const std::string& cell : std::span(row).last(predictions.values.columns()))
            expected.push_back(std::stod(cell));
    return worst_error(predictions.values.flat(), expected);
}

double plain_distance(std::span<const float> first, std::span<const float> second, Metric metric) {
    double sum = 0;
    for (std::size_t j = 0; j < first.size(); ++j) {
        const double gap = std::abs(double{first[j]} - second[j]);
        if (gap > 0)
            sum += metric == Metric::euclidean ? gap * gap : gap / (std::abs(first[j]) + std::abs(second[j]));
    }
    return metric == Metric::euclidean ? std::sqrt(sum) : sum;
}

} // namespace heatprint::test
