#pragma once

#include "engine/support/task.h"

#include <map>

namespace heatprint {

/// Whether the bytes begin as gzip, xz or bzip2 does; as zip or tar does.
bool is_compressed(std::string_view bytes);
bool is_archive(std::string_view bytes);

/// The files of an archive, by name; a file that is only compressed is one with an empty name.
/// Hidden files, such as those that macOS adds, are left out. Stops early after `enough` bytes.
std::map<std::string, std::string> unpack(std::string_view bytes, const std::string& place, const Task& task,
                                          std::size_t enough = SIZE_MAX);

} // namespace heatprint
