#include "engine/analysis/explanation.h"

#include "engine/evaluation/recipe.h"
#include "engine/features/histogram/histogram.h"
#include "engine/features/histogram/kernels.h"
#include "engine/graph/target.h"
#include "engine/methods/learner_kind.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace heatprint {
namespace {

constexpr std::int64_t reference_values = 1 << 22;
constexpr std::size_t max_averaged = 48;

const FingerprintStore& store_to_explain(const Predictor& predictor) {
    if (predictor.model().features.bins.channels.empty() ||
        predictor.model().method.learner().kind().memorises)
        throw Error(message("%1 has no histogram cells to explain; train Auto or a histogram method",
                            recipe_title(recipe_of(predictor.model().method))));
    return *predictor.store();
}

void add_scaled(std::span<const float> values, float factor, std::span<float> sum) {
    for (std::size_t i = 0; i < sum.size(); ++i)
        sum[i] += factor * values[i];
}

} // namespace

std::vector<float> Explainer::counts_of(int graph, const Task& task) const {
    std::vector<float> counts(bins_.cells());
    counter_.fill(bins_.channels, graph, counts, task);
    return counts;
}

Explainer::Explainer(const Predictor& predictor, const Task& task)
    : predictor_(predictor), bins_(predictor.model().features.bins), counter_(store_to_explain(predictor)) {
    const Collection& collection = predictor.store()->collection();
    const auto order = shuffled(indices(collection.size()), 0);
    const auto sample =
        leading_graphs(collection, order, reference_values / predictor.store()->fingerprint().width());
    Grid<float> counts(std::ssize(sample), bins_.cells());
    for_each_graph(collection, sample, task, message("Histograms"), [&](std::int64_t i, const Task& inner) {
        counter_.fill(bins_.channels, sample[i], counts.row(i), inner);
    });
    reference_.assign(bins_.cells(), 0);
    for (std::int64_t i = 0; i < counts.rows(); ++i)
        add_scaled(counts.row(i), 1 / static_cast<float>(counts.rows()), reference_);
}

// The midpoint rule for the mean gradient by the counts.
std::vector<float> Explainer::path_gradient(std::span<const float> counts, int output, int steps) const {
    const Model& model = predictor_.model();
    std::vector direction(model.outputs(), -1 / std::max(1.0F, static_cast<float>(model.outputs() - 1)));
    direction[output] = static_cast<float>(model.target.is_categorical() ? 1 : model.target_spread.deviation);

    Grid<float> path(steps, bins_.cells(), 0);
    for (int step = 0; step < steps; ++step) {
        const float fraction = (static_cast<float>(step) + 0.5F) / static_cast<float>(steps);
        add_scaled(counts, fraction, path.row(step));
        add_scaled(reference_, 1 - fraction, path.row(step));
    }
    Grid<float> scaled = path;
    for (int step = 0; step < steps; ++step)
        apply_scaling(bins_, scaled.row(step));
    Grid<float> gradients = predictor_.scorer().input_gradients(scaled, direction);
    std::vector<float> mean(bins_.cells(), 0);
    for (int step = 0; step < steps; ++step) {
        for (std::size_t c = 0; c < bins_.channels.size(); ++c)
            unscale_gradient(bins_.channels[c], bins_.part(path.row(step), c),
                             bins_.part(gradients.row(step), c));
        add_scaled(gradients.row(step), 1 / static_cast<float>(steps), mean);
    }
    return mean;
}

std::vector<int> visible_graphs_of_class(const Cohort& cohort, const Model& model, int output) {
    const Column& target = *cohort.target;
    std::vector<int> graphs;
    std::ranges::set_difference(labelled_rows(target), cohort.set_aside, std::back_inserter(graphs));
    if (model.target.is_categorical())
        std::erase_if(graphs, [&](int graph) {
            return !target.is_categorical() ||
                   target.categories[std::lround(target.values[graph])] != model.target.categories[output];
        });

    if (graphs.empty())
        throw Error(message("no graph of this collection is labelled with that class"));
    return graphs;
}

Explanation Explainer::explain(int graph, int output, const Task& task) const {
    const int size = predictor_.store()->collection().graph(graph).size;
    const auto counts = counts_of(graph, task);
    const auto gradient = path_gradient(counts, output, 48);
    Explanation explanation{
        .cells = counts,
    };
    for (std::size_t i = 0; i < counts.size(); ++i)
        explanation.cells[i] = (counts[i] - reference_[i]) * gradient[i];

    // Counts are sums over nodes, so the nodes share the credit exactly; each bears an equal part of the
    // reference.
    explanation.nodes.assign(
        size, -std::inner_product(reference_.begin(), reference_.end(), gradient.begin(), 0.0) / size);
    visit_nodes(
        *predictor_.store(), bins_.channels, graph, task,
        [&](std::size_t c, std::span<const int> nodes, const Grid<float>& values, const ChannelBins& bins) {
            Grid<float> node(1, values.columns());
            std::vector<float> cells(bins.centres.size());
            for (std::int64_t i = 0; i < values.rows(); ++i) {
                std::ranges::copy(values.row(i), node.data());
                count_nodes(bins, node, cells);
                explanation.nodes[nodes[i]] += std::inner_product(
                    cells.begin(), cells.end(), bins_.part(std::span(gradient), c).begin(), 0.0);
            }
        });
    return explanation;
}

std::vector<float> Explainer::mean_cells(std::span<const int> graphs, int output, const Task& task) const {
    auto sample = shuffled({graphs.begin(), graphs.end()}, 0);
    sample.resize(std::min(sample.size(), max_averaged));
    std::vector<float> mean(bins_.cells(), 0);
    const auto count = static_cast<float>(sample.size());
    for (std::size_t i = 0; i < sample.size(); ++i) {
        task.report(message("Explaining"), static_cast<double>(i) / count);
        const auto counts = counts_of(sample[i], task.quiet());
        const auto gradient = path_gradient(counts, output, 16);
        for (std::size_t cell = 0; cell < mean.size(); ++cell)
            mean[cell] += (counts[cell] - reference_[cell]) * gradient[cell] / count;
    }
    return mean;
}

} // namespace heatprint
