#include "engine/api/learn.h"

#include "engine/analysis/explanation.h"
#include "engine/api/detail/conversions.h"
#include "engine/api/detail/recipes.h"
#include "engine/api/detail/report.h"
#include "engine/evaluation/folds.h"
#include "engine/evaluation/prediction_table.h"
#include "engine/evaluation/results.h"
#include "engine/evaluation/run_queue.h"
#include "engine/features/embedder.h"
#include "engine/graph/target.h"

#include <cmath>
#include <format>
#include <set>

namespace heatprint::api {
namespace {

std::string progress_text(const RunState& state) {
    std::string text = state.stage.str();
    if (text.empty() && !state.folds.empty())
        text = std::format("{} of {} folds, {:.0f} graphs/s",
                           std::ranges::count(state.folds, true, &FoldState::finished), state.folds.size(),
                           state.graphs_per_second());
    if (!std::isnan(state.seconds_left()))
        text += std::format(", {:.0f} s left", state.seconds_left());
    return text;
}

/// The run is number `index` of `count`.
RunState run_to_the_end(RunRequest request, std::size_t index, std::size_t count, const Context& context) {
    request.budget = MemoryBudget(context.memory);
    const auto held = request.budget.charge(request.collection->bytes());
    const std::string prefix = count > 1 ? request.target->name + ": " : "";

    RunQueue queue;
    const int run = queue.submit(std::move(request));
    const std::stop_callback pass_on(context.stop, [&] { queue.stop(run); });
    RunState state = queue.state(run);
    while (!state.has_ended()) {
        if (context.on_progress)
            context.on_progress(prefix + progress_text(state),
                                (static_cast<double>(index) + state.progress) / static_cast<double>(count));
        state = queue.wait(run, std::chrono::milliseconds(100));
    }

    if (state.status == RunStatus::failed)
        throw Error(prefix + state.stage.str());
    if (state.status == RunStatus::stopped)
        throw Cancelled();
    return state;
}

void note_ignored_options(const TrainOptions& options, const Recipe& recipe, const Context& context) {
    const auto note_if_ignored = [&](bool is_given, const char* setting) {
        if (is_given && !recipe.learner.has(setting))
            note(context, message("%1 has no setting %2, so that is ignored.", recipe_title(recipe),
                                  in_quotes(setting)));
    };
    note_if_ignored(options.protocol.epochs.has_value(), epochs_setting);
    note_if_ignored(options.protocol.batch.has_value(), batch_setting);
    note_if_ignored(options.protocol.class_weights, class_weights_setting);
}

/// A column that the user has given the role of a split is the protocol, unless the options name another.
TrainOptions with_chosen_split(TrainOptions options, const Schema& schema) {
    ProtocolOptions& protocol = options.protocol;
    const bool is_open =
        protocol.split.empty() && !protocol.folds && !protocol.repeats && protocol.protocol.empty();
    for (const RoleChoice& choice : schema.import.roles)
        if (is_open && choice.role == Role::split)
            protocol.split = choice.column;
    return options;
}

/// One for each target.
std::vector<RunRequest> make_requests(const Graphs& graphs, const TrainOptions& options,
                                      const Context& context) {
    require_options(!options.all_targets || options.targets.empty(), "name targets or take all, not both");
    const TrainingPlan plan = plan_training(with_chosen_split(options, graphs.collection()->schema));
    note_ignored_options(options, plan.recipe, context);

    const CollectionPtr& collection = graphs.collection();
    const auto targets = choose_targets(*collection, options.targets, chosen<TargetKind>(options.target_kind),
                                        options.all_targets);
    RunRequest shared{.collection = collection,
                      .recipe = plan.recipe,
                      .grid = plan.grid,
                      .tuning = plan.tuning,
                      .device = chosen<Device>(context.device),
                      .seed = context.seed};
    if (targets.size() > 1)
        shared.strata = std::make_shared<const heatprint::Column>(joint_strata(targets));

    std::vector<RunRequest> requests;
    for (const heatprint::Column& target : targets) {
        requests.push_back(shared);
        requests.back().target = std::make_shared<const heatprint::Column>(target);
    }

    if (plan.recipe.reads_fingerprint()) {
        const auto all = indices(collection->size());
        note(context, inexactness(*fit_fingerprint(collection, plan.recipe.fingerprint, all), all,
                                  plan.recipe.is_pooled()));
    }
    return requests;
}

/// Finds a target that cannot be learnt before any is fitted. With `may_skip` it is noted and left out.
std::vector<RunRequest> feasible(std::vector<RunRequest> requests, bool may_skip, const Context& context) {
    if (requests.size() == 1)
        return requests;

    const auto groups = find_groups(requests.front(), task_of(context));
    std::vector<RunRequest> kept;
    for (RunRequest& request : requests) {
        try {
            plan_folds(request, groups);
            kept.push_back(std::move(request));
        } catch (const Error& error) {
            const bool is_last_hope = kept.empty() && &request == &requests.back();
            if (!may_skip || is_last_hope)
                throw Error(request.target->name, error.cause());
            note(context,
                 message("Target %1 is left out: %2.", in_quotes(request.target->name), error.cause()));
        }
    }
    return kept;
}

Model fit_all(const std::vector<RunRequest>& requests, const Context& context) {
    Model::Parts parts;
    for (const RunRequest& request : requests)
        parts.push_back(best_model(run_to_the_end(request, parts.size(), requests.size(), context)));
    return Model(std::move(parts));
}

int output_for(const heatprint::Model& model, const std::string& class_name) {
    const auto& names = model.target.titles();
    const auto found = std::ranges::find(names, class_name);
    require_options(found != names.end(),
                    "the model has no class " + in_quotes(class_name) + ", only " + listed(names));
    return static_cast<int>(found - names.begin());
}

} // namespace

std::vector<std::string> Evaluation::targets() const {
    std::vector<std::string> names;
    for (const auto& run : runs_)
        names.push_back(run->request.target->name);
    return names;
}

Score Evaluation::score(const std::string& metric, const std::string& target) const {
    Runs runs = runs_;
    if (!target.empty())
        std::erase_if(runs, [&](const auto& run) { return run->request.target->name != target; });

    const auto score = mean_score(runs, metric);
    require_options(score.has_value(), "there is no score " + in_quotes(metric) + " for that target");
    return *score;
}

Table Evaluation::predictions() const {
    std::vector<RunResult> runs;
    for (const auto& run : runs_)
        runs.push_back(*run);
    return table_of(test_prediction_table(runs));
}

std::string Evaluation::text() const {
    return text_report(runs_);
}

std::string Evaluation::json() const {
    return json_report(runs_);
}

Evaluation evaluate(const Graphs& graphs, const TrainOptions& options, const Context& context) {
    const auto requests = feasible(make_requests(graphs, options, context), options.all_targets, context);
    Evaluation::Runs runs;
    for (const RunRequest& request : requests) {
        RunState state = run_to_the_end(request, runs.size(), requests.size(), context);
        // Only the scores and predictions are of further use, and many targets' models would fill the memory.
        state.winners.clear();
        for (FoldState& fold : state.folds)
            fold.model = nullptr;
        runs.push_back(std::make_shared<const RunResult>(request, std::move(state)));
    }
    return Evaluation(std::move(runs));
}

Model fit(const Graphs& graphs, const TrainOptions& options, const Context& context) {
    auto requests = make_requests(graphs, options, context);
    for (RunRequest& request : requests) {
        require_options(request.grid.size() == 1, "a grid needs an evaluation to choose by; fit that");
        request.is_final = true;
    }
    return fit_all(feasible(std::move(requests), options.all_targets, context), context);
}

Model fit(const Evaluation& evaluation, const Context& context) {
    std::vector<RunRequest> requests;
    for (const auto& run : evaluation.runs())
        requests.push_back(final_request(run->request, run->state));
    return fit_all(requests, context);
}

Table predict(const Model& model, const Graphs& graphs, const Context& context) {
    std::vector<TargetPredictions> parts;
    std::set<std::string> said;
    for (const ModelPtr& part : model.parts()) {
        const Predictor predictor(part, graphs.collection(), chosen<Device>(context.device));
        for (const Message& text : predictor.notes())
            if (said.insert(text.str()).second)
                note(context, text);
        parts.push_back({part->target, predictor.predict(indices(graphs.size()), task_of(context))});
    }
    return table_of(prediction_table(*graphs.collection(), parts));
}

Table explain(const Model& model, const Graphs& graphs, const std::string& class_name,
              const Context& context) {
    require_options(model.parts().size() == 1, "the model has several targets; choose one");
    const Task task = task_of(context);
    const Predictor predictor(model.parts().front(), graphs.collection());
    const Explainer explainer(predictor, task);
    const Predictions predictions = predictor.predict(indices(graphs.size()), task);

    std::vector<int> owners;
    std::vector<double> nodes;
    std::vector<double> evidence;
    for (int graph = 0; graph < graphs.size(); ++graph) {
        task.report(message("Explaining"), static_cast<double>(graph) / graphs.size());
        int output = 0;
        if (!class_name.empty())
            output = output_for(predictor.model(), class_name);
        else if (predictor.model().target.is_categorical())
            output = static_cast<int>(predictions.answer(graph));

        const auto shares = explainer.explain(graph, output, task.quiet()).nodes;
        for (std::size_t node = 0; node < shares.size(); ++node) {
            owners.push_back(graph);
            nodes.push_back(static_cast<double>(node));
            evidence.push_back(shares[node]);
        }
    }
    return table_of(
        {graph_column("graph", *graphs.collection(), owners), {"node", nodes}, {"evidence", evidence}});
}

} // namespace heatprint::api
