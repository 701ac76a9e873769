#pragma once

#include <filesystem>
#include <functional>
#include <system_error>

namespace heatprint {

/// A file or folder that is being written beside its destination. It is removed unless it is committed.
class PartialOutput {
public:
    /// `create` makes the file or folder at the path that it is given.
    PartialOutput(std::filesystem::path destination,
                  const std::function<void(const std::filesystem::path&)>& create);
    ~PartialOutput();
    PartialOutput(const PartialOutput&) = delete;
    PartialOutput& operator=(const PartialOutput&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    /// Puts it in its destination's place.
    [[nodiscard]] std::error_code commit() const;

private:
    std::filesystem::path destination_;
    std::filesystem::path path_;
};

/// Whether a relative path names such a file or leads through such a folder, as a power cut may leave them.
bool is_partial_output(const std::string& name);

/// For a program that is about to end without unwinding: removes all partial outputs. A thread that
/// would begin or commit one afterwards waits for that end.
void abandon_partial_outputs();

} // namespace heatprint
