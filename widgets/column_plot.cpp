#include "widgets/column_plot.h"

#include "engine/features/histogram/histogram.h"
#include "widgets/colour_map.h"

#include <qcustomplot.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace heatprint {
namespace {

// The hidden right axis runs from 0 to 1 over the plot's height, and places all but the bars.
constexpr double handle_level = 0.94;
constexpr double kernel_base = 0.74;
constexpr double bars_top = 0.69;
constexpr double bars_bottom = 0.1;
constexpr double rug_level = 0.04;
constexpr double grab_pixels = 6;
constexpr std::size_t most_rug_marks = 1500;

QCPGraph& add_dots(QCustomPlot& plot, std::span<const float> positions, double level,
                   const QCPScatterStyle& style) {
    QVector<QCPGraphData> points;
    for (std::size_t i = 0; i < positions.size(); i += 1 + positions.size() / most_rug_marks)
        points.append(
            {std::clamp<double>(positions[i], plot.xAxis->range().lower, plot.xAxis->range().upper), level});
    QCPGraph& graph = *plot.addGraph(plot.xAxis, plot.yAxis2);
    graph.data()->set(points);
    graph.setLineStyle(QCPGraph::lsNone);
    graph.setScatterStyle(style);
    return graph;
}

QCPScatterStyle tick_mark(const QPen& pen) {
    QPainterPath path({0, -4});
    path.lineTo(0, 4);
    return {path, pen};
}

} // namespace

ColumnPlot::ColumnPlot(const char* name) : PlotView(name) {
    setFocusPolicy(Qt::StrongFocus);
}

void ColumnPlot::show_chart(ColumnChart chart) {
    chart_ = std::move(chart);
    // The axis holds still under a drag.
    if (!drag_) {
        const Range centres = range_of(chart_.bins.centres.column(chart_.point));
        Range range{chart_.bins.low[chart_.point], chart_.bins.high[chart_.point]};
        if (!chart_.bins.clamps && chart_.bins.ranks.empty() && centres.length() > 0)
            range = centres;
        range = {std::min(range.low, centres.low), std::max(range.high, centres.high)};
        const double margin = std::max(0.04, 0.6 / static_cast<double>(chart_.bins.count()));
        shown_ = {range.at(-margin), range.at(1 + margin)};
    }
    set_placeholder({});
    refresh();
}

void ColumnPlot::build(QCustomPlot& plot, const Theme& theme) {
    if (chart_.bins.count() == 0)
        return;
    style_axis(*plot.xAxis, theme, chart_.x_label);
    style_axis(*plot.yAxis, theme, chart_.y_label);
    plot.xAxis->grid()->setVisible(false);
    plot.xAxis->setRange(shown_.low, shown_.high);
    plot.yAxis2->setRange(0, 1);
    add_bars(plot, theme);
    add_kernels(plot, chart_.bins, QPen(faded(theme.muted, 0.75), 1), QPen(theme.accent, 2),
                chart_.bars.size() > 3 ? QString() : tr("bins"));
    if (chart_.learnt)
        add_kernels(plot, *chart_.learnt, QPen(category_colour(2), 1.2), QPen(category_colour(2), 1.2),
                    tr("learnt"));
    add_marks(plot, theme);
}

