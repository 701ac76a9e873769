#pragma once

#include "app/gui/explore/overlay.h"
#include "widgets/card.h"
#include "widgets/controls.h"
#include "widgets/graph_strip.h"
#include "widgets/graph_view.h"
#include "widgets/line_plot.h"

class QSlider;

namespace heatprint {

/// Keeps a view's graph, selected nodes and waiting message in step with the workspace, and its
/// clicks too. `show_colours` is called whenever the view has the current graph.
void follow_current_graph(GraphView& view, Workspace& workspace, const std::function<void()>& show_colours);

/// Whether nodes are labelled with short words such as C and Cl, which are worth showing unasked.
bool has_element_labels(const Collection& collection);

/// The graph with its overlay and scale slider, the strip of four scales, and the trace.
class GraphPane : public QObject {
    Q_OBJECT
public:
    GraphPane(Workspace& workspace, QObject* parent);

    [[nodiscard]] Card* graph_card() const { return graph_card_; }
    [[nodiscard]] Card* strip_card() const { return strip_card_; }
    [[nodiscard]] Card* trace_card() const { return trace_card_; }
    void choose_overlay(OverlayKind kind);

private:
    void connect_controls();
    void show_collection();
    void show_overlay();
    void show_frame();
    void show_trace();
    void slide_to(int position);
    [[nodiscard]] Overlay overlay() const;
    [[nodiscard]] int strip_position(int frame) const;
    [[nodiscard]] bool points_are_times() const;

    Workspace& workspace_;
    GraphView* view_;
    GraphStrip* strip_;
    LinePlot* trace_;
    QComboBox* overlay_;
    QToolButton* solid_;
    QToolButton* labels_;
    QToolButton* coordinates_;
    QToolButton* fit_;
    QToolButton* play_;
    QSlider* slider_;
    QLabel* position_;
    QToolButton* fixed_range_;
    QToolButton* four_scales_;
    QToolButton* contrast_;
    QComboBox* normalization_;
    Card* graph_card_;
    Card* strip_card_;
    Card* trace_card_;
    QTimer player_;
    bool is_sliding_ = false;
    int time_position_ = Overlay::time_steps * 5 / 8;
};

} // namespace heatprint
