#include "app/gui/explore/explore_page.h"

#include "app/gui/explore/graph_pane.h"
#include "app/gui/explore/histogram_pane.h"

#include <QBoxLayout>
#include <QSplitter>

namespace heatprint {

ExplorePage::ExplorePage(Workspace& workspace) {
    auto* graph = new GraphPane(workspace, this);
    auto* histograms = new HistogramPane(workspace, this);
    connect(histograms, &HistogramPane::cell_clicked, graph,
            [graph] { graph->choose_overlay(OverlayKind::bin_weight); });
    QSplitter* left = make_splitter(
        Qt::Vertical, {{graph->graph_card(), 62}, {graph->strip_card(), 26}, {histograms->sheet_card(), 38}});
    QSplitter* right = make_splitter(
        Qt::Vertical,
        {{graph->trace_card(), 24}, {histograms->image_card(), 38}, {histograms->column_card(), 38}});
    setLayout(make_row({make_splitter(Qt::Horizontal, {{left, 52}, {right, 48}})}));
    layout()->setContentsMargins(0, 6, 0, 6);
}

} // namespace heatprint