void ColumnPlot::add_bars(QCustomPlot& plot, const Theme& theme) {
    const auto centres = chart_.bins.centres.column(chart_.point);
    const double width =
        0.75 * shown_.length() / static_cast<double>((centres.size() + 1) * chart_.bars.size());
    Range heights{0, 1e-9};
    for (std::size_t i = 0; i < chart_.bars.size(); ++i) {
        const BarSeries& series = chart_.bars[i];
        auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
        const double offset =
            (static_cast<double>(i) - static_cast<double>(chart_.bars.size() - 1) / 2) * width;
        for (std::size_t bin = 0; bin < centres.size(); ++bin)
            bars->addData(centres[bin] + offset, series.heights[bin]);
        bars->setWidth(width);
        bars->setPen(Qt::NoPen);
        bars->setBrush(series.colour.isValid() ? series.colour : faded(theme.muted, 0.8));
        add_to_legend(*bars, series.name);
        const Range own = range_of(series.heights);
        heights = {std::min(heights.low, own.low), std::max(heights.high, own.high)};
    }
    const double scale = 1 / (bars_top - bars_bottom);
    plot.yAxis->setRange(heights.at(-bars_bottom * scale), heights.at((1 - bars_bottom) * scale));

    // Ticks only where there are bars.
    QCPAxisTicker even;
    even.setTickCount(3);
    QVector<double> ticks;
    QVector<QString> labels;
    even.generate({heights.low, heights.high}, locale(), 'g', 3, ticks, nullptr, &labels);
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    if (heights.length() > 1e-6)
        ticker->setTicks(ticks, labels);
    plot.yAxis->setTicker(ticker);
}

void ColumnPlot::add_kernels(QCustomPlot& plot, const ChannelBins& bins, const QPen& pen,
                             const QPen& chosen_pen, const QString& name) {
    const auto grid = evenly_spaced(shown_, 600);
    const std::vector<float> positions(grid.begin(), grid.end());
    const Grid<float> weights = bin_weights(bins, chart_.point, positions, false);
    const double scale = (handle_level - kernel_base) / std::max(1e-6F, std::ranges::max(weights.flat()));
    for (int bin = 0; bin < weights.rows(); ++bin) {
        const auto row = weights.row(bin);
        const auto matters = [&](std::size_t i) { return i < row.size() && std::abs(row[i]) > 0.002F; };
        QCPGraph& curve = *plot.addGraph(plot.xAxis, plot.yAxis2);
        for (std::size_t i = 0; i < row.size(); ++i)
            if (matters(i - 1) || matters(i) || matters(i + 1))
                curve.addData(grid[i], kernel_base + scale * row[i]);
        curve.setAdaptiveSampling(false);
        curve.setPen(bin == chart_.chosen_bin ? chosen_pen : pen);
        if (bin == (chart_.chosen_bin == 0 ? 1 : 0))
            add_to_legend(curve, name);
    }
}

void ColumnPlot::add_marks(QCustomPlot& plot, const Theme& theme) {
    if (!chart_.rug.empty())
        add_to_legend(add_dots(plot, chart_.rug, rug_level, tick_mark(QPen(faded(theme.text, 0.55), 1))),
                      tr("nodes"));
    if (!chart_.selected_rug.empty())
        add_to_legend(add_dots(plot, chart_.selected_rug, rug_level, tick_mark(QPen(theme.accent, 2.5))),
                      tr("selected"));
    if (!is_exporting()) {
        const auto centres = chart_.bins.centres.column(chart_.point);
        add_dots(plot, std::vector<float>(centres.begin(), centres.end()), handle_level,
                 {QCPScatterStyle::ssCircle, theme.muted, theme.surface, 5});
    }
    if (const int bin = chart_.chosen_bin; bin >= 0 && !is_exporting()) {
        const auto at = [&](double widths) {
            return static_cast<float>(centre(bin) + widths * width_of(bin));
        };
        add_dots(plot, std::array{at(0)}, handle_level,
                 {QCPScatterStyle::ssCircle, theme.accent, theme.accent, 8});
        add_dots(plot, std::array{at(-1), at(1)}, (handle_level + kernel_base) / 2,
                 {QCPScatterStyle::ssDiamond, theme.accent, theme.surface, 7});
    }
    if (!chart_.warning.isEmpty()) {
        auto* text = new QCPItemText(&plot);
        text->position->setType(QCPItemPosition::ptAxisRectRatio);
        text->position->setCoords(0.5, 1 - bars_top);
        text->setPositionAlignment(Qt::AlignHCenter | Qt::AlignTop);
        text->setText(chart_.warning);
        text->setFont(small_font());
        text->setColor(theme.warning);
        text->setBrush(faded(theme.surface, 0.85));
        text->setPadding({4, 1, 4, 1});
    }
}

