#include "engine/io/file_set.h"

#include "engine/support/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <simdjson.h>

#include <algorithm>
#include <fstream>
#include <memory>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

bool is_compressed(const fs::path& path) {
    const std::string suffix = lower_case(path.extension().string());
    return suffix == ".gz" || suffix == ".xz" || suffix == ".bz2";
}

fs::path without_compression(const fs::path& path) {
    return is_compressed(path) ? fs::path(path).replace_extension() : path;
}

bool is_archive(const fs::path& path) {
    const std::string suffix = lower_case(without_compression(path).extension().string());
    return suffix == ".zip" || suffix == ".tar" || suffix == ".tgz";
}

/// Such as the "._" copies that macOS adds to archives.
bool is_hidden(const fs::path& name) {
    return name.filename().string().starts_with('.');
}

std::map<std::string, std::string> unpack(const fs::path& path, const Task& task) {
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    archive_read_support_filter_gzip(reader.get());
    archive_read_support_filter_xz(reader.get());
    archive_read_support_filter_bzip2(reader.get());
    if (is_archive(path)) {
        archive_read_support_format_zip_seekable(reader.get());
        archive_read_support_format_tar(reader.get());
    } else {
        archive_read_support_format_raw(reader.get());
    }
    const auto damaged = [&] {
        const char* cause = archive_error_string(reader.get());
        return Error(path.string(),
                     message("the archive is damaged or cut short (%1)", cause != nullptr ? cause : "?"));
    };
    if (archive_read_open_filename(reader.get(), path.string().c_str(), 1 << 16) != ARCHIVE_OK)
        throw damaged();

    std::map<std::string, std::string> files;
    std::vector<char> block(1 << 18);
    std::int64_t total = 0;
    const auto check_size = [&](std::int64_t more) {
        if (more > max_unpacked_bytes - total)
            throw Error(path.string(), message("it unpacks to more than %1 GiB", max_unpacked_bytes >> 30));
    };
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            throw damaged();
        const char* name = archive_entry_pathname(entry);
        if (name == nullptr)
            throw damaged();
        if (archive_entry_filetype(entry) != AE_IFREG || is_hidden(name))
            continue;
        check_size(archive_entry_size(entry));
        std::string& bytes = files[name];
        bytes.clear();
        bytes.reserve(std::clamp<std::int64_t>(archive_entry_size(entry), 0, 1 << 26));
        for (la_ssize_t count = 0;
             (count = archive_read_data(reader.get(), block.data(), block.size())) != 0;) {
            if (count < 0)
                throw damaged();
            task.check();
            check_size(count);
            total += count;
            bytes.append(block.data(), count);
        }
    }
    return files;
}

} // namespace

std::string read_file(const fs::path& path, std::int64_t most_bytes) {
    std::error_code error;
    const auto size = static_cast<std::int64_t>(fs::file_size(path, error));
    if (error)
        throw Error(path.string(), error.message());
    if (size > most_bytes)
        throw Error(path.string(), message("it is larger than %1 MiB", most_bytes >> 20));
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), size))
        throw Error(path.string(), std::generic_category().message(errno));
    return bytes;
}

FileSet::FileSet(const fs::path& path, const Task& task) : root_(path) {
    if (!fs::exists(path))
        throw Error(path.string(), message("there is no such file or folder"));
    if (fs::is_directory(path)) {
        list_folder(path, true);
    } else if (is_archive(path)) {
        unpacked_ = unpack(path, task);
    } else {
        root_ = path.parent_path();
        list_folder(root_.empty() ? "." : root_, false);
        picked_ = without_compression(path.filename()).string();
        on_disk_[picked_] = path;
    }
    for (const auto& [name, file] : on_disk_)
        names_.push_back(name);
    for (const auto& [name, bytes] : unpacked_)
        names_.push_back(name);
}

// Two levels down reach NAME/raw/, where PyTorch Geometric keeps a data set's files.
void FileSet::list_folder(const fs::path& folder, bool with_subfolders) {
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied), end;
         entry != end; ++entry) {
        if (!with_subfolders || entry.depth() >= 2 || is_hidden(entry->path()))
            entry.disable_recursion_pending();
        std::error_code unreadable;
        if (!entry->is_regular_file(unreadable) || is_hidden(entry->path()))
            continue;
        const std::string name =
            without_compression(entry->path().lexically_relative(folder)).generic_string();
        if (!is_compressed(entry->path()) || !on_disk_.contains(name))
            on_disk_[name] = entry->path();
    }
}

std::string FileSet::find(const std::string& name) const {
    if (std::ranges::binary_search(names_, name))
        return name;
    const auto found = std::ranges::find(names_, lower_case(name), lower_case);
    return found == names_.end() ? std::string() : *found;
}

std::string FileSet::place(const std::string& name) const {
    const auto file = on_disk_.find(name);
    return (file == on_disk_.end() ? root_ / name : file->second).lexically_normal().string();
}

std::string FileSet::text(const std::string& name, const Task& task) const {
    std::string bytes;
    if (const auto file = on_disk_.find(name); file == on_disk_.end())
        bytes = unpacked_.at(name);
    else
        bytes = is_compressed(file->second) ? std::move(unpack(file->second, task)["data"])
                                            : read_file(file->second);
    if (!simdjson::validate_utf8(bytes))
        throw Error(place(name), message("it is not UTF-8 text; save it as UTF-8"));
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.erase(0, 3);
    return bytes;
}

} // namespace heatprint
