#include "widgets/parameter_edit.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace heatprint {

ParameterEdit::ParameterEdit(Parameter parameter)
    : parameter_(std::move(parameter)), control_(make_control()) {
    setLayout(make_row({control_}));
    setFocusProxy(control_);
    setAccessibleName(control_->accessibleName());
}

QWidget* ParameterEdit::make_control() {
    const std::string name = "setting " + parameter_.name;
    const QString title = translated(parameter_.title);
    if (parameter_.type == Parameter::Type::flag) {
        auto* box = described(new QCheckBox, name.c_str(), title);
        connect(box, &QCheckBox::clicked, this, [this](bool is_on) { emit edited(is_on ? 1 : 0); });
        return box;
    }
    if (parameter_.type == Parameter::Type::choice) {
        QComboBox* list = make_combo(name.c_str(), title, qt_strings(parameter_.choices));
        connect(list, &QComboBox::activated, this, &ParameterEdit::edited);
        return list;
    }

    auto* field = new NumberEdit(name.c_str(), tr("%1, from %2 to %3. Clear it for the default.")
                                                   .arg(title, QString::number(parameter_.limits.low),
                                                        QString::number(parameter_.limits.high)));
    field->setPlaceholderText(tr("auto"));
    connect(field, &NumberEdit::edited, this, &ParameterEdit::edited);
    return field;
}

void ParameterEdit::set_value(double value) {
    if (auto* box = qobject_cast<QCheckBox*>(control_))
        box->setChecked(value != 0);
    else if (auto* list = qobject_cast<QComboBox*>(control_))
        list->setCurrentIndex(qRound(value));
    else
        static_cast<NumberEdit*>(control_)->set_value(value);
}

} // namespace heatprint
