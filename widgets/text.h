#pragma once

#include "engine/graph/column.h"
#include "engine/support/message.h"

#include <QString>

namespace heatprint {

/// The engine's patterns are looked up in the context "engine".
QString translated(const Message& text);
/// A user's text, so that a tooltip cannot take it for markup.
QString plain_tooltip(const QString& text);
/// A user's text, so that a button or menu cannot take an ampersand for a shortcut.
QString plain_caption(QString text);
std::vector<std::string> std_strings(const QStringList& texts);
QStringList qt_strings(const std::vector<std::string>& texts);

/// To a few significant digits, with a decimal point in every language; a dash for NaN.
QString short_number(double value, int digits = 3);
QString fixed_number(double value, int decimals);
QString count_text(std::int64_t count);
/// Heatprint's own columns have translated titles; any other keeps its name.
QString column_title(const std::string& name);
/// A category's title, with the column's name where it would be a bare number: "class 1".
QString group_name(const Column& groups, int group);

} // namespace heatprint
