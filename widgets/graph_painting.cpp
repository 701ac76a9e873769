#include "widgets/graph_painting.h"

#include "widgets/raster.h"
#include "widgets/text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

/// Past this many marks a layer is drawn as pixels.
constexpr std::size_t most_vectors = 20'000;

/// Symbols, or else names, wherever they have room.
void paint_node_labels(QPainter& painter, const QRectF& area, const GraphScene& scene, const Camera& camera,
                       const NodeColours& colours, const Theme& theme) {
    constexpr std::size_t most_labels = 400;
    const double radius = camera.node_pixels(scene, area);
    const QFontMetricsF metrics(painter.font());
    const bool has_short_symbols =
        !scene.symbols.isEmpty() &&
        std::ranges::all_of(scene.symbols, [](const QString& symbol) { return symbol.size() <= 3; });
    const auto places = camera.project_all(scene, area);
    std::vector<QRectF> taken;
    for (int node = 0, tries = 3000; node < scene.names.size() && taken.size() < most_labels && tries > 0;
         ++node) {
        if (!area.contains(places[node]))
            continue;
        --tries;
        const QString text = metrics.elidedText(has_short_symbols ? scene.symbols[node] : scene.names[node],
                                                Qt::ElideRight, 120);
        QRectF box(0, 0, metrics.horizontalAdvance(text), metrics.capHeight());
        const bool is_inside = std::hypot(box.width(), box.height()) < 2.2 * radius;
        box.moveCenter(places[node] + QPointF(is_inside ? 0 : radius + 2 + box.width() / 2, 0));
        if (box.right() > area.right() + 8)
            box.moveRight(places[node].x() - radius - 2);
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        taken.push_back(box.adjusted(-1, -2, 1, 2));
        painter.setPen(is_inside ? ink_on(colours.colour(node)) : theme.text);
        painter.drawText(box.bottomLeft(), text);
    }
}

/// Only the edges that lie wholly in view, and of very many an even selection.
void paint_as_pixels(QPainter& painter, const QRectF& area, const GraphScene& scene, const Camera& camera,
                     const NodeColours& colours, const Theme& theme, std::size_t most_lines) {
    const auto places = camera.project_all(scene, area);
    const auto is_inside = [&](const QPointF& at) {
        return at.x() > area.left() && at.x() < area.right() && at.y() > area.top() && at.y() < area.bottom();
    };
    Raster raster(painter, area);
    const QRgb ink = edge_colour(scene, theme).rgb();
    const auto add = [&](const QPointF& from, const QPointF& to) {
        if (is_inside(from) && is_inside(to))
            raster.add_line(from, to, ink);
    };
    const double share =
        static_cast<double>(std::ranges::count_if(places, is_inside)) / static_cast<double>(places.size());
    const auto stride =
        1 + static_cast<std::size_t>(
                share *
                (static_cast<double>(scene.edges.size()) + 0.5 * static_cast<double>(scene.lines.size())) /
                static_cast<double>(std::min(most_lines, 10 * most_vectors)));
    for (std::size_t i = 0; i < scene.edges.size(); i += stride)
        add(places[scene.edges[i][0]], places[scene.edges[i][1]]);
    for (std::size_t i = 0; i < scene.lines.size(); i += 2 * stride)
        add(camera.project(scene.lines[i], area).toPointF(),
            camera.project(scene.lines[i + 1], area).toPointF());
    raster.add_dots(places, colours.layered(places.size()), std::min(4.0, camera.node_pixels(scene, area)));
    raster.draw(painter);
}

struct LegendEntry {
    int category;
    QString name;
    QPointF corner;
};

/// The categories that occur, in lines of this width after the title.
std::vector<LegendEntry> lay_out_legend(const NodeColours& colours, const QFontMetricsF& metrics,
                                        double room) {
    std::vector<char> occurs(colours.categories.size(), 0);
    for (const double value : occurs.empty() ? std::span<const double>() : colours.values)
        if (value >= 0 && value < static_cast<double>(occurs.size()))
            occurs[static_cast<std::size_t>(value)] = 1;
    std::vector<LegendEntry> entries;
    QPointF at(metrics.horizontalAdvance(colours.title) + 10, 0);
    for (int category = 0; category < std::ssize(occurs) && entries.size() < 200; ++category) {
        if (occurs[category] == 0)
            continue;
        const QString name = metrics.elidedText(colours.categories[category], Qt::ElideRight, 110);
        const double width = metrics.horizontalAdvance(name) + 22;
        if (at.x() + width > room)
            at = {0, at.y() + metrics.height()};
        entries.push_back({category, name, at});
        at.rx() += width;
    }
    return entries;
}

