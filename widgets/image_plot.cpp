#include "widgets/image_plot.h"

#include "widgets/graph_painting.h"
#include "widgets/raster.h"
#include "widgets/text.h"

#include <qcustomplot.h>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

/// Labels as many cells of an axis as its length in pixels has room for.
class CellTicker final : public QCPAxisTicker {
public:
    /// Several panels give their `shared_length`, so that all get the same labels and keep their far end
    /// clear.
    CellTicker(const QCPAxis& axis, QStringList texts, int shared_length)
        : axis_(axis), texts_(std::move(texts)), shared_length_(shared_length) {}

protected:
    QVector<double> createTickVector(double /*step*/, const QCPRange& /*range*/) override {
        const QFontMetrics metrics(axis_.tickLabelFont());
        const bool is_horizontal = axis_.orientation() == Qt::Horizontal;
        int size = metrics.height();
        for (qsizetype i = 0; is_horizontal && i < texts_.size(); i += 1 + texts_.size() / 40)
            size = std::max(size, metrics.horizontalAdvance(texts_[i]) + 8);
        const int room = std::max(1, (shared_length_ > 0 ? shared_length_
                                      : is_horizontal    ? axis_.axisRect()->width()
                                                         : axis_.axisRect()->height()) /
                                         size);
        const int gaps = std::clamp(room - 1, 1, 6);
        const qsizetype step = texts_.size() <= room ? 1
                               : shared_length_ > 0 && is_horizontal
                                   ? (texts_.size() - 1) / std::min(room, 6) + 1
                                   : (texts_.size() - 2) / gaps + 1;
        QVector<double> ticks;
        for (qsizetype i = 0;
             i < texts_.size() - (shared_length_ > 0 && is_horizontal && texts_.size() > 2 ? 1 : 0);
             i += step)
            ticks.append(static_cast<double>(i));
        return ticks;
    }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return QFontMetrics(axis_.tickLabelFont()).elidedText(texts_.value(qRound(tick)), Qt::ElideRight, 90);
    }

private:
    const QCPAxis& axis_;
    QStringList texts_;
    int shared_length_;
};

Column axis_column(const ImageAxis& axis, const std::vector<int>& cells) {
    Column column{axis.label.toStdString()};
    for (const int cell : cells)
        column.values.push_back(axis.values.empty() || !axis.names.isEmpty() ? cell : axis.values[cell]);
    for (const QString& name : !axis.names.isEmpty() ? axis.names
                               : axis.values.empty() ? axis.ticks
                                                     : QStringList())
        column.categories.push_back(name.toStdString());
    return column;
}

std::vector<Column> chart_numbers(const ImageChart& chart) {
    std::vector<int> rows;
    std::vector<int> columns;
    for (int row = 0; row < chart.y.ticks.size(); ++row) {
        for (int column = 0; column < chart.x.ticks.size(); ++column) {
            rows.push_back(row);
            columns.push_back(column);
        }
    }
    std::vector table{axis_column(chart.y, rows), axis_column(chart.x, columns)};
    for (const ImagePanel& panel : chart.panels)
        table.push_back({(panel.title.isEmpty() ? chart.value_label : panel.title).toStdString(),
                         {panel.cells.flat().begin(), panel.cells.flat().end()}});
    return table;
}

int panel_columns(int count) {
    return count <= 4 ? count : static_cast<int>(std::ceil(std::sqrt(1.5 * count)));
}

QCPAxis* x_of(const QCPAxisRect& rect) {
    return rect.axis(QCPAxis::atBottom);
}

QCPAxis* y_of(const QCPAxisRect& rect) {
    return rect.axis(QCPAxis::atLeft);
}

void attach(QCPAbstractItem& item, QCPAxisRect& rect) {
    item.setClipAxisRect(&rect);
    for (QCPItemPosition* position : item.positions())
        position->setAxes(x_of(rect), y_of(rect));
}

} // namespace

