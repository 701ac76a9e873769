#include "app/gui/state/current_graph.h"

#include <algorithm>
#include <utility>

namespace heatprint {

CurrentGraph::CurrentGraph(JobRunner& jobs, const Document& document, const Selection& selection)
    : document_(document), selection_(selection), laying_out_(jobs, tr("Laying out")),
      heating_(jobs, tr("Spreading heat")), spreading_(jobs, tr("Spreading heat")),
      tracing_(jobs, tr("Tracing classes")) {
    watch(laying_out_, scene_);
    watch(heating_, retained_);
    watch(spreading_, spread_);
    connect(&document, &Document::collection_changed, this, &CurrentGraph::update_graph);
    connect(&document, &Document::cohort_changed, this, &CurrentGraph::update_bands);
    connect(&selection, &Selection::current_changed, this, &CurrentGraph::update_graph);
    connect(&selection, &Selection::nodes_changed, this, &CurrentGraph::update_spread);
}

template <class T>
void CurrentGraph::watch(Job& job, Pending<T>& result) {
    connect(&job, &Job::abandoned, this, [this, &result](const QString& cause) {
        result = {.failure = cause};
        emit changed();
    });
}

void CurrentGraph::set_layout(LayoutOptions options) {
    layout_ = options;
    update_scene();
}

void CurrentGraph::want_spread(bool wanted) {
    if (std::exchange(wants_spread_, wanted) != wanted)
        update_spread();
}

std::vector<int> CurrentGraph::sources() const {
    const Graph graph = document_.collection()->graph(selection_.current());
    if (!selection_.nodes().empty() || graph.size == 0)
        return selection_.nodes();
    return {std::ranges::max(indices(graph.size), {}, [&](int node) { return graph.degree(node); })};
}

void CurrentGraph::update_graph() {
    scene_ = {};
    retained_ = spread_ = {};
    update_scene();
    update_spread();
    heating_.start(
        [collection = document_.collection(), graph = selection_.current()](const Task& task) {
            return std::make_shared<const GraphHeat>(collection->graph(graph), std::span<const int>(), task);
        },
        [this](std::shared_ptr<const GraphHeat> heat) {
            retained_ = {std::move(heat)};
            emit changed();
        });
    emit changed();
}

void CurrentGraph::update_scene() {
    laying_out_.start([collection = document_.collection(), graph = selection_.current(), layout = layout_](
                          const Task& task) { return make_scene(*collection, graph, layout, task); },
                      [this](ScenePtr scene) {
                          scene_ = {std::move(scene)};
                          emit changed();
                      });
}

void CurrentGraph::update_spread() {
    if (!wants_spread_) {
        spreading_.drop();
        spread_ = {};
        return;
    }
    spreading_.start(
        [collection = document_.collection(), graph = selection_.current(),
         nodes = sources()](const Task& task) {
            return std::make_shared<const GraphHeat>(collection->graph(graph), nodes, task);
        },
        [this](std::shared_ptr<const GraphHeat> heat) {
            spread_ = {std::move(heat)};
            emit changed();
        });
}

void CurrentGraph::update_bands() {
    bands_ = {};
    tracing_.start(
        [cohort = document_.cohort()](const Task& task) {
            return std::array{trace_bands(*cohort, Diffusion::heat, task),
                              trace_bands(*cohort, Diffusion::wave, task)};
        },
        [this](std::array<std::vector<TraceBand>, 2> bands) {
            bands_ = std::move(bands);
            emit changed();
        });
}

} // namespace heatprint