void paint_legend(QPainter& painter, const QRectF& area, const NodeColours& colours, const Theme& theme) {
    const QFontMetricsF metrics(painter.font());
    painter.setPen(theme.muted);
    painter.drawText(area, Qt::AlignTop, colours.title);
    for (const auto& [category, name, corner] : lay_out_legend(colours, metrics, area.width())) {
        if (corner.y() + metrics.height() > area.height() + 2)
            return painter.drawText(area.adjusted(0, 0, 6, 0), Qt::AlignRight | Qt::AlignBottom, "…");
        const QPointF at = area.topLeft() + corner;
        painter.setPen(Qt::NoPen);
        painter.setBrush(category_colour(category));
        painter.drawEllipse(at + QPointF(5, metrics.height() / 2), 4.5, 4.5);
        painter.setPen(theme.text);
        painter.drawText(at + QPointF(13, metrics.ascent()), name);
    }
}

} // namespace

QColor edge_colour(const GraphScene& scene, const Theme& theme) {
    const double opacity = std::clamp(
        14 / std::sqrt(static_cast<double>(scene.lines.size() + scene.edges.size()) + 1), 0.25, 0.75);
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
    if (scene.nodes.size() > std::min(most_vectors, 4 * std::min(most_vectors, most_lines)) ||
        std::min(scene.lines.size() / 2, most_lines) > 2 * most_vectors)
        return paint_as_pixels(painter, area, scene, camera, colours, theme, most_lines);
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

void paint_node_marks(QPainter& painter, const QRectF& area, const GraphScene& scene, const Camera& camera,
                      const NodeColours& colours, const Theme& theme, std::span<const int> selected,
                      bool with_labels) {
    constexpr std::size_t most_rings = 3000;
    const double radius = camera.node_pixels(scene, area) + 3;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, selected.size() > 300 ? 1 : 1.8));
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = 0; i < selected.size(); i += 1 + selected.size() / most_rings)
        if (selected[i] < std::ssize(scene.nodes))
            painter.drawEllipse(camera.project(scene.nodes[selected[i]], area).toPointF(), radius, radius);
    if (with_labels)
        paint_node_labels(painter, area, scene, camera, colours, theme);
}

QRectF key_area(const QRectF& whole, const QFont& font, const NodeColours& colours) {
    const QFontMetricsF metrics(font);
    const auto entries = lay_out_legend(colours, metrics, whole.width() - 12);
    const double wanted =
        std::min(0.45 * whole.height(), metrics.height() + (entries.empty() ? 0 : entries.back().corner.y()));
    return whole.adjusted(6, whole.height() - std::max(2 * metrics.height(), wanted) - 2, -6, 0);
}

QRectF graph_area(const QRectF& whole, const QFont& font, const NodeColours& colours) {
    return whole.adjusted(8, 18, -8, -key_area(whole, font, colours).height() - 6);
}

Picture graph_picture(const ScenePtr& scene, const Camera& camera, const NodeColours& colours,
                      std::vector<int> selected, bool with_labels) {
    const auto draw = [=, selected = std::move(selected)](const Canvas& canvas, const QRect& whole) {
        const NodeColours own = colours.on(canvas.recoloured(colours.scale));
        const QRectF area = graph_area(whole, canvas.font, own).adjusted(0, -12, 0, 0);
        paint_colour_key(canvas.painter, key_area(whole, canvas.font, own), own, canvas.theme);
        canvas.painter.setClipRect(area.adjusted(-8, -6, 8, 4));
        paint_graph(canvas.painter, area, *scene, camera, own, canvas.theme);
        paint_node_marks(canvas.painter, area, *scene, camera, own, canvas.theme, selected, with_labels);
    };
    const auto numbers = [scene, colours] {
        std::vector<Column> table{
            counting_column("node", std::ssize(scene->nodes), std_strings(scene->names)),
            {"x"},
            {"y"},
            {"z"}};
        for (const QVector3D& node : scene->nodes)
            for (int axis = 0; axis < 3; ++axis)
                table[1 + axis].values.push_back(node[axis]);
        table.resize(scene->is_solid ? 4 : 3);
        table.push_back(colours.column());
        return table;
    };
    return {.aspect = 0.2 + std::clamp(camera.extent.height() / camera.extent.width(), 0.4, 1.0),
            .least = {150, 130},
            .draw = draw,
            .numbers = numbers};
}

QImage graph_thumbnail(const Collection& collection, int graph, double category, QSize size,
                       qreal pixel_ratio, const Task& task) {
    // Drawn large and scaled down, so that a node can be finer than a pixel.
    constexpr int oversize = 2;
    constexpr int most_nodes = 6000;
    QImage image(size * oversize * pixel_ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixel_ratio);
    image.fill(Qt::transparent);
    if (collection.graph(graph).size <= most_nodes) {
        const ScenePtr scene = make_scene(collection, graph, {.quick = true}, task);
        QPainter painter(&image);
        paint_graph(painter, QRectF({}, size * oversize).adjusted(3, 3, -3, -3), *scene,
                    Camera::fitting(*scene),
                    {.values = std::vector(scene->nodes.size(), category), .categories = {""}},
                    Theme::neutral(), 8 * static_cast<std::size_t>(size.width()));
    }
    return image.scaled(image.size() / oversize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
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
    const double side = std::max(metrics.horizontalAdvance(low), metrics.horizontalAdvance("≥ " + high)) + 6;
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
