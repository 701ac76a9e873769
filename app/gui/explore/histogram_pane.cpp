#include "app/gui/explore/histogram_pane.h"

#include "engine/evaluation/edits.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <algorithm>
#include <cmath>
#include <optional>

namespace heatprint {

HistogramPane::HistogramPane(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), sheet_(new ContactSheet("channels")),
      image_(new ImagePlot("histogram")), column_(new ColumnPlot("column")),
      mode_(make_combo("mode", tr("Whose histogram to show"),
                       {tr("This graph"), tr("Selection's mean"), tr("Class means"), tr("Class difference"),
                        tr("Separation")})),
      pair_{make_combo("first class", tr("The class to subtract from")),
            make_combo("second class", tr("The class to subtract"))},
      shares_(make_toggle("shares", tr("Per node"),
                          tr("Divide each graph's counts by its size, which raw counts mostly measure"))),
      ranked_(make_toggle("ranked", tr("Best first"),
                          tr("Rank the channels by how well their best cell separates the classes"))),
      subject_(make_label({}, "muted")), bin_label_(make_label({}, "muted")),
      centre_(new NumberEdit("bin centre", tr("The chosen bin's centre"))),
      width_(new NumberEdit("bin width", tr("The chosen bin's width, σ"))),
      reset_(
          make_toggle("reset bins", tr("Reset"), tr("Put back this channel's bins that were moved by hand"))),
      sheet_card_(new Card(tr("Channels"), sheet_, {ranked_})),
      image_card_(new Card(tr("Histogram"), image_, {mode_})), column_card_(new Card(tr("Column"), column_)) {
    sheet_card_->set_help(tr("A fingerprint gives every node some curves, such as the heat that it retains "
                             "over time. Each kind of curve is a channel, and each "
                             "place along it a point. A channel's histogram counts, at every point, how many "
                             "nodes have a value in each bin."));
    column_card_->set_help(tr("An ordinary bin counts a node either fully or not at all. A fuzzy bin is a "
                              "smooth bump with a centre and a width: a node counts most "
                              "at the centre and less further out, so a small change in the graph makes only "
                              "a small change in the histogram."));
    shares_->setChecked(true);
    ranked_->setChecked(true);
    reset_->setCheckable(false);
    subject_->setObjectName("subject");
    subject_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* footer = make_row({subject_, pair_[0], pair_[1], shares_});
    footer->setStretch(0, 1);
    image_card_->add_footer(footer);
    column_card_->add_footer(make_row({bin_label_, nullptr, make_label(tr("centre"), "muted"), centre_,
                                       make_label(tr("width"), "muted"), width_, reset_}));

    for (QComboBox* combo : {mode_, pair_[0], pair_[1]})
        connect(combo, &QComboBox::activated, this, &HistogramPane::show_all);
    for (QToolButton* toggle : {shares_, ranked_})
        connect(toggle, &QToolButton::clicked, this, &HistogramPane::show_all);
    connect(&workspace.document, &Document::cohort_changed, this, &HistogramPane::show_groups);
    connect(&workspace.exploration, &Exploration::changed, this, &HistogramPane::show_all);
    connect(&workspace.selection, &Selection::cell_changed, this, &HistogramPane::show_all);
    connect(&workspace.selection, &Selection::nodes_changed, this, &HistogramPane::show_all);
    connect(&workspace.training, &Training::changed, this, [this] {
        if (workspace_.document.recipe().learns_bins())
            show_all();
    });
    connect_views();
}

void HistogramPane::connect_views() {
    Selection& selection = workspace_.selection;
    Document& document = workspace_.document;
    connect(sheet_, &ContactSheet::channel_picked, this,
            [&](int channel) { selection.select_cell({channel, selection.cell().point}); });
    connect(sheet_, &ContactSheet::channel_switched, this, [&](int channel, bool enabled) {
        const std::string key =
            workspace_.exploration.current()->explorer->fingerprint().channels()[channel].key;
        document.edit_histogram(tr("Switch a channel"), [&](Recipe& recipe) {
            edit_bins(recipe, key, [&](ChannelSpec& spec) { spec.enabled = enabled; });
        });
    });
    connect(image_, &ImagePlot::cell_picked, this, [&](int bin, int point) {
        selection.select_cell({selection.cell().channel, point, bin});
        emit cell_clicked();
    });
    connect(column_, &ColumnPlot::bin_picked, this,
            [&](int bin) { selection.select_cell({selection.cell().channel, selection.cell().point, bin}); });
    connect(column_, &ColumnPlot::drag_started, &document, &Document::begin_gesture);
    connect(column_, &ColumnPlot::drag_finished, &document, &Document::end_gesture);
    connect(column_, &ColumnPlot::bin_moved, this, &HistogramPane::move_bin);
    connect(centre_, &NumberEdit::edited, this,
            [&](double centre) { move_bin(selection.cell().bin, centre, width_->value()); });
    connect(width_, &NumberEdit::edited, this,
            [&](double width) { move_bin(selection.cell().bin, centre_->value(), width); });
    connect(reset_, &QToolButton::clicked, this, [&] {
        document.edit(tr("Reset bins"), [&](Recipe& recipe) {
            edit_bins(recipe, workspace_.exploration.channel_key(),
                      [](ChannelSpec& spec) { spec.placed.clear(); });
        });
    });
}

// Bins that differ from point to point are moved at one point; others at all.
void HistogramPane::move_bin(int bin, double centre, double width) {
    const Exploration::Current* current = workspace_.exploration.current();
    if (current == nullptr || bin < 0 || std::isnan(centre) || std::isnan(width))
        return;
    const Cell cell = workspace_.selection.cell();
    const PlacedBin placed{
        bin, current->bins.channels[cell.channel].is_even() ? std::nullopt : std::optional(cell.point),
        centre, width};
    workspace_.document.edit_histogram(tr("Move a bin"), [&](Recipe& recipe) {
        place_by_hand(recipe, workspace_.exploration.channel_key(), placed);
    });
}

void HistogramPane::show_groups() {
    const Column& groups = workspace_.document.cohort()->groups;
    for (QComboBox* combo : pair_) {
        combo->clear();
        for (int group = 0; group < std::ssize(groups.categories); ++group)
            combo->addItem(colour_icon(category_colour(group)),
                           QString::fromStdString(groups.titles()[group]));
    }
    pair_[0]->setCurrentIndex(pair_[0]->count() - 1);
    if (!workspace_.document.cohort()->has_groups())
        mode_->setCurrentIndex(0);
    show_all();
}

HistogramOptions HistogramPane::options() const {
    return {static_cast<HistogramMode>(mode_->currentIndex()),
            shares_->isChecked(),
            {pair_[0]->currentIndex(), pair_[1]->currentIndex()}};
}

void HistogramPane::show_all() {
    const HistogramMode mode = options().mode;
    workspace_.exploration.want_selection_mean(mode == HistogramMode::selection);
    shares_->setVisible(mode != HistogramMode::graph);
    ranked_->setVisible(workspace_.document.cohort()->has_groups());
    for (QComboBox* combo : pair_)
        combo->setVisible(mode == HistogramMode::difference && combo->count() > 2);

    const HistogramContent content(workspace_, options());
    const QString obstacle = content.obstacle();
    for (QWidget* editor : std::initializer_list<QWidget*>{centre_, width_})
        editor->setEnabled(obstacle.isEmpty() && workspace_.selection.cell().bin >= 0);
    if (obstacle.isEmpty()) {
        show_sheet(content);
        show_channel(content);
        return;
    }
    subject_->clear();
    bin_label_->clear();
    image_card_->set_title(tr("Histogram"));
    column_card_->set_title(tr("Column"));
    for (NumberEdit* editor : {centre_, width_})
        editor->set_value(missing);
    reset_->setEnabled(false);
    for (View* view : std::initializer_list<View*>{sheet_, image_, column_})
        view->set_placeholder(obstacle);
}

void HistogramPane::show_sheet(const HistogramContent& content) {
    const Exploration& exploration = workspace_.exploration;
    const auto& channels = exploration.current()->explorer->fingerprint().channels();
    const Survey* survey = workspace_.document.cohort()->has_groups() ? exploration.survey() : nullptr;
    std::vector<ChannelTile> tiles;
    tiles.reserve(channels.size());
    for (int c = 0; c < std::ssize(channels); ++c) {
        ChannelTile& tile = tiles.emplace_back(content.tile(c));
        tile.score = survey != nullptr ? survey->channels[c]->best : missing;
        tile.enabled = exploration.is_enabled(c);
    }
    if (survey != nullptr && ranked_->isChecked())
        std::ranges::stable_sort(tiles, std::greater(), &ChannelTile::score);
    const auto [map, key] = content.thumbnail_key();
    sheet_->show_tiles(std::move(tiles), workspace_.selection.cell().channel, map, key);
    sheet_card_->set_caption(
        (survey != nullptr ? tr("All channels, with their best separation. %1") : tr("All channels. %1"))
            .arg(content.subject()));
}

void HistogramPane::show_channel(const HistogramContent& content) {
    const Fingerprint& fingerprint = workspace_.exploration.current()->explorer->fingerprint();
    const Cell cell = workspace_.selection.cell();
    const QString channel = translated(fingerprint.channels()[cell.channel].title);
    const QString point = HistogramContent::point_name(fingerprint, cell.point);
    subject_->setText(content.subject());
    subject_->setToolTip(plain_tooltip(content.subject()));
    image_->show_chart(content.image());
    image_card_->set_title(channel);
    image_card_->set_caption(tr("%1. %2").arg(channel, content.subject()));
    column_->show_chart(content.column());
    column_card_->set_title(tr("Column at %1").arg(point));
    column_card_->set_caption(tr("%1, at %2").arg(channel, point));

    const ColumnChart& chart = column_->chart();
    const int bin = chart.chosen_bin;
    bin_label_->setText(bin < 0 ? tr("Drag a bin") : tr("Bin %1").arg(bin + 1));
    centre_->set_value(bin < 0 ? missing : chart.bins.centres(bin, cell.point));
    width_->set_value(bin < 0 ? missing : chart.bins.widths(bin, cell.point));
    reset_->setEnabled(
        !workspace_.document.recipe().histogram.of(fingerprint.channels()[cell.channel].key).placed.empty());
}

} // namespace heatprint
