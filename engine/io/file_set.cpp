#include "engine/io/file_set.h"

#include "engine/io/archive.h"
#include "engine/io/lines.h"
#include "engine/io/output_marks.h"
#include "engine/io/output_record.h"
#include "engine/io/partial_output.h"
#include "engine/support/large_vector.h"

#include <simdjson.h>

#include <algorithm>
#include <fstream>
#include <set>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

constexpr int most_depth = 8;

void require_existing(const fs::path& path) {
    if (!fs::exists(path))
        throw Error(path.string(), message("there is no such file or folder"));
}

struct ListedFile {
    std::string name; ///< Relative to the folder.
    bool is_output = false;
};

/// Marks what lies in a benchmark's folder, and belongs to it.
void mark_benchmark_parts(std::vector<ListedFile>& files) {
    constexpr std::string_view plan_name = "benchmark.json";
    for (const ListedFile& plan : files) {
        if (!plan.is_output || fs::path(plan.name).filename() != plan_name)
            continue;

        const std::string folder = plan.name.substr(0, plan.name.size() - plan_name.size());
        for (ListedFile& file : files)
            if (file.name.starts_with(folder) && is_benchmark_part(file.name.substr(folder.size())))
                file.is_output = true;
    }
}

/// All but the hidden files, with those marked that a record knows as outputs.
std::vector<ListedFile> files_in(const fs::path& folder, bool with_subfolders, const Task& task) {
    const std::size_t prefix = (folder / "").generic_string().size();
    std::vector<ListedFile> files;
    std::set<std::string> recorded;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied), end;
         entry != end; ++entry) {
        task.check();
        std::string name = entry->path().generic_string().substr(prefix);
        const std::size_t folder_length = name.rfind('/') + 1;
        const bool is_hidden = name[folder_length] == '.';
        if (!with_subfolders || entry.depth() >= most_depth || is_hidden)
            entry.disable_recursion_pending();

        if (std::string_view(name).substr(folder_length) == OutputRecord::file_name)
            for (const std::string& output : OutputRecord(entry->path().parent_path()).unchanged_files())
                recorded.insert(name.substr(0, folder_length) + output);
        if (std::error_code unreadable; entry->is_regular_file(unreadable) && !is_hidden)
            files.push_back({std::move(name)});
    }

    for (ListedFile& file : files)
        file.is_output = recorded.contains(file.name) || is_partial_output(file.name);
    return files;
}

/// Marks the files whose content shows them to be outputs.
void mark_by_content(std::vector<ListedFile>& files,
                     const std::function<std::string(const std::string&)>& head_of, const Task& task) {
    parallel_for(std::ssize(files), task, {}, [&](std::int64_t i) {
        ListedFile& file = files[i];
        if (!file.is_output && may_have_output_mark(file.name))
            file.is_output = has_output_mark(file.name, head_of(file.name));
    });
    mark_benchmark_parts(files);
}

} // namespace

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
        } else {
            skip_unpacked_outputs();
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
        fs::is_directory(path) ? list_folder(path, true, task) : add_from_disk(name_of_file(path), path);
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

    std::erase_if(skipped_outputs_, [&](const std::string& name) { return on_disk_.contains(name); });
    std::ranges::sort(skipped_outputs_);
}

std::string FileSet::name_of_file(const fs::path& file) const {
    const fs::path root = fs::absolute(root_.empty() ? "." : root_).lexically_normal();
    return fs::absolute(file).lexically_normal().lexically_relative(root).generic_string();
}

void FileSet::add_from_disk(const std::string& name, const fs::path& file) {
    const std::string plain = without_compression(name).generic_string();
    if (plain == name || !on_disk_.contains(plain))
        on_disk_[plain] = file;
}

void FileSet::list_folder(const fs::path& folder, bool with_subfolders, const Task& task) {
    auto files = files_in(folder, with_subfolders, task);

    // Beside a single file, only a JSON file's table of targets could be mistaken.
    if (picked_.empty() || lower_case(picked_).ends_with(".json"))
        mark_by_content(
            files,
            [&](const std::string& name) {
                const bool matters = picked_.empty() || lower_case(name).ends_with(".csv");
                return matters ? first_bytes(folder / name, output_mark_bytes) : std::string();
            },
            task);
    const bool has_only_outputs = picked_.empty() && std::ranges::all_of(files, &ListedFile::is_output);

    std::string prefix = (fs::path(name_of_file(folder)) / "").lexically_normal().generic_string();
    if (prefix == ".")
        prefix.clear();
    for (const ListedFile& file : files) {
        if (!file.is_output || has_only_outputs)
            add_from_disk(prefix + file.name, folder / file.name);
        else if (picked_.empty())
            skipped_outputs_.push_back(prefix + file.name);
    }
}

void FileSet::skip_unpacked_outputs() {
    std::vector<ListedFile> files;
    files.reserve(unpacked_.size());
    for (const auto& [name, content] : unpacked_)
        files.push_back({name});
    mark_by_content(
        files, [&](const std::string& name) { return unpacked_.at(name).substr(0, output_mark_bytes); }, {});
    if (std::ranges::all_of(files, &ListedFile::is_output))
        return;

    for (const ListedFile& file : files) {
        if (file.is_output) {
            unpacked_.erase(file.name);
            skipped_outputs_.push_back(file.name);
        }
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
