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
/// No more than `count` bytes, and none if the file cannot be read.
std::string first_bytes(const std::filesystem::path& path, std::size_t count);
/// Without .gz, .xz or .bz2.
std::filesystem::path without_compression(std::filesystem::path path);
/// Without a UTF-8 byte-order mark.
std::string_view without_mark(std::string_view bytes);
/// Likewise, but throws unless the bytes are UTF-8 text.
std::string_view as_text(std::string_view bytes, const std::string& place);
/// Throws unless the bytes are a whole archive.
void check_archive(std::string_view bytes, const std::string& place, const Task& task);

/// The files that a path stands for: those of a folder, of an archive, or beside a single file.
/// Archives and compressed files are unpacked in memory only, so they write nowhere.
/// Heatprint's own outputs are left out, unless they are named or there is nothing else.
class FileSet {
public:
    FileSet(const std::filesystem::path& path, const Task& task);
    /// Just these files and folders.
    FileSet(const std::vector<std::string>& paths, const Task& task);
    explicit FileSet(std::map<std::string, std::string> contents);

    /// Relative names with forward slashes and without a compression suffix, sorted.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    /// The outputs that were left out of a folder or archive, sorted.
    [[nodiscard]] const std::vector<std::string>& skipped_outputs() const { return skipped_outputs_; }
    /// The name of the file that the user picked; empty for a folder or an archive.
    [[nodiscard]] const std::string& picked() const { return picked_; }
    /// The name of the folder or archive.
    [[nodiscard]] std::string title() const;
    /// The name that equals `name` in any letter case; empty if there is none.
    [[nodiscard]] std::string find(const std::string& name) const;
    /// How messages refer to a file, or with no name to the whole.
    [[nodiscard]] std::string place(const std::string& name) const;
    [[nodiscard]] std::string bytes(const std::string& name, const Task& task) const;
    /// No more than the first `count` bytes.
    [[nodiscard]] std::string head(const std::string& name, std::size_t count) const;
    [[nodiscard]] std::string text(const std::string& name, const Task& task) const;

private:
    void list_folder(const std::filesystem::path& folder, bool with_subfolders, const Task& task);
    [[nodiscard]] std::string name_of_file(const std::filesystem::path& file) const;
    void add_from_disk(const std::string& name, const std::filesystem::path& file);
    void skip_unpacked_outputs();
    void list_names();

    std::filesystem::path root_;
    std::string picked_;
    std::vector<std::string> names_;
    std::vector<std::string> skipped_outputs_;
    std::map<std::string, std::filesystem::path> on_disk_;
    std::map<std::string, std::string> unpacked_;
};

} // namespace heatprint
