#include "app/gui/explore/overlay.h"

#include "app/gui/explore/histogram_content.h"
#include "engine/histogram/histogram.h"
#include "widgets/text.h"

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

NodeColours Overlay::heat_colours(int position, bool fixed_range) const {
    if (!heat().value)
        return {};
    auto values = heat().value->at(diffusion(), time(position));
    const ColourMap map = diffusion() == Diffusion::heat ? ColourMap::heat : ColourMap::diverging;
    // Where heat has not arrived, the series leaves a trace of rounding.
    for (double& value : values)
        value = std::abs(value) < 1e-9 ? 0 : value;
    // An isolated node keeps all its heat, and would leave the others a single colour.
    const Graph graph = workspace_.document.collection()->graph(workspace_.selection.current());
    auto connected = values;
    for (int node = 0; node < graph.size && graph.edge_count() > 0 && !has_sources(); ++node)
        connected[node] = graph.degree(node) > 0 ? values[node] : missing;
    const Range ever = heat().value->range(diffusion());
    const Range range =
        fixed_range ? Range{map == ColourMap::heat ? 0 : ever.low, ever.high} : range_of(connected);
    const QStringList names{tr("heat retained at %1"), tr("heat at %1"), tr("wave at its source at %1"),
                            tr("wave at %1")};
    const QString title = names[static_cast<int>(kind_)].arg(position_name(position));
    // On a large graph a source is so much hotter than the rest that a linear scale shows nothing else.
    if (kind_ == OverlayKind::spread && graph.size > 100 && range.high > 100 * range.low)
        return {std::move(values),
                {map, {std::max(range.low, 1e-5 * range.high), range.high}, true},
                tr("%1, logarithmic").arg(title)};
    return {std::move(values), ColourScale::covering(map, range), title};
}

NodeColours Overlay::fingerprint_colours(int point, bool fixed_range) const {
    const Exploration::Current* current = workspace_.exploration.current();
    const Cell cell = workspace_.selection.cell();
    if (current == nullptr || current->graph != workspace_.selection.current())
        return {};
    const ChannelBins& bins = current->bins.channels[cell.channel];
    const QString place =
        tr("%1, at %2")
            .arg(translated(current->explorer->fingerprint().channels()[cell.channel].title),
                 position_name(point));
    if (kind_ == OverlayKind::fingerprint) {
        const auto values = current->nodes->column(cell.channel * bins.points() + point);
        Range range = range_of(values);
        for (std::int64_t node = 0; fixed_range && node < current->nodes->rows(); ++node) {
            const Range own =
                range_of(current->nodes->row(node).subspan(cell.channel * bins.points(), bins.points()));
            range = {std::min(range.low, own.low), std::max(range.high, own.high)};
        }
        return {values, ColourScale::covering(ColourMap::amount, range), place};
    }
    if (cell.bin < 0 || cell.bin >= bins.count())
        return {};
    // A node at the very centre, added last, gives the most that any can weigh.
    auto positions = node_positions(bins, *current->nodes, point);
    positions.push_back(bins.centres(cell.bin, point));
    const Grid<float> weights = bin_weights(bins, point, positions);
    const auto row = weights.row(cell.bin);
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
