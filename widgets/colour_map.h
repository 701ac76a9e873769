#pragma once

#include "engine/support/grid.h"
#include "engine/support/names.h"
#include "engine/support/numbers.h"

#include <QColor>
#include <QImage>

#include <array>

namespace heatprint {

/// Plasma and viridis, ColorBrewer's blue to red, cividis, and greys for print.
enum class ColourMap : std::uint8_t { heat, amount, diverging, cividis, grey };
template <>
inline constexpr std::array spellings<ColourMap>{"plasma", "viridis", "diverging", "cividis", "grey"};

struct ColourScale {
    ColourMap map = ColourMap::amount;
    Range range;
    bool is_logarithmic = false; ///< Then the range must be positive.

    /// Centres a diverging map on zero, and widens a range that is no more than rounding noise.
    static ColourScale covering(ColourMap map, Range values);
    /// 0 at the low end of the range and 1 at the high one.
    [[nodiscard]] double fraction(double value) const;
    /// Grey for a missing value.
    [[nodiscard]] QColor colour(double value) const;
    /// At a fraction of the range.
    [[nodiscard]] QRgb colour_at(double fraction) const;
    /// One pixel for each cell, with row 0 at the bottom.
    [[nodiscard]] QImage image(const Grid<float>& cells) const;
};

/// Safe for colour-blind readers: the colours of Okabe and Ito, then of Paul Tol.
QColor category_colour(int index);
/// Black or white, whichever reads better on `background`.
QColor ink_on(const QColor& background);

} // namespace heatprint
