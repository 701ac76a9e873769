#pragma once

#include "engine/support/task.h"

#include <filesystem>

namespace heatprint {

constexpr std::string_view catalogue_prefix = "tu:";

/// Downloads TUDataset collections by name, each once.
class Catalogue {
public:
    struct Entry {
        const char* name;
        Message description;
    };

    /// HEATPRINT_CATALOGUE names another server, and HEATPRINT_CACHE another folder.
    Catalogue();
    Catalogue(std::string server, std::filesystem::path cache)
        : server_(std::move(server)), cache_(std::move(cache)) {}

    /// Some well-known ones; any other name on the server works too.
    static std::vector<Entry> entries();
    [[nodiscard]] bool has(const std::string& name) const {
        return std::filesystem::exists(cache_ / (name + ".zip"));
    }
    /// The path of the archive. A transfer that fails or is cancelled leaves nothing behind.
    [[nodiscard]] std::filesystem::path fetch(const std::string& name, const Task& task = {}) const;

private:
    std::string server_;
    std::filesystem::path cache_;
};

} // namespace heatprint
