#include "widgets/map_view.h"

#include "widgets/controls.h"
#include "widgets/graph_painting.h"
#include "widgets/raster.h"

#include <qcustomplot.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace heatprint {
namespace {

constexpr std::size_t most_vector_points = 5000;

double point_radius(std::size_t count, const QRectF& area) {
    return std::clamp(0.16 * std::sqrt(area.width() * area.height() / static_cast<double>(count)), 1.0, 4.5);
}

} // namespace

MapView::MapView(const char* name) : PlotView(name), overlay_(new QWidget(this)) {
    overlay_->setAttribute(Qt::WA_TransparentForMouseEvents);
    overlay_->installEventFilter(this);
    setFocusPolicy(Qt::StrongFocus);
}

void MapView::show_chart(MapChart chart) {
    const bool has_moved = chart.places != chart_.places;
    chart_ = std::move(chart);
    set_placeholder({});
    if (has_moved)
        hover(-1);
    set_viewpoint(has_moved && !awaits_map_ ? QString() : viewpoint_);
}

void MapView::set_selected(std::vector<int> selected, std::vector<int> marked) {
    if (selected != selected_ && (selected.size() > 1 || selected_.size() > 1))
        refresh();
    selected_ = std::move(selected);
    marked_ = std::move(marked);
    overlay_->update();
}

void MapView::set_tip(int graph, const QString& text, const QImage& thumbnail) {
    if (graph != hovered_)
        return;
    tip_ = text;
    tip_thumbnail_ = thumbnail;
    overlay_->update();
}

void MapView::set_viewpoint(const QString& text) {
    const QStringList numbers = text.split(',');
    const QRectF part(numbers.value(0).toDouble(), numbers.value(1).toDouble(), numbers.value(2).toDouble(),
                      numbers.value(3).toDouble());
    awaits_map_ = is_empty() || !chart_.places;
    if (!part.isValid())
        return fit();
    viewpoint_ = text;
    shown_ = part;
    refresh();
}

void MapView::fit() {
    viewpoint_.clear();
    if (!chart_.places)
        return;
    const Range x = range_of(chart_.places->column(0));
    const Range y = range_of(chart_.places->column(1));
    const double longest = std::max(x.length(), y.length());
    const double least = longest > 1e-6 ? 1e-3 * longest : 1;
    shown_.setSize(QSizeF(std::max(least, x.length()), std::max(least, y.length())) * 1.1);
    shown_.moveCenter({x.at(0.5), y.at(0.5)});
    refresh();
}

std::vector<QPointF> MapView::positions(const QRectF& area) const {
    const Grid<float>& places = *chart_.places;
    const double across = area.width() / shown_.width();
    const double up = area.height() / shown_.height();
    std::vector<QPointF> result(places.rows());
    for (std::int64_t graph = 0; graph < places.rows(); ++graph)
        result[graph] = {area.left() + (places(graph, 0) - shown_.left()) * across,
                         area.bottom() - (places(graph, 1) - shown_.top()) * up};
    return result;
}

QRectF MapView::area() {
    return plot().axisRect()->rect();
}

QPointF MapView::position_of(int graph) {
    const QRectF own = area();
    return {own.left() + ((*chart_.places)(graph, 0) - shown_.left()) / shown_.width() * own.width(),
            own.bottom() - ((*chart_.places)(graph, 1) - shown_.top()) / shown_.height() * own.height()};
}

void MapView::paint_points(QPainter& painter, const QRectF& area, const NodeColours& colours,
                           const Theme& theme) const {
    const auto places = positions(area);
    std::vector<QRgb> layered = colours.layered(places.size());
    if (selected_.size() > 1 && selected_.back() < std::ssize(places)) {
        const QRgb paper = theme.surface.rgb();
        for (QRgb& colour : layered)
            colour = qRgba((qRed(colour) + 3 * qRed(paper)) / 4, (qGreen(colour) + 3 * qGreen(paper)) / 4,
                           (qBlue(colour) + 3 * qBlue(paper)) / 4, 1);
        for (const int graph : selected_)
            layered[graph] = colours.layered(places.size())[graph];
    }
    const double radius = point_radius(places.size(), area);
    if (places.size() > most_vector_points || (places.size() > most_vector_points / 4 && !is_exporting())) {
        Raster raster(painter, area);
        raster.add_dots(places, layered, radius);
        return raster.draw(painter);
    }
    auto order = indices(std::ssize(places));
    std::ranges::sort(order, {}, [&](int graph) { return layered[graph]; });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(radius > 2.5 ? QPen(theme.surface, 0.5) : QPen(Qt::NoPen));
    for (const int graph : order) {
        painter.setBrush(QColor(layered[graph]));
        if (area.contains(places[graph]))
            painter.drawEllipse(places[graph], radius, radius);
    }
}

