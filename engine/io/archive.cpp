#include "engine/io/archive.h"

#include "engine/io/file_set.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <memory>

namespace heatprint {
namespace {

constexpr std::size_t most_files = 2'000'000;

/// Graphs compress well, but not endlessly; a small file that unpacks to gigabytes is a trap.
std::int64_t unpacked_limit(std::size_t packed) {
    return std::min(max_unpacked_bytes, (std::int64_t{128} << 20) + 200 * static_cast<std::int64_t>(packed));
}

/// libarchive gives names in the thread's character set, which must be able to hold them all.
class Utf8Names {
public:
    Utf8Names() = default;
    ~Utf8Names() {
        uselocale(before_);
        if (own_ != nullptr)
            freelocale(own_);
    }
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;

private:
    locale_t own_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t before_ = uselocale(own_);
};

} // namespace

bool is_compressed(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B") ||
           bytes.starts_with("\xFD"
                             "7zXZ") ||
           (bytes.starts_with("BZh") && bytes.find("1AY&SY") == 4);
}

bool is_archive(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || (bytes.size() > 262 && bytes.substr(257, 5) == "ustar");
}

std::map<std::string, std::string> unpack(std::string_view bytes, const std::string& place, const Task& task,
                                          std::size_t enough) {
    const Utf8Names names;
    const std::unique_ptr<archive, decltype(&archive_read_free)> owner(archive_read_new(), archive_read_free);
    archive* reader = owner.get();
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_format_zip_seekable(reader);
    archive_read_support_format_tar(reader);
    if (is_compressed(bytes))
        archive_read_support_format_raw(reader);
    const auto damaged = [&] {
        const char* cause = archive_error_string(reader);
        return Error(place,
                     message("the archive is damaged or cut short (%1)", cause != nullptr ? cause : "?"));
    };
    if (archive_read_open_memory(reader, bytes.data(), bytes.size()) != ARCHIVE_OK)
        throw damaged();

    std::map<std::string, std::string> files;
    std::vector<char> block(std::min<std::size_t>(enough, 1 << 18));
    const std::int64_t limit = unpacked_limit(bytes.size());
    std::int64_t total = 0;
    const auto check_size = [&](std::int64_t more) {
        if (more > limit - total || files.size() > most_files)
            throw Error(place, message("it unpacks to more than %1 MiB or %2 files, the limit for an archive "
                                       "of its size; unpack it first",
                                       limit >> 20, most_files));
    };
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(reader, &entry)) != ARCHIVE_EOF;) {
        const char* name = status < ARCHIVE_WARN ? nullptr : archive_entry_pathname(entry);
        if (name == nullptr)
            throw damaged();
        const auto path = std::filesystem::path(name).lexically_normal().relative_path();
        if (archive_entry_filetype(entry) != AE_IFREG || path.filename().string().starts_with('.'))
            continue;
        check_size(archive_entry_size(entry));
        std::string& content =
            files[archive_format(reader) == ARCHIVE_FORMAT_RAW ? "" : path.generic_string()];
        content.clear();
        content.reserve(std::clamp<std::int64_t>(archive_entry_size(entry), 0, 1 << 26));
        for (la_ssize_t count = 0; (count = archive_read_data(reader, block.data(), block.size())) != 0;) {
            if (count < 0)
                throw damaged();
            task.check();
            check_size(count);
            total += count;
            if (content.append(block.data(), count).size() >= enough)
                return files;
        }
    }
    return files;
}

} // namespace heatprint
