#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>

namespace heatprint {

/// A hidden file that tells Heatprint's outputs in a folder from the user's files. It holds a checksum of
/// each, so a file that was edited since is the user's. Lines are only appended, so programs can share it.
class OutputRecord {
public:
    static constexpr const char* file_name = ".heatprint-outputs";

    enum class Status : std::uint8_t { unknown, unchanged, edited };

    /// Empty if the folder has none.
    explicit OutputRecord(std::filesystem::path folder);

    /// Has the file or folder of this name recorded whenever it is written.
    void track(const std::string& name);
    /// Notes that `written` is about to take this name. Does nothing unless that is tracked.
    void update(const std::string& name, const std::filesystem::path& written);

    /// Relative to the folder, with forward slashes.
    [[nodiscard]] std::set<std::string> unchanged_files() const;
    [[nodiscard]] Status status(const std::string& name) const;

private:
    void append(const std::string& name, const std::string& checksum);

    std::filesystem::path folder_;
    std::map<std::string, std::set<std::string>> checksums_;
};

} // namespace heatprint
