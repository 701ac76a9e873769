#pragma once

#include "engine/benchmark/benchmark.h"
#include "engine/evaluation/run_state.h"
#include "engine/graph/checksums.h"
#include "engine/graph/import_options.h"
#include "engine/graph/target.h"

#include <array>
#include <filesystem>
#include <map>

namespace heatprint {

constexpr std::string_view project_extension = ".heatprint";

struct SavedRun {
    /// Once loaded, its collection has a name and no graphs.
    RunRequest request;
    /// If it has not ended, `winners` holds the folds that it had finished.
    RunState state;
    bool is_on_data = true; ///< Otherwise it was trained on other graphs than the project's.
};

/// A piece of work as it was left. The data itself stays in its own files.
struct Project {
    std::vector<std::string> paths;
    ImportOptions import;
    Checksums checksums;
    std::string target;
    TargetKind target_kind = TargetKind::automatic;
    Recipe recipe;

    int graph = 0;
    std::vector<int> graphs;
    std::vector<int> nodes;
    std::array<int, 3> cell{0, 0, -1}; ///< Channel, point and bin.
    std::map<std::string, std::string> views;

    std::vector<SavedRun> runs;
    int shown_run = -1;
    ModelPtr applied_model;
    std::string applied_name;
    std::shared_ptr<const Benchmark> benchmark;
    bool benchmark_runs = false;

    std::string origin; ///< For an autosave: the project file that it belongs to, if any.
};

/// Files are named by their way from the project's folder, so that the two can move together.
/// Neither a crash nor a full disk harms the file that was there before.
void save_project(const Project& project, const std::filesystem::path& path, const Task& task = {});
Project load_project(const std::filesystem::path& path, const Task& task = {});

} // namespace heatprint
