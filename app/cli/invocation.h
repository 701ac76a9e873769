#pragma once

#include "app/cli/command.h"
#include "app/cli/import_arguments.h"
#include "app/cli/progress.h"
#include "engine/evaluation/recipe.h"
#include "engine/graph/collection.h"
#include "engine/graph/import_options.h"
#include "engine/graph/target.h"
#include "engine/methods/network.h"

#include <optional>

namespace heatprint::cli {

/// The options that all commands share, and what follows from them.
class Invocation {
public:
    std::vector<Option> options();
    std::vector<Option> import_options();
    /// Checks the options and applies the limit on threads.
    void start();

    /// Also prints the import's notes, unless `quietly`.
    CollectionPtr open(const std::vector<std::string>& paths, bool quietly = false);
    /// For counting: keeps the edges whose weights no heat kernel could use.
    void ignore_weights() { import_.weights = false; }
    [[nodiscard]] Column target(const Collection& collection) const;
    [[nodiscard]] const std::string& target_name() const { return target_; }
    [[nodiscard]] TargetKind target_kind() const { return named<TargetKind>(target_kind_); }
    [[nodiscard]] const ImportOptions& import() const { return import_; }
    [[nodiscard]] std::optional<int> threads() const { return threads_; }
    [[nodiscard]] const std::string& memory() const { return memory_; }
    [[nodiscard]] bool has_seed() const { return seed_.has_value(); }
    [[nodiscard]] std::uint64_t seed() const { return seed_.value_or(0); }
    [[nodiscard]] Device device() const { return named<Device>(device_); }
    [[nodiscard]] const MemoryBudget& budget() const { return budget_; }
    Progress& progress() { return progress_; }

private:
    std::optional<int> seed_;
    std::optional<int> threads_;
    std::string device_ = "auto";
    std::string memory_;
    std::string target_;
    std::string target_kind_ = "auto";
    ImportArguments import_arguments_;
    ImportOptions import_;
    std::shared_ptr<void> thread_limit_;
    MemoryBudget budget_;
    std::vector<std::shared_ptr<void>> held_;
    Progress progress_;
};

Option path_option(std::vector<std::string>& paths);
Option output_option(std::string& path, const std::string& help);
void check_graph_number(const Collection& collection, int graph);
/// Throws unless the output has one of the `extensions` and can be written. Returns that extension.
std::string check_output(const std::string& path, const std::vector<std::string>& extensions);

/// --spectrum and --eigenvalues.
class SpectrumOptions {
public:
    std::vector<Option> options();
    void apply(FingerprintSpec& spec) const;
    [[nodiscard]] bool is_given() const { return !spectrum_.empty() || ends_; }

private:
    std::string spectrum_;
    std::optional<int> ends_;
};

/// --fingerprint with its parameters.
class FingerprintOptions {
public:
    std::vector<Option> options();
    [[nodiscard]] FingerprintSpec spec() const;

private:
    std::string name_;
    std::vector<double> times_;
    std::vector<std::string> signal_names_;
    SpectrumOptions spectrum_;
};

/// --method or --recipe, and what changes them.
class RecipeOptions {
public:
    explicit RecipeOptions(std::string_view usual = default_method) : usual_(usual) {}

    std::vector<Option> options();
    /// `instead` names the method to use if none is given, in place of the usual one.
    [[nodiscard]] Recipe recipe(const std::string& instead = {}) const;
    [[nodiscard]] bool is_from_file() const { return !file_.empty(); }
    [[nodiscard]] bool is_adjusted() const { return !scaling_.empty() || spectrum_.is_given(); }
    [[nodiscard]] bool is_given() const { return is_from_file() || !method_.empty(); }

private:
    std::string usual_;
    SpectrumOptions spectrum_;
    std::string method_;
    std::string file_;
    std::string scaling_;
};

inline std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace heatprint::cli
