#pragma once

#include <QColor>
#include <QPalette>

namespace heatprint {

struct Theme {
    QColor window;
    QColor surface; ///< Behind plots and fields.
    QColor text;
    QColor muted;
    QColor line;
    QColor accent;
    QColor warning;

    /// Also what figures are exported in.
    static Theme light();
    static Theme dark();
    /// For pictures on a clear background, which must suit either.
    static Theme neutral();
    static Theme of(const QPalette& palette);
};

/// Styles the whole application; `Unknown` takes the system's scheme.
void apply_theme(Qt::ColorScheme scheme);

QColor faded(QColor colour, double opacity);

} // namespace heatprint
