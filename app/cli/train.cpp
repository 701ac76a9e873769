#include "app/cli/protocol_options.h"
#include "app/cli/train_report.h"
#include "app/common/allocator.h"
#include "engine/analysis/signature.h"
#include "engine/evaluation/edits.h"
#include "engine/evaluation/results.h"
#include "engine/evaluation/run_queue.h"
#include "engine/io/writers.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <iostream>
#include <memory>
#include <optional>

namespace heatprint::cli {
namespace {

RunState run_to_the_end(const RunRequest& request, Progress& progress) {
    RunQueue queue;
    const int run = queue.submit(request);
    RunState state;
    while (!(state = queue.wait(run, std::chrono::milliseconds(100))).has_ended()) {
        std::string text = state.stage.str();
        if (text.empty() && !state.folds.empty())
            text = std::format("{} of {} folds, {:.0f} graphs/s",
                               std::ranges::count(state.folds, true, &FoldState::finished),
                               state.folds.size(), state.graphs_per_second());
        if (!std::isnan(state.seconds_left()))
            text += std::format(", {:.0f} s left", state.seconds_left());
        progress.show(text, state.progress);
    }
    progress.clear();
    if (state.status == RunStatus::failed)
        throw Error(state.stage);
    return state;
}

class Train final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "train"; }
    [[nodiscard]] std::string help() const override { return "Train and test a method, and save a model"; }
    std::vector<Option> options() override {
        return recipe_.options() + protocol_.options() +
               std::vector<Option>{
                   path_option(paths_),
                   {"--rate", &grid_.rates, "The learning rate; several are searched"},
                   {"--bins", &grid_.bins, "The number of bins; several are searched"},
                   {"--width", &grid_.widths, "Of the bins, in spacings; several are searched"},
                   {"--kernel", &kernels_, "Several are searched", names_of<Kernel>()},

                   {"--save", &save_, "Store a final model, fitted on all labelled graphs"},
                   {"--json", &json_, "Print JSON"}};
    }

    void run(Invocation& invocation) override {
        const bool asks_for_histograms = protocol_.is_nearest() || protocol_.sets_batch() ||
                                         !kernels_.empty() || !grid_.bins.empty() || !grid_.widths.empty() ||
                                         !grid_.rates.empty() || recipe_.is_adjusted();
        const Recipe recipe =
            with_options(recipe_.recipe(std::string(asks_for_histograms ? default_method : auto_method)));
        for (const std::string& kernel : kernels_)
            grid_.kernels.push_back(named<Kernel>(kernel));
        RunRequest request{.candidates = as_usage([&] { return expand_grid(recipe, grid_); }),
                           // Options on the command line were not chosen by looking at the classes.
                           .tuning = recipe_.is_from_file() ? tuning_of(recipe) : Tuning::none,
                           .device = invocation.device(),
                           .seed = invocation.seed(),
                           .budget = invocation.budget()};
        if (!save_.empty())
            check_writable(save_);
        request.collection = invocation.open(paths_);
        request.target = std::make_shared<Column>(invocation.target(*request.collection));

        const auto graphs = indices(request.collection->size());
        if (recipe.reads_fingerprint())
            invocation.progress().note(inexactness(
                *fit_fingerprint(request.collection, recipe.fingerprint, graphs), graphs, recipe.pooled));
        tune_allocator_for(recipe);
        const RunState state = run_to_the_end(request, invocation.progress());
        std::cout << (json_ ? json_report(request, state) : text_report(request, state)) << std::flush;
        if (!save_.empty())
            save_model(*best_model(run_to_the_end(final_request(request, state), invocation.progress())),
                       save_);
    }

private:
    [[nodiscard]] Recipe with_options(const Recipe& given) const {
        Recipe recipe = given;
        protocol_.apply(recipe.protocol);
        protocol_.apply(recipe.training);
        if (recipe.protocol.kind == Protocol::nearest_neighbour && !save_.empty())
            throw UsageError(message("1nn fits no model to save"));
        track_fifth(given, recipe);
        return recipe;
    }

    std::vector<std::string> paths_;
    RecipeOptions recipe_{auto_method};
    ProtocolOptions protocol_;
    SearchGrid grid_;
    std::vector<std::string> kernels_;

    std::string save_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> train_command() {
    return std::make_unique<Train>();
}

} // namespace heatprint::cli
