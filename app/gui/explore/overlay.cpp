#include "app/gui/explore/overlay.h"

#include "app/gui/explore/histogram_content.h"
#include "engine/features/histogram/histogram.h"
#include "widgets/text.h"

#include <cmath>

namespace heatprint {

Overlay::Overlay(const Workspace& workspace, int index)
    : workspace_(workspace),
      kind_(static_cast<OverlayKind>(std::min(index, static_cast<int>(OverlayKind::column)))),
      column_(index - static_cast<int>(OverlayKind::column)) {}

QStringList Overlay::titles(const Collection& collection) {
    QStringList all{tr("Heat retained"),   tr("Heat from nodes"),   tr("Wave at source"),
                    tr("Wave from nodes"), tr("Fingerprint value"), tr("Weight in bin")};
    for (const Column& column : collection.node_columns)
        all.append(tr("Node %1").arg(QString::fromStdString(column.name)));
    return all;
}

int Overlay::last_position() const {
    if (is_timed())
        return time_steps;
    const Exploration::Current* current = workspace_.exploration.current();
    return kind_ == OverlayKind::column || current == nullptr ? 0
                                                              : static_cast<int>(current->bins.points()) - 1;
}

QString Overlay::position_name(int position) const {
    if (is_timed())
        return tr("t = %1").arg(short_number(time(position)));
    const Exploration::Current* current = workspace_.exploration.current();
    return kind_ == OverlayKind::column || current == nullptr
               ? QString()
               : HistogramContent::point_name(current->explorer->fingerprint(), position);
}

QString Overlay::hint() const {
    if (is_timed() && !heat().failure.isEmpty())
        return heat().failure;
    if (has_sources() && workspace_.selection.nodes().empty())
        return tr("From the busiest node. Click another, or Ctrl-click several.");
    if (kind_ == OverlayKind::bin_weight && workspace_.selection.cell().bin < 0)
        return tr("Click a cell of the histogram.");
    return {};
}

NodeColours Overlay::colours(int position, bool fixed_range) const {
    if (is_timed())
        return heat_colours(position, fixed_range);
    return kind_ == OverlayKind::column ? column_colours(fixed_range)
                                        : fingerprint_colours(position, fixed_range);
}

std::vector<double> Overlay::values_of(const GraphHeat& heat, double time, const Graph& graph,
                                       Range& connected) {
    auto values = heat.at(time);
    connected = {HUGE_VAL, -HUGE_VAL};
    for (int node = 0; node < graph.size; ++node) {
        values[node] = std::abs(values[node]) < 1e-9 ? 0 : values[node];
        if (graph.degree(node) > 0 || graph.edge_count() == 0 || !heat.is_diagonal())
            connected = connected.joined({values[node], values[node]});
    }
    return values;
}

QString Overlay::with_error(const QString& title, const GraphHeat& heat, Diffusion diffusion) {
    if (heat.error() == 0)
        return title;
    return diffusion == Diffusion::heat
               ? tr("%1, estimate ± %2%").arg(title, short_number(100 * heat.error(), 2))
               : tr("%1, estimate ± %2").arg(title, short_number(heat.error(), 2));
}

NodeColours Overlay::heat_colours(int position, bool fixed_range) const {
    if (!heat().value)
        return {};
    const Graph graph = workspace_.document.collection()->graph(workspace_.selection.current());
    const ColourMap map = diffusion() == Diffusion::heat ? ColourMap::heat : ColourMap::diverging;
    Range range;
    auto values = values_of(*heat().value, time(position), graph, range);
    if (const Range ever = heat().value->range(); fixed_range)
        range = {map == ColourMap::heat ? 0 : ever.low, ever.high};
    const QStringList names{tr("heat retained at %1"), tr("heat at %1"), tr("wave at its source at %1"),
                            tr("wave at %1")};
    const QString title =
        with_error(names[static_cast<int>(kind_)].arg(position_name(position)), *heat().value, diffusion());
    // On a large graph a source is so much hotter than the rest that a linear scale shows nothing else.
    if (map == ColourMap::heat && graph.size > (has_sources() ? 100 : 2000) && range.high > 100 * range.low)
        return {std::move(values),
                {map, {std::max(range.low, 1e-5 * range.high), range.high}, true},
                tr("%1, logarithmic").arg(title),
                {},
                heat().value->error() > 0};
    return {std::move(values), ColourScale::covering(map, range), title, {}, heat().value->error() > 0};
}

NodeColours Overlay::fingerprint_colours(int point, bool fixed_range) const {
    const Exploration::Current* current = workspace_.exploration.current();
    const Cell cell = workspace_.selection.cell();
    const auto known = workspace_.exploration.node_values(point);
    if (known.empty())
        return {};
    const ChannelBins& bins = current->bins.channels[cell.channel];
    const QString place =
        tr("%1, at %2")
            .arg(translated(current->explorer->fingerprint().channels()[cell.channel].title),
                 position_name(point));
    if (kind_ == OverlayKind::fingerprint) {
        Range range = range_of(known);
        for (std::int64_t node = 0; fixed_range && node < current->nodes->rows(); ++node)
            range = range.joined(
                range_of(current->nodes->row(node).subspan(cell.channel * bins.points(), bins.points())));
        return {{known.begin(), known.end()}, ColourScale::covering(ColourMap::amount, range), place};
    }
    if (cell.bin < 0 || cell.bin >= bins.count())
        return {};
    // A node at the very centre, added last, gives the most that any can weigh.
    auto positions = node_positions(bins, known, point);
    positions.push_back(bins.centres(cell.bin, point));
    std::vector<double> row;
    for (std::size_t first = 0; first < positions.size(); first += 4096) {
        const Grid<float> weights = bin_weights(
            bins, point,
            std::span(positions).subspan(first, std::min<std::size_t>(4096, positions.size() - first)));
        row.insert(row.end(), weights.row(cell.bin).begin(), weights.row(cell.bin).end());
    }
    return {{row.begin(), row.end() - 1},
            ColourScale::covering(ColourMap::heat, {0, row.back()}),
            tr("weight in bin %1 of %2").arg(cell.bin + 1).arg(place)};
}

NodeColours Overlay::column_colours(bool fixed_range) const {
    const Collection& collection = *workspace_.document.collection();
    const Column& column = collection.node_columns[column_];
    const Graph graph = collection.graph(workspace_.selection.current());
    const auto own = std::span(column.values).subspan(graph.first_node, graph.size);
    NodeColours colours{
        {own.begin(), own.end()},
        ColourScale::covering(ColourMap::amount, range_of(fixed_range ? std::span(column.values) : own)),
        QString::fromStdString(column.name)};
    for (const std::string& title : column.titles())
        colours.categories.append(QString::fromStdString(title));
    return colours;
}

} // namespace heatprint