ImagePlot::ImagePlot(const char* name)
    : PlotView(name), grid_(new QCPLayoutGrid), bar_(new QCPAxisRect(&plot(), false)) {
    setFocusPolicy(Qt::StrongFocus);
    QCPLayoutGrid& layout = *plot().plotLayout();
    layout.remove(plot().axisRect());
    layout.addElement(1, 0, grid_);
    layout.addElement(1, 1, bar_);
    layout.setColumnSpacing(0);
    grid_->setRowSpacing(0);
    grid_->setColumnSpacing(0);
    bar_->addAxis(QCPAxis::atRight)->grid()->setVisible(false);
    bar_->setMinimumMargins({6, 6, 0, 6});
    bar_->setMinimumSize(9, 10);
    bar_->setMaximumSize(9, QWIDGETSIZE_MAX);
}

void ImagePlot::show_chart(ImageChart chart) {
    chart_ = std::move(chart);
    set_placeholder({});
    refresh();
}

Picture ImagePlot::picture_of(const ImageChart& chart) {
    const auto twin = std::make_shared<ImagePlot>("");
    twin->chart_ = chart;
    const auto count = static_cast<int>(chart.panels.size());
    const int columns = panel_columns(count);
    const int rows = (count - 1) / columns + 1;
    Picture whole = PlotView::picture_of(twin, count > 1 ? 1.1 * rows / columns : 0.68,
                                         [chart] { return chart_numbers(chart); });
    whole.least = whole.least.expandedTo({100 + 80 * columns, 60 + 80 * rows});
    if (const auto classes = static_cast<int>(chart.x.ticks.size()); chart.decimals && classes <= 20)
        whole.least = whole.least.expandedTo({110 + 24 * classes, 50 + 14 * classes});
    for (const ImagePanel& panel : std::span(chart.panels).first(count > 1 ? count : 0)) {
        ImageChart alone = chart;
        alone.panels = {{.cells = panel.cells}};
        Picture& part = whole.parts.emplace_back(picture_of(alone));
        part.title = panel.title;
        part.least = {156, 115};
    }
    return whole;
}

void ImagePlot::arrange(QCustomPlot& plot, int columns) {
    if (rects_.size() == chart_.panels.size() && columns_ == columns)
        return;
    columns_ = columns;
    bar_->setMarginGroup(QCP::msAll, nullptr);
    grid_->clear();
    rects_.clear();
    qDeleteAll(plot.findChildren<QCPMarginGroup*>());
    QCPMarginGroup* heights = nullptr;
    for (int i = 0; i < std::ssize(chart_.panels); ++i) {
        heights = i % columns == 0 ? new QCPMarginGroup(&plot) : heights;
        auto* rect = rects_.emplace_back(new QCPAxisRect(&plot));
        grid_->addElement(i / columns, i % columns, rect);
        rect->setMinimumMargins({2, 6, 4, 2});
        rect->setMinimumSize(10, 10);
        rect->setMarginGroup(QCP::msTop | QCP::msBottom, heights);
        bar_->setMarginGroup(i < columns ? QCP::msTop | QCP::msBottom : QCP::MarginSides(QCP::msBottom),
                             heights);
        for (QCPAxis* axis : rect->axes())
            axis->setLayer("axes");
    }
}

