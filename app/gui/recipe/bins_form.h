#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/controls.h"

class QCheckBox;
class QFormLayout;
class QSlider;

namespace heatprint {

/// The recipe's bins, for all channels or for the selected one.
class BinsForm : public QObject {
    Q_OBJECT
public:
    BinsForm(Workspace& workspace, QFormLayout& form);

private:
    void connect_controls();
    void show_recipe();
    void edit(const QString& description, const std::function<void(ChannelSpec&)>& change);
    void edit_range(double Range::* end, double value);
    /// Empty for all channels.
    [[nodiscard]] std::string key() const;

    Workspace& workspace_;
    QFormLayout& form_;
    int first_row_; ///< The note's.
    Choice* scope_;
    Choice* kernel_;
    QComboBox* placement_;
    QSpinBox* count_;
    QSlider* width_slider_;
    NumberEdit* width_;
    NumberEdit* low_;
    NumberEdit* high_;
    QComboBox* scaling_;
    QCheckBox* shared_;
    QCheckBox* learnable_;
    QLabel* pooled_note_;
};

} // namespace heatprint
