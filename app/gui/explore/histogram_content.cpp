#include "app/gui/explore/histogram_content.h"

#include "engine/evaluation/results.h"
#include "engine/features/histogram/histogram.h"
#include "widgets/text.h"

#include <algorithm>

namespace heatprint {
namespace {

constexpr double outside_worth_warning = 0.05;
constexpr std::size_t most_tracks = 40;

ColourScale scale_of(const std::vector<ImagePanel>& panels, HistogramMode mode) {
    Range all{0, mode == HistogramMode::separation ? 0.05 : 0};
    for (const ImagePanel& panel : panels) {
        all = all.joined(range_of(panel.cells.flat()));
    }
    return ColourScale::covering(mode == HistogramMode::difference   ? ColourMap::diverging
                                 : mode == HistogramMode::separation ? ColourMap::heat
                                                                     : ColourMap::amount,
                                 all);
}

/// The row of the nearest bin, and beyond it the way towards its neighbour.
double row_position(const ChannelBins& bins, int point, float position) {
    const auto centres = bins.centres.column(point);
    const int bin = std::ranges::min(indices(bins.count()), {},
                                     [&](int own) { return std::abs(centres[own] - position); });
    const int next = bin + (position > centres[bin] ? 1 : -1);
    if (next < 0 || next >= bins.count() || centres[next] == centres[bin])
        return bin;
    return bin + std::clamp((position - centres[bin]) / std::abs(centres[next] - centres[bin]), -0.5, 0.5);
}

} // namespace

HistogramContent::HistogramContent(const Workspace& workspace, HistogramOptions options)
    : workspace_(workspace), options_(options), current_(workspace.exploration.current()),
      cell_(workspace.selection.cell()) {}

QString HistogramContent::obstacle() const {
    const Exploration& exploration = workspace_.exploration;
    if (current_ == nullptr)
        return exploration.failure().isEmpty() ? tr("Computing…") : exploration.failure();
    if (options_.mode == HistogramMode::selection && exploration.selection_mean() == nullptr)
        return tr("Select graphs in the table to see their mean. Those set aside do not count.");
    if (options_.mode >= HistogramMode::classes && !workspace_.document.cohort()->has_groups())
        return tr("This view compares classes, and needs a target with 2 to %1 of them.")
            .arg(max_shown_groups);
    if (options_.mode >= HistogramMode::classes && exploration.survey() == nullptr)
        return exploration.failure().isEmpty() ? tr("Comparing classes…") : exploration.failure();
    return {};
}

Grid<float> HistogramContent::cells_of(const Bins& bins, std::span<const float> histogram, int index) {
    Grid<float> cells(bins.channels[index].count(), bins.points());
    std::ranges::copy(bins.part(histogram, index), cells.data());
    return cells;
}

std::vector<ImagePanel> HistogramContent::panels(int channel, HistogramMode mode) const {
    if (mode == HistogramMode::graph)
        return {{.cells = cells_of(current_->bins, current_->histogram, channel)}};
    const Exploration& exploration = workspace_.exploration;
    const ChannelSurvey& survey =
        *(mode == HistogramMode::selection ? exploration.selection_mean() : exploration.survey())
             ->channels[channel];
    const auto& means = options_.shares ? survey.shares : survey.scaled;
    if (mode == HistogramMode::selection || mode == HistogramMode::separation)
        return {{.cells = mode == HistogramMode::selection ? means.front() : survey.separation}};
    const Column& groups = workspace_.document.cohort()->groups;
    if (mode == HistogramMode::difference) {
        const auto [first, second] = options_.pair;
        Grid<float> difference = means[first];
        std::ranges::transform(difference.flat(), means[second].flat(), difference.data(), std::minus());
        return {{.title = tr("%1 minus %2").arg(group_name(groups, first), group_name(groups, second)),
                 .cells = difference}};
    }
    std::vector<ImagePanel> all;
    all.reserve(means.size());
    for (int group = 0; group < std::ssize(means); ++group)
        all.push_back({group_name(groups, group), category_colour(group), means[group]});
    return all;
}

QString HistogramContent::value_label(int channel, HistogramMode mode) const {
    if (mode == HistogramMode::separation)
        return tr("separation");
    if (mode != HistogramMode::graph && options_.shares)
        return tr("count per node");
    return QStringList{tr("count"), tr("share of count"),
                       tr("log count")}[static_cast<int>(current_->bins.channels[channel].scaling)];
}

QString HistogramContent::subject() const {
    if (options_.mode == HistogramMode::graph) {
        const QString name =
            tr("Graph %1")
                .arg(QString::fromStdString(workspace_.document.collection()->graph_name(current_->graph)));
        return current_->caveat.empty() ? name : tr("%1; %2").arg(name, translated(current_->caveat));
    }
    const Survey& survey =
        *(options_.mode == HistogramMode::selection ? workspace_.exploration.selection_mean()
                                                    : workspace_.exploration.survey());
    return (survey.is_sample ? tr("Sample of %1 graphs") : tr("%1 graphs")).arg(count_text(survey.graphs));
}

QString HistogramContent::point_name(const Fingerprint& fingerprint, int point) {
    const PointAxis& axis = fingerprint.axis();
    return axis.names.empty()
               ? tr("%1 = %2").arg(QString::fromStdString(axis.symbol), short_number(axis.values[point]))
               : translated(axis.names[point]);
}

ImageChart HistogramContent::axes(const Fingerprint& fingerprint, const ChannelBins& bins) {
    const bool is_even = bins.is_even();
    ImageChart chart{
        .x = {.label = translated(fingerprint.axis().title), .values = fingerprint.axis().values},
        .y = {.label = !is_even             ? tr("bin number")
                       : bins.ranks.empty() ? tr("bin centre")
                                            : tr("bin centre, rank")}};
    for (const double value : fingerprint.axis().values)
        chart.x.ticks.append(short_number(value, 2));
    for (const Message& name : fingerprint.axis().names)
        chart.x.names.append(translated(name));
    if (is_even)
        chart.y.values = bins.centres.column(0);
    for (int bin = 0; bin < bins.count(); ++bin)
        chart.y.ticks.append(is_even ? short_number(bins.centres(bin, 0), 2) : QString::number(bin + 1));
    return chart;
}

std::vector<std::vector<double>> HistogramContent::tracks() const {
    const ChannelBins& bins = current_->bins.channels[cell_.channel];
    const auto& nodes = workspace_.selection.nodes();
    std::vector<std::vector<double>> result;
    for (std::size_t i = 0; has_nodes() && !is_sampled() && i < nodes.size();
         i += 1 + nodes.size() / most_tracks) {
        auto& track = result.emplace_back();
        for (int point = 0; point < bins.points(); ++point)
            track.push_back(row_position(
                bins, point,
                bins.position(point, (*current_->nodes)(nodes[i], bins.channel * bins.points() + point))));
    }
    return result;
}

ImageChart HistogramContent::image() const {
    ImageChart chart = axes(current_->explorer->fingerprint(), current_->bins.channels[cell_.channel]);
    chart.panels = panels(cell_.channel, options_.mode);
    chart.scale = scale_of(chart.panels, options_.mode);
    chart.value_label = value_label(cell_.channel, options_.mode);
    chart.cursor = {cell_.point, cell_.bin};
    chart.tracks = tracks();
    return chart;
}

std::pair<ColourMap, QString> HistogramContent::thumbnail_key() const {
    const QString label = value_label(cell_.channel, thumbnail_mode());
    return {scale_of({}, thumbnail_mode()).map,
            thumbnail_mode() == HistogramMode::separation ? label : tr("%1, scaled by tile").arg(label)};
}

ChannelTile HistogramContent::tile(int channel) const {
    const HistogramMode mode = thumbnail_mode();
    const auto own = panels(channel, mode);
    ColourScale scale = scale_of(own, mode);
    if (mode == HistogramMode::separation)
        for (const ChannelSurveyPtr& other : workspace_.exploration.survey()->channels)
            scale.range.high = std::max<double>(scale.range.high, other->best);
    return {channel, translated(current_->explorer->fingerprint().channels()[channel].title),
            own.front().cells, scale};
}

const ChannelBins* HistogramContent::learnt_bins() const {
    const Training& training = workspace_.training;
    if (!training.is_about_document())
        return nullptr;
    const Fingerprint& fingerprint = current_->explorer->fingerprint();
    const FoldState* fold = fold_with_learnt_bins(training.state(training.current()));
    if (fold == nullptr || !fold->model || fold->model->method.fingerprint() != fingerprint.spec() ||
        fold->model->features.inputs.size() != fingerprint.inputs().size() ||
        fold->model->method.histogram() != workspace_.document.recipe().histogram)
        return nullptr;
    const auto found = std::ranges::find(fold->learnt_bins->channels, cell_.channel, &ChannelBins::channel);
    return found == fold->learnt_bins->channels.end() ? nullptr : &*found;
}

ColumnChart HistogramContent::column() const {
    const ChannelBins& bins = current_->bins.channels[cell_.channel];
    // Beside a difference or a score, the bars are the means that it comes from.
    const HistogramMode mode = std::min(options_.mode, HistogramMode::classes);
    ColumnChart chart{.bins = bins,
                      .point = cell_.point,
                      .chosen_bin = std::min(cell_.bin, static_cast<int>(bins.count()) - 1),
                      .x_label = bins.ranks.empty() ? tr("value at a node") : tr("rank of a node's value"),
                      .y_label = value_label(cell_.channel, mode)};
    for (int group = 0; const ImagePanel& panel : panels(cell_.channel, mode))
        if (const int own = group++;
            options_.mode != HistogramMode::difference || own == options_.pair[0] || own == options_.pair[1])
            chart.bars.push_back({panel.title.isEmpty() ? subject() : panel.title, panel.colour,
                                  panel.cells.column(cell_.point)});
    if (has_nodes()) {
        const auto values = current_->nodes->column(bins.channel * bins.points() + cell_.point);
        chart.rug = node_positions(bins, {values.begin(), values.end()}, cell_.point);
        for (const int node : is_sampled() ? std::vector<int>() : workspace_.selection.nodes())
            chart.selected_rug.push_back(chart.rug[node]);
    }
    if (const ChannelBins* learnt = learnt_bins())
        chart.learnt = *learnt;
    if (const Survey* survey = workspace_.exploration.survey()) {
        const auto& outside = survey->channels[cell_.channel]->outside;
        if (outside[cell_.point] > outside_worth_warning)
            chart.warning = tr("%1% of values lie outside the range").arg(qRound(100 * outside[cell_.point]));
        else if (const double mean = spread_of(outside).mean; mean > outside_worth_warning)
            chart.warning = tr("%1% of this channel's values lie outside the range").arg(qRound(100 * mean));
    }
    return chart;
}

} // namespace heatprint
