#include "widgets/figure.h"

#include <QBuffer>
#include <QPainterStateGuard>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <qcustomplot.h>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

// Pictures are laid out in units in which their text is this high, and then scaled to the page.
constexpr int text_units = 11;
constexpr int margin = 4;
constexpr int title_room = 18;
constexpr double points_per_millimetre = 72 / 25.4;

/// Returns the room below it.
QRect draw_heading(QPainter& painter, const QRect& cell, const QString& mark, const QString& title) {
    QFont bold = painter.font();
    bold.setBold(true);
    const int indent = mark.isEmpty() ? 0 : QFontMetrics(bold).horizontalAdvance(mark) + 6;
    const QRect words = cell.adjusted(indent, 0, 0, 0);
    QRect used;
    painter.setPen(Theme::light().text);
    painter.drawText(words, (mark.isEmpty() ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::TextWordWrap,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, words.width() * 8 / 5), &used);
    const QPainterStateGuard guard(&painter);
    painter.setFont(bold);
    painter.drawText(cell, Qt::AlignLeft, mark);
    return title.isEmpty() && mark.isEmpty()
               ? cell
               : cell.adjusted(0, std::max(used.height(), painter.fontMetrics().height()) + 3, 0, 0);
}

} // namespace

std::array<FigureStyle, 3> FigureStyle::presets() {
    return {{{.width = 85}, {.width = 178}, {.width = 254, .height = 143, .font_size = 16, .dpi = 192}}};
}

void FigureStyle::validate() const {
    require_within(message("the width in millimetres"), width, millimetres.low, millimetres.high);
    require_within(message("the height in millimetres"), height == 0 ? width : height, millimetres.low,
                   millimetres.high);
    require_within(message("the font size"), font_size, points.low, points.high);
    require_within(message("the resolution"), dpi, resolutions.low, resolutions.high);
}

QString Figure::letter(int index) {
    return (index >= 26 ? letter(index / 26 - 1) : QString()) + QChar('a' + index % 26);
}

Figure::Figure(std::vector<Picture> panels, FigureStyle style) : panels_(std::move(panels)), style_(style) {
    style.validate();
    const auto count = static_cast<int>(panels_.size());
    QSize least;
    double aspect = 0;
    for (const Picture& panel : panels_) {
        least = least.expandedTo(panel.least + QSize(2 * margin, 2 * margin + title_room));
        aspect += panel.aspect / count;
    }
    const double wanted = text_units * points_per_millimetre / style.font_size;
    int fitting = std::clamp(static_cast<int>(style.width * wanted / least.width()), 1, count);
    if (style.height > 0) // The grid whose cells have the most room to spare.
        fitting = 1 + std::ranges::max(indices(count), {}, [&](int more) {
                      const int rows = (count - 1) / (1 + more) + 1;
                      return std::min(style.width / (1 + more) / least.width(),
                                      style.height / rows / least.height());
                  });
    rows_ = (count - 1) / (style.columns > 0 ? std::min(style.columns, count) : fitting) + 1;
    columns_ = style.columns > 0 ? std::min(style.columns, count) : (count - 1) / rows_ + 1;
    double units = std::max(wanted, columns_ * least.width() / style.width);
    // A lone picture across a wide page would be needlessly tall.
    const double across = style.width * units / columns_;
    const double natural = std::max<double>(least.height(), aspect * std::min(across, 1.8 * least.width()) +
                                                                title_room + 2 * margin);
    millimetres_ = {style.width, style.height > 0 ? style.height
                                                  : std::min(FigureStyle::millimetres.high,
                                                             std::round(rows_ * natural / units))};
    units = std::max(units, 0.99 * rows_ * least.height() / millimetres_.height());
    font_size_ = text_units * points_per_millimetre / units;
}

void Figure::draw(QPaintDevice& device, double dpi) const {
    const double units = text_units * points_per_millimetre / font_size_;
    const QSizeF page = millimetres_ * units;
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    painter.scale(dpi / 25.4 / units, dpi / 25.4 / units);
    if (!style_.is_clear)
        painter.fillRect(QRectF({}, page).adjusted(-1, -1, 1, 1), Qt::white);
    QFont font = QApplication::font();
    font.setPixelSize(text_units);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QSizeF cell(page.width() / columns_, page.height() / rows_);
    for (int i = 0; i < std::ssize(panels_); ++i) {
        const auto [row, column] = std::div(i, columns_);
        const QRect own = QRectF({column * cell.width(), row * cell.height()}, cell)
                              .toRect()
                              .adjusted(margin, margin, -margin, -margin);
        painter.save();
        painter.setFont(font);
        const QRect area = draw_heading(painter, own, panels_.size() > 1 ? letter(i) : QString(),
                                        style_.has_titles ? panels_[i].title : QString());
        panels_[i].draw({painter, painter, font, style_.map}, area);
        painter.restore();
    }
}

QByteArray Figure::pdf() const {
    // Positions are whole dots of the device.
    constexpr int dots_per_inch = 1200;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(panels_.front().title);
        writer.setCreator("Heatprint");
        writer.setResolution(dots_per_inch);
        writer.setPageSize(QPageSize(millimetres_, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        draw(writer, dots_per_inch);
    }
    return buffer.data();
}

QByteArray Figure::svg() const {
    // The size is in whole dots, and these are tenths of a millimetre.
    constexpr int dots_per_inch = 254;
    QBuffer buffer;
    QSvgGenerator generator(QSvgGenerator::SvgVersion::Svg11);
    generator.setOutputDevice(&buffer);
    generator.setTitle(panels_.front().title);
    generator.setDescription("Heatprint");
    generator.setResolution(dots_per_inch);
    generator.setSize((millimetres_ * 10).toSize());
    generator.setViewBox(QRectF({}, millimetres_ * 10));
    draw(generator, dots_per_inch);
    return buffer.data();
}

QImage Figure::image(std::optional<double> dpi) const {
    const double resolution = dpi.value_or(style_.dpi);
    const QSize size = (millimetres_ * resolution / 25.4).toSize();
    if (std::int64_t{size.width()} * size.height() > FigureStyle::most_pixels ||
        std::max(size.width(), size.height()) > 32'000)
        throw Error(message("%1 × %2 pixels are too many; lower the resolution, or export PDF or SVG",
                            size.width(), size.height()));
    QImage image(size, style_.is_clear ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(style_.is_clear ? Qt::transparent : Qt::white);
    draw(image, resolution);
    image.setDotsPerMeterX(qRound(resolution / 0.0254));
    image.setDotsPerMeterY(qRound(resolution / 0.0254));
    return image;
}

} // namespace heatprint
