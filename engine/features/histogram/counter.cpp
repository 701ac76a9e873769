#include "engine/features/histogram/counter.h"

#include "engine/features/histogram/histogram.h"
#include "engine/features/histogram/kernels.h"

#include <algorithm>
#include <cmath>

namespace heatprint {

void visit_nodes(const FingerprintStore& store, std::span<const ChannelBins> channels, int graph,
                 const Task& task, const TileVisitor& visit) {
    const Graph view = store.collection().graph(graph);
    if (!view.is_large()) {
        const NodeValues values = store.sample(graph, task);
        const auto nodes = indices(view.size);
        for (std::size_t c = 0; c < channels.size(); ++c)
            visit(c, nodes, *values, channels[c]);
        return;
    }
    std::vector<int> wanted;
    std::ranges::transform(channels, std::back_inserter(wanted), &ChannelBins::channel);
    double done = 0;
    store.stream(graph, wanted, task, [&](int channel, const NodeRows& rows) {
        task.report(message("Histograms"), done++ / static_cast<double>(wanted.size()));
        const auto c = static_cast<std::size_t>(std::ranges::find(wanted, channel) - wanted.begin());
        ChannelBins alone = channels[c];
        alone.channel = 0;
        for_tiles(view.size, rows, task, [&](std::span<const int> nodes, const Grid<float>& values) {
            visit(c, nodes, values, alone);
        });
    });
}

void Counter::fill(std::span<const ChannelBins> channels, int graph, std::span<float> counts,
                   const Task& task) const {
    if (!store_.collection().graph(graph).is_large())
        return fill_counts(channels, *store_.sample(graph, task), counts);
    const std::size_t stride = counts.size() / channels.size();
    std::ranges::fill(counts, 0);
    std::vector<ChannelBins> due;
    std::vector<float*> places;
    for (std::size_t c = 0; c < channels.size(); ++c) {
        const std::scoped_lock lock(mutex_);
        if (const auto& [bins, known] = remembered_[{graph, channels[c].channel}]; bins == channels[c]) {
            std::ranges::copy(known, &counts[c * stride]);
        } else {
            due.push_back(channels[c]);
            places.push_back(&counts[c * stride]);
        }
    }
    if (due.empty())
        return;
    // Sums in fixed point are the same in whatever order the tiles come.
    constexpr double unit = 1 << 24;
    Grid<std::int64_t> sums(std::ssize(due), static_cast<std::int64_t>(stride), 0);
    std::mutex adding;
    visit_nodes(store_, due, graph, task,
                [&](std::size_t c, std::span<const int>, const Grid<float>& values, const ChannelBins& bins) {
                    std::vector<float> own(stride);
                    count_nodes(bins, values, own);
                    const std::scoped_lock lock(adding);
                    for (std::size_t cell = 0; cell < stride; ++cell)
                        sums.row(static_cast<std::int64_t>(c))[cell] += std::llround(own[cell] * unit);
                });
    const std::scoped_lock lock(mutex_);
    for (std::int64_t c = 0; c < sums.rows(); ++c) {
        std::ranges::transform(sums.row(c), places[c], [](std::int64_t sum) {
            return static_cast<float>(static_cast<double>(sum) / unit);
        });
        remembered_[{graph, due[c].channel}] = {due[c], {places[c], places[c] + due[c].centres.size()}};
    }
}

} // namespace heatprint
