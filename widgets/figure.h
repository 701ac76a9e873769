#pragma once

#include "widgets/picture.h"

#include <QByteArray>
#include <QImage>

#include <array>
#include <optional>

namespace heatprint {

struct FigureStyle {
    static constexpr Range millimetres{20, 1200};
    static constexpr Range points{4, 48};
    static constexpr Range resolutions{36, 4800};
    static constexpr std::int64_t most_pixels = 250'000'000;

    double width = 85;    ///< In millimetres.
    double height = 0;    ///< 0 takes what suits the pictures.
    double font_size = 8; ///< In points.
    double dpi = 300;
    int columns = 0; ///< Of panels; 0 chooses.
    std::optional<ColourMap> map;
    bool is_clear = false; ///< Otherwise on white.
    bool has_titles = true;

    /// Throws if a measure is outside its limits.
    void validate() const;
    /// One column of a paper, two columns, and a slide.
    static std::array<FigureStyle, 3> presets();
};

/// Pictures on a page of a physical size, lettered if there are several.
class Figure {
public:
    /// Throws if the style is outside its limits.
    Figure(std::vector<Picture> panels, FigureStyle style);

    /// a, b … z, aa and so on.
    static QString letter(int index);
    [[nodiscard]] QSizeF millimetres() const { return millimetres_; }
    /// Smaller than was asked for if the panels would otherwise have no room for their labels.
    [[nodiscard]] double font_size() const { return font_size_; }

    /// Vectors with live text; only layers of very many marks are pixels.
    [[nodiscard]] QByteArray pdf() const;
    [[nodiscard]] QByteArray svg() const;
    [[nodiscard]] QImage image(std::optional<double> dpi = {}) const;

private:
    void draw(QPaintDevice& device, double dpi) const;

    std::vector<Picture> panels_;
    FigureStyle style_;
    int columns_;
    int rows_;
    QSizeF millimetres_;
    double font_size_;
};

} // namespace heatprint
