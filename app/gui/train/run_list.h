#pragma once

#include "app/gui/state/training.h"

#include <QTreeWidget>

namespace heatprint {

/// A row for each run. The selected one is on show, and the ticked ones are drawn beside it.
class RunList : public QTreeWidget {
    Q_OBJECT
    Q_PROPERTY(QString setting READ ticks WRITE set_ticks)
public:
    explicit RunList(Training& training);
    /// The run on show comes last.
    [[nodiscard]] std::vector<int> overlaid() const;

    /// A 0 or 1 for each run that is listed.
    [[nodiscard]] QString ticks() const;
    void set_ticks(const QString& ticks);

signals:
    void overlaid_changed();

private:
    void add_run(int run);
    void show_runs();
    [[nodiscard]] static QString status_text(const RunState& state);

    Training& training_;
};

} // namespace heatprint
