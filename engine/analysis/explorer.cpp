#include "engine/analysis/explorer.h"

#include "engine/features/histogram/histogram.h"

#include <algorithm>

namespace heatprint {
namespace {

constexpr std::int64_t max_kept_bytes = 512 << 20;
constexpr std::int64_t max_fitted_values = 1 << 23;
/// In fingerprint values: the most behind a selection's mean, in a survey without a sample first, and in a
/// sample.
constexpr std::int64_t max_values_at_once = 60'000'000;
constexpr std::int64_t quick_values = 15'000'000;
constexpr std::int64_t sample_values = 6'000'000;

/// Only what fit_points depends on.
ChannelSpec fitted_part(const ChannelSpec& spec) {
    return {.placement = spec.placement,
            .bins = spec.placement == Placement::mixture ? spec.bins : 0,
            .range = spec.range,
            .shared = spec.shared};
}

} // namespace

Explorer::Explorer(CohortPtr cohort, const FingerprintSpec& spec, const MemoryBudget& budget)
    : cohort_(std::move(cohort)),
      store_(fit_fingerprint(cohort_->collection, spec, cohort_->visible), budget, max_kept_bytes),
      channels_(fingerprint().channels().size()) {}

Bins Explorer::bins(const HistogramSpec& spec, const Task& task) const {
    Bins bins;
    std::vector<NodeValues> sample;
    for (int c = 0; c < std::ssize(channels_); ++c) {
        const Channel& channel = fingerprint().channels()[c];
        const ChannelSpec& own = spec.of(channel.key);
        std::unique_lock lock(mutex_);
        auto fits = channels_[c].fits;
        if (channels_[c].fitted_for != fitted_part(own)) {
            lock.unlock();
            if (needs_data(own, channel)) {
                if (sample.empty())
                    sample = sample_nodes(store_, cohort_->visible, max_fitted_values, task);
                task.report(message("Placing bins"), c / static_cast<double>(channels_.size()));
            }
            fits = std::make_shared<std::vector<PointFit>>(fit_points(fingerprint(), c, own, sample, task));
            lock.lock();
            channels_[c].fitted_for = fitted_part(own);
            channels_[c].fits = fits;
        }
        bins.channels.push_back(place_bins(c, own, *fits));
    }
    return bins;
}

std::vector<float> Explorer::histogram(const Bins& bins, int graph, const Task& task) const {
    std::vector<float> cells(bins.cells());
    counter_.fill(bins.channels, graph, cells, task);
    apply_scaling(bins, cells);
    return cells;
}

std::vector<float> Explorer::node_values(int graph, int channel, int point, const Task& task) const {
    const Graph view = cohort_->collection->graph(graph);
    std::vector<float> column(view.size);
    fingerprint().stream(view, std::array{channel}, task, [&](int, const NodeRows& rows) {
        for_tiles(view.size, rows, task, [&](std::span<const int> nodes, const Grid<float>& values) {
            std::ranges::copy(values.column(point), &column[nodes.front()]);
        });
    });
    return column;
}

Survey Explorer::survey(const Bins& bins, bool quick, const Task& task) const {
    std::span<const int> graphs = cohort_->visible;
    const auto leading = [&](std::int64_t values) {
        return leading_graphs(*cohort_->collection, graphs, values / fingerprint().width());
    };
    std::unique_lock lock(mutex_);
    // Few changed channels are quick to survey in full, if the fingerprints are at hand.
    const std::int64_t due = std::ranges::count_if(bins.channels, [&](const ChannelBins& own) {
        return channels_[own.channel].surveys[1].first != own;
    });
    const std::int64_t affordable = std::min(max_kept_bytes / 4, quick_values * std::ssize(bins.channels) /
                                                                     std::max<std::int64_t>(1, due));
    Survey survey{.is_sample = quick && due > 0 && leading(affordable).size() < graphs.size()};
    if (survey.is_sample)
        graphs = leading(sample_values);
    survey.graphs = static_cast<int>(graphs.size());

    const int slot = survey.is_sample ? 0 : 1;
    std::vector<ChannelBins> changed;
    for (const ChannelBins& own : bins.channels) {
        const auto& [surveyed, result] = channels_[own.channel].surveys[slot];
        survey.channels.push_back(result);
        if (surveyed != own)
            changed.push_back(own);
    }
    lock.unlock();
    const auto fresh = survey_channels(counter_, changed, graphs, cohort_->groups, task);
    lock.lock();
    for (std::size_t i = 0; i < changed.size(); ++i) {
        survey.channels[changed[i].channel] = fresh[i];
        channels_[changed[i].channel].surveys[slot] = {changed[i], fresh[i]};
    }
    return survey;
}

Survey Explorer::mean_of(const Bins& bins, std::vector<int> graphs, const Task& task) const {
    if (graphs.size() > 1)
        std::erase_if(graphs,
                      [&](int graph) { return std::ranges::binary_search(cohort_->set_aside, graph); });
    if (graphs.empty())
        return {};
    graphs = shuffled(std::move(graphs), 0);
    const auto sample =
        leading_graphs(*cohort_->collection, graphs, max_values_at_once / fingerprint().width());
    const Column one_group{.values = std::vector(cohort_->collection->size(), 0.0), .categories = {""}};
    return {survey_channels(counter_, bins.channels, sample, one_group, task),
            static_cast<int>(sample.size()), sample.size() < graphs.size()};
}

} // namespace heatprint
