#include "app/cli/benchmark_options.h"
#include "engine/api/detail/conversions.h"
#include "engine/benchmark/studies.h"
#include "engine/storage/recipe_file.h"

#include <memory>

namespace heatprint::cli {
namespace {

class BenchmarkCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "benchmark"; }
    [[nodiscard]] std::string help() const override {
        return "Compare methods on collections, with the same folds for all";
    }

    std::vector<Option> options() override {
        return std::vector<Option>{
                   {.name = "PATH",
                    .value = &paths_,
                    .help = "The collections; without any, the folder's benchmark goes on",
                    .may_be_absent = true},
                   {"--methods", &methods_,
                    "As for train (default Majority, Structure-blind, WL-OA, GIN, FEATHER-G, Auto)"},
                   {"--recipes", &recipes_, "Recipe files, as further methods"},
                   {"--merge", &merges_, "Fit nothing; only write the tables from the folds that there are"},
                   {"--cell", &cell_, "Fit one cell of the folder's benchmark, as each task does"}} +
               shared_.options();
    }

    void run(Invocation& invocation) override {
        if (!cell_.empty())
            return run_cell(shared_.folder(), cell_, MemoryBudget(invocation.context().memory),
                            invocation.progress().task());
        if (merges_ && !paths_.empty())
            throw UsageError(message("--merge takes only the folder"));
        if (paths_.empty() &&
            (!methods_.empty() || !recipes_.empty() || !BenchmarkFolder::is_one(shared_.folder().path())))
            throw UsageError(message("name the collections to compare methods on"));
        paths_.empty() ? shared_.go_on(invocation, merges_) : shared_.begin(plan(invocation), invocation);
        if (!merges_)
            shared_.run(invocation);
        shared_.report(invocation);
    }

private:
    [[nodiscard]] Plan plan(const Invocation& invocation) const {
        Plan plan{.methods = as_usage([&] {
                      return named_methods(methods_.empty() && recipes_.empty() ? default_comparison()
                                                                                : methods_);
                  })};
        for (const std::string& file : recipes_)
            plan.methods.push_back(
                tuned_method(std::filesystem::path(file).stem().string(), load_recipe(file)));

        auto targets = invocation.targets();
        targets.resize(std::max<std::size_t>(1, targets.size()));
        for (const std::string& path : paths_)
            for (const std::string& target : targets)
                plan.sources.push_back(
                    {{path}, api::import_of(invocation.import()), target, invocation.target_kind()});
        return plan;
    }

    std::vector<std::string> paths_;
    std::vector<std::string> methods_;
    std::vector<std::string> recipes_;
    bool merges_ = false;
    std::string cell_;
    BenchmarkOptions shared_;
};

} // namespace

std::unique_ptr<Command> benchmark_command() {
    return std::make_unique<BenchmarkCommand>();
}

} // namespace heatprint::cli
