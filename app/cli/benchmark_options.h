#pragma once

#include "app/cli/invocation.h"
#include "app/common/benchmark_runner.h"

namespace heatprint::cli {

/// What `benchmark` and `study` share: where a plan runs, and how its results come out.
class BenchmarkOptions {
public:
    std::vector<Option> options();
    [[nodiscard]] BenchmarkFolder folder() const { return BenchmarkFolder(output_); }

    /// Applies the options to the plan, checks it, and stores it in the folder.
    void begin(Plan plan, Invocation& invocation);
    /// Keeps the folder's plan. Throws if the options ask for another. Only merging can go beside a
    /// benchmark that is at work.
    void go_on(const Invocation& invocation, bool only_merges);
    /// Whatever the folder's plan still lacks.
    void run(Invocation& invocation) const;
    /// Writes the tables and prints one. Throws if a cell has failed for any cause but its size.
    void report(Invocation& invocation) const;

private:
    void apply(Plan& plan, const Invocation& invocation) const;

    api::ProtocolOptions protocol_;
    bool only_plans_ = false;
    std::string metric_;
    std::string output_;
    bool slurm_ = false;
    bool gpu_ = false;
    bool no_wait_ = false;
    std::string sbatch_;
    bool json_ = false;
    std::shared_ptr<void> lock_;
};

} // namespace heatprint::cli
