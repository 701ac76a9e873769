#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/card.h"
#include "widgets/graph_strip.h"
#include "widgets/line_plot.h"

class QSlider;

namespace heatprint {

/// Two graphs under one scale slider and colour range, and their traces.
class PairPane : public QObject {
    Q_OBJECT

public:
    PairPane(Workspace& workspace, QObject* parent);

    [[nodiscard]] Card* graphs_card() const { return graphs_card_; }
    [[nodiscard]] Card* traces_card() const { return traces_card_; }

private:
    void show_pair();
    void go_to(double time);
    [[nodiscard]] QString name_of(const GraphRef& graph) const;

    Workspace& workspace_;
    GraphStrip* graphs_;
    LinePlot* traces_;
    QSlider* slider_;
    QLabel* time_;
    QLabel* figures_;
    Card* graphs_card_;
    Card* traces_card_;
};

} // namespace heatprint
