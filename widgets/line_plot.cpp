#include "widgets/line_plot.h"

#include <qcustomplot.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace heatprint {
namespace {

/// More marks than this are thinned out; they would only cover one another.
constexpr std::size_t most_marks = 3000;

QCPGraph& add_line(QCustomPlot& plot, const std::vector<double>& x, const std::vector<double>& y,
                   bool is_sorted) {
    QVector<QCPGraphData> points;
    for (std::size_t i = 0; i < y.size(); i += 1 + y.size() / most_marks)
        points.append({x[i], y[i]});
    QCPGraph& graph = *plot.addGraph();
    graph.data()->set(points, is_sorted);
    graph.setAdaptiveSampling(false);
    return graph;
}

/// Less than two decades get ticks between the powers of ten.
class LogTicker final : public QCPAxisTickerLog {
protected:
    QVector<double> createTickVector(double step, const QCPRange& range) override {
        const double decades = std::log10(range.upper / range.lower);
        if (!(decades < 2))
            return QCPAxisTickerLog::createTickVector(step, range);
        QVector<double> ticks;
        for (int decade = 0; decade < 4; ++decade)
            for (const double digit :
                 decades < 0.9 ? std::vector{1., 1.5, 2., 3., 4., 5., 7.} : std::vector{1., 2., 5.})
                ticks.append(digit * std::pow(10, std::floor(std::log10(range.lower)) + decade));
        return ticks;
    }
};

QSharedPointer<QCPAxisTicker> x_ticker(const LineChart& chart) {
    if (chart.logarithmic_x)
        return QSharedPointer<LogTicker>::create();
    if (!chart.whole_x)
        return QSharedPointer<QCPAxisTicker>::create();
    auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    return ticker;
}

QPointF nearest_point(const QRectF& box, QPointF to) {
    return {std::clamp(to.x(), box.left(), box.right()), std::clamp(to.y(), box.top(), box.bottom())};
}

/// A free place for a name: beside its dot, or else the nearest in the area.
std::optional<QRectF> place_for(QSizeF size, QPointF dot, const QRectF& area, const QList<QRectF>& taken) {
    const auto is_free = [&](const QRectF& place) {
        return area.contains(place) && std::ranges::none_of(taken, [&](const QRectF& other) {
                   return other.adjusted(-2, 0, 2, 0).intersects(place);
               });
    };
    for (const auto& [across, down] :
         {std::pair(1, 0), {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}) {
        QRectF place({}, size);
        place.moveCenter(dot + QPointF(across * (size.width() / 2 + 7), down * (size.height() / 2 + 4.5)));
        if (is_free(place))
            return place;
    }
    constexpr int steps = 40;
    const QSizeF step = (area.size() - size) / steps;
    std::optional<QRectF> best;
    double least = HUGE_VAL;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const QRectF place(area.topLeft() + QPointF(column * step.width(), row * step.height()), size);
            if (const double distance = QLineF(dot, nearest_point(place, dot)).length();
                distance < least && is_free(place)) {
                least = distance;
                best = place;
            }
        }
    }
    return best;
}

} // namespace

void LinePlot::show_chart(LineChart chart) {
    chart_ = std::move(chart);
    set_placeholder({});
    refresh();
}

Picture LinePlot::picture() const {
    const auto twin = std::make_shared<LinePlot>("");
    twin->chart_ = chart_;
    return picture_of(twin, 0.68, [chart = chart_] {
        std::vector<Column> columns{
            {"series"}, {chart.x_label.toStdString()}, {chart.y_label.toStdString()}, {"low"}, {"high"}};
        for (const Series& series : chart.series) {
            const std::size_t number = columns[0].categories.size();
            const std::size_t rows = columns[0].values.size() + series.y.size();
            columns[0].values.resize(rows, static_cast<double>(number));
            columns[0].categories.push_back(series.name.isEmpty() ? std::to_string(number)
                                                                  : series.name.toStdString());
            for (int i = 0; const auto* values : {&series.x, &series.y, &series.low, &series.high}) {
                std::ranges::copy(*values, std::back_inserter(columns[++i].values));
                columns[i].values.resize(rows, missing);
            }
        }
        return columns;
    });
}

