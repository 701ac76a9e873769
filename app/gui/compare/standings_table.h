#pragma once

#include "engine/benchmark/standings.h"

#include <QTableWidget>

namespace heatprint {

/// Methods by collections. Each cell has its score, and below it the time and memory or how far it has come.
class StandingsTable : public QTableWidget {
    Q_OBJECT
    Q_PROPERTY(int setting READ chosen WRITE choose)
public:
    StandingsTable();
    void show_standings(const Standings& table);

    /// The column to plot. It may be chosen before it exists.
    [[nodiscard]] int chosen() const { return chosen_; }
    void choose(int column);

signals:
    void chosen_changed();

private:
    int chosen_ = 0;
    static QTableWidgetItem* make_item(const Standings::Entry& entry);
};

} // namespace heatprint
