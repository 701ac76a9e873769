#pragma once

#include "engine/support/task.h"

#include <filesystem>

namespace heatprint {

using ZipAdder = std::function<void(const std::string& name, std::string_view bytes)>;

/// An uncompressed zip archive of the files that `fill` adds. A failure shows in the stream's state.
void write_zip(std::ostream& out, const std::function<void(const ZipAdder&)>& fill);

/// Hands over one file at a time, so the archive may be of any size. Does nothing if it is no zip
/// archive, and throws if it is a damaged one.
void read_zip(const std::filesystem::path& path, const Task& task, const ZipAdder& take);

} // namespace heatprint
