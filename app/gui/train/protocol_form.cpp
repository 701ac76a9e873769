#include "app/gui/train/protocol_form.h"

#include "app/gui/file_dialogs.h"
#include "app/gui/train/settings_button.h"
#include "engine/evaluation/edits.h"
#include "engine/methods/learner_kind.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace heatprint {
namespace {

/// The first entries of the protocol's list; splits by name follow.
enum Entry : std::uint8_t { cross_validation, holdout, nearest_neighbour, split_file, split_folder };

} // namespace

// lupdate loses track of the class after braces among the initialisers, so tr names it.
ProtocolForm::ProtocolForm(Workspace& workspace)
    : workspace_(workspace),
      protocol_(make_combo("protocol", tr("How graphs are split into training, validation and test"))),
      folds_(make_spin("folds", tr("The number of folds"), 2, 100)),
      repeats_(make_spin("repeats", tr("How often the protocol is repeated with other splits"), 1, 1000)),
      group_(make_combo("group", tr("What stays on one side of every split. A column keeps look-alikes "
                                    "together too; Nothing is the papers' protocol."))),
      epochs_(make_spin("epochs", tr("The most passes over the training graphs"), 1, 9999)),
      rate_(new NumberEdit("rate",
                           tr("The learning rate; by default 0.0001 for classes and 0.001 for a number"))),
      seed_(make_spin("seed", tr("Fixes the splits and the training"), 0, 9999)),
      device_(make_combo("device", tr("Where networks train"), {tr("Auto"), tr("CPU"), tr("GPU")})),
      class_weights_(described(new QCheckBox(ProtocolForm::tr("Balance")), "class weights",
                               ProtocolForm::tr("Weigh each class by the inverse of its size"))) {
    rate_->setPlaceholderText(ProtocolForm::tr("auto"));
    auto* more =
        new SettingsButton(workspace.document, {epochs_setting, rate_setting, class_weights_setting});

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    const QList<std::pair<QString, QWidget*>> fields{{ProtocolForm::tr("Protocol"), protocol_},
                                                     {ProtocolForm::tr("Folds"), folds_},
                                                     {ProtocolForm::tr("Repeats"), repeats_},
                                                     {ProtocolForm::tr("Keep together"), group_},
                                                     {ProtocolForm::tr("Epochs"), epochs_},
                                                     {ProtocolForm::tr("Rate"), rate_},
                                                     {ProtocolForm::tr("Seed"), seed_},
                                                     {ProtocolForm::tr("Device"), device_},
                                                     {ProtocolForm::tr("Classes"), class_weights_},
                                                     {ProtocolForm::tr("More"), more}};
    for (int column = 0; const auto& [name, field] : fields) {
        grid->addWidget(make_label(name, "muted"), 0, column);
        grid->addWidget(field, 1, column++);
    }
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(3, 2);
    for (QComboBox* combo : {protocol_, group_}) {
        combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        combo->setMinimumContentsLength(combo == protocol_ ? 12 : 8);
    }
    rate_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&workspace.document, &Document::recipe_changed, this, &ProtocolForm::show_recipe);
    connect(&workspace.document, &Document::cohort_changed, this, &ProtocolForm::show_recipe);
    connect_controls();
}

void ProtocolForm::connect_controls() {
    const auto editing = [this](auto change) {
        return [this, change](double value) {
            workspace_.document.edit(tr("Change the training"),
                                     [&](Recipe& recipe) { change(recipe, value); });
        };
    };
    connect(folds_, &QSpinBox::valueChanged, this,
            editing([](Recipe& recipe, double value) { recipe.protocol.folds = qRound(value); }));
    connect(repeats_, &QSpinBox::valueChanged, this,
            editing([](Recipe& recipe, double value) { recipe.protocol.repeats = qRound(value); }));

    const auto setting = [&](const char* name) {
        return editing([name](Recipe& recipe, double value) { recipe.learner.set(name, value); });
    };
    connect(epochs_, &QSpinBox::valueChanged, this, setting(epochs_setting));
    connect(rate_, &NumberEdit::edited, this, setting(rate_setting));
    connect(class_weights_, &QCheckBox::clicked, this, setting(class_weights_setting));

    connect(group_, &QComboBox::activated, this, &ProtocolForm::choose_group);
    connect(protocol_, &QComboBox::activated, this, &ProtocolForm::choose_protocol);
    connect(seed_, &QSpinBox::valueChanged, this, [this](int seed) { workspace_.training.set_seed(seed); });
    connect(&workspace_.training, &Training::changed, this, [this] {
        if (!device_->view()->isVisible())
            device_->setCurrentIndex(static_cast<int>(workspace_.training.device()));
    });
    connect(device_, &QComboBox::activated, this,
            [this](int index) { workspace_.training.set_device(static_cast<Device>(index)); });
}

