#include "engine/io/file_set.h"

#include "engine/io/archive.h"
#include "engine/io/lines.h"
#include "engine/support/large_vector.h"

#include <simdjson.h>

#include <algorithm>
#include <fstream>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

constexpr int most_depth = 8;

fs::path without_compression(fs::path path) {
    const std::string suffix = lower_case(path.extension().string());
    return suffix == ".gz" || suffix == ".xz" || suffix == ".bz2" ? path.replace_extension() : path;
}

std::string first_bytes(const fs::path& path, std::size_t count) {
    std::string bytes;
    reserve_large(bytes, count);
    bytes.resize(count);
    std::ifstream in(path, std::ios::binary);
    bytes.resize(in.read(bytes.data(), static_cast<std::streamsize>(count)).gcount());
    return bytes;
}

void require_existing(const fs::path& path) {
    if (!fs::exists(path))
        throw Error(path.string(), message("there is no such file or folder"));
}

} // namespace

std::string read_file(const fs::path& path, std::int64_t most_bytes) {
    std::error_code error;
    const auto size = static_cast<std::int64_t>(fs::file_size(path, error));
    if (error)
        throw Error(path.string(), error.message());
    if (size > most_bytes)
        throw Error(path.string(), message("it is larger than %1 MiB", most_bytes >> 20));
    std::string bytes = first_bytes(path, size);
    if (std::ssize(bytes) != size)
        throw Error(path.string(), std::generic_category().message(errno));
    return bytes;
}

std::string_view without_mark(std::string_view bytes) {
    return bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string_view as_text(std::string_view bytes, const std::string& place) {
    if (simdjson::validate_utf8(bytes) && bytes.find('\0') == std::string_view::npos)
        return without_mark(bytes);
    Lines lines(bytes, place);
    while (lines.next_any() && simdjson::validate_utf8(lines.line()) &&
           lines.line().find('\0') == std::string_view::npos) {
    }
    throw lines.error(message("this is not UTF-8 text; save the file as UTF-8"));
}

void check_archive(std::string_view bytes, const std::string& place, const Task& task) {
    if (!is_archive(bytes) || unpack(bytes, place, task).empty())
        throw Error(place, message("it is not an archive"));
}

FileSet::FileSet(const fs::path& path, const Task& task) : root_(path) {
    require_existing(path);
    if (fs::is_directory(path)) {
        list_folder(path, true, task);
    } else {
        const std::string start = first_bytes(path, 512);
        if (is_archive(start) || is_compressed(start))
            unpacked_ = unpack(read_file(path), path.string(), task);
        if (unpacked_.contains("") || !(is_archive(start) || is_compressed(start))) {
            root_ = path.parent_path();
            picked_ = without_compression(path.filename()).string();
            list_folder(root_.empty() ? "." : root_, false, task);
            on_disk_[picked_] = path;
            if (auto only = unpacked_.extract(""))
                unpacked_[picked_] = std::move(only.mapped());
        }
    }
    list_names();
}

FileSet::FileSet(const std::vector<std::string>& paths, const Task& task)
    : root_(fs::absolute(paths.front()).lexically_normal().parent_path()) {
    for (const std::string& path : paths) {
        require_existing(path);
        while (fs::absolute(path).lexically_normal().lexically_relative(root_).generic_string().starts_with(
                   "..") ||
               fs::equivalent(path, root_))
            root_ = root_.parent_path();
    }
    for (const std::string& path : paths)
        fs::is_directory(path) ? list_folder(path, true, task) : add_from_disk(path);
    list_names();
}

FileSet::FileSet(std::map<std::string, std::string> contents) : unpacked_(std::move(contents)) {
    list_names();
}

void FileSet::list_names() {
    std::map<std::string, std::string> renamed;
    for (auto& [name, content] : unpacked_)
        renamed[without_compression(name).generic_string()] = std::move(content);
    unpacked_ = std::move(renamed);
    for (const auto& [name, file] : on_disk_)
        names_.push_back(name);
    for (const auto& [name, content] : unpacked_)
        if (!on_disk_.contains(name))
            names_.push_back(name);
}

void FileSet::add_from_disk(const fs::path& file) {
    const fs::path relative = fs::absolute(file).lexically_normal().lexically_relative(
        fs::absolute(root_.empty() ? "." : root_).lexically_normal());
    const std::string name = without_compression(relative).generic_string();
    if (name == relative.generic_string() || !on_disk_.contains(name))
        on_disk_[name] = file;
}

void FileSet::list_folder(const fs::path& folder, bool with_subfolders, const Task& task) {
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied), end;
         entry != end; ++entry) {
        task.check();
        const bool is_hidden = entry->path().filename().string().starts_with('.');
        if (!with_subfolders || entry.depth() >= most_depth || is_hidden)
            entry.disable_recursion_pending();
        if (std::error_code unreadable; entry->is_regular_file(unreadable) && !is_hidden)
            add_from_disk(entry->path());
    }
}

std::string FileSet::title() const {
    const fs::path whole = fs::absolute(root_.empty() ? "." : root_).lexically_normal();
    return (whole.has_filename() ? on_disk_.empty() ? without_compression(whole).stem() : whole.filename()
                                 : whole.parent_path().filename())
        .string();
}

std::string FileSet::find(const std::string& name) const {
    if (std::ranges::binary_search(names_, name))
        return name;
    const auto found = std::ranges::find(names_, lower_case(name), lower_case);
    return found == names_.end() ? std::string() : *found;
}

std::string FileSet::place(const std::string& name) const {
    const auto file = on_disk_.find(name);
    return (name.empty()             ? root_
            : file == on_disk_.end() ? root_ / name
                                     : file->second)
        .lexically_normal()
        .string();
}

std::string FileSet::bytes(const std::string& name, const Task& task) const {
    const auto held = unpacked_.find(name);
    if (held == unpacked_.end() && !on_disk_.contains(name))
        throw Error(place(name), message("expected a file"));
    std::string content = held != unpacked_.end() ? held->second : read_file(on_disk_.at(name));
    return is_compressed(content) ? std::move(unpack(content, place(name), task)[""]) : std::move(content);
}

std::string FileSet::head(const std::string& name, std::size_t count) const {
    const auto held = unpacked_.find(name);
    std::string start =
        held != unpacked_.end() ? held->second.substr(0, count) : first_bytes(on_disk_.at(name), count);
    if (!is_compressed(start))
        return start;
    return unpack(held != unpacked_.end() ? held->second : read_file(on_disk_.at(name)), place(name), {},
                  count)[""];
}

std::string FileSet::text(const std::string& name, const Task& task) const {
    std::string content = bytes(name, task);
    content.erase(0, content.size() - as_text(content, place(name)).size());
    return content;
}

} // namespace heatprint
