#include "engine/analysis/projection.h"

#include "engine/support/eigen.h"
#include "engine/support/numbers.h"

#include <boost/scope/scope_exit.hpp>
#include <igraph/igraph.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace heatprint {
namespace {

constexpr std::size_t max_landmarks = 4000;
constexpr int neighbours = 12;

// igraph's interruption handler takes no argument.
thread_local std::stop_token interruption;

/// Copies of one graph would fill each other's neighbourhoods, and become islands.
std::vector<int> distinct_sample(const Space& space) {
    const float step =
        std::max({1e-30F, space.noise(), 1e-5F * as_matrix(space.scores).cwiseAbs().maxCoeff()});
    std::set<std::uint64_t> seen;
    std::vector<int> chosen;
    for (const int graph : shuffled(indices(space.size()), 0)) {
        std::uint64_t hash = 0;
        for (const float score : space.scores.row(graph))
            hash = mix(hash, std::llround(score / step));
        if (seen.insert(hash).second)
            chosen.push_back(graph);
        if (chosen.size() == max_landmarks)
            break;
    }
    return chosen;
}

/// Moves the landmarks' rows of `places`, which start as principal coordinates.
void run_umap(const std::vector<int>& landmarks, const NeighbourIndex& index, Grid<float>& places,
              const Task& task) {
    const std::int64_t count = std::ssize(landmarks);
    std::vector<igraph_int_t> position(places.rows());
    for (std::int64_t i = 0; i < count; ++i)
        position[landmarks[i]] = i;
    const std::int64_t each = std::min<std::int64_t>(neighbours, count - 1);
    std::vector<igraph_int_t> ends(2 * count * each);
    Eigen::VectorXd lengths(count * each);
    parallel_for(count, task, message("Finding neighbours"), [&](std::int64_t i) {
        for (std::int64_t edge = i * each;
             const Neighbour& other : index.nearest(landmarks[i], static_cast<int>(each))) {
            ends[2 * edge] = i;
            ends[2 * edge + 1] = position[other.graph];
            lengths[edge++] = other.distance;
        }
    });
    lengths /= std::max(1e-300, lengths.mean());
    Eigen::MatrixX2d start = as_matrix(places)(landmarks, Eigen::placeholders::all).cast<double>();
    start *= (10 / start.cwiseAbs().colwise().maxCoeff().array().max(1e-300)).matrix().asDiagonal();

    igraph_set_error_handler(igraph_error_handler_ignore);
    igraph_set_warning_handler(igraph_warning_handler_ignore);
    interruption = task.stop;
    igraph_set_interruption_handler([] { return interruption.stop_requested(); });
    const boost::scope::scope_exit forget([] { igraph_set_interruption_handler(nullptr); });
    igraph_rng_seed(igraph_rng_default(), 0);
    const igraph_vector_int_t edges = igraph_vector_int_view(ends.data(), std::ssize(ends));
    const igraph_vector_t distances = igraph_vector_view(lengths.data(), lengths.size());
    igraph_matrix_t layout = igraph_matrix_view(start.data(), count, 2);
    igraph_t graph;
    if (igraph_create(&graph, &edges, count, /*directed=*/true) != IGRAPH_SUCCESS)
        throw std::bad_alloc();
    task.report(message("Running UMAP"), -1);
    const igraph_error_t status =
        igraph_layout_umap(&graph, &layout, true, &distances, 0.3, count > 1000 ? 120 : 400, false);
    igraph_destroy(&graph);
    task.check();
    if (status != IGRAPH_SUCCESS || !start.allFinite())
        throw Error(message("UMAP failed (%1)", igraph_strerror(status)));
    as_matrix(places)(landmarks, Eigen::placeholders::all) = start.cast<float>();
}

} // namespace

Grid<float> project(const Space& space, Projection projection, const Task& task) {
    Grid<float> places(space.size(), 2);
    as_matrix(places) = as_matrix(space.scores).leftCols(2);
    const auto landmarks = projection == Projection::umap ? distinct_sample(space) : std::vector<int>();
    if (landmarks.size() < 4)
        return places;
    const NeighbourIndex index(space, landmarks);
    run_umap(landmarks, index, places, task);
    std::vector<char> is_placed(space.size(), 0);
    for (const int landmark : landmarks)
        is_placed[landmark] = 1;
    parallel_for(space.size(), task, message("Placing graphs"), [&](std::int64_t graph) {
        if (is_placed[graph] != 0)
            return;
        const auto found = index.nearest(static_cast<int>(graph), 4);
        const Eigen::RowVector2f nearest = as_matrix(places).row(found.front().graph);
        Eigen::RowVector2f sum = nearest;
        float total = 1;
        // A neighbour on another island must not draw the graph out to sea.
        for (const Neighbour& other : std::span(found).subspan(1)) {
            const Eigen::RowVector2f place = as_matrix(places).row(other.graph);
            const float weight =
                static_cast<float>(std::pow(found.front().distance / (other.distance + 1e-30), 2)) /
                (1 + (place - nearest).squaredNorm());
            sum += weight * place;
            total += weight;
        }
        as_matrix(places).row(graph) = sum / total;
    });
    return places;
}

} // namespace heatprint
