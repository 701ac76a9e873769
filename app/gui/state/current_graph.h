#pragma once

#include "app/gui/state/document.h"
#include "app/gui/state/selection.h"
#include "engine/explore/graph_heat.h"
#include "widgets/graph_scene.h"

#include <array>

namespace heatprint {

/// A result that is on its way, or has come, or will not.
template <class T>
struct Pending {
    std::shared_ptr<const T> value;
    QString failure;
};

/// The layout and heat of the graph on show, and the classes' traces, kept up to date in the background.
class CurrentGraph : public QObject {
    Q_OBJECT
public:
    CurrentGraph(JobRunner& jobs, const Document& document, const Selection& selection);

    void set_layout(LayoutOptions options);
    /// Heat from the selected nodes is only worked out while a view wants it.
    void want_spread(bool wanted);

    [[nodiscard]] const Pending<GraphScene>& scene() const { return scene_; }
    [[nodiscard]] const Pending<GraphHeat>& retained() const { return retained_; }
    [[nodiscard]] const Pending<GraphHeat>& spread() const { return spread_; }
    /// The selected nodes, or without any the busiest one.
    [[nodiscard]] std::vector<int> sources() const;
    [[nodiscard]] const std::vector<TraceBand>& bands(Diffusion diffusion) const {
        return bands_[static_cast<int>(diffusion)];
    }

signals:
    void changed();

private:
    template <class T>
    void watch(Job& job, Pending<T>& result);
    void update_graph();
    void update_scene();
    void update_spread();
    void update_bands();

    const Document& document_;
    const Selection& selection_;
    Job laying_out_;
    Job heating_;
    Job spreading_;
    Job tracing_;
    LayoutOptions layout_;
    bool wants_spread_ = false;
    Pending<GraphScene> scene_;
    Pending<GraphHeat> retained_;
    Pending<GraphHeat> spread_;
    std::array<std::vector<TraceBand>, 2> bands_;
};

} // namespace heatprint
