#include "engine/io/output_record.h"

#include "engine/io/file_set.h"
#include "engine/support/numbers.h"

#include <format>
#include <fstream>
#include <iomanip>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

constexpr const char* not_yet_written = "-";

/// Of the size and the beginning only, so that a huge array does not slow the listing of its folder.
std::string checksum_of_file(const fs::path& file) {
    constexpr std::size_t max_bytes = 1 << 20;
    std::error_code unreadable;
    const std::uintmax_t size = fs::file_size(file, unreadable);
    if (unreadable)
        return {};
    return std::format("{:016x}", mix(hash_of(first_bytes(file, std::min(size, max_bytes))), size));
}

} // namespace

OutputRecord::OutputRecord(fs::path folder) : folder_(std::move(folder)) {
    std::ifstream in(folder_ / file_name);
    std::string checksum;
    std::string name;
    while (in >> checksum >> std::quoted(name))
        checksums_[name].insert(checksum);
}

void OutputRecord::track(const std::string& name) {
    append(name, not_yet_written);
}

void OutputRecord::update(const std::string& name, const fs::path& written) {
    if (!checksums_.contains(name))
        return;

    if (!fs::is_directory(written)) {
        append(name, checksum_of_file(written));
        return;
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(written))
        append(name + "/" + entry.path().filename().string(), checksum_of_file(entry.path()));
}

std::set<std::string> OutputRecord::unchanged_files() const {
    std::set<std::string> names;
    for (const auto& [name, checksums] : checksums_)
        if (status(name) == Status::unchanged)
            names.insert(name);
    return names;
}

OutputRecord::Status OutputRecord::status(const std::string& name) const {
    const auto found = checksums_.find(name);
    if (found == checksums_.end() || found->second == std::set<std::string>{not_yet_written})
        return Status::unknown;
    return found->second.contains(checksum_of_file(folder_ / name)) ? Status::unchanged : Status::edited;
}

void OutputRecord::append(const std::string& name, const std::string& checksum) {
    if (!checksums_[name].insert(checksum).second)
        return;

    std::ofstream out(folder_ / file_name, std::ios::app);
    out << checksum << ' ' << std::quoted(name) << '\n' << std::flush;
    if (!out)
        throw Error((folder_ / name).string(),
                    message("cannot write the file (%1)", std::generic_category().message(errno)));
}

} // namespace heatprint
