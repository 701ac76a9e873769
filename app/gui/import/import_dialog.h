#pragma once

#include "app/gui/state/importer.h"
#include "widgets/controls.h"
#include "widgets/target_combo.h"

#include <QDialog>

class QFormLayout;
class QListWidget;

namespace heatprint {

class ColumnTable;
class ImportPreview;
class QuestionBar;

/// The import's options beside the columns and a preview of what they give, under any open question.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    ImportDialog(Importer& importer, QWidget* parent);
    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void make_form();
    void connect_form();
    void show_options();
    /// Takes the options from the form, and reads with them.
    void apply_form();
    void retry();
    void answer(const ImportOptions& answer);
    void choose_role(const RoleChoice& choice);
    void show_attempt();
    void show_label_keys();
    void show_choices(const Collection& collection);
    void show_target();

    Importer& importer_;
    ImportOptions options_;
    TargetChoice wished_target_;
    Schema schema_; ///< Of the last attempt that could be read.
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
    QComboBox* label_key_;
    QPushButton* ask_again_;
    QuestionBar* question_;
    QLabel* counts_;
    ColumnTable* columns_;
    ImportPreview* preview_;
    QPushButton* open_;
};

} // namespace heatprint
