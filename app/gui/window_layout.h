#pragma once

class QMainWindow;

namespace heatprint {

/// The window's place and size, and where its dividers are, in the settings.
void store_layout(const QMainWindow& window);
void restore_layout(QMainWindow& window);

} // namespace heatprint