void LinePlot::build(QCustomPlot& plot, const Theme& theme) {
    using Style = Series::Style;
    style_axis(*plot.xAxis, theme, chart_.x_label);
    style_axis(*plot.yAxis, theme, chart_.y_label);
    plot.xAxis->setScaleType(chart_.logarithmic_x ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    plot.xAxis->setTicker(x_ticker(chart_));
    plot.yAxis->setScaleType(chart_.logarithmic_y ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    plot.yAxis->setTicker(x_ticker({.logarithmic_x = chart_.logarithmic_y}));
    plot.yAxis->ticker()->setTickCount(plot.viewport().height() < 220 ? 3 : 5);
    double last_x = 0;
    for (const Series& series : chart_.series) {
        last_x = std::max(last_x, range_of(series.x).high);
        const QColor colour = series.colour.isValid() ? series.colour : theme.text;
        if (!series.low.empty()) {
            QCPGraph& low = add_line(plot, series.x, series.low, true);
            QCPGraph& high = add_line(plot, series.x, series.high, true);
            low.setPen(Qt::NoPen);
            high.setPen(Qt::NoPen);
            high.setBrush(faded(colour, 0.16));
            high.setChannelFillGraph(&low);
        }
        QCPGraph& line = add_line(plot, series.x, series.y, series.style != Style::dots);
        line.setPen(series.style == Style::faint
                        ? QPen(faded(colour, 0.25), 1)
                        : QPen(colour, series.style == Style::bold ? 2 : 1.3,
                               series.style == Style::dashed ? Qt::DashLine : Qt::SolidLine));
        if (series.style == Style::dots || series.y.size() == 1) {
            line.setLineStyle(QCPGraph::lsNone);
            line.setScatterStyle({QCPScatterStyle::ssCircle, Qt::transparent, faded(colour, 0.6), 5});
        }
        if (series.style == Style::named_dot)
            line.setScatterStyle({QCPScatterStyle::ssCircle, theme.surface, colour, 9});
        else
            add_to_legend(line, series.name);
    }
    plot.rescaleAxes();
    if (chart_.whole_x)
        plot.xAxis->setRange(1, std::max(is_exporting() ? 2.0 : 5.0, last_x));
    if (chart_.y_range)
        plot.yAxis->setRange(chart_.y_range->low, chart_.y_range->high);
    plot.yAxis->scaleRange(1.08);
    if (!chart_.series.empty() && chart_.series.front().style == Style::named_dot) {
        plot.xAxis->scaleRange(1.2);
        plot.yAxis->scaleRange(1.15);
        add_painted(*plot.axisRect(), false, [this, &plot, theme](QPainter& painter, const QRect& inside) {
            paint_names(painter, inside, plot, theme);
        });
    }
    if (!std::isnan(chart_.marker) && !is_exporting()) {
        auto* marker = new QCPItemStraightLine(&plot);
        marker->point1->setCoords(chart_.marker, 0);
        marker->point2->setCoords(chart_.marker, 1);
        marker->setPen(QPen(theme.accent, 1.5));
    }
}

// Each name takes the best free place, with a line to its dot if that is far.
void LinePlot::paint_names(QPainter& painter, const QRect& inside, const QCustomPlot& plot,
                           const Theme& theme) const {
    QList<QRectF> taken;
    for (const Series& series : chart_.series)
        taken.append(
            {plot.xAxis->coordToPixel(series.x[0]) - 4, plot.yAxis->coordToPixel(series.y[0]) - 4, 8, 8});
    painter.setFont(small_font());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; const Series& series : chart_.series) {
        const QSizeF size = QFontMetricsF(painter.fontMetrics()).size(Qt::TextSingleLine, series.name);
        const QPointF dot = taken[i++].center();
        const auto free = place_for(size, dot, inside, taken);
        if (!free)
            continue;
        painter.setPen(QPen(series.colour, 0.8));
        if (const QLineF leader(dot, nearest_point(*free, dot)); leader.length() > 9)
            painter.drawLine(leader);
        painter.setPen(theme.text);
        painter.drawText(*free, Qt::AlignCenter | Qt::TextDontClip, series.name);
        taken.append(*free);
    }
}

void LinePlot::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void LinePlot::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && !is_empty())
        emit pointed_at(plot().xAxis->pixelToCoord(event->position().x()));
}

} // namespace heatprint
