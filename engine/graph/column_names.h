#pragma once

#include <string>
#include <string_view>

namespace heatprint {

/// In lower case and without punctuation or blanks, so that "Graph ID" and "graph_id" are one.
std::string plain_name(std::string_view name);

/// Such as "id", "file" or "subject": what a table's column that names the graphs is called.
bool is_key_name(std::string_view name);
/// Those, and any other name for an id, such as "mol_id".
bool is_id_name(std::string_view name);
/// Such as "target", "label" or "activity".
bool is_target_name(std::string_view name);
/// Such as "class" or "diagnosis": a name that says that the values are codes and not amounts.
bool is_class_name(std::string_view name);

/// "NA" or "na", which is a gap to R and a code to others.
bool is_na(std::string_view cell);

} // namespace heatprint
