#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace heatprint {

// Each returns at once, and calls `then` with the path if the user chooses one.

using PathHandler = std::function<void(const QString&)>;

void ask_to_open(QWidget* parent, const QString& title, const QString& filter, const PathHandler& then);
void ask_to_open_several(QWidget* parent, const QString& title,
                         const std::function<void(const QStringList&)>& then);
void ask_for_folder(QWidget* parent, const QString& title, const PathHandler& then);
/// A name without a suffix gets that of the chosen filter. One that the window's SaveGuard refuses is not
/// passed on; of the window's inputs, only `replaceable` may be written over.
void ask_to_save(QWidget* parent, const QString& title, const QStringList& filters, const QString& suggestion,
                 const PathHandler& then, const QString& replaceable = {});

} // namespace heatprint
