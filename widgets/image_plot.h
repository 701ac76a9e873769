#pragma once

#include "widgets/colour_map.h"
#include "widgets/plot_view.h"

#include <optional>

class QCPAxisRect;

class QCPLayoutGrid;

namespace heatprint {

struct ImagePanel {
    QString title;
    QColor colour; ///< Of the title; invalid takes the theme's.
    Grid<float> cells;
};

struct ImageAxis {
    QString label;
    std::vector<double> values; ///< For export, where the ticks are rounded numbers.
    QStringList ticks;          ///< One for each row or column; as many are shown as fit.
    QStringList names;          ///< For tooltips, where they can say more than the ticks.
};

struct ImageChart {
    std::vector<ImagePanel> panels; ///< All of one shape.
    ImageAxis x;
    ImageAxis y;
    ColourScale scale;
    QString value_label;
    QPoint cursor{-1, -1}; ///< The chosen column and row; a row of −1 marks the whole column.
    /// Lines over the first panel: a row position for each column.
    std::vector<std::vector<double>> tracks;
    /// Set to write each value in its cell with so many decimals, and to put row 0 at the top.
    std::optional<int> decimals;
};

/// Matrices side by side under one colour bar: histograms, and the confusion matrix.
class ImagePlot : public PlotView {
    Q_OBJECT
public:
    explicit ImagePlot(const char* name);
    void show_chart(ImageChart chart);
    [[nodiscard]] const ImageChart& chart() const { return chart_; }
    [[nodiscard]] Picture picture() const override { return picture_of(chart_); }
    /// The middle of a cell of the first panel, in the view's pixels.
    [[nodiscard]] QPoint cell_position(int row, int column);

signals:
    void cell_picked(int row, int column);

protected:
    void build(QCustomPlot& plot, const Theme& theme) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static Picture picture_of(const ImageChart& chart);
    void arrange(QCustomPlot& plot, int columns);
    void build_panel(QCustomPlot& plot, const Theme& theme, int index, int columns);
    void mark(QCustomPlot& plot, QCPAxisRect& rect, bool with_tracks) const;
    void write_values(QCustomPlot& plot, QCPAxisRect& rect, const Grid<float>& cells) const;

    ImageChart chart_;
    QCPLayoutGrid* grid_;
    QCPAxisRect* bar_;
    std::vector<QCPAxisRect*> rects_;
    int columns_ = 0;
};

} // namespace heatprint