void MapView::build(QCustomPlot& plot, const Theme& theme) {
    if (!chart_.places)
        return;
    style_axis(*plot.xAxis, theme, chart_.x_label);
    style_axis(*plot.yAxis, theme, chart_.y_label);
    plot.xAxis->setRange(shown_.left(), shown_.right());
    plot.yAxis->setRange(shown_.top(), shown_.bottom());
    const int key_height = qCeil(key_area(plot.viewport(), small_font(), chart_.colours).height()) + 2;
    plot.xAxis->setPadding(key_height);
    const auto colours = std::make_shared<NodeColours>(
        is_exporting() ? chart_.colours.on(recoloured(chart_.colours.scale)) : NodeColours());
    const NodeColours& used = is_exporting() ? *colours : chart_.colours;
    add_painted(*plot.axisRect(), true, [this, theme, colours, &used](QPainter& painter, const QRect& area) {
        paint_points(painter, area, used, theme);
    });
    add_painted(
        *plot.axisRect(), false, [this, theme, key_height, &used, &plot](QPainter& painter, const QRect&) {
            painter.setFont(small_font());
            paint_colour_key(painter,
                             plot.viewport().adjusted(6, plot.viewport().height() - key_height + 3, -6, 0),
                             used, theme);
        });
    overlay_->update();
}

Picture MapView::picture() const {
    const auto twin = std::make_shared<MapView>("");
    twin->chart_ = chart_;
    twin->shown_ = shown_;
    twin->selected_ = selected_;
    return picture_of(twin, 0.9, [chart = chart_] {
        return std::vector<Column>{counting_column("graph", chart.places->rows(),
                                                   chart.names ? *chart.names : std::vector<std::string>()),
                                   {"x", chart.places->column(0)},
                                   {"y", chart.places->column(1)},
                                   chart.colours.column()};
    });
}

void MapView::paint_overlay() {
    if (is_empty() || !chart_.places)
        return;
    const Theme own = theme();
    QPainter painter(overlay_);
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = point_radius(chart_.places->rows(), area()) + 3.5;
    for (const int graph : marked_) {
        painter.setPen(QPen(graph == marked_.front() ? own.text : own.accent, 2));
        if (graph < chart_.places->rows() && area().contains(position_of(graph)))
            painter.drawEllipse(position_of(graph), radius, radius);
    }
    painter.setPen(own.accent);
    painter.setBrush(faded(own.accent, 0.12));
    painter.drawPolygon(lasso_);
    if (hovered_ < 0 || tip_.isEmpty())
        return;
    painter.setFont(small_font());
    const QSizeF words = QFontMetricsF(small_font()).size(0, tip_);
    const QSizeF picture = tip_thumbnail_.deviceIndependentSize();
    QRectF bubble(0, 0, std::max(words.width(), picture.width()) + 12,
                  words.height() + picture.height() + 10);
    bubble.moveBottomLeft(position_of(hovered_) + QPointF(10, -10));
    bubble.translate(bubble.right() > width() ? -bubble.width() - 20 : 0, std::max(0.0, 2 - bubble.top()));
    painter.setPen(own.line);
    painter.setBrush(own.window);
    painter.drawRoundedRect(bubble, 5, 5);
    painter.drawImage(QPointF(bubble.center().x() - picture.width() / 2, bubble.top() + 4), tip_thumbnail_);
    painter.setPen(own.text);
    painter.drawText(bubble.adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom, tip_);
}

