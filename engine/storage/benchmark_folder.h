#pragma once

#include "engine/benchmark/benchmark.h"

#include <filesystem>

namespace heatprint {

/// A benchmark lives in a folder: its plan in benchmark.json, and a file for each cell that has begun.
/// Only the process that runs a cell writes its file, so any number can share the folder.
class BenchmarkFolder {
public:
    static constexpr const char* plan_name = "benchmark.json";

    explicit BenchmarkFolder(const std::filesystem::path& path);
    /// Whether `path` is such a folder, or the plan in one.
    static bool is_one(const std::filesystem::path& path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] Plan plan() const;
    [[nodiscard]] CellResult result(const std::string& key) const;
    [[nodiscard]] Benchmark load() const;
    /// Makes the folder if need be. The results in it stay.
    void store(const Plan& plan) const;
    void store(const std::string& key, const CellResult& result) const;
    void store(const Benchmark& benchmark) const;

private:
    std::filesystem::path path_;
};

} // namespace heatprint
