#include "app/gui/train/settings_button.h"

#include "widgets/controls.h"
#include "widgets/parameter_edit.h"
#include "widgets/text.h"

#include <QFormLayout>

#include <algorithm>

namespace heatprint {

SettingsButton::SettingsButton(Document& document, std::vector<std::string> elsewhere)
    : document_(document), elsewhere_(std::move(elsewhere)), popup_(new QFrame(this, Qt::Popup)),
      form_(new QFormLayout(popup_)) {
    described(this, "more settings", tr("The learner's other settings"));
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    popup_->setFrameShape(QFrame::StyledPanel);
    form_->setSizeConstraint(QLayout::SetFixedSize);

    connect(this, &QToolButton::clicked, this, [this] {
        popup_->move(mapToGlobal(rect().bottomRight()) - QPoint(popup_->sizeHint().width(), -2));
        popup_->show();
        popup_->findChild<ParameterEdit*>()->setFocus();
    });
    connect(&document, &Document::recipe_changed, this, &SettingsButton::show_recipe);
    show_recipe();
}

void SettingsButton::fill_form(const Learner& learner) {
    learner_ = learner.name();
    while (form_->rowCount() > 0)
        form_->removeRow(0);

    for (const Parameter& parameter : learner.parameters()) {
        if (std::ranges::count(elsewhere_, parameter.name) > 0)
            continue;

        auto* control = new ParameterEdit(parameter);
        form_->addRow(translated(parameter.title), control);
        connect(control, &ParameterEdit::edited, this, [this, name = parameter.name](double value) {
            document_.edit(tr("Change the training"),
                           [&](Recipe& recipe) { recipe.learner.set(name, value); });
        });
    }
}

void SettingsButton::show_recipe() {
    const Learner& learner = document_.recipe().learner;
    if (learner.name() != learner_)
        fill_form(learner);

    int changed = 0;
    for (ParameterEdit* control : popup_->findChildren<ParameterEdit*>()) {
        const std::string& name = control->parameter().name;
        control->set_value(learner.get(name));
        changed += learner.changes().contains(name) ? 1 : 0;
    }
    setEnabled(form_->rowCount() > 0);
    setText(changed == 0 ? "…" : tr("%1 set").arg(changed));
}

} // namespace heatprint
