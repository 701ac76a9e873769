#pragma once

#include "app/gui/state/importer.h"
#include "widgets/controls.h"
#include "widgets/target_combo.h"

#include <QDialog>

class QFormLayout;
class QListWidget;
class QPlainTextEdit;

namespace heatprint {

/// The import's options beside a preview of what they give.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    ImportDialog(Importer& importer, QWidget* parent);
    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void make_form();
    QLayout* make_preview();
    void show_options();
    void retry();
    void show_attempt();
    void show_columns(const Collection& collection);

    Importer& importer_;
    ImportOptions options_;
    QFormLayout* form_;
    QComboBox* format_;
    QComboBox* header_;
    QLineEdit* graph_column_;
    QComboBox* weights_;
    QComboBox* negative_;
    QComboBox* thinning_;
    NumberEdit* limit_;
    QPushButton* table_;
    TargetCombo* target_;
    QListWidget* node_labels_;
    QPlainTextEdit* beginning_;
    QLabel* picture_;
    QLabel* counts_;
    QPlainTextEdit* report_;
    QPushButton* open_;
};

} // namespace heatprint
