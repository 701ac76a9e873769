#pragma once

#include "app/gui/collection/graph_table.h"

#include "widgets/target_combo.h"
class QLabel;
class QLineEdit;
class QListWidget;
class QTableView;

namespace heatprint {

/// The target, the classes, the table of graphs with its filter, and the summary.
class CollectionPanel : public QWidget {
    Q_OBJECT
    Q_PROPERTY(QString setting READ sorting WRITE set_sorting)
public:
    explicit CollectionPanel(Workspace& workspace);

    /// + or − and the column that the table is sorted by; empty if there is none.
    [[nodiscard]] QString sorting() const { return model_.sorting(); }
    void set_sorting(const QString& text);

private:
    void set_up_table();
    void show_targets();
    void show_classes();
    void show_rows();
    void show_selection();
    void show_details();
    void apply_filter();
    void take_selection();

    Workspace& workspace_;
    GraphTable model_;
    TargetCombo* target_;
    QListWidget* classes_;
    QLineEdit* filter_;
    QTableView* table_;
    QLabel* predictions_;
    QLabel* count_;
    QLabel* summary_;

    bool is_syncing_ = false;
};

} // namespace heatprint
