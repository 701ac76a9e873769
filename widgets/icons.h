#pragma once

#include <QIcon>

namespace heatprint {

enum class Symbol : std::uint8_t { play, pause, save, fit, help, close };

/// Drawn in the text colour of the theme in force.
QIcon symbol_icon(Symbol symbol);
QIcon colour_icon(const QColor& colour);

} // namespace heatprint
