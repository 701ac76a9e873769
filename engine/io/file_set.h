#pragma once

#include "engine/support/task.h"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace heatprint {

constexpr std::int64_t max_unpacked_bytes = std::int64_t{8} << 30;

/// The whole of a file. Throws Error with the path and the cause.
std::string read_file(const std::filesystem::path& path, std::int64_t most_bytes = max_unpacked_bytes);

/// The files that a path stands for: those of a folder, of an archive, or beside a single file.
/// Archives and compressed files are unpacked in memory only.
class FileSet {
public:
    FileSet(const std::filesystem::path& path, const Task& task);

    /// Relative names with forward slashes and without a compression suffix, sorted.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// The name of the file that the user picked; empty for a folder or an archive.
    [[nodiscard]] const std::string& picked() const { return picked_; }
    /// The name that equals `name` in any letter case; empty if there is none.
    [[nodiscard]] std::string find(const std::string& name) const;
    /// How messages refer to a file.
    [[nodiscard]] std::string place(const std::string& name) const;
    /// A file's text, which must be UTF-8; a byte-order mark is dropped.
    [[nodiscard]] std::string text(const std::string& name, const Task& task) const;

private:
    void list_folder(const std::filesystem::path& folder, bool with_subfolders);

    std::filesystem::path root_;
    std::string picked_;
    std::vector<std::string> names_;
    std::map<std::string, std::filesystem::path> on_disk_;
    std::map<std::string, std::string> unpacked_;
};

} // namespace heatprint
