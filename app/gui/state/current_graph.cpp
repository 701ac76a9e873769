#include "app/gui/state/current_graph.h"

#include <algorithm>
#include <utility>

namespace heatprint {

CurrentGraph::CurrentGraph(JobRunner& jobs, const Document& document, const Selection& selection)
    : document_(document), selection_(selection), laying_out_(jobs, tr("Laying out")),
      heating_(jobs, tr("Spreading heat")), tracing_(jobs, tr("Tracing")),
      banding_(jobs, tr("Tracing classes")) {
    watch(laying_out_, scene_, is_scene_rough_);
    watch(heating_, heat_, is_heat_rough_);
    connect(&tracing_, &Job::abandoned, this, [this](const QString& cause) {
        trace_ = {.failure = cause};
        emit changed();
    });
    connect(&document, &Document::collection_changed, this, &CurrentGraph::update_graph);
    connect(&document, &Document::cohort_changed, this, &CurrentGraph::update_bands);
    connect(&document, &Document::recipe_changed, this, &CurrentGraph::follow_recipe);
    connect(&selection, &Selection::current_changed, this, &CurrentGraph::update_graph);
    connect(&selection, &Selection::nodes_changed, this, [this] {
        if (wanted_.from_sources)
            update_heat();
    });
}

// A rough result outlasts a refinement that was cancelled.
template <class T>
void CurrentGraph::watch(Job& job, Pending<T>& result, const bool& is_rough) {
    connect(&job, &Job::abandoned, this, [this, &result, &is_rough](const QString& cause) {
        if (!is_rough)
            result = {.failure = cause};
        emit changed();
    });
}

void CurrentGraph::set_layout(LayoutOptions options) {
    layout_ = options;
    update_scene(true);
}

void CurrentGraph::want(Wanted wanted) {
    const Wanted before = std::exchange(wanted_, wanted);
    if (before.diffusion != wanted.diffusion || before.from_sources != wanted.from_sources) {
        heat_ = {};
        update_heat();
    }
    if (before.diffusion != wanted.diffusion || before.normalization != wanted.normalization) {
        update_trace();
        update_bands();
    }
}

void CurrentGraph::follow_recipe() {
    const FingerprintSpec& own = document_.recipe().fingerprint;
    const FingerprintSpec spec{.spectrum = own.spectrum, .ends = own.ends};
    if (std::exchange(spec_, spec) == spec || !document_.cohort())
        return;
    update_trace();
    if (!wanted_.from_sources)
        update_heat();
}

std::vector<int> CurrentGraph::sources() const {
    const Graph graph = document_.collection()->graph(selection_.current());
    if (!selection_.nodes().empty() || graph.size == 0)
        return selection_.nodes();
    return {std::ranges::max(indices(graph.size), {}, [&](int node) { return graph.degree(node); })};
}

void CurrentGraph::update_graph() {
    scene_ = {};
    heat_ = {};
    update_scene(true);
    update_heat();
    update_trace();
    emit changed();
}

void CurrentGraph::update_scene(bool is_first) {
    if (is_first)
        emit moved_on();
    LayoutOptions layout = layout_;
    layout.quick = is_first && is_large();
    is_scene_rough_ = !is_first;
    laying_out_.start([collection = document_.collection(), graph = selection_.current(),
                       layout](const Task& task) { return make_scene(*collection, graph, layout, task); },
                      [this, layout](ScenePtr scene) {
                          scene_ = {std::move(scene)};
                          if (layout.quick)
                              update_scene(false);
                          emit changed();
                      },
                      !is_first);
}

void CurrentGraph::update_heat() {
    is_heat_rough_ = false;
    heating_.start(
        [collection = document_.collection(), graph = selection_.current(), diffusion = wanted_.diffusion,
         spectrum = spec_.spectrum,
         nodes = wanted_.from_sources ? sources() : std::vector<int>()](const Task& task) {
            return GraphHeat(collection->graph(graph), diffusion, nodes, spectrum, task);
        },
        [this](GraphHeat heat) { adopt_heat(std::move(heat)); });
}

void CurrentGraph::adopt_heat(GraphHeat heat) {
    heat_ = {std::make_shared<const GraphHeat>(std::move(heat))};
    is_heat_rough_ = heat_.value->can_refine();
    if (is_heat_rough_)
        heating_.start([rough = heat_.value](const Task& task) { return rough->refined(task); },
                       [this](GraphHeat better) { adopt_heat(std::move(better)); }, is_large());
    emit changed();
}

void CurrentGraph::update_trace() {
    trace_ = {};
    tracing_.start(
        [collection = document_.collection(), graph = selection_.current(), wanted = wanted_,
         spec = spec_](const Task& task) {
            return shown_trace(collection->graph(graph), wanted.diffusion, spec, wanted.normalization, task);
        },
        [this](Approximate trace) {
            trace_ = {std::make_shared<const Approximate>(std::move(trace))};
            emit changed();
        },
        is_large());
}

void CurrentGraph::update_bands() {
    bands_ = {};
    banding_.start(
        [cohort = document_.cohort(), wanted = wanted_](const Task& task) {
            return trace_bands(*cohort, wanted.diffusion, wanted.normalization, task);
        },
        [this](std::vector<TraceBand> bands) {
            bands_ = std::move(bands);
            emit changed();
        });
}

} // namespace heatprint
