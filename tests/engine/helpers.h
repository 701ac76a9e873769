#pragma once

#include "engine/evaluation/run_state.h"
#include "engine/graph/generators.h"
#include "engine/numerics/metric.h"
#include "tests/support/fixtures.h"

namespace heatprint::test {

/// A graph with exactly so many edges, all equally likely.
Shape noise_graph(int nodes, int edges, Random& random);
/// Such graphs with 20 nodes and 40 edges.
std::vector<Shape> noise_graphs(int count, std::uint64_t seed);
std::vector<Shape> shapes_of(const Collection& collection);

/// A column whose rows take the `classes` in turn.
Column classes_in_turn(std::string name, int rows, const std::vector<std::string_view>& classes);
/// The column "part", for a user's split of the graphs in their order.
Column split_column(int train, int validation, int test);

/// The splits that a run would make.
std::vector<Split> planned_splits(const RunRequest& request);

std::string bytes_of(const Model& model);
/// The arrays of its fitted parameters, as its file names them.
Archive archive_of(const Model& model);

/// The largest difference from the last columns of a table that `predict` wrote.
double difference_from_table(const Predictions& predictions, const std::string& csv_path);

double plain_distance(std::span<const float> first, std::span<const float> second, Metric metric);

template <class T>
Grid<T> grid_of(std::int64_t columns, const std::vector<T>& values) {
    Grid<T> grid(std::ssize(values) / columns, columns);
    std::ranges::copy(values, grid.data());
    return grid;
}

} // namespace heatprint::test
