#pragma once

#include "app/gui/state/document.h"
#include "app/gui/state/pending.h"
#include "app/gui/state/selection.h"
#include "engine/analysis/graph_heat.h"
#include "widgets/graph_scene.h"

namespace heatprint {

/// The layout, heat and trace of the graph on show, and the classes' traces, kept up to date in the
/// background. A large graph's layout and heat come rough at first, and are then refined.
class CurrentGraph : public QObject {
    Q_OBJECT

public:
    struct Wanted {
        Diffusion diffusion = Diffusion::heat;
        bool from_sources = false; ///< Otherwise what each node retains.
        Normalization normalization = Normalization::empty;
    };

    CurrentGraph(JobRunner& jobs, const Document& document, const Selection& selection);

    void set_layout(LayoutOptions options);
    void want(Wanted wanted);

    [[nodiscard]] const Pending<GraphScene>& scene() const { return scene_; }
    [[nodiscard]] const Pending<GraphHeat>& heat() const { return heat_; }
    [[nodiscard]] const Pending<Approximate>& trace() const { return trace_; }
    [[nodiscard]] Spectrum spectrum() const { return spec_.spectrum; }
    /// The selected nodes, or without any the busiest one.
    [[nodiscard]] std::vector<int> sources() const;
    [[nodiscard]] const std::vector<TraceBand>& bands() const { return bands_; }

signals:
    void changed();
    /// The next scene is of another graph, or laid out another way.
    void moved_on();

private:
    template <class T>
    void watch(Job& job, Pending<T>& result, const bool& is_rough);
    [[nodiscard]] bool is_large() const {
        return document_.collection()->graph(selection_.current()).is_large();
    }
    void follow_recipe();
    void update_graph();
    void update_scene(bool is_first);
    void update_heat();
    void adopt_heat(GraphHeat heat);
    void update_trace();
    void update_bands();

    const Document& document_;
    const Selection& selection_;
    Job laying_out_;
    Job heating_;
    Job tracing_;
    Job banding_;
    LayoutOptions layout_;
    Wanted wanted_;
    FingerprintSpec spec_; ///< Only its spectrum.
    Pending<GraphScene> scene_;
    Pending<GraphHeat> heat_;
    Pending<Approximate> trace_;
    std::vector<TraceBand> bands_;
    bool is_heat_rough_ = false;
    bool is_scene_rough_ = false;
};

} // namespace heatprint
