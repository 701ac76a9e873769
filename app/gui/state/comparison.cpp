#include "app/gui/state/comparison.h"

#include <algorithm>
#include <utility>

namespace heatprint {
namespace {

Comparison::Result compare(const Comparison::Wanted& wanted, const Task& task) {
    Comparison::Result result{wanted};
    std::vector<Graph> graphs;
    for (const auto& [collection, index] : wanted.graphs) {
        const Graph& graph = graphs.emplace_back(collection->graph(index));
        result.scenes.push_back(make_scene(*collection, index, {.quick = graph.is_large()}, task));
        GraphHeat& heat = result.heats.emplace_back(graph, wanted.diffusion, std::span<const int>(),
                                                    Spectrum::automatic, task);
        while (heat.can_refine() && !graph.is_large())
            heat = heat.refined(task);
    }
    result.traces = compare_traces(graphs[0], graphs[1], wanted.diffusion, wanted.normalization, task);
    return result;
}

} // namespace

Comparison::Comparison(JobRunner& jobs) : comparing_(jobs, tr("Comparing graphs")) {
    connect(&comparing_, &Job::abandoned, this, [this](const QString& cause) {
        result_ = {.failure = cause};
        emit changed();
    });
}

void Comparison::want(const Wanted& wanted) {
    if (std::exchange(wanted_, wanted) == wanted)
        return;
    if (!wanted.graphs[0].collection) {
        comparing_.drop();
        result_ = {};
        return emit changed();
    }
    comparing_.start([wanted](const Task& task) { return compare(wanted, task); },
                     [this](Result result) {
                         result_ = {std::make_shared<const Result>(std::move(result))};
                         emit changed();
                     },
                     std::ranges::any_of(wanted.graphs, [](const GraphRef& own) {
                         return own.collection->graph(own.graph).is_large();
                     }));
}

} // namespace heatprint
