#pragma once

#include "app/gui/state/workspace.h"
#include "app/gui/train/run_charts.h"
#include "widgets/card.h"
#include "widgets/controls.h"

class QPushButton;

namespace heatprint {

class RunList;

/// The protocol, the queue of runs, and the live plots of the run on show.
class TrainPage : public QWidget {
    Q_OBJECT
public:
    TrainPage(Workspace& workspace, const QList<QAction*>& run_actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Charts {
        int run = -1;
        LineChart loss;
        LineChart score;
        Predictions predictions;
        ImageChart confusion;
        LineChart outcome;
        QString source;
    };

    QLayout* make_buttons(const QList<QAction*>& run_actions);
    void show_run();
    void show_details();
    void request_charts();
    void show_charts(Charts charts);
    void select_confused(int truth, int predicted);

    Workspace& workspace_;
    RunList* runs_;
    QPushButton* pause_;
    QPushButton* stop_;
    QPushButton* remove_;
    QLabel* result_;
    ElidedLabel* data_notes_;
    QToolButton* details_;
    LinePlot* loss_;
    LinePlot* score_;
    ImagePlot* confusion_;
    LinePlot* outcome_;
    QToolButton* rates_;
    Choice* curve_;
    Card* score_card_;
    Card* confusion_card_;
    Card* outcome_card_;
    Job charting_;
    Charts charts_;
    /// The runs and revisions that were last drawn.
    std::vector<std::uint64_t> drawn_;
};

} // namespace heatprint
