#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/controls.h"
#include "widgets/parameter_edit.h"

class QFormLayout;

namespace heatprint {

/// The recipe's fingerprint and its parameters.
class FingerprintForm : public QObject {
    Q_OBJECT
public:
    FingerprintForm(Document& document, QFormLayout& form);

private:
    void add_parameter_rows();
    void show_recipe();
    void show_spectrum(const FingerprintSpec& spec);
    void fill_signal_menu();
    void edit(const std::function<void(FingerprintSpec&)>& change);

    Document& document_;
    QFormLayout& form_;
    QComboBox* kind_;
    QLabel* range_label_;
    NumberEdit* low_;
    NumberEdit* high_;
    QSpinBox* points_;
    QSpinBox* steps_;
    QPushButton* signals_;
    QComboBox* pooling_;
    QComboBox* spectrum_;
    /// With the name of the fingerprint that declares each.
    std::vector<std::pair<std::string, ParameterEdit*>> parameters_;
};

} // namespace heatprint
