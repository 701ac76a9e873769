#include "engine/features/fingerprint/store.h"

namespace heatprint {

FingerprintStore::FingerprintStore(FingerprintPtr fingerprint, MemoryBudget budget, std::int64_t max_bytes)
    : fingerprint_(std::move(fingerprint)), budget_(std::move(budget)), share_(max_bytes),
      kept_(collection().size()) {}

NodeValues FingerprintStore::kept(int graph) const {
    const std::scoped_lock lock(mutex_);
    return kept_[graph].values;
}

NodeValues FingerprintStore::keep(int graph, Grid<float> values) const {
    const auto bytes = static_cast<std::int64_t>(values.flat().size_bytes());
    auto shared = std::make_shared<const Grid<float>>(std::move(values));
    if (Kept own{shared, share_.reserve(bytes), budget_.reserve(bytes)}; own.of_share && own.of_budget) {
        const std::scoped_lock lock(mutex_);
        kept_[graph] = std::move(own);
    }
    return shared;
}

NodeValues FingerprintStore::sample(int graph, const Task& task) const {
    if (NodeValues known = kept(graph))
        return known;
    const Graph view = collection().graph(graph);
    return view.is_large() ? stream_all(graph, task, [](int, const NodeRows&) {})
                           : keep(graph, fingerprint_->nodes(view, task));
}

NodeValues FingerprintStore::stream_all(int graph, const Task& task, const ChannelSink& sink) const {
    auto nodes = shuffled(indices(collection().graph(graph).size), 0);
    nodes.resize(std::min<std::size_t>(nodes.size(), sampled_nodes));
    Grid<float> values(std::ssize(nodes), fingerprint_->width());
    fingerprint_->stream(collection().graph(graph), indices(std::ssize(fingerprint_->channels())), task,
                         [&](int channel, const NodeRows& rows) {
                             copy_channel(rows(nodes), channel, 0, values);
                             sink(channel, rows);
                         });
    return keep(graph, std::move(values));
}

void FingerprintStore::stream(int graph, std::span<const int> channels, const Task& task,
                              const ChannelSink& sink) const {
    if (collection().graph(graph).is_large() && channels.size() == fingerprint_->channels().size() &&
        !kept(graph))
        stream_all(graph, task, sink);
    else
        fingerprint_->stream(collection().graph(graph), channels, task, sink);
}

} // namespace heatprint
