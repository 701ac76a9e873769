#pragma once

#include "engine/graph/column.h"
#include "engine/graph/import_options.h"

namespace heatprint {

/// Makes one class of spellings that differ only in letter case, and returns whether there were any.
/// The automatic rule merges only a word's stray spellings, such as one "Sick" among many "sick", into
/// the commonest. Single letters are never merged.
bool merge_letter_case(Column& column, LetterCase rule);

/// Spellings that may be one class or several, such as "Control" and "control" for half of the
/// graphs each; empty if there are none. Codes such as AA, Aa and aa are plainly several.
std::vector<std::string> unclear_spellings(const Column& column);

} // namespace heatprint
