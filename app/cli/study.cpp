#include "app/cli/benchmark_options.h"
#include "engine/benchmark/studies.h"

#include <algorithm>
#include <memory>

namespace heatprint::cli {
namespace {

class StudyCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "study"; }
    [[nodiscard]] std::string help() const override {
        return "Repeat one of the papers' experiments, as a benchmark";
    }

    std::vector<Option> options() override {
        std::vector<std::string> names;
        std::ranges::transform(studies(), std::back_inserter(names), &Study::name);
        return std::vector<Option>{{"STUDY", &name_, "Which one", names},
                                   {.name = "PATH",
                                    .value = &own_.paths,
                                    .help = "For table1, in place of the nine downloads",
                                    .may_be_absent = true},
                                   {"--methods", &own_.methods, "In place of the study's"},
                                   {"--graphs", &own_.graphs, "In each generated collection"},
                                   {"--sizes", &own_.sizes, "Their numbers of nodes"},
                                   {"--mixing", &own_.mixing,
                                    "For communities, the share of edges between blocks (default 0.6)"}} +
               shared_.options();
    }

    void run(Invocation& invocation) override {
        if (name_ == "table1" ? own_.graphs || !own_.sizes.empty() : !own_.paths.empty())
            throw UsageError(
                message("table1 takes collections, and the other studies take --graphs and --sizes"));
        as_usage([&] { return named_methods(own_.methods); });
        shared_.begin(plan_study(name_, own_, invocation.progress().task()), invocation);
        shared_.run(invocation);
        shared_.report(invocation);
    }

private:
    std::string name_;
    StudyOptions own_;
    BenchmarkOptions shared_;
};

} // namespace

std::unique_ptr<Command> study_command() {
    return std::make_unique<StudyCommand>();
}

} // namespace heatprint::cli