void ProtocolForm::choose_group() {
    const std::string group = group_->currentData().toString().toStdString();
    const Schema& schema = workspace_.document.collection()->schema;
    workspace_.document.edit(tr("Change the protocol"), [&](Recipe& recipe) {
        recipe.protocol.group.clear();
        if (grouping_of(recipe.protocol, schema) != group)
            recipe.protocol.group = group;
    });
}

void ProtocolForm::use_split(const QString& source) {
    workspace_.document.edit(tr("Change the protocol"), [&](Recipe& recipe) {
        ProtocolSpec protocol = recipe.protocol;
        protocol.kind = Protocol::own_split;
        protocol.split = source.toStdString();
        set_protocol(recipe, protocol);
    });
}

void ProtocolForm::choose_protocol() {
    const int entry = protocol_->currentIndex();
    if (entry > split_folder)
        return use_split(protocol_->currentData().toString());
    if (entry <= nearest_neighbour)
        return workspace_.document.edit(tr("Change the protocol"), [&](Recipe& recipe) {
            ProtocolSpec protocol = recipe.protocol;
            protocol.kind = static_cast<Protocol>(entry);
            protocol.repeats.reset();
            set_protocol(recipe, protocol);
        });
    show_recipe();
    const auto use = [this](const QString& path) { use_split(path); };
    entry == split_file ? ask_to_open(this, tr("Open a split"), tr("Folds (*.json)"), use)
                        : ask_for_folder(this, tr("Open a folder with train, valid and test"), use);
}

void ProtocolForm::show_recipe() {
    const Recipe& recipe = workspace_.document.recipe();
    const ProtocolSpec& protocol = recipe.protocol;
    protocol_->clear();
    protocol_->addItems({tr("Cross-validation"), tr("Holdout, 65:15:20"), tr("Nearest neighbour"),
                         tr("Split from a file…"), tr("Split from a folder…")});
    group_->clear();
    group_->addItem(tr("Look-alikes"), QString::fromUtf8(look_alike_group));
    group_->addItem(tr("Nothing"), QString::fromUtf8(no_group));
    if (const CohortPtr& cohort = workspace_.document.cohort()) {
        for (const Column& column : cohort->collection->graph_columns) {
            const QString name = QString::fromStdString(column.name);
            if (column.name == cohort->target->name)
                continue;
            group_->addItem(name, name);
            if (column.is_categorical())
                protocol_->addItem(tr("Split by %1").arg(name), name);
        }

        const QString group = QString::fromStdString(grouping_of(protocol, cohort->collection->schema));
        if (group_->findData(group) < 0)
            group_->addItem(group, group);
        group_->setCurrentIndex(group_->findData(group));
    }
    const QString split = QString::fromStdString(protocol.split);
    if (protocol.kind == Protocol::own_split && protocol_->findData(split) < 0)
        protocol_->addItem(QFileInfo(split).fileName(), split);
    protocol_->setCurrentIndex(protocol.kind == Protocol::own_split ? protocol_->findData(split)
                                                                    : static_cast<int>(protocol.kind));
    for (const auto& [spin, value] : {std::pair(folds_, protocol.folds), {repeats_, protocol.rounds()}}) {
        const QSignalBlocker quiet(spin);
        spin->setValue(value);
    }
    folds_->setEnabled(protocol.kind == Protocol::cross_validation);
    repeats_->setEnabled(protocol.kind != Protocol::own_split);
    show_learner(recipe.learner);
}

void ProtocolForm::show_learner(const Learner& learner) {
    const auto value = [&](const char* setting, QWidget& control, double otherwise) {
        control.setEnabled(learner.has(setting));
        return learner.has(setting) ? learner.get(setting) : otherwise;
    };
    const QSignalBlocker quiet(epochs_);
    epochs_->setValue(qRound(value(epochs_setting, *epochs_, epochs_parameter().default_value)));
    rate_->set_value(value(rate_setting, *rate_, missing));
    class_weights_->setChecked(value(class_weights_setting, *class_weights_, 0) != 0);
}

} // namespace heatprint
