#pragma once

#include "engine/features/histogram/bins.h"
#include "widgets/plot_view.h"

#include <optional>

namespace heatprint {

struct BarSeries {
    QString name;
    QColor colour; ///< Invalid takes the theme's.
    std::vector<double> heights;
};

/// One point of one channel.
struct ColumnChart {
    ChannelBins bins;
    int point = 0;
    std::vector<BarSeries> bars;
    std::vector<float> rug;            ///< Where the nodes lie.
    std::vector<float> selected_rug;   ///< Those of the selected nodes.
    std::optional<ChannelBins> learnt; ///< Where training has moved the bins to.
    int chosen_bin = -1;

    QString x_label;
    QString y_label;
    QString warning;
};

/// A histogram's column as bars under its kernels. Dragging moves a bin; dragging the chosen bin's
/// side handles, or with Shift, changes its width. Arrow keys do the same.
class ColumnPlot : public PlotView {
    Q_OBJECT
public:
    explicit ColumnPlot(const char* name);
    void show_chart(ColumnChart chart);
    [[nodiscard]] const ColumnChart& chart() const { return chart_; }
    [[nodiscard]] Picture picture() const override;
    /// The view's pixel on the row of handles at a value.
    [[nodiscard]] QPoint handle_position(double value);

signals:
    void bin_picked(int bin);
    void drag_started();
    void bin_moved(int bin, double centre, double width);
    void drag_finished();

protected:
    void build(QCustomPlot& plot, const Theme& theme) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        int bin;
        bool changes_width;
        double pressed_at;
        double centre;
        double width;
        bool has_moved = false;
    };

    [[nodiscard]] double centre(int bin) const { return chart_.bins.centres(bin, chart_.point); }
    [[nodiscard]] double width_of(int bin) const { return chart_.bins.widths(bin, chart_.point); }
    [[nodiscard]] Drag grab(const QMouseEvent& event);
    void add_bars(QCustomPlot& plot, const Theme& theme);
    void add_kernels(QCustomPlot& plot, const ChannelBins& bins, const QPen& pen, const QPen& chosen_pen,
                     const QString& name);
    void add_marks(QCustomPlot& plot, const Theme& theme);

    ColumnChart chart_;
    Range shown_;
    std::optional<Drag> drag_;
};

} // namespace heatprint
