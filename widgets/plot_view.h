#pragma once

#include "widgets/view.h"

class QCustomPlot;
class QCPAxis;
class QCPAxisRect;
class QCPAbstractPlottable;

namespace heatprint {

/// A view drawn by QCustomPlot. A subclass keeps its data, and builds the plot from it in any theme.
class PlotView : public View {
    Q_OBJECT
public:
    /// The plot, up to date.
    [[nodiscard]] QCustomPlot& plot();

protected:
    explicit PlotView(const char* name);

    /// Adds plottables and items to a plot that has none.
    virtual void build(QCustomPlot& plot, const Theme& theme) = 0;
    /// Shows new data. Several calls in a row, and calls while hidden, cost one drawing.
    void refresh();

    /// A figure leaves out cursors and handles.
    [[nodiscard]] bool is_exporting() const { return canvas_ != nullptr; }
    [[nodiscard]] ColourScale recoloured(const ColourScale& scale) const {
        return is_exporting() ? canvas_->recoloured(scale) : scale;
    }
    [[nodiscard]] QFont small_font() const override {
        return is_exporting() ? canvas_->font : View::small_font();
    }
    /// Drawn by a `twin`: a hidden view with a copy of the data.
    static Picture picture_of(const std::shared_ptr<PlotView>& twin, double aspect,
                              std::function<std::vector<Column>()> numbers);

    /// Inside the first axes, as last drawn.
    [[nodiscard]] QRectF plot_rect() const;
    /// Adds a layer that paints itself, given the inside of `axes`.
    void add_painted(QCPAxisRect& axes, bool clipped, std::function<void(QPainter&, const QRect&)> paint);
    void style_axis(QCPAxis& axis, const Theme& theme, const QString& label) const;
    /// Lists the plottable in the legend, which sits above the axes.
    void add_to_legend(QCPAbstractPlottable& plottable, const QString& name);

    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void rebuild(const Theme& theme, int width);

    QCustomPlot* plot_;
    bool is_stale_ = false;
    const Canvas* canvas_ = nullptr;
};

} // namespace heatprint
