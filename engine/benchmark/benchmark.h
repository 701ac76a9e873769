#pragma once

#include "engine/evaluation/metrics.h"
#include "engine/evaluation/recipe.h"
#include "engine/graph/import_options.h"
#include "engine/graph/target.h"
#include "engine/methods/resources.h"

#include <array>
#include <map>

namespace heatprint {

/// A collection with what to predict, and the splits that all methods share.
struct Source {
    std::vector<std::string> paths;
    ImportOptions import;
    std::string target;
    TargetKind target_kind = TargetKind::automatic;
    ProtocolSpec protocol;
    std::string column;    ///< Its heading. The folds of sources that share one are pooled.
    double size = missing; ///< In a study of growth, its place along the axis.
    std::string metric;

    // Set by check_sources.
    std::string checksum; ///< Of the graphs, the target and the splits.
    int folds = 0;
};

/// A row of the table.
struct Contender {
    std::string name;
    Recipe recipe;
};

/// What a cell of the table can be judged by.
enum class Measure : std::uint8_t {
    score,
    total_time,
    epoch_time,
    preparation_time,
    long_run_time,
    memory,
    gpu_memory
};
template <>
inline constexpr std::array spellings<Measure>{
    "score",   "seconds",    "seconds_per_epoch", "preparation_seconds", "seconds_for_500_epochs",
    "peak_mb", "peak_gpu_mb"};

/// Every method on every source.
struct Plan {
    std::string title;
    std::vector<Source> sources;
    std::vector<Contender> methods;
    std::uint64_t seed = 0;
    Device device = Device::automatic;
    Measure plotted = Measure::total_time;
    /// For each cell, in the order of cells_of. They are given when the plan is stored.
    std::vector<std::string> keys;
};

struct FoldResult {
    Metrics metrics;
    std::int64_t train = 0; ///< With the validation graphs.
    std::int64_t test = 0;
    std::int64_t epochs = 0;
    double seconds = 0; ///< On the clock since the fold before it, so that a cell's add up to its whole time.
    double epoch_seconds = 0;
    double preparation_seconds = 0; ///< All outside epochs, with what the folds share.
    std::int64_t peak_bytes = 0;
    std::int64_t peak_gpu_bytes = 0;
    /// Kept only where some fold lacks a class, so that folds fitted at different times can be pooled.
    PredictionsPtr predictions;
};

/// One method on one source.
struct CellResult {
    std::map<int, FoldResult> folds;
    std::string failure;
    bool is_too_large = false;
    std::string revision; ///< The method_revision that fitted the folds; empty if that is not known.
    Metrics pooled;       ///< Where a fold lacks a class: the scores that stand in for the folds' means.
    Metrics constant_guess;
};

struct Pairing {
    const Source& source;
    const Contender& method;
    std::string key; ///< Safe as a file's name.
};

struct Benchmark {
    Plan plan;
    std::map<std::string, CellResult> results; ///< By key; one for each cell.

    [[nodiscard]] bool is_complete(const Pairing& cell) const {
        return std::ssize(results.at(cell.key).folds) >= cell.source.folds;
    }
    /// The cells whose folds make one entry of the table with this one's, and itself.
    [[nodiscard]] std::vector<Pairing> pooled_with(const Pairing& cell) const;
    /// Whether its folds are outdated, and would be pooled with current ones.
    [[nodiscard]] bool is_superseded(const Pairing& cell) const;
    /// The keys of cells that lack folds, or whose outdated folds would be pooled with new ones.
    [[nodiscard]] std::vector<std::string> due() const;
};

/// Source by source.
std::vector<Pairing> cells_of(const Plan& plan);
/// The method's recipe under the source's protocol.
Recipe recipe_of(const Source& source, const Contender& method);
/// Changes whenever the same recipe would give other numbers on the same folds.
std::string method_revision(const Recipe& recipe);
/// Whether the result has folds of another revision of the cell's method.
bool is_outdated(const Pairing& cell, const CellResult& result);

} // namespace heatprint
