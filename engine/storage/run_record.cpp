#include "engine/storage/run_record.h"

#include "engine/evaluation/folds.h"
#include "engine/evaluation/results.h"
#include "engine/methods/learner_kind.h"
#include "engine/storage/predictions_record.h"
#include "engine/storage/recipe_record.h"
#include "engine/storage/schema_record.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

void require(bool is_sound) {
    if (!is_sound)
        throw Error(message("a run in it is damaged"));
}

void request_fields(auto& field, auto& request) {
    field("tuning", request.tuning);
    field("seed", request.seed);
    field("wanted_device", request.device);
    field("final", request.is_final);
    field("fixed_epochs", request.has_fixed_epochs);
}

void state_fields(auto& field, auto& state) {
    field("device", state.device);
    field("status", state.status);
    field("seconds", state.seconds);
    field("graphs_trained", state.graphs_trained);
}

void fold_fields(auto& field, auto& fold) {
    field("role", fold.role);
    field("users_validation", fold.has_users_validation);
    field("candidate", fold.candidate);
    field("tried", fold.tried);
    field("finished", fold.finished);
    field("best_epoch", fold.best_epoch);
}

Json fold_record(const FoldState& fold, const ModelWriter& store) {
    JsonWriter writer;
    fold_fields(writer, fold);
    Json json = std::move(writer.object);
    json["train"] = fold.split->train;
    json["validation"] = fold.split->validation;
    json["test"] = fold.split->test;
    json["metrics"] = fold.score.metrics;

    json["epochs"] = Json::array();
    for (const Epoch& epoch : fold.epochs)
        json["epochs"].push_back(
            {epoch.train_loss, epoch.validation_loss, epoch.train_score, epoch.validation_score});
    if (fold.predictions)
        json["predictions"] = predictions_record(*fold.predictions);
    if (fold.model)
        json["model"] = store(*fold.model);
    return json;
}

bool are_labelled(const std::vector<int>& graphs, const Column& target) {
    return std::ranges::all_of(graphs, [&](int graph) {
        return graph >= 0 && graph < std::ssize(target.values) && !std::isnan(target.values[graph]);
    });
}

std::vector<int> labelled_graphs(const Json& list, const Column& target) {
    auto graphs = list.get<std::vector<int>>();
    require(are_labelled(graphs, target));
    return graphs;
}

/// Models before version 3 do not say what they were fitted for, but their fold does.
ModelPtr with_origin(const ModelPtr& model, const FoldState& fold) {
    if (model->origin != ModelOrigin::unknown)
        return model;

    Model known = *model;
    known.origin = fold.role == FoldRole::final_model ? ModelOrigin::final_fit : ModelOrigin::fold;
    if (!fold.finished)
        known.origin = ModelOrigin::unfinished;
    return std::make_shared<const Model>(std::move(known));
}

FoldState read_fold(const Json& json, const RunRequest& request, const ModelReader& fetch) {
    const Column& target = *request.target;
    FoldState fold;
    JsonReader reader(json);
    fold_fields(reader, fold);
    fold.split = std::make_shared<Split>(labelled_graphs(json.at("train"), target),
                                         labelled_graphs(json.at("validation"), target),
                                         labelled_graphs(json.at("test"), target));

    for (const Json& epoch : json.at("epochs"))
        fold.epochs.push_back({number_or_missing(epoch.at(0)), number_or_missing(epoch.at(1)),
                               number_or_missing(epoch.at(2)), number_or_missing(epoch.at(3))});
    require(fold.candidate >= 0 && std::cmp_less(fold.candidate, request.grid.size()));
    require(fold.best_epoch >= -1 && fold.best_epoch < std::ssize(fold.epochs));

    if (json.contains("predictions")) {
        fold.predictions = read_predictions(json["predictions"]);
        require(are_labelled(fold.predictions->graphs, target));
        require(fold.predictions->values.columns() ==
                std::max<std::int64_t>(1, std::ssize(target.categories)));
    }
    if (fold.predictions && fold.finished)
        fold.score = score_fold(fold.predictions, target, known_graphs(fold));

    if (json.contains("model")) {
        fold.model = with_origin(fetch(json["model"]), fold);
        if (fold.model->method.learner().kind().learns_bins)
            fold.learnt_bins = {fold.model, &fold.model->features.bins};
    }
    return fold;
}

