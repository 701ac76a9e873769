#include "app/gui/recipe/bins_form.h"

#include "engine/evaluation/edits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

#include <cmath>
#include <optional>

namespace heatprint {
namespace {

/// The slider is logarithmic, with this many steps for each doubling of the width.
constexpr int steps_per_octave = 12;

} // namespace

BinsForm::BinsForm(Workspace& workspace, QFormLayout& form)
    : QObject(&form), workspace_(workspace), form_(form), first_row_(form.rowCount()),
      scope_(new Choice(
          "scope", {tr("All channels"), tr("This channel")},
          {tr("Edit the bins of every channel"), tr("Edit the bins of the selected channel only")})),
      kernel_(new Choice("kernel", {tr("R"), tr("G"), tr("S")},
                         {tr("Rectangular: each node counts in one bin"),
                          tr("Gaussian: a node also counts in the bins nearby"),
                          tr("Silverman: wider, and dips below zero")})),
      placement_(
          make_combo("placement",
                     tr("Evenly over a range, at the components of a Gaussian mixture, or evenly over ranks"),
                     {tr("Uniform"), tr("Mixture"), tr("Quantile")})),
      count_(make_spin("bins", tr("The number of bins"), 1, max_bins)),
      width_slider_(described(new QSlider(Qt::Horizontal), "width slider",
                              tr("A bin's width, as a multiple of the spacing between bins"))),
      width_(new NumberEdit("width", width_slider_->accessibleName())),
      low_(new NumberEdit("range low", tr("Where uniform bins begin; clear it for the automatic range"))),
      high_(new NumberEdit("range high", tr("Where uniform bins end; clear it for the automatic range"))),
      scaling_(make_combo("scaling",
                          tr("Counts keep a graph's size, unit sums drop it, and logarithms temper it"),
                          {tr("Counts"), tr("Unit sum"), tr("Logarithm")})),
      shared_(described(new QCheckBox(tr("Same bins at every point")), "shared",
                        tr("Fit one set of bins to a whole channel"))),
      learnable_(described(new QCheckBox(tr("Learn the bins in training")), "learnable",
                           tr("Train the bins' centres and widths with the network"))),
      pooled_note_(make_paragraph(
          tr("This method pools over nodes and trains without bins. Edit them to use them."), "muted")) {
    width_slider_->setRange(-4 * steps_per_octave, 2 * steps_per_octave);
    width_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    width_->setFixedWidth(width_->fontMetrics().horizontalAdvance("0.0000") + 8);
    for (NumberEdit* end : {low_, high_})
        end->setPlaceholderText(tr("auto"));
    form.addRow(pooled_note_);
    form.addRow(scope_);
    form.addRow(tr("Kernel"), kernel_);
    form.addRow(tr("Placement"), placement_);
    form.addRow(tr("Bins"), count_);
    form.addRow(tr("Width"), make_row({width_slider_, width_}));
    form.addRow(tr("Range"), make_row({low_, make_label("–"), high_}));
    form.addRow(tr("Scaling"), scaling_);
    form.addRow(shared_);
    form.addRow(learnable_);

    connect(&workspace.document, &Document::recipe_changed, this, &BinsForm::show_recipe);
    connect(&workspace.selection, &Selection::cell_changed, this, &BinsForm::show_recipe);
    connect(&workspace.exploration, &Exploration::changed, this, &BinsForm::show_recipe);
    connect(scope_, &Choice::chosen, this, &BinsForm::show_recipe);
    connect_controls();
    show_recipe();
}

void BinsForm::connect_controls() {
    const auto setter = [this]<class T>(const QString& description, T ChannelSpec::* field) {
        return [this, description, field](double value) {
            edit(description, [&](ChannelSpec& spec) { spec.*field = static_cast<T>(value); });
        };
    };
    connect(kernel_, &Choice::chosen, this, setter(tr("Change the kernel"), &ChannelSpec::kernel));
    connect(placement_, &QComboBox::activated, this,
            setter(tr("Change the placement"), &ChannelSpec::placement));
    connect(count_, &QSpinBox::valueChanged, this,
            setter(tr("Change the number of bins"), &ChannelSpec::bins));
    connect(scaling_, &QComboBox::activated, this, setter(tr("Change the scaling"), &ChannelSpec::scaling));
    connect(shared_, &QCheckBox::clicked, this, setter(tr("Change the placement"), &ChannelSpec::shared));
    const auto set_width = setter(tr("Change the width"), &ChannelSpec::width);
    connect(width_, &NumberEdit::edited, this, set_width);
    connect(width_slider_, &QSlider::valueChanged, this, [set_width](int step) {
        set_width(std::round(1000 * std::exp2(step / static_cast<double>(steps_per_octave))) / 1000);
    });
    connect(width_slider_, &QSlider::sliderPressed, &workspace_.document, &Document::begin_gesture);
    connect(width_slider_, &QSlider::sliderReleased, &workspace_.document, &Document::end_gesture);
    connect(low_, &NumberEdit::edited, this, [this](double value) { edit_range(&Range::low, value); });
    connect(high_, &NumberEdit::edited, this, [this](double value) { edit_range(&Range::high, value); });
    connect(learnable_, &QCheckBox::clicked, this, [this](bool is_on) {
        workspace_.document.edit_histogram(tr("Change the learning of bins"),
                                           [&](Recipe& recipe) { set_learnable(recipe, is_on); });
    });
}

std::string BinsForm::key() const {
    return scope_->current() == 0 ? std::string() : workspace_.exploration.channel_key();
}

void BinsForm::edit(const QString& description, const std::function<void(ChannelSpec&)>& change) {
    if (scope_->current() == 1 && key().empty())
        return show_recipe(); // There is no channel yet to edit.
    workspace_.document.edit_histogram(description,
                                       [&](Recipe& recipe) { edit_bins(recipe, key(), change); });
}

// The end that was not typed starts from the range on show.
void BinsForm::edit_range(double Range::* end, double value) {
    Range range;
    if (const Exploration::Current* current = workspace_.exploration.current()) {
        const Cell cell = workspace_.selection.cell();
        range = {current->bins.channels[cell.channel].low[cell.point],
                 current->bins.channels[cell.channel].high[cell.point]};
    }
    range = workspace_.document.recipe().histogram.of(key()).range.value_or(range);
    const double length = range.length();
    range.*end = value;
    if (range.length() <= 0)
        range = end == &Range::low ? Range{value, value + length} : Range{value - length, value};
    edit(tr("Change the range"),
         [&](ChannelSpec& spec) { spec.range = std::isnan(value) ? std::nullopt : std::optional(range); });
}

void BinsForm::show_recipe() {
    const Recipe& recipe = workspace_.document.recipe();
    const ChannelSpec& spec = recipe.histogram.of(key());
    const QSignalBlocker quiet_count(count_);
    const QSignalBlocker quiet_width(width_slider_);
    kernel_->set_current(static_cast<int>(spec.kernel));
    placement_->setCurrentIndex(static_cast<int>(spec.placement));
    if (count_->value() != spec.bins)
        count_->setValue(spec.bins);
    width_slider_->setValue(qRound(steps_per_octave * std::log2(spec.width)));
    width_->set_value(spec.width);
    low_->set_value(spec.range ? spec.range->low : missing);
    high_->set_value(spec.range ? spec.range->high : missing);
    for (NumberEdit* end : {low_, high_})
        end->setEnabled(spec.placement == Placement::uniform);
    scaling_->setCurrentIndex(static_cast<int>(spec.scaling));
    shared_->setChecked(spec.shared);
    if (const Exploration::Current* current = workspace_.exploration.current())
        shared_->setEnabled(
            spec.shared ||
            needs_data(spec,
                       current->explorer->fingerprint().channels()[workspace_.selection.cell().channel]));
    learnable_->setChecked(recipe.learns_bins());
    learnable_->setEnabled(recipe.histogram.can_learn() && !recipe.is_nearest());

    for (int row = first_row_; row < form_.rowCount(); ++row)
        form_.setRowVisible(row, no_node_values(recipe.fingerprint).empty() &&
                                     (row > first_row_ || recipe.is_pooled()));
}

} // namespace heatprint
