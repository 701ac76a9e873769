#pragma once

#include "engine/support/numbers.h"
#include "widgets/plot_view.h"

#include <optional>

namespace heatprint {

struct Series {
    enum class Style : std::uint8_t { line, bold, dashed, faint, dots, named_dot };

    QString name;  ///< Empty keeps it out of the legend.
    QColor colour; ///< Invalid takes the theme's text colour.
    Style style = Style::line;
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> low; ///< With `high`, a band around the line.
    std::vector<double> high;
};

struct LineChart {
    QString x_label;
    QString y_label;
    std::vector<Series> series;
    bool logarithmic_x = false;
    bool whole_x = false;
    bool logarithmic_y = false;
    std::optional<Range> y_range;
    double marker = missing; ///< A vertical line.
};

/// Traces, learning curves, ROC curves and scatter plots.
class LinePlot : public PlotView {
    Q_OBJECT
public:
    explicit LinePlot(const char* name) : PlotView(name) {}
    void show_chart(LineChart chart);
    [[nodiscard]] const LineChart& chart() const { return chart_; }
    [[nodiscard]] Picture picture() const override;

signals:
    /// The user pressed or dragged at this x.
    void pointed_at(double x);

protected:
    void build(QCustomPlot& plot, const Theme& theme) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void paint_names(QPainter& painter, const QRect& inside, const QCustomPlot& plot,
                     const Theme& theme) const;
    LineChart chart_;
};

} // namespace heatprint
