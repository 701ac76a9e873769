#include "engine/api/detail/report.h"

#include "engine/evaluation/folds.h"
#include "engine/evaluation/prediction_table.h"
#include "engine/evaluation/results.h"
#include "engine/evaluation/run_description.h"
#include "engine/storage/schema_record.h"

#include <format>

namespace heatprint::api {
namespace {

double total_seconds(const Evaluation::Runs& runs) {
    double seconds = 0;
    for (const auto& run : runs)
        seconds += run->state.seconds;
    return seconds;
}

std::string winner_title(const RunRequest& request, int candidate) {
    return grid_point_title(request.candidates()[candidate]).str();
}

Json fold_json(const RunRequest& request, const FoldState& fold) {
    const Split graphs = training_graphs(fold, request.recipe.learner);
    Json json = fold.score.metrics;
    json["train"] = graphs.train.size();
    json["validation"] = graphs.validation.size();
    json["test"] = fold.split->test.size();
    json["epochs"] = fold.epochs.size();
    json["best_epoch"] = fold.best_epoch + 1;
    if (request.grid.size() > 1)
        json["winner"] = winner_title(request, fold.candidate);
    return json;
}

void add_scores(const Evaluation::Runs& runs, Json& json) {
    Json guesses = Json::object();
    for (const MetricKind& metric : metric_kinds()) {
        if (const auto score = mean_score(runs, metric.name)) {
            json[metric.name] = {{"mean", score->mean}, {"std", score->deviation}};
            guesses[metric.name] = score->constant_guess;
        }
    }
    json["constant_guess"] = guesses;
}

Json target_json(const std::shared_ptr<const RunResult>& run) {
    const auto& [request, state] = *run;
    Json json{{"headline", state.scores.headline}, {"pooled", state.scores.is_pooled}};
    if (request.target->categories.size() == 2)
        json["positive_class"] = request.target->titles()[positive_class(*request.target)];
    if (request.grid.size() > 1)
        json["winner"] = winner_title(request, winning_candidate(state));
    add_scores({run}, json);

    for (const FoldState& fold : state.folds) {
        if (fold.role == FoldRole::set_aside)
            json["set_aside"] = fold_json(request, fold);
        else
            json["folds"].push_back(fold_json(request, fold));
    }
    return json;
}

void add_data(const Schema& schema, Json& json) {
    json["import"] = import_record(schema.import);
    json["import"]["labels"] = schema.import.label_table;
    json["inputs"] = Json::array();
    json["left_out"] = Json::array();
    for (const heatprint::ColumnRole& column : schema.columns) {
        if (column.is_input() || (column.role == Role::weight && schema.is_weighted))
            json["inputs"].push_back(column.name);
        else if (column.level != Level::graph && column.role != Role::weight)
            json["left_out"].push_back({{"level", name_of(column.level)},
                                        {"name", column.name},
                                        {"role", name_of(column.role)},
                                        {"reason", column.reason.str()}});
    }
}

/// The headline first.
std::vector<std::string> metrics_in_order(const Scores& scores) {
    std::vector<std::string> names = scores.headline;
    for (const MetricKind& metric : metric_kinds())
        if (scores.metrics.contains(metric.name) && std::ranges::count(names, metric.name) == 0)
            names.push_back(metric.name);
    return names;
}

std::string score_line(const Evaluation::Runs& runs, const std::string& metric) {
    const Score score = *mean_score(runs, metric);
    std::string line = std::format("{:<19}{}", metric, score_figure(score.mean, metric));
    if (runs.front()->state.scores.folds > 1)
        line += " ± " + score_figure(score.deviation, metric);
    return line + "   constant guess " + score_figure(score.constant_guess, metric);
}

std::string target_text(const std::shared_ptr<const RunResult>& run) {
    const auto& [request, state] = *run;
    std::string text =
        std::format("Target {}. {}\n", in_quotes(request.target->name), protocol_note(request, state).str());
    if (request.grid.size() > 1)
        text += std::format("Most folds chose {}.\n", winner_title(request, winning_candidate(state)));

    for (const std::string& metric : metrics_in_order(state.scores)) {
        text += score_line({run}, metric);
        if (!state.set_aside_scores.empty())
            text += "   set aside " + score_figure(state.set_aside_scores.metrics.at(metric).mean, metric);
        text += '\n';
    }
    return text;
}

} // namespace

std::optional<Score> mean_score(const Evaluation::Runs& runs, const std::string& metric) {
    std::vector<double> means;
    std::vector<double> deviations;
    std::vector<double> guesses;
    for (const auto& run : runs) {
        const Scores& scores = run->state.scores;
        if (!scores.metrics.contains(metric))
            continue;
        means.push_back(scores.metrics.at(metric).mean);
        deviations.push_back(scores.metrics.at(metric).deviation);
        guesses.push_back(scores.constant_guess.at(metric));
    }

    if (means.empty())
        return std::nullopt;
    return Score{spread_of(means).mean, spread_of(deviations).mean, spread_of(guesses).mean};
}

std::string json_report(const Evaluation::Runs& runs) {
    const auto& [request, state] = *runs.front();
    double graphs_trained = 0;
    for (const auto& run : runs)
        graphs_trained += static_cast<double>(run->state.graphs_trained);

    Json json{{"method", method_title(request.candidates().front()).str()},
              {"learner", request.recipe.learner.name()},
              {"device", name_of(state.device)},
              {"protocol", name_of(request.recipe.protocol.kind)},
              {"group", grouping_of(request.recipe.protocol, *state.schema)},
              {"tuning", name_of(request.tuning)},
              {"seed", request.seed},
              {"seconds", total_seconds(runs)},
              {"graphs_per_second", graphs_trained / total_seconds(runs)}};
    add_data(*state.schema, json);

    if (runs.size() == 1)
        json.update(target_json(runs.front()));
    else
        add_scores(runs, json);
    for (const auto& run : runs)
        json["targets"][run->request.target->name] = target_json(run);
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string text_report(const Evaluation::Runs& runs) {
    const auto& [request, state] = *runs.front();
    std::string text =
        std::format("{} on {} ({}, {:.1f} s)\n", recipe_title(request.candidates().front()).str(),
                    request.collection->name, name_of(state.device), total_seconds(runs));
    for (const Message& note : data_notes(state))
        text += note.str() + '\n';
    if (runs.size() == 1)
        return text + target_text(runs.front());

    for (const auto& run : runs)
        text += '\n' + target_text(run);
    text += std::format("\nMeans over the {} targets\n", runs.size());
    for (const MetricKind& metric : metric_kinds())
        if (mean_score(runs, metric.name))
            text += score_line(runs, metric.name) + '\n';
    return text;
}

} // namespace heatprint::api