int MapView::graph_at(const QPointF& position) {
    const auto places = positions(area());
    return area().contains(position)
               ? nearest_place(places, position, point_radius(places.size(), area()) + 5)
               : -1;
}

void MapView::hover(int graph) {
    if (std::exchange(hovered_, graph) == graph)
        return;
    set_tip(graph, {}, {});
    emit hovered(graph);
}

void MapView::move_view(const QPointF& pixels, double zoom, const QPointF& around) {
    const QRectF own = plot_rect();
    const QPointF unit(shown_.width() / own.width(), -shown_.height() / own.height());
    const auto in_units = [&](const QPointF& way) { return QPointF(way.x() * unit.x(), way.y() * unit.y()); };
    zoom = std::clamp(zoom, shown_.width() / 1e15,
                      shown_.width() / (1e-9 + 1e-6 * std::abs(shown_.center().x())));
    const QPointF centre =
        shown_.center() - in_units(pixels) + in_units(around - own.center()) * (1 - 1 / zoom);
    shown_.setSize(shown_.size() / zoom);
    shown_.moveCenter(centre);
    viewpoint_ =
        QString::asprintf("%.9g,%.9g,%.9g,%.9g", shown_.x(), shown_.y(), shown_.width(), shown_.height());
    hover(-1);
    refresh();
}

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        overlay_->resize(size());
    if (event->type() == QEvent::Leave)
        hover(-1);
    return PlotView::event(event);
}

bool MapView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint)
        paint_overlay();
    return event->type() == QEvent::Paint;
}

void MapView::mousePressEvent(QMouseEvent* event) {
    last_position_ = event->position();
    is_panning_ = event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier);
    lasso_ = is_panning_ ? QPolygonF() : QPolygonF{last_position_};
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (is_empty() || !chart_.places)
        return;
    if (event->buttons() == Qt::NoButton)
        return hover(graph_at(event->position()));
    if (is_panning_)
        return move_view(event->position() - std::exchange(last_position_, event->position()));
    hover(-1);
    if (!lasso_.isEmpty() && QLineF(lasso_.back(), event->position()).length() > 4)
        lasso_.append(event->position());
    overlay_->update();
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    const QPolygonF lasso = std::exchange(lasso_, {});
    overlay_->update();
    if (lasso.isEmpty() || is_empty() || !chart_.places)
        return;
    std::vector<int> graphs;
    if (lasso.size() > 2) {
        const QRegion inside(lasso.toPolygon());
        QImage mask(size(), QImage::Format_Grayscale8);
        mask.fill(0);
        for (const QRect& part : inside& rect())
            for (int y = part.top(); y <= part.bottom(); ++y)
                std::fill_n(mask.scanLine(y) + part.left(), part.width(), 1);
        const QRectF own = area();
        for (int graph = 0; const QPointF& place : positions(own)) {
            if (own.contains(place) &&
                mask.constScanLine(static_cast<int>(place.y()))[static_cast<int>(place.x())] != 0)
                graphs.push_back(graph);
            ++graph;
        }
    } else if (const int graph = graph_at(event->position()); graph >= 0) {
        graphs = {graph};
    }
    const int current = graphs.empty() ? -1 : graphs.front();
    if (event->modifiers().testFlag(Qt::ControlModifier))
        std::ranges::set_union(std::exchange(graphs, {}), selected_, std::back_inserter(graphs));
    emit graphs_selected(graphs, current);
}

void MapView::wheelEvent(QWheelEvent* event) {
    move_view({}, std::pow(1.0015, event->angleDelta().y()), event->position());
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (is_empty() || !chart_.places)
        return PlotView::keyPressEvent(event);
    const auto count = static_cast<int>(chart_.places->rows());
    if (const auto move = view_move(key)) {
        move_view(move->pixels, move->zoom, plot_rect().center());
    } else if (key == Qt::Key_F) {
        fit();
    } else if (key == Qt::Key_N || key == Qt::Key_P) {
        const int next = marked_.empty() ? 0 : (marked_.front() + (key == Qt::Key_N ? 1 : count - 1)) % count;
        emit graphs_selected({next}, next);
        hover(next);
    } else {
        PlotView::keyPressEvent(event);
    }
}

} // namespace heatprint
