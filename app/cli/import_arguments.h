#pragma once

#include "app/cli/command.h"
#include "engine/graph/import_options.h"

namespace heatprint::cli {

/// The options that say how files are read.
class ImportArguments {
public:
    std::vector<Option> options();
    /// Throws UsageError. `target_kind` is the value of --target-kind.
    [[nodiscard]] ImportOptions import(TargetKind target_kind) const;

private:
    ImportOptions import_;
    std::string weights_;
    std::string negative_ = "refuse";
    std::string header_;
    std::string na_ = "auto";
    std::string letter_case_ = "auto";
    std::optional<double> threshold_;
    std::optional<double> density_;
    std::optional<int> top_k_;
    std::vector<std::string> roles_;
};

/// What to append to a failure's message, such as " (--header yes or no)". Empty unless it is a
/// question that options answer.
std::string flags_that_settle(const std::exception& failure);

} // namespace heatprint::cli
