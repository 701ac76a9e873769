#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/controls.h"

class QCheckBox;

namespace heatprint {

/// How the next run splits the graphs and trains.
class ProtocolForm : public QWidget {
    Q_OBJECT
public:
    explicit ProtocolForm(Workspace& workspace);

private:
    void connect_controls();
    void show_recipe();
    void show_learner(const Learner& learner);
    void choose_group();
    void choose_protocol();
    void use_split(const QString& source);

    Workspace& workspace_;
    QComboBox* protocol_;
    QSpinBox* folds_;
    QSpinBox* repeats_;
    QComboBox* group_;
    QSpinBox* epochs_;
    NumberEdit* rate_;
    QSpinBox* seed_;
    QComboBox* device_;
    QCheckBox* class_weights_;
};

} // namespace heatprint
