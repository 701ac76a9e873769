#include "widgets/raster.h"

#include <QPaintEngine>
#include <QPainterStateGuard>

#include <algorithm>

namespace heatprint {
namespace {

constexpr QRgb opaque = 0xFF000000;
constexpr std::int64_t most_vector_cells = 40'000;

bool is_page(const QPainter& painter) {
    return painter.paintEngine()->type() != QPaintEngine::Raster;
}

} // namespace

Raster::Raster(const QPainter& painter, const QRectF& area)
    : area_(area), scale_(is_page(painter) ? 5 : std::clamp(painter.deviceTransform().m11(), 1.0, 8.0)),
      image_((area.size() * scale_).toSize().expandedTo({1, 1}), QImage::Format_ARGB32) {
    image_.fill(0);
}

void Raster::add_dots(std::span<const QPointF> places, std::span<const QRgb> colours, double radius) {
    const double pixels = std::max(0.5, radius * scale_);
    const auto reach = static_cast<int>(pixels);
    const int width = image_.width();
    const int height = image_.height();
    std::vector<std::int64_t> disc;
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            if (x * x + y * y <= pixels * pixels)
                disc.push_back(std::int64_t{y} * width + x);
    auto* const bits = reinterpret_cast<QRgb*>(image_.bits());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const QPointF at = (places[i] - area_.topLeft()) * scale_;
        if (!(at.x() >= reach && at.y() >= reach && at.x() < width - reach && at.y() < height - reach))
            continue;
        QRgb* const centre =
            bits + static_cast<std::int64_t>(at.y()) * width + static_cast<std::int64_t>(at.x());
        for (const std::int64_t offset : disc)
            centre[offset] = std::max(centre[offset], colours[i]);
    }
}

void Raster::add_line(QPointF from, QPointF to, QRgb colour) {
    const QPointF way = (to - from) * scale_;
    const int steps = 1 + static_cast<int>(std::max(std::abs(way.x()), std::abs(way.y())));
    auto* const bits = reinterpret_cast<QRgb*>(image_.bits());
    const int width = image_.width();
    const int height = image_.height();
    const QPointF stride = way / steps;
    QPointF at = (from - area_.topLeft()) * scale_;
    for (int step = 0; step < steps; ++step, at += stride) {
        QRgb& pixel = bits[std::min(height - 1, static_cast<int>(at.y())) * width +
                           std::min(width - 1, static_cast<int>(at.x()))];
        pixel = std::max(pixel, colour & ~opaque);
    }
}

void Raster::draw(QPainter& painter) {
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image_.bits()), image_.sizeInBytes() / sizeof(QRgb)))
        pixel |= pixel != 0 ? opaque : 0;
    painter.drawImage(area_, image_);
}

void paint_cells(QPainter& painter, const QRectF& area, const Grid<float>& cells, const ColourScale& scale,
                 bool top_down) {
    const QImage image = scale.image(cells).flipped(top_down ? Qt::Vertical : Qt::Orientations());
    const QPainterStateGuard guard(&painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    if (!is_page(painter) || cells.size() > most_vector_cells)
        return painter.drawImage(area, image);
    // Each run of one colour reaches under the next cells, or viewers would show seams between them.
    const QSizeF cell(area.width() / image.width(), area.height() / image.height());
    for (int row = 0; row < image.height(); ++row) {
        for (int first = 0, end = 0; first < image.width(); first = end) {
            while (end < image.width() && image.pixel(end, row) == image.pixel(first, row))
                ++end;
            const QRectF run(area.left() + first * cell.width(), area.top() + row * cell.height(),
                             (end - first + 0.5) * cell.width(), 1.5 * cell.height());
            painter.fillRect(run & area, image.pixelColor(first, row));
        }
    }
}

} // namespace heatprint
