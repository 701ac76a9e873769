#pragma once

#include "app/gui/state/training.h"
#include "widgets/image_plot.h"
#include "widgets/line_plot.h"

#include <QCoreApplication>

namespace heatprint {

/// Turns a run's state into what the Train page draws. It touches no widget, so it can run in the background.
class RunCharts {
    Q_DECLARE_TR_FUNCTIONS(RunCharts)
public:
    struct Run {
        QString title;
        QColor colour;
        RunState state;
        bool has_validation = true; ///< See has_validation_curve().
    };

    /// The last of `runs` gets each fold's curves; the others only their means.
    static LineChart learning(const std::vector<Run>& runs, const QString& label, double Epoch::* train,
                              double Epoch::* validation);
    static ImageChart confusion(const Predictions& predictions, const Column& target, bool as_rates);
    static LineChart thresholds(const Predictions& predictions, const Column& target, bool precision_recall);
    static LineChart scatter(const Predictions& predictions, const Column& target);
    /// Which graphs the live predictions are for.
    static QString source(const Run& run);
};

} // namespace heatprint
