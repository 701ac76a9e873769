#include "engine/analysis/probe.h"

#include "engine/evaluation/scores.h"
#include "engine/evaluation/splitter.h"
#include "engine/features/fingerprint/pooling.h"
#include "engine/features/histogram/histogram.h"
#include "engine/numerics/linear.h"
#include "engine/support/eigen.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr int folds = 5;
constexpr std::int64_t max_graphs = 1500;
constexpr std::int64_t max_values = 1 << 25;
constexpr std::int64_t sketch_width = 256;

/// Adds the standardised features into a few random buckets with random signs, which keeps
/// their inner products nearly whole. Rows come out about 1 long. It sees no label.
Grid<float> sketch(const Grid<float>& features) {
    const auto x = as_matrix(features);
    Eigen::RowVectorXf mean = Eigen::RowVectorXf::Zero(x.cols());
    Eigen::RowVectorXf scale = mean;
    for (Eigen::Index i = 0; i < x.rows(); ++i)
        mean += (x.row(i) - mean) / static_cast<float>(i + 1);
    for (Eigen::Index i = 0; i < x.rows(); ++i)
        scale += (x.row(i) - mean).cwiseAbs2();
    // The floor keeps the kernels' far tails from being blown up into noise.
    scale = (scale.array().sqrt() + 0.1F * scale.cwiseSqrt().mean() + 1e-6F).inverse();
    std::vector<std::int64_t> buckets(x.cols());
    for (Eigen::Index j = 0; j < x.cols(); ++j) {
        buckets[j] = static_cast<std::int64_t>(mix(j, 0) % sketch_width);
        scale[j] *= mix(j, 1) % 2 == 0 ? 1 : -1;
    }
    // A cell that one graph alone fills must not outweigh all others.
    const float most = 4 / std::sqrt(static_cast<float>(x.rows()));
    Grid<float> result(x.rows(), sketch_width, 0);
    for (Eigen::Index i = 0; i < x.rows(); ++i)
        for (Eigen::Index j = 0; j < x.cols(); ++j)
            result(i, buckets[j]) += std::clamp((x(i, j) - mean[j]) * scale[j], -most, most);
    as_matrix(result) *= std::sqrt(static_cast<float>(x.rows())) / std::max(1e-6F, as_matrix(result).norm());
    return result;
}

/// For each position in `graphs`, the first position of its group.
std::vector<int> groups_among(const Cohort& cohort, std::span<const int> graphs) {
    std::map<int, int> first_position;
    std::vector<int> groups;
    for (const int graph : graphs)
        groups.push_back(
            first_position.try_emplace(cohort.kept_with[graph], std::ssize(groups)).first->second);
    return groups;
}

Metrics cross_validate(const Grid<float>& features, const Column& target, const std::vector<Split>& splits,
                       const LinearOptions& options, const Task& task) {
    std::vector<Predictions> parts(splits.size());
    parallel_for(std::ssize(splits), task, message("Probing"), [&](std::int64_t i) {
        const LinearModel model = fit_linear(features, target, splits[i].train, options, task);
        const Grid<float> answers = model.predict(features, splits[i].test);
        parts[i] = {splits[i].test, {answers.rows(), answers.columns()}};
        std::ranges::copy(answers.flat(), parts[i].values.data());
    });
    std::vector<const Predictions*> all;
    all.reserve(parts.size());
    for (const Predictions& part : parts)
        all.push_back(&part);
    return measure(joined(all), target);
}

} // namespace

std::string probe_metric(const Column& target) {
    return target.is_categorical() ? headline_metrics(target).front() : "r2";
}

Probe run_probe(const Explorer& explorer, const Recipe& recipe, Bins bins, const Task& task) {
    const Cohort& cohort = explorer.cohort();
    std::erase_if(bins.channels, [&](const ChannelBins& own) {
        return !recipe.histogram.of(explorer.fingerprint().channels()[own.channel].key).enabled;
    });
    if (!cohort.has_groups() || std::ssize(cohort.visible) < std::int64_t{2} * folds || bins.channels.empty())
        return {};
    const std::int64_t count = std::min(
        {std::ssize(cohort.visible), max_graphs, std::max<std::int64_t>(50, max_values / bins.cells())});
    const auto graphs = std::span(cohort.visible).first(count);

    Column target{.categories = cohort.target->categories};
    Grid<float> sizes(count, 2);
    for (std::int64_t i = 0; i < count; ++i) {
        target.values.push_back(cohort.target->values[graphs[i]]);
        sizes(i, 0) = static_cast<float>(cohort.collection->graph(graphs[i]).size);
        sizes(i, 1) = std::log1p(sizes(i, 0));
    }
    // R² is the same for any offset and unit, and single precision is not.
    if (!target.is_categorical()) {
        const Spread spread = spread_of(target.values);
        for (double& value : target.values)
            value = (value - spread.mean) / std::max(spread.deviation, 1e-300);
    }

    const auto splits =
        StratifiedSplitter(target, groups_among(cohort, graphs)).folds(indices(count), folds, 0);
    if (std::ranges::any_of(splits, [](const Split& split) { return split.train.empty(); }))
        return {};

    const Grid<float> features =
        sketch(recipe.is_pooled() ? pooled(explorer.fingerprint(), graphs, task)
                                  : histograms(explorer.counter(), bins, graphs, task));
    const std::string metric = probe_metric(*cohort.target);
    const auto all = indices(count);
    return {cross_validate(features, target, splits, {.c = 4, .standardises = false}, task).at(metric),
            cross_validate(sizes, target, splits, {}, task).at(metric), static_cast<int>(count),
            score_guess(target, all, all).metrics.at(metric)};
}

} // namespace heatprint
