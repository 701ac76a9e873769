#include "widgets/colour_map.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace heatprint {
namespace {

constexpr int levels = 256;
using Palette = std::array<QRgb, levels>;

Palette blend(const std::vector<QRgb>& stops) {
    Palette palette{};
    for (int level = 0; level < levels; ++level) {
        const double position = level * static_cast<double>(stops.size() - 1) / (levels - 1);
        const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
        const auto part = [&](int (*of)(QRgb)) {
            return qRound(
                std::lerp(of(stops[below]), of(stops[below + 1]), position - static_cast<double>(below)));
        };
        palette[level] = qRgb(part(qRed), part(qGreen), part(qBlue));
    }
    return palette;
}

QRgb look_up(ColourMap map, double fraction) {
    static const std::array palettes{
        blend({0x0D0887, 0x46039F, 0x7201A8, 0x9C179E, 0xBD3786, 0xD8576B, 0xED7953, 0xFB9F3A, 0xFDCA26,
               0xF0F921}),
        blend({0x440154, 0x482878, 0x3E4989, 0x31688E, 0x26828E, 0x1F9E89, 0x35B779, 0x6ECE58, 0xB5DE2B,
               0xFDE725}),
        blend({0x2166AC, 0x4393C3, 0x92C5DE, 0xD1E5F0, 0xF7F7F7, 0xFDDBC7, 0xF4A582, 0xD6604D, 0xB2182B}),
        blend({0x00224E, 0x123570, 0x3B496C, 0x575D6D, 0x707173, 0x8A8678, 0xA59C74, 0xC3B369, 0xE1CC55,
               0xFEE838}),
        blend({0xEAEAEA, 0x101010})};
    return std::isnan(fraction) ? qRgb(160, 160, 160)
                                : palettes[static_cast<int>(map)]
                                          [static_cast<int>(std::clamp(fraction, 0.0, 1.0) * (levels - 1))];
}

} // namespace

ColourScale ColourScale::covering(ColourMap map, Range values) {
    const double size = std::max(std::abs(values.low), std::abs(values.high));
    if (size < 1e-8)
        return {map, {map == ColourMap::diverging ? -1.0 : 0.0, 1}};
    if (map == ColourMap::diverging)
        return {map, {-size, size}};
    return {map, values.length() > 1e-8 + 1e-6 * size ? values
                                                      : Range{values.low - size / 2, values.high + size / 2}};
}

double ColourScale::fraction(double value) const {
    return is_logarithmic
               ? std::log(std::max(value, range.low) / range.low) / std::log(range.high / range.low)
               : (value - range.low) / range.length();
}

QColor ColourScale::colour(double value) const {
    return look_up(map, fraction(value));
}

QRgb ColourScale::colour_at(double fraction) const {
    return look_up(map, fraction);
}

QImage ColourScale::image(const Grid<float>& cells) const {
    QImage result(static_cast<int>(cells.columns()), static_cast<int>(cells.rows()), QImage::Format_RGB32);
    for (int row = 0; row < result.height(); ++row)
        std::ranges::transform(cells.row(row),
                               reinterpret_cast<QRgb*>(result.scanLine(result.height() - 1 - row)),
                               [&](double value) { return look_up(map, fraction(value)); });
    return result;
}

QColor category_colour(int index) {
    constexpr std::array<QRgb, 16> colours{0x2B8CCB, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9,
                                           0xC9BD2B, 0x8A8A8A, 0x6A5ACD, 0x44AA99, 0x999933, 0xAA4499,
                                           0x117733, 0xCC6677, 0x88CCEE, 0xA0526B};
    return colours[index % colours.size()];
}

QColor ink_on(const QColor& background) {
    return qGray(background.rgb()) > 135 ? Qt::black : Qt::white;
}

} // namespace heatprint
