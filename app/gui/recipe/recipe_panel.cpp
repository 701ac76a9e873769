#include "app/gui/recipe/recipe_panel.h"

#include "app/gui/recipe/bins_form.h"
#include "app/gui/recipe/fingerprint_form.h"
#include "engine/evaluation/edits.h"
#include "engine/evaluation/metrics.h"
#include "widgets/text.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include <algorithm>

namespace heatprint {
namespace {

/// Scrolls up and down only, so it is never narrower than its fields, whose rows come and go.
class FieldScroller final : public QScrollArea {
public:
    [[nodiscard]] QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + 16, QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == widget() && event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::eventFilter(watched, event);
    }
};

QWidget* make_rule() {
    auto* rule = new QFrame;
    rule->setProperty("role", "rule");
    rule->setFixedHeight(1);
    return rule;
}

} // namespace

RecipePanel::RecipePanel(Workspace& workspace, QAction& train, QAction& train_auto)
    : workspace_(workspace),
      preset_(make_combo("preset", tr("The paper's methods, and other named recipes"))),
      fields_(new QWidget) {
    QToolButton* keep = make_toggle("keep preset", tr("Keep…"), tr("Keep this recipe as a preset"));
    keep->setCheckable(false);
    auto* form = new QFormLayout(fields_);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    new FingerprintForm(workspace.document, *form);
    form->addRow(make_rule());
    new BinsForm(workspace, *form);
    auto* scroll = new FieldScroller;
    scroll->setWidget(fields_);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* button =
        described(new QPushButton(tr("Train")), "train", tr("Train this recipe in the background"));
    button->setProperty("role", "primary");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 8, 8, 6);
    column->addLayout(make_row({make_label(tr("Recipe"), "heading"), nullptr, keep}));
    column->addWidget(preset_);
    column->addWidget(scroll, 1);
    column->addWidget(make_rule());
    column->addLayout(make_scores());
    column->addWidget(set_aside_);
    column->addWidget(fifth_note_);
    auto* automatic = described(new QPushButton(tr("Train Auto")), "train auto",
                                tr("Train the recipe that needs no tuning, and leave this one as it is"));
    column->addLayout(make_row({button, automatic}));
    connect(automatic, &QPushButton::clicked, &train_auto, &QAction::trigger);

    connect(button, &QPushButton::clicked, &train, &QAction::trigger);
    connect(keep, &QToolButton::clicked, this, &RecipePanel::keep_preset);
    connect(preset_, &QComboBox::activated, this, [this](int index) {
        workspace_.document.edit(tr("Apply a preset"),
                                 [&](Recipe& recipe) { adopt_features(recipe, presets_[index].recipe); });
    });
    connect(&workspace.document, &Document::recipe_changed, this, &RecipePanel::show_recipe);
    connect(&workspace.exploration, &Exploration::changed, this, &RecipePanel::show_scores);
    load_presets();
}

QLayout* RecipePanel::make_scores() {
    const QString probe_tip = tr("Five-fold cross-validation of a linear model on this recipe, beside one "
                                 "that knows only each graph's number of nodes, and a constant guess");
    separation_ = make_toggle("separation", {},
                              tr("How well the best cell separates the classes once size is accounted for, "
                                 "from 0 to 1. Click to go there."));
    separation_->setCheckable(false);
    probe_label_ = make_label();
    probe_ = described(make_label({}, "heading"), "probe", probe_tip);
    size_only_ = described(make_label({}, "muted"), "size only", probe_tip);
    guess_ = described(make_label({}, "muted"), "probe guess", probe_tip);
    fifth_note_ = make_paragraph({}, "muted");
    fifth_note_->setObjectName("fifth note");
    set_aside_ = described(new QCheckBox(tr("Set a fifth aside for testing")), "set aside",
                           tr("Tuning by eye leaks labels into the choice. These graphs stay out of class "
                              "views and scores, and test an edited recipe fairly."));
    connect(separation_, &QToolButton::clicked, this, [this] {
        if (const auto best = workspace_.exploration.best_cell())
            workspace_.selection.select_cell(*best);
    });
    connect(set_aside_, &QCheckBox::clicked, this, [this](bool is_on) {
        workspace_.document.edit(tr("Change what is set aside"),
                                 [&](Recipe& recipe) { recipe.tuning.sets_aside = is_on; });
    });
    auto* rows = new QVBoxLayout;
    rows->setSpacing(3);
    rows->addLayout(make_row({make_label(tr("Best separation")), nullptr, separation_}));
    rows->addLayout(make_row({probe_label_, nullptr, probe_}));
    rows->addLayout(make_row({make_label(tr("from size alone"), "muted"), nullptr, size_only_}));
    rows->addLayout(make_row({make_label(tr("constant guess"), "muted"), nullptr, guess_}));
    return rows;
}

void RecipePanel::load_presets() {
    presets_ = Presets::all();
    preset_->clear();
    for (const Preset& preset : presets_)
        preset_->addItem(preset.name);
    show_recipe();
}

void RecipePanel::keep_preset() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keep as a preset"));
    dialog->setLabelText(tr("Name:"));
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& name) {
        if (!name.trimmed().isEmpty())
            Presets::keep(name.trimmed(), workspace_.document.recipe());
        load_presets();
    });
    dialog->open();
}

void RecipePanel::show_recipe() {
    const Recipe& recipe = workspace_.document.recipe();
    const auto match = std::ranges::find_if(
        presets_, [&](const Preset& preset) { return same_features(recipe, preset.recipe); });
    preset_->setPlaceholderText(translated(recipe_title(recipe)));
    preset_->setCurrentIndex(match == presets_.end() ? -1 : static_cast<int>(match - presets_.begin()));
    preset_->update();
    fields_->setEnabled(recipe.reads_fingerprint());
    show_fifth();
}

void RecipePanel::show_fifth() {
    const TuningHistory& tuning = workspace_.document.recipe().tuning;
    set_aside_->setChecked(tuning.sets_aside);
    fifth_note_->setVisible(tuning.sets_aside && (tuning.is_seen || tuning.is_scored));
    fifth_note_->setText(tuning.is_seen
                             ? tr("The fifth is spent: it was in view, and is no fair test any more.")
                             : tr("The fifth has tested this recipe. A further edit spends it."));
}

void RecipePanel::show_scores() {
    const Exploration& exploration = workspace_.exploration;
    const Cohort& cohort = *workspace_.document.cohort();
    const QString waiting = cohort.has_groups() && exploration.failure().isEmpty() ? "…" : "–";
    const auto best = exploration.best_cell();
    const auto& probe = exploration.probe();
    separation_->setEnabled(best.has_value());
    separation_->setText(
        !best ? waiting
              : (exploration.survey()->is_sample ? tr("%1, sample") : QString("%1"))
                    .arg(fixed_number(exploration.survey()->channels[best->channel]->best, 2)));

    const std::string metric = cohort.has_groups() ? probe_metric(*cohort.target) : "accuracy";
    probe_label_->setText(metric == "accuracy"
                              ? tr("Linear probe, accuracy")
                              : tr("Linear probe, %1").arg(translated(metric_kind(metric).title)));
    probe_->setText(probe ? fixed_number(probe->recipe, 2) : waiting);
    size_only_->setText(probe ? fixed_number(probe->size_only, 2) : waiting);
    guess_->setText(probe ? fixed_number(probe->constant_guess, 2) : waiting);
    set_aside_->setEnabled(cohort.has_groups());
}

} // namespace heatprint