Picture ColumnPlot::picture() const {
    const auto twin = std::make_shared<ColumnPlot>("");
    twin->show_chart(chart_);
    return picture_of(twin, 0.68, [chart = chart_] {
        std::vector<Column> columns{counting_column("bin", chart.bins.count()),
                                    {"centre", chart.bins.centres.column(chart.point)},
                                    {"width", chart.bins.widths.column(chart.point)}};
        for (const BarSeries& bars : chart.bars)
            columns.push_back({bars.name.toStdString(), bars.heights});
        return columns;
    });
}

QPoint ColumnPlot::handle_position(double value) {
    return QPointF(plot().xAxis->coordToPixel(value), plot().yAxis2->coordToPixel(handle_level)).toPoint();
}

ColumnPlot::Drag ColumnPlot::grab(const QMouseEvent& event) {
    const double x = plot().xAxis->pixelToCoord(event.position().x());
    int bin = std::ranges::min(indices(chart_.bins.count()), {},
                               [&](int own) { return std::abs(centre(own) - x); });
    bool changes_width = event.modifiers().testFlag(Qt::ShiftModifier);
    for (const int side : {-1, 1}) {
        if (chart_.chosen_bin < 0)
            break;
        const QPointF handle(
            plot().xAxis->coordToPixel(centre(chart_.chosen_bin) + side * width_of(chart_.chosen_bin)),
            plot().yAxis2->coordToPixel((handle_level + kernel_base) / 2));
        if (QLineF(handle, event.position()).length() <= grab_pixels) {
            bin = chart_.chosen_bin;
            changes_width = true;
        }
    }
    return {bin, changes_width, x, centre(bin), width_of(bin)};
}

void ColumnPlot::mousePressEvent(QMouseEvent* event) {
    if (is_empty() || event->button() != Qt::LeftButton)
        return;
    drag_ = grab(*event);
    emit bin_picked(drag_->bin);
}

void ColumnPlot::mouseMoveEvent(QMouseEvent* event) {
    if (is_empty())
        return;
    if (!drag_)
        return setCursor(grab(*event).changes_width ? Qt::SplitHCursor : Qt::OpenHandCursor);
    const double pixel = shown_.length() / plot().axisRect()->width();
    const double moved =
        std::clamp(plot().xAxis->pixelToCoord(event->position().x()), shown_.low, shown_.high) -
        drag_->pressed_at;
    if (!drag_->has_moved && std::abs(moved) < 3 * pixel)
        return;
    if (!std::exchange(drag_->has_moved, true))
        emit drag_started();
    const Drag drag = *drag_;
    const double outwards = drag.pressed_at < drag.centre - pixel ? -moved : moved;
    emit bin_moved(drag.bin, drag.centre + (drag.changes_width ? 0 : moved),
                   drag.changes_width ? std::max(pixel / 2, drag.width + outwards) : drag.width);
}

void ColumnPlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const auto drag = std::exchange(drag_, std::nullopt); drag && drag->has_moved)
        emit drag_finished();
}

void ColumnPlot::keyPressEvent(QKeyEvent* event) {
    const int across = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    const int up = event->key() == Qt::Key_Up ? 1 : event->key() == Qt::Key_Down ? -1 : 0;
    if (is_empty() || (across == 0 && up == 0))
        return PlotView::keyPressEvent(event);
    if (const int bin = chart_.chosen_bin;
        bin >= 0 && (up != 0 || event->modifiers().testFlag(Qt::ShiftModifier)))
        emit bin_moved(bin, centre(bin) + across * shown_.length() / 100, width_of(bin) * std::pow(1.1, up));
    else
        emit bin_picked(std::clamp(bin + across, 0, static_cast<int>(chart_.bins.count()) - 1));
}

} // namespace heatprint
