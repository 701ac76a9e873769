#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/controls.h"

#include <QFrame>

#include <optional>

class QTreeWidget;

namespace heatprint {

/// The graphs nearest to the selected one or to one from another file, or else the oddest ones.
class SimilarList : public QFrame {
    Q_OBJECT
    Q_PROPERTY(QString setting READ picked_row WRITE pick_row)

public:
    explicit SimilarList(Workspace& workspace);

    /// The neighbour that is picked, by default the nearest; −1 if there is none.
    [[nodiscard]] int partner() const;

    [[nodiscard]] QString picked_row() const;
    /// It waits for the list, if that is still to come.
    void pick_row(const QString& row);

signals:
    void partner_changed();

private:
    void show_rows();
    void pick();

    Workspace& workspace_;
    Choice* mode_;
    QLabel* subject_;
    QSpinBox* query_;
    QTreeWidget* rows_;
    std::optional<int> wished_row_;
};

} // namespace heatprint
