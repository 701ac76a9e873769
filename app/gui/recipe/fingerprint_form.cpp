#include "app/gui/recipe/fingerprint_form.h"

#include "engine/evaluation/edits.h"
#include "widgets/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace heatprint {

FingerprintForm::FingerprintForm(Document& document, QFormLayout& form)
    : QObject(&form), document_(document), form_(form),
      kind_(make_combo("fingerprint", tr("How each node is described"))), range_label_(make_label()),
      low_(new NumberEdit("first point", tr("The first time or frequency"))),
      high_(new NumberEdit("last point", tr("The last time or frequency"))),
      points_(make_spin("points", tr("How many times or frequencies are sampled"), 1, max_points)),
      steps_(make_spin("steps", tr("The longest walk, or the number of wavelet scales"), 0, 99)),
      signals_(described(new QPushButton, "signals",
                         tr("The numbers at each node that the fingerprint starts from"))),
      pooling_(make_combo("pooling", tr("How the nodes' values become the graph's"),
                          {tr("Mean"), tr("Sum"), tr("Maximum")})),
      spectrum_(make_combo("spectrum", tr("Automatic is exact, but estimates large components. Interpolate "
                                          "and Taylor give only traces."))) {
    for (const FingerprintKind& kind : fingerprint_kinds())
        kind_->addItem(translated(kind.title), QString::fromStdString(kind.defaults.name));
    signals_->setMenu(new QMenu(signals_));
    form.addRow(tr("Fingerprint"), kind_);
    form.addRow(tr("Signals"), signals_);
    form.addRow(range_label_, make_row({low_, make_label("–"), high_}));
    form.addRow(tr("Points"), points_);
    form.addRow(tr("Steps"), steps_);
    add_parameter_rows();
    form.addRow(tr("Pooling"), pooling_);
    form.addRow(tr("Spectrum"), spectrum_);
    connect(spectrum_, &QComboBox::activated, this, [this](int index) {
        edit([=](FingerprintSpec& spec) { spec.spectrum = static_cast<Spectrum>(index); });
    });

    connect(&document, &Document::recipe_changed, this, &FingerprintForm::show_recipe);
    connect(signals_->menu(), &QMenu::aboutToShow, this, &FingerprintForm::fill_signal_menu);
    connect(kind_, &QComboBox::activated, this, [this] {
        if (const std::string name = kind_->currentData().toString().toStdString();
            name != document_.recipe().fingerprint.name)
            document_.edit(tr("Change the fingerprint"),
                           [&](Recipe& recipe) { change_fingerprint(recipe, name); });
    });
    connect(low_, &NumberEdit::edited, this,
            [this](double value) { edit([=](FingerprintSpec& spec) { spec.range.low = value; }); });
    connect(high_, &NumberEdit::edited, this,
            [this](double value) { edit([=](FingerprintSpec& spec) { spec.range.high = value; }); });
    connect(points_, &QSpinBox::valueChanged, this,
            [this](int value) { edit([=](FingerprintSpec& spec) { spec.points = value; }); });
    connect(steps_, &QSpinBox::valueChanged, this,
            [this](int value) { edit([=](FingerprintSpec& spec) { spec.steps = value; }); });
    connect(pooling_, &QComboBox::activated, this, [this](int index) {
        edit([=](FingerprintSpec& spec) { spec.pooling = static_cast<Pooling>(index); });
    });
    show_recipe();
}

void FingerprintForm::add_parameter_rows() {
    for (const FingerprintKind& kind : fingerprint_kinds()) {
        for (const Parameter& parameter : kind.parameters) {
            auto* control = new ParameterEdit(parameter);
            form_.addRow(translated(parameter.title), control);
            parameters_.emplace_back(kind.defaults.name, control);
            connect(control, &ParameterEdit::edited, this, [this, parameter](double value) {
                edit([&](FingerprintSpec& spec) { set_value(parameter, value, spec.parameters); });
            });
        }
    }
}

void FingerprintForm::edit(const std::function<void(FingerprintSpec&)>& change) {
    document_.edit(tr("Change the fingerprint"), [&](Recipe& recipe) { edit_fingerprint(recipe, change); });
}

void FingerprintForm::fill_signal_menu() {
    signals_->menu()->clear();
    auto names = available_signals(*document_.collection());
    names.emplace_back(all_node_data);
    for (const std::string& name : names) {
        const auto& chosen = document_.recipe().fingerprint.signal_names;
        const QString title = translated(Signal{name}.title());
        QAction* action = signals_->menu()->addAction(
            plain_caption(Signal{name}.reads_column() ? tr("node %1").arg(title) : title));
        action->setCheckable(true);
        action->setChecked(std::ranges::find(chosen, name) != chosen.end());
        connect(action, &QAction::triggered, this, [this, name] {
            edit([&](FingerprintSpec& spec) {
                if (std::erase(spec.signal_names, name) == 0)
                    spec.signal_names.push_back(name);
            });
        });
    }
}

void FingerprintForm::show_recipe() {
    const FingerprintSpec& spec = document_.recipe().fingerprint;
    const FingerprintKind kind = fingerprint_kind(spec.name);
    const QSignalBlocker quiet_points(points_);
    const QSignalBlocker quiet_steps(steps_);
    kind_->setCurrentIndex(kind_->findData(QString::fromStdString(spec.name)));
    range_label_->setText(translated(kind.axis_title));
    low_->set_value(spec.range.low);
    high_->set_value(spec.range.high);
    points_->setValue(spec.points);
    steps_->setRange(qRound(kind.step_limits.low), qRound(kind.step_limits.high));
    steps_->setValue(spec.steps);
    pooling_->setCurrentIndex(static_cast<int>(spec.pooling));
    const auto count = static_cast<int>(spec.signal_names.size());
    signals_->setText(count == 0 ? tr("None")
                      : count == 1
                          ? plain_caption(translated(Signal{spec.signal_names.front()}.title()).left(16))
                          : tr("%1 chosen").arg(count));
    form_.setRowVisible(range_label_, !kind.axis_title.empty());
    form_.setRowVisible(points_, kind.defaults.points > 0);
    form_.setRowVisible(signals_, kind.has_nodes);
    form_.setRowVisible(steps_, kind.step_limits.high > 0);
    form_.setRowVisible(pooling_, document_.recipe().is_pooled() && kind.has_nodes);
    show_spectrum(spec);

    for (const auto& [fingerprint, control] : parameters_) {
        form_.setRowVisible(control, fingerprint == spec.name);
        if (fingerprint == spec.name)
            control->set_value(value_of(control->parameter(), spec.parameters));
    }
}

void FingerprintForm::show_spectrum(const FingerprintSpec& spec) {
    const QStringList names{tr("Automatic"), tr("Exact"), tr("Estimate"), tr("Interpolate"), tr("Taylor")};
    const int count = static_cast<int>(fingerprint_kind(spec.name).last_spectrum) + 1;
    if (spectrum_->count() != count) {
        spectrum_->clear();
        spectrum_->addItems(names.first(count));
    }
    spectrum_->setCurrentIndex(static_cast<int>(spec.spectrum));
    form_.setRowVisible(spectrum_, count > 1);
}

} // namespace heatprint
