#include "engine/features/histogram/source.h"

#include "engine/features/histogram/histogram.h"

#include <algorithm>

namespace heatprint {

HistogramSource::HistogramSource(StorePtr store, Bins bins, const MemoryBudget& budget, const Task& task)
    : store_(std::move(store)), bins_(std::move(bins)) {
    std::int64_t graphs = store_->collection().size();
    for (; graphs > 0; graphs = graphs * 3 / 4) {
        reservation_ = budget.reserve(graphs * bins_.cells() * static_cast<std::int64_t>(sizeof(float)));
        if (reservation_)
            break;
    }
    kept_ = histograms(*store_, bins_, indices(graphs), task);
}

void HistogramSource::fill(std::span<const int> graphs, std::span<float> out, const Task& task) const {
    std::vector<int> absent;
    std::ranges::copy_if(graphs, std::back_inserter(absent),
                         [&](int graph) { return graph >= kept_.rows(); });
    const Grid<float> computed = histograms(*store_, bins_, absent, task.quiet());
    auto next = out.begin();
    std::int64_t row = 0;
    for (const int graph : graphs)
        next = std::ranges::copy(graph < kept_.rows() ? kept_.row(graph) : computed.row(row++), next).out;
}

} // namespace heatprint
