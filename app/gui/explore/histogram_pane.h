#pragma once

#include "app/gui/explore/histogram_content.h"
#include "widgets/card.h"
#include "widgets/contact_sheet.h"
#include "widgets/controls.h"

#include <array>

namespace heatprint {

/// The three histogram views with their controls: all channels, one channel, and one column.
class HistogramPane : public QObject {
    Q_OBJECT
public:
    HistogramPane(Workspace& workspace, QObject* parent);

    [[nodiscard]] Card* sheet_card() const { return sheet_card_; }
    [[nodiscard]] Card* image_card() const { return image_card_; }
    [[nodiscard]] Card* column_card() const { return column_card_; }

signals:
    /// The user asked where a bin's weight comes from.
    void cell_clicked();

private:
    void connect_views();
    void show_groups();
    void show_all();
    void show_sheet(const HistogramContent& content);
    void show_channel(const HistogramContent& content);
    void move_bin(int bin, double centre, double width);
    [[nodiscard]] HistogramOptions options() const;

    Workspace& workspace_;
    ContactSheet* sheet_;
    ImagePlot* image_;
    ColumnPlot* column_;
    QComboBox* mode_;
    std::array<QComboBox*, 2> pair_;
    QToolButton* shares_;
    QToolButton* ranked_;
    QLabel* subject_;
    QLabel* bin_label_;
    NumberEdit* centre_;
    NumberEdit* width_;
    QToolButton* reset_;
    Card* sheet_card_;
    Card* image_card_;
    Card* column_card_;
};

} // namespace heatprint
