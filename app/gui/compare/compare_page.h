#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/card.h"
#include "widgets/line_plot.h"

#include <array>

class QComboBox;
class QPushButton;

namespace heatprint {

class StandingsTable;

/// A benchmark's plan, its table as it fills in, and what each score costs.
class ComparePage : public QWidget {
    Q_OBJECT
public:
    explicit ComparePage(Workspace& workspace);

private:
    struct Plot {
        QComboBox* measure;
        LinePlot* view;
        Card* card;
    };
    static Plot make_plot(const char* name, const char* control, Measure first);
    QLayout* make_buttons();
    void show_benchmark();
    void show_plots();

    Benchmarking& benchmarking_;
    QLabel* status_;
    QPushButton* stop_;
    QPushButton* export_;
    StandingsTable* table_;
    QLabel* notes_;
    std::array<Plot, 2> plots_;
    std::shared_ptr<const Standings> shown_;
};

} // namespace heatprint
