#pragma once

#include "engine/benchmark/standings.h"

#include <filesystem>

namespace heatprint {

/// A benchmark lives in a folder: its plan in benchmark.json, and a file for each cell that has begun.
/// Only the process that runs a cell writes its file, so any number can share the folder.
/// Whoever changes the plan holds the lock of benchmark_lock.h.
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
    /// Gives a new plan its keys, and stores it. The results in the folder stay, and serve it if current.
    void begin(Plan plan) const;
    /// A plan that has its keys. Makes the folder if need be.
    void store(const Plan& plan) const;
    void store(const std::string& key, const CellResult& result) const;
    void store(const Benchmark& benchmark) const;

    /// Throws if a table's place is taken by a file that no benchmark wrote, or that was edited since.
    void check_tables() const;
    /// As table.csv, table.md and table.tex, after that check.
    void store_tables(const Standings& table) const;

private:
    std::filesystem::path path_;
};

} // namespace heatprint
