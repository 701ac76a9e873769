#pragma once

#include "engine/support/parameters.h"

#include <QWidget>

namespace heatprint {

/// The control for any declared parameter: a check box, a list or a field, named "setting NAME".
class ParameterEdit : public QWidget {
    Q_OBJECT
public:
    explicit ParameterEdit(Parameter parameter);

    [[nodiscard]] const Parameter& parameter() const { return parameter_; }
    void set_value(double value);

signals:
    /// Missing for the default.
    void edited(double value);

private:
    QWidget* make_control();

    Parameter parameter_;
    QWidget* control_;
};

} // namespace heatprint
