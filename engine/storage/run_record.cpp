#include "engine/storage/run_record.h"

#include "engine/storage/recipe_file.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

void require(bool sound) {
    if (!sound)
        throw Error(message("a run in it is damaged"));
}

Json fold_record(const FoldState& fold, const ModelWriter& store) {
    Json json{
        {"role", name_of(fold.role)}, {"train", fold.split->train},    {"validation", fold.split->validation},
        {"test", fold.split->test},   {"candidate", fold.candidate},   {"tried", fold.tried},
        {"finished", fold.finished},  {"best_epoch", fold.best_epoch}, {"metrics", fold.metrics},
        {"epochs", Json::array()}};
    for (const Epoch& epoch : fold.epochs)
        json["epochs"].push_back(
            {epoch.train_loss, epoch.validation_loss, epoch.train_score, epoch.validation_score});
    if (const auto& own = fold.predictions)
        json["predictions"] = {{"graphs", own->graphs},
                               {"values", std::vector(own->values.flat().begin(), own->values.flat().end())}};
    if (fold.model)
        json["model"] = store(*fold.model);
    return json;
}

FoldState read_fold(const Json& json, const RunRequest& request, const ModelReader& fetch) {
    const Column& target = *request.target;
    const auto labelled = [&](const Json& list) {
        auto graphs = list.get<std::vector<int>>();
        require(std::ranges::all_of(graphs, [&](int graph) {
            return graph >= 0 && graph < std::ssize(target.values) && !std::isnan(target.values[graph]);
        }));
        return graphs;
    };
    FoldState fold{.role = named<FoldRole>(json.at("role")),
                   .split =
                       std::make_shared<Split>(labelled(json.at("train")), labelled(json.at("validation")),
                                               labelled(json.at("test"))),
                   .candidate = json.at("candidate"),
                   .tried = json.at("tried"),
                   .best_epoch = json.at("best_epoch"),
                   .finished = json.at("finished")};
    for (const Json& own : json.at("epochs"))
        fold.epochs.push_back({number_or_missing(own.at(0)), number_or_missing(own.at(1)),
                               number_or_missing(own.at(2)), number_or_missing(own.at(3))});
    for (const auto& [name, value] : json.at("metrics").items())
        fold.metrics[name] = number_or_missing(value);
    require(fold.candidate >= 0 && fold.candidate < std::ssize(request.candidates) && fold.best_epoch >= -1 &&
            fold.best_epoch < std::ssize(fold.epochs));
    if (json.contains("predictions")) {
        Predictions own{labelled(json["predictions"].at("graphs"))};
        const auto values = json["predictions"].at("values").get<std::vector<float>>();
        const std::int64_t outputs = std::max<std::int64_t>(1, std::ssize(target.categories));
        require(std::ssize(values) == std::ssize(own.graphs) * outputs);
        own.values = {std::ssize(own.graphs), outputs};
        std::ranges::copy(values, own.values.data());
        fold.predictions = std::make_shared<Predictions>(std::move(own));
    }
    if (json.contains("model")) {
        fold.model = fetch(json["model"]);
        if (fold.model->recipe.learns_bins())
            fold.learnt_bins = {fold.model, &fold.model->bins};
    }
    return fold;
}

} // namespace

Json run_record(const SavedRun& run, const ModelWriter& store) {
    const auto& [request, state, is_on_data] = run;
    const Column& target = *request.target;
    Json json{{"collection", request.collection->name},
              {"on_data", is_on_data},
              {"target",
               {{"name", target.name},
                {"classes", target.categories},
                {"meanings", target.meanings},
                {"values", target.values}}},
              {"tuning", name_of(request.tuning)},
              {"seed", request.seed},
              {"wanted_device", name_of(request.device)},
              {"device", name_of(state.device)},
              {"status", name_of(state.status)},
              {"failure", state.status == RunStatus::failed ? state.stage.str() : ""},
              {"seconds", state.seconds},
              {"graphs_trained", state.graphs_trained},
              {"progress", state.progress},
              {"folds", Json::array()}};
    if (request.final_epochs)
        json["final_epochs"] = *request.final_epochs;
    if (request.grid_base) {
        json["grid"] = {{"base", Json::parse(recipe_text(*request.grid_base))},
                        {"kernels", Json::array()},
                        {"bins", request.grid.bins},
                        {"widths", request.grid.widths},
                        {"rates", request.grid.rates}};
        for (const Kernel kernel : request.grid.kernels)
            json["grid"]["kernels"].push_back(name_of(kernel));
    }
    for (const Recipe& recipe : request.candidates)
        json["recipes"].push_back(Json::parse(recipe_text(recipe)));
    for (const FoldState& fold : state.has_ended() ? state.folds : state.winners)
        json["folds"].push_back(fold_record(fold, store));
    return json;
}

SavedRun read_run_record(const Json& record, const ModelReader& fetch) {
    const Json& about = record.at("target");
    Column target{
        .name = about.at("name"), .categories = about.at("classes"), .meanings = about.at("meanings")};
    for (const Json& value : about.at("values")) {
        const double own = target.values.emplace_back(number_or_missing(value));
        require(!target.is_categorical() || std::isnan(own) ||
                (own >= 0 && own <= static_cast<double>(target.categories.size() - 1)));
    }
    require(target.titles().size() == target.categories.size());
    SavedRun run{
        .request = {.collection = std::make_shared<Collection>(Collection{.name = record.at("collection")}),
                    .target = std::make_shared<Column>(std::move(target)),
                    .tuning = named<Tuning>(record.at("tuning")),
                    .device = named<Device>(record.at("wanted_device")),
                    .seed = record.at("seed")},
        .state = {.status = named<RunStatus>(record.at("status")),
                  .stage = record.at("failure").get<std::string>(),
                  .device = named<Device>(record.at("device")),
                  .graphs_trained = record.at("graphs_trained"),
                  .seconds = record.at("seconds"),
                  .progress = number_or_missing(record.at("progress"))},
        .is_on_data = record.at("on_data")};
    if (record.contains("final_epochs"))
        run.request.final_epochs = record["final_epochs"].get<int>();
    if (record.contains("grid")) {
        const Json& grid = record["grid"];
        run.request.grid_base = parse_recipe(grid.at("base").dump(), "recipe");
        run.request.grid = {.bins = grid.at("bins"), .widths = grid.at("widths"), .rates = grid.at("rates")};
        for (const Json& kernel : grid.at("kernels"))
            run.request.grid.kernels.push_back(named<Kernel>(kernel));
    }
    for (const Json& recipe : record.at("recipes"))
        run.request.candidates.push_back(parse_recipe(recipe.dump(), "recipe"));
    require(!run.request.candidates.empty());
    for (const Json& fold : record.at("folds"))
        run.state.folds.push_back(read_fold(fold, run.request, fetch));
    if (!run.state.has_ended())
        run.state.winners = run.state.folds;
    return run;
}

} // namespace heatprint
