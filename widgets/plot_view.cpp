#include "widgets/plot_view.h"

#include <qcustomplot.h>

#include <numeric>
#include <utility>

namespace heatprint {

namespace {

class PaintedItem final : public QCPAbstractItem {
public:
    PaintedItem(QCustomPlot* plot, std::function<void(QPainter&, const QRect&)> paint)
        : QCPAbstractItem(plot), paint_(std::move(paint)) {}

    double selectTest(const QPointF& /*position*/, bool /*only_selectable*/,
                      QVariant* /*details*/) const override {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override { paint_(*painter, clipAxisRect()->rect()); }

private:
    std::function<void(QPainter&, const QRect&)> paint_;
};

/// The most entries on a line with which a legend, now on one line, is no wider than `room`.
int fitting_columns(const QCPLegend& legend, int room) {
    for (int columns = legend.itemCount(); columns > 1; --columns) {
        std::vector<int> widths(columns, 0);
        for (int i = 0; i < legend.itemCount(); ++i)
            widths[i % columns] =
                std::max(widths[i % columns],
                         static_cast<QCPLayoutElement*>(legend.item(i))->minimumOuterSizeHint().width() +
                             legend.columnSpacing());
        if (std::accumulate(widths.begin(), widths.end(), 0) < room)
            return columns;
    }
    return 1;
}

} // namespace

PlotView::PlotView(const char* name) : View(name), plot_(new QCustomPlot(this)) {
    // The view takes the mouse and keys itself, so that the plot stays a picture.
    plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setAutoAddPlottableToLegend(false);
    plot_->lower();
    setMouseTracking(true);

    QCPLegend* legend = plot_->legend;
    plot_->plotLayout()->insertRow(0);
    // Beside a spacer, or an empty legend would limit the plot to its own width.
    auto* header = new QCPLayoutGrid;
    plot_->plotLayout()->addElement(0, 0, header);
    header->addElement(0, 0, new QCPLayoutElement(plot_));
    header->addElement(0, 1, legend);
    header->setColumnStretchFactor(1, 0.001);
    plot_->plotLayout()->setRowStretchFactor(0, 0.001);
    plot_->plotLayout()->setRowSpacing(0);
    plot_->axisRect()->setMinimumMargins({4, 6, 12, 2});
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setIconSize(14, 9);
    legend->setIconTextPadding(4);
    legend->setRowSpacing(0);
    legend->setColumnSpacing(8);
    legend->setFillOrder(QCPLegend::foColumnsFirst);
}

QCustomPlot& PlotView::plot() {
    if (std::exchange(is_stale_, false)) {
        rebuild(theme(), width());
        plot_->replot(QCustomPlot::rpQueuedRefresh);
    }
    return *plot_;
}

void PlotView::refresh() {
    if (!std::exchange(is_stale_, true))
        QTimer::singleShot(0, this, [this] {
            if (isVisible())
                std::ignore = plot();
        });
}

void PlotView::rebuild(const Theme& theme, int width) {
    // A wrapped legend has empty cells, which it would go on counting as items.
    plot_->legend->setWrap(0);
    plot_->legend->clearItems();
    plot_->clearPlottables();
    plot_->clearItems();
    plot_->setBackground(theme.surface);
    QCPLegend& legend = *plot_->legend;
    legend.setFont(small_font());
    legend.setTextColor(theme.text);
    build(*plot_, theme);

    legend.setWrap(fitting_columns(legend, width - 24));
    legend.setFillOrder(QCPLegend::foColumnsFirst, true);
    legend.setMargins(legend.itemCount() > 0 ? QMargins(0, 1, 8, 0) : QMargins());
    legend.setVisible(legend.itemCount() > 0);
}

Picture PlotView::picture_of(const std::shared_ptr<PlotView>& twin, double aspect,
                             std::function<std::vector<Column>()> numbers) {
    return {.aspect = aspect,
            .draw =
                [twin](const Canvas& canvas, const QRect& area) {
                    const QScopedValueRollback exporting(twin->canvas_, &canvas);
                    canvas.painter.translate(area.topLeft());
                    twin->plot_->setViewport({{}, area.size()});
                    twin->rebuild(canvas.theme, area.width());
                    twin->plot_->setBackground(Qt::NoBrush);
                    twin->plot_->toPainter(&canvas.plot_painter, area.width(), area.height());
                },
            .numbers = std::move(numbers)};
}

QRectF PlotView::plot_rect() const {
    return plot_->axisRect()->rect();
}

void PlotView::add_painted(QCPAxisRect& axes, bool clipped,
                           std::function<void(QPainter&, const QRect&)> paint) {
    auto* item = new PaintedItem(plot_, std::move(paint));
    item->setClipAxisRect(&axes);
    item->setClipToAxisRect(clipped);
}

void PlotView::style_axis(QCPAxis& axis, const Theme& theme, const QString& label) const {
    axis.setLabel(label);
    axis.setLabelFont(small_font());
    axis.setTickLabelFont(small_font());
    axis.setLabelColor(theme.muted);
    axis.setTickLabelColor(theme.muted);
    axis.setBasePen(QPen(theme.line));
    axis.setTickPen(QPen(faded(theme.muted, 0.6)));
    axis.setSubTicks(false);
    axis.setTickLength(0, 3);
    axis.setTickLabelPadding(2);
    axis.setLabelPadding(axis.orientation() == Qt::Vertical ? 5 : 2);
    axis.setNumberFormat("g");
    axis.setNumberPrecision(6);
    axis.grid()->setPen(QPen(faded(theme.line, 0.5)));
    axis.grid()->setZeroLinePen(QPen(theme.line));
}

void PlotView::add_to_legend(QCPAbstractPlottable& plottable, const QString& name) {
    constexpr int most_entries = 18;
    if (name.isEmpty() || plot_->legend->itemCount() >= most_entries)
        return;
    plottable.setName(QFontMetrics(small_font()).elidedText(name, Qt::ElideRight, 170));
    plottable.addToLegend();
}

void PlotView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        refresh();
}

void PlotView::resizeEvent(QResizeEvent* event) {
    View::resizeEvent(event);
    plot_->resize(size());
    refresh();
}

void PlotView::showEvent(QShowEvent* /*event*/) {
    is_stale_ = false;
    refresh();
}

} // namespace heatprint
