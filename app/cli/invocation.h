#pragma once

#include "app/cli/option_lists.h"
#include "app/cli/progress.h"
#include "engine/graph/target.h"

namespace heatprint::cli {

/// The options that all commands share, and what follows from them.
class Invocation {
public:
    std::vector<Option> options();
    std::vector<Option> import_options();
    /// Checks the options and applies the limit on threads.
    void start();

    /// It reports to standard error.
    [[nodiscard]] const api::Context& context() const { return context_; }
    Progress& progress() { return progress_; }

    /// By the model's schema if there is one.
    [[nodiscard]] api::Graphs open(const std::vector<std::string>& paths,
                                   const std::optional<api::Model>& model = {}) const;
    /// Nothing for an empty path. Of several targets it keeps those that are named.
    [[nodiscard]] std::optional<api::Model> load_model(const std::string& path) const;

    [[nodiscard]] const api::ImportOptions& import() const { return import_; }
    [[nodiscard]] const std::vector<std::string>& targets() const { return targets_; }
    /// For a command that takes one target; empty for the default.
    [[nodiscard]] std::string target() const;
    [[nodiscard]] TargetKind target_kind() const;
    /// For a command that learns nothing: while a question about the target is open, its column as it is
    /// written.
    [[nodiscard]] Column target_as_written(const Collection& collection) const;

    [[nodiscard]] std::optional<int> threads() const { return threads_; }
    [[nodiscard]] const std::string& memory() const { return memory_; }
    [[nodiscard]] bool has_seed() const { return seed_.has_value(); }

private:
    std::optional<int> seed_;
    std::optional<int> threads_;
    std::string memory_;
    std::vector<std::string> targets_;
    api::ImportOptions import_;

    std::shared_ptr<void> thread_limit_;
    Progress progress_;
    api::Context context_;
};

/// Throws unless the output has one of the `extensions` and can be written.
void check_output(const std::string& path, const std::vector<std::string>& extensions);

/// To a .csv file, or without a name to standard output.
void write_table(const api::Table& table, const std::string& path, Progress& progress);

} // namespace heatprint::cli
