#include "widgets/graph_painting.h"

#include "widgets/text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <set>

namespace heatprint {
namespace {

void paint_legend(QPainter& painter, const QRectF& area, const NodeColours& colours, const Theme& theme) {
    const QFontMetricsF metrics(painter.font());
    std::set<int> present;
    for (const double value : colours.values)
        if (!std::isnan(value))
            present.insert(qRound(value));
    painter.setPen(theme.muted);
    painter.drawText(area, Qt::AlignTop, colours.title);
    QPointF at = area.topLeft() + QPointF(metrics.horizontalAdvance(colours.title) + 10, 0);
    for (const int category : present) {
        const QString name = metrics.elidedText(colours.categories[category], Qt::ElideRight, 110);
        const double width = metrics.horizontalAdvance(name) + 22;
        if (at.x() + width > area.right())
            at = {area.left(), at.y() + metrics.height()};
        if (at.y() + metrics.height() > area.bottom() + 1)
            return;
        painter.setPen(Qt::NoPen);
        painter.setBrush(category_colour(category));
        painter.drawEllipse(at + QPointF(5, metrics.height() / 2), 4.5, 4.5);
        painter.setPen(theme.text);
        painter.drawText(at + QPointF(13, metrics.ascent()), name);
        at.rx() += width;
    }
}

} // namespace

QColor edge_colour(const GraphScene& scene, const Theme& theme) {
    const double opacity =
        std::clamp(14 / std::sqrt(static_cast<double>(scene.lines.size()) + 1), 0.25, 0.75);
    const auto blend = [&](float (QColor::*part)() const noexcept) {
        return static_cast<float>(std::lerp((theme.surface.*part)(), (theme.muted.*part)(), opacity));
    };
    return QColor::fromRgbF(blend(&QColor::redF), blend(&QColor::greenF), blend(&QColor::blueF));
}

double edge_pixels(double node_pixels) {
    return std::clamp(node_pixels / 6, 1.0, 2.0);
}

void paint_graph(QPainter& painter, const QRectF& area, const GraphScene& scene, const Camera& camera,
                 const NodeColours& colours, const Theme& theme, std::size_t most_lines) {
    const double radius = camera.node_pixels(scene, area);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge_colour(scene, theme), edge_pixels(radius)));
    for (std::size_t i = 0; i < scene.lines.size(); i += 2 * (1 + scene.lines.size() / 2 / most_lines))
        painter.drawLine(camera.project(scene.lines[i], area).toPointF(),
                         camera.project(scene.lines[i + 1], area).toPointF());

    std::vector<QVector3D> places;
    places.reserve(scene.nodes.size());
    for (const QVector3D& node : scene.nodes)
        places.push_back(camera.project(node, area));
    auto order = indices(std::ssize(places));
    std::ranges::stable_sort(
        order, {}, [&](int node) { return scene.is_solid ? places[node].z() : colours.prominence(node); });
    painter.setPen(radius > 3 ? QPen(theme.muted, 0.8) : QPen(Qt::NoPen));
    painter.setRenderHint(QPainter::Antialiasing, places.size() < most_lines);
    for (const int node : order) {
        const QRectF box(places[node].toPointF() - QPointF(radius, radius), QSizeF(radius, radius) * 2);
        if (places.size() < most_lines) {
            painter.setBrush(colours.colour(node));
            painter.drawEllipse(box);
        } else {
            painter.fillRect(box, colours.colour(node));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void paint_node_labels(QPainter& painter, const QRectF& area, const GraphScene& scene, const Camera& camera,
                       const NodeColours& colours, const Theme& theme) {
    constexpr std::size_t most_labels = 400;
    const double radius = camera.node_pixels(scene, area);
    const QFontMetricsF metrics(painter.font());
    const bool has_short_symbols =
        !scene.symbols.isEmpty() &&
        std::ranges::all_of(scene.symbols, [](const QString& symbol) { return symbol.size() <= 3; });
    std::vector<QRectF> taken;
    for (int node = 0; node < scene.names.size() && taken.size() < most_labels; ++node) {
        const QPointF place = camera.project(scene.nodes[node], area).toPointF();
        if (!area.contains(place))
            continue;
        const QString text = metrics.elidedText(has_short_symbols ? scene.symbols[node] : scene.names[node],
                                                Qt::ElideRight, 120);
        QRectF box(0, 0, metrics.horizontalAdvance(text), metrics.capHeight());
        const bool is_inside = std::hypot(box.width(), box.height()) < 2.2 * radius;
        box.moveCenter(place + QPointF(is_inside ? 0 : radius + 2 + box.width() / 2, 0));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        taken.push_back(box.adjusted(-1, -2, 1, 2));
        painter.setPen(is_inside ? ink_on(colours.colour(node)) : theme.text);
        painter.drawText(box.bottomLeft(), text);
    }
}

QLinearGradient colour_ramp(const ColourScale& scale, const QRectF& bar) {
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (const double position : evenly_spaced({0, 1}, 19))
        gradient.setColorAt(position, ColourScale{scale.map}.colour(position));
    return gradient;
}

std::pair<QString, QString> range_texts(Range range, int digits) {
    while (digits < 8 && short_number(range.low, digits) == short_number(range.high, digits))
        ++digits;
    return {short_number(range.low, digits), short_number(range.high, digits)};
}

void paint_colour_key(QPainter& painter, const QRectF& area, const NodeColours& colours, const Theme& theme) {
    if (colours.values.empty())
        return;
    if (!colours.categories.isEmpty())
        return paint_legend(painter, area, colours, theme);
    const QFontMetricsF metrics(painter.font());
    const auto [low, high] = range_texts(colours.scale.range, 3);
    const double side = metrics.horizontalAdvance("-0.0000000");
    QRectF bar(0, 0, std::clamp(area.width() - 2 * side, 20.0, 220.0), 8);
    bar.moveCenter({area.center().x(), area.top() + metrics.height() / 2});
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour_ramp(colours.scale, bar));
    painter.drawRoundedRect(bar, 2, 2);
    painter.setPen(theme.muted);
    painter.drawText(QRectF(area.topLeft(), QPointF(bar.left() - 5, area.bottom())), Qt::AlignRight, low);
    painter.drawText(QRectF(QPointF(bar.right() + 5, area.top()), area.bottomRight()), Qt::AlignLeft,
                     range_of(colours.values).high > colours.scale.range.at(1.001) ? "≥ " + high : high);
    painter.setPen(theme.text);
    painter.drawText(area.adjusted(0, metrics.height(), 0, 0), Qt::AlignHCenter,
                     metrics.elidedText(colours.title, Qt::ElideMiddle, area.width()));
}

} // namespace heatprint