void ImagePlot::build(QCustomPlot& plot, const Theme& theme) {
    const auto count = static_cast<int>(chart_.panels.size());
    const int columns = panel_columns(count);
    arrange(plot, columns);
    QCPAxis& key = *bar_->axis(QCPAxis::atRight);
    style_axis(key, theme, chart_.value_label);
    key.ticker()->setTickCount(4);
    key.setBasePen(Qt::NoPen);
    key.setRange(chart_.scale.range.low, chart_.scale.range.high);
    add_painted(*bar_, true, [scale = recoloured(chart_.scale)](QPainter& painter, const QRect& area) {
        QLinearGradient ramp = colour_ramp(scale, area);
        ramp.setStart(area.bottomLeft());
        ramp.setFinalStop(area.topLeft());
        painter.fillRect(area, ramp);
    });
    for (int i = 0; i < count; ++i)
        build_panel(plot, theme, i, columns);
    // Ticks follow the room that a layout leaves. Axis labels take theirs from the outer panels, and the
    // stretch gives it back, so that all are alike.
    for (int pass = 0; (count > 1 || is_exporting()) && pass < 2; ++pass) {
        plot.plotLayout()->setOuterRect(plot.viewport());
        for (const auto phase :
             {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
            plot.plotLayout()->update(phase);
        const auto outer = [](int margins, int whole, int parts) {
            return 1 + margins / std::max(10.0, (whole - margins) / static_cast<double>(parts));
        };
        grid_->setColumnStretchFactor(
            0, outer(rects_.front()->margins().left() - 2, grid_->rect().width(), columns));
        grid_->setRowStretchFactor(grid_->rowCount() - 1, outer(rects_.back()->margins().bottom() - 2,
                                                                grid_->rect().height(), grid_->rowCount()));
    }
}

void ImagePlot::build_panel(QCustomPlot& plot, const Theme& theme, int index, int columns) {
    const ImagePanel& panel = chart_.panels[index];
    QCPAxisRect& rect = *rects_[index];
    const auto width = static_cast<int>(panel.cells.columns());
    const auto height = static_cast<int>(panel.cells.rows());
    const int last_row = (static_cast<int>(rects_.size()) - 1) / columns;
    const auto set_up = [&](QCPAxis& axis, const ImageAxis& about, int cells, bool has_ticks,
                            bool has_label) {
        style_axis(axis, theme, has_label ? about.label : QString());
        const bool is_across = axis.orientation() == Qt::Horizontal;
        const int parts = is_across ? columns : last_row + 1;
        const int length =
            is_across ? plot.viewport().width() - 100 : plot.viewport().height() - 40 - 24 * parts;
        axis.setTicker(QSharedPointer<CellTicker>::create(axis, about.ticks,
                                                          parts > 1 ? std::max(1, length / parts) : 0));
        axis.setTicks(has_ticks);
        axis.setTickLabels(has_ticks);
        axis.setRange(-0.5, cells - 0.5);
        axis.grid()->setVisible(false);
    };
    set_up(*x_of(rect), chart_.x, width, index / columns == last_row,
           index / columns == last_row &&
               (columns <= 2 || index % columns == (static_cast<int>(rects_.size()) - 1) % columns / 2));
    set_up(*y_of(rect), chart_.y, height, index % columns == 0, index == last_row / 2 * columns);
    y_of(rect)->setRangeReversed(chart_.decimals.has_value());

    QCPAxis& top = *rect.axis(QCPAxis::atTop);
    style_axis(top, theme,
               QFontMetrics(small_font())
                   .elidedText(panel.title, Qt::ElideRight, (plot.viewport().width() - 90) / columns));
    top.setVisible(!panel.title.isEmpty());
    top.setTicks(false);
    top.setTickLabels(false);
    top.setLabelColor(theme.text);
    top.setBasePen(panel.colour.isValid() ? QPen(panel.colour, 4, Qt::SolidLine, Qt::FlatCap)
                                          : QPen(Qt::NoPen));

    add_painted(rect, true,
                [cells = panel.cells, scale = recoloured(chart_.scale),
                 top_down = chart_.decimals.has_value()](QPainter& painter, const QRect& area) {
                    paint_cells(painter, area, cells, scale, top_down);
                });
    if (chart_.decimals)
        write_values(plot, rect, panel.cells);
    mark(plot, rect, index == 0);
}

void ImagePlot::mark(QCustomPlot& plot, QCPAxisRect& rect, bool with_tracks) const {
    const QColor ink = chart_.scale.map == ColourMap::diverging ? Qt::black : Qt::white;
    const auto frame = [&](double bottom, double top, const QPen& pen) {
        auto* item = new QCPItemRect(&plot);
        attach(*item, rect);
        item->topLeft->setCoords(chart_.cursor.x() - 0.5, top + 0.5);
        item->bottomRight->setCoords(chart_.cursor.x() + 0.5, bottom - 0.5);
        item->setPen(pen);
    };
    const bool has_cursor = chart_.cursor.x() >= 0 && !is_exporting();
    if (has_cursor && !chart_.decimals)
        frame(-1, static_cast<double>(chart_.y.ticks.size()), QPen(faded(ink, 0.5), 1));
    if (has_cursor && chart_.cursor.y() >= 0)
        frame(chart_.cursor.y(), chart_.cursor.y(), QPen(chart_.decimals ? Theme::dark().accent : ink, 2));
    for (std::size_t i = 0; with_tracks && i < chart_.tracks.size(); ++i) {
        QCPGraph* line = plot.addGraph(x_of(rect), y_of(rect));
        for (std::size_t column = 0; column < chart_.tracks[i].size(); ++column)
            line->addData(static_cast<double>(column), chart_.tracks[i][column]);
        line->setPen(QPen(Theme::dark().accent, chart_.tracks.size() > 8 ? 1 : 1.6));
    }
}

void ImagePlot::write_values(QCustomPlot& plot, QCPAxisRect& rect, const Grid<float>& cells) const {
    const QFontMetrics metrics(small_font());
    const int widest =
        metrics.horizontalAdvance(fixed_number(std::ranges::max(cells.flat()), chart_.decimals.value_or(0)));
    if (cells.rows() * metrics.height() > plot.viewport().height() - 30 ||
        cells.columns() * widest > plot.viewport().width() - 100)
        return;
    for (int row = 0; row < cells.rows(); ++row) {
        for (int column = 0; column < cells.columns(); ++column) {
            auto* text = new QCPItemText(&plot);
            attach(*text, rect);
            text->position->setCoords(column, row);
            text->setText(fixed_number(cells(row, column), chart_.decimals.value_or(0)));
            text->setFont(small_font());
            text->setColor(ink_on(recoloured(chart_.scale).colour(cells(row, column))));
        }
    }
}

QPoint ImagePlot::cell_position(int row, int column) {
    std::ignore = plot();
    return QPointF(x_of(*rects_.front())->coordToPixel(column), y_of(*rects_.front())->coordToPixel(row))
        .toPoint();
}

void ImagePlot::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void ImagePlot::mouseMoveEvent(QMouseEvent* event) {
    const auto found = std::ranges::find(rects_, plot().axisRectAt(event->position()));
    if (is_empty() || found == rects_.end() || !(*found)->rect().contains(event->pos()))
        return QToolTip::hideText();
    const Grid<float>& cells = chart_.panels[found - rects_.begin()].cells;
    const int column = std::clamp(qRound(x_of(**found)->pixelToCoord(event->position().x())), 0,
                                  static_cast<int>(cells.columns()) - 1);
    const int row = std::clamp(qRound(y_of(**found)->pixelToCoord(event->position().y())), 0,
                               static_cast<int>(cells.rows()) - 1);
    if (event->buttons().testFlag(Qt::LeftButton)) {
        emit cell_picked(row, column);
        return;
    }
    const auto line = [](const ImageAxis& axis, int cell) {
        return tr("%1: %2").arg(axis.label, axis.names.value(cell, axis.ticks.value(cell)));
    };
    const QStringList lines{tr("%1: %2").arg(chart_.value_label, short_number(cells(row, column))),
                            line(chart_.x, column), line(chart_.y, row)};
    QToolTip::showText(event->globalPosition().toPoint(), plain_tooltip(lines.join('\n')), this);
}

void ImagePlot::keyPressEvent(QKeyEvent* event) {
    const int up = chart_.decimals ? -1 : 1;
    const QMap<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, up}}, {Qt::Key_Down, {0, -up}}};
    if (is_empty() || !steps.contains(event->key()))
        return PlotView::keyPressEvent(event);
    const QPoint next = chart_.cursor + steps[event->key()];
    emit cell_picked(std::clamp(next.y(), 0, static_cast<int>(chart_.y.ticks.size()) - 1),
                     std::clamp(next.x(), 0, static_cast<int>(chart_.x.ticks.size()) - 1));
}

} // namespace heatprint
