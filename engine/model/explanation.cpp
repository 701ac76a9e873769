#include "engine/model/explanation.h"

#include "engine/histogram/histogram.h"
#include "engine/histogram/placement.h"

#include <algorithm>
#include <numeric>

namespace heatprint {
namespace {

constexpr std::int64_t reference_values = 1 << 22;
constexpr std::size_t most_averaged = 48;

std::vector<float> counts_of(const Bins& bins, const Grid<float>& nodes) {
    std::vector<float> counts(bins.cells());
    fill_counts(bins, nodes, counts);
    return counts;
}

void add_scaled(std::span<const float> values, float factor, std::span<float> sum) {
    for (std::size_t i = 0; i < sum.size(); ++i)
        sum[i] += factor * values[i];
}

} // namespace

Explainer::Explainer(const Predictor& predictor, const Task& task)
    : predictor_(predictor), bins_(predictor.model().bins) {
    if (predictor.network() == nullptr)
        throw Error(
            message("a pooled fingerprint has no histogram cells to explain; train a histogram method"));
    const auto sample = sample_nodes(*predictor.store(), indices(predictor.store()->collection().size()),
                                     reference_values, task);
    reference_.assign(bins_.cells(), 0);
    for (const NodeValues& nodes : sample)
        add_scaled(counts_of(bins_, *nodes), 1 / static_cast<float>(sample.size()), reference_);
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
    Grid<float> gradients = predictor_.network()->input_gradients(scaled, direction);
    std::vector<float> mean(bins_.cells(), 0);
    for (int step = 0; step < steps; ++step) {
        for (std::size_t c = 0; c < bins_.channels.size(); ++c)
            unscale_gradient(bins_.channels[c], bins_.part(path.row(step), c),
                             bins_.part(gradients.row(step), c));
        add_scaled(gradients.row(step), 1 / static_cast<float>(steps), mean);
    }
    return mean;
}

Explanation Explainer::explain(int graph, int output, const Task& task) const {
    const NodeValues nodes = predictor_.store()->nodes(graph, task);
    const auto counts = counts_of(bins_, *nodes);
    const auto gradient = path_gradient(counts, output, 48);
    Explanation explanation{.cells = counts, .nodes = std::vector<double>(nodes->rows())};
    for (std::size_t i = 0; i < counts.size(); ++i)
        explanation.cells[i] = (counts[i] - reference_[i]) * gradient[i];

    // Counts are sums over nodes, so the nodes share the credit exactly; each bears an equal part of the
    // reference.
    const auto credit = [&](const std::vector<float>& cells) {
        return std::inner_product(cells.begin(), cells.end(), gradient.begin(), 0.0);
    };
    const double borne = credit(reference_) / static_cast<double>(nodes->rows());
    parallel_for(nodes->rows(), task, {}, [&](std::int64_t v) {
        Grid<float> node(1, nodes->columns());
        std::ranges::copy(nodes->row(v), node.data());
        explanation.nodes[v] = credit(counts_of(bins_, node)) - borne;
    });
    return explanation;
}

std::vector<float> Explainer::mean_cells(std::span<const int> graphs, int output, const Task& task) const {
    auto sample = shuffled({graphs.begin(), graphs.end()}, 0);
    sample.resize(std::min(sample.size(), most_averaged));
    std::vector<float> mean(bins_.cells(), 0);
    const auto count = static_cast<float>(sample.size());
    for (std::size_t i = 0; i < sample.size(); ++i) {
        task.report(message("Explaining"), static_cast<double>(i) / count);
        const auto counts = counts_of(bins_, *predictor_.store()->nodes(sample[i], task.quiet()));
        const auto gradient = path_gradient(counts, output, 16);
        for (std::size_t cell = 0; cell < mean.size(); ++cell)
            mean[cell] += (counts[cell] - reference_[cell]) * gradient[cell] / count;
    }
    return mean;
}

} // namespace heatprint