Json grid_record(const SearchGrid& grid) {
    Json json{
        {"kernels", Json::array()}, {"bins", grid.bins}, {"widths", grid.widths}, {"rates", grid.rates}};
    for (const Kernel kernel : grid.kernels)
        json["kernels"].push_back(name_of(kernel));
    return json;
}

SearchGrid read_grid(const Json& json) {
    SearchGrid grid;
    JsonReader reader(json);
    reader("bins", grid.bins);
    reader("widths", grid.widths);
    reader("rates", grid.rates);
    for (const Json& kernel : json.value("kernels", Json::array()))
        grid.kernels.push_back(named<Kernel>(kernel));
    return grid;
}

Column read_target(const Json& json) {
    Column target{.name = json.at("name"), .categories = json.at("classes"), .meanings = json.at("meanings")};
    for (const Json& value : json.at("values"))
        target.values.push_back(number_or_missing(value));

    const Range labels = range_of(target.values);
    require(!target.is_categorical() ||
            (labels.low >= 0 && labels.high <= static_cast<double>(target.categories.size() - 1)));
    require(target.titles().size() == target.categories.size());
    return target;
}

} // namespace

Json run_record(const SavedRun& run, const ModelWriter& store) {
    const auto& [request, state, is_on_data] = run;
    const Column& target = *request.target;
    JsonWriter writer{{{"collection", request.collection->name},
                       {"on_data", is_on_data},
                       {"target",
                        {{"name", target.name},
                         {"classes", target.categories},
                         {"meanings", target.meanings},
                         {"values", target.values}}},
                       {"recipe", recipe_record(request.recipe)},
                       {"grid", grid_record(request.grid)},
                       {"revision", request.recipe.method().revision()},
                       {"failure", state.status == RunStatus::failed ? state.stage.str() : ""},
                       {"progress", state.progress}}};
    request_fields(writer, request);
    state_fields(writer, state);

    Json json = std::move(writer.object);
    if (state.schema)
        json["schema"] = schema_record(*state.schema);
    json["folds"] = Json::array();
    for (const FoldState& fold : state.has_ended() ? state.folds : state.winners)
        json["folds"].push_back(fold_record(fold, store));
    return json;
}

SavedRun read_run_record(const Json& record, const ModelReader& fetch) {
    SavedRun run{
        .request = {.collection = std::make_shared<Collection>(Collection{.name = record.at("collection")}),
                    .target = std::make_shared<Column>(read_target(record.at("target"))),
                    .recipe = read_recipe(record.at("recipe")),
                    .grid = read_grid(record.at("grid"))},
        .state = {.stage = record.at("failure").get<std::string>(),
                  .progress = number_or_missing(record.at("progress"))},
        .is_on_data = record.at("on_data")};
    auto& [request, state, is_on_data] = run;
    JsonReader reader(record);
    request_fields(reader, request);
    state_fields(reader, state);
    require(!request.candidates().empty());
    if (record.contains("schema"))
        state.schema = std::make_shared<const Schema>(read_schema(record["schema"]));

    for (const Json& fold : record.at("folds"))
        state.folds.push_back(read_fold(fold, request, fetch));
    state.scores = summarise_folds(state.folds, FoldRole::protocol, *request.target);
    state.set_aside_scores = summarise_folds(state.folds, FoldRole::set_aside, *request.target);

    // A run goes on from its finished folds, unless the method's numbers have changed since.
    if (!state.has_ended()) {
        const bool is_current = record.at("revision") == request.recipe.method().revision();
        for (const FoldState& fold : state.folds)
            state.winners.push_back(is_current ? fold : unfitted(fold));
    }
    return run;
}

} // namespace heatprint
