#include "app/cli/train_report.h"

#include "engine/evaluation/edits.h"
#include "engine/evaluation/results.h"

#include <nlohmann/json.hpp>

#include <format>

namespace heatprint::cli {

using Json = nlohmann::ordered_json;

std::string json_report(const RunRequest& request, const RunState& state) {
    const Recipe& recipe = request.candidates[winning_candidate(state)];
    Json json{{"method", recipe_title(request.candidates.front()).str()},
              {"device", name_of(state.device)},
              {"protocol", name_of(recipe.protocol.kind)},
              {"tuning", name_of(request.tuning)},
              {"seed", request.seed},
              {"seconds", state.seconds},
              {"graphs_per_second", state.graphs_per_second()}};
    if (request.candidates.size() > 1)
        json["winner"] = grid_point_title(recipe).str();
    for (const auto& [name, spread] : summarise_folds(state))
        json[name] = {{"mean", spread.mean}, {"std", spread.deviation}};
    for (const FoldState& fold : state.folds) {
        Json own = fold.metrics;
        own["train"] = fold.split->train.size();
        own["validation"] = fold.split->validation.size();
        own["test"] = fold.split->test.size();
        own["epochs"] = fold.epochs.size();
        own["best_epoch"] = fold.best_epoch + 1;
        if (request.candidates.size() > 1)
            own["winner"] = grid_point_title(request.candidates[fold.candidate]).str();
        if (fold.role == FoldRole::set_aside)
            json["set_aside"] = own;
        else
            json["folds"].push_back(own);
    }
    return json.dump(2) + "\n";
}

std::string text_report(const RunRequest& request, const RunState& state) {
    std::string text = std::format("{} on {} ({}, {:.1f} s)\n{}\n",
                                   recipe_title(request.candidates.front()).str(), request.collection->name,
                                   name_of(state.device), state.seconds, protocol_note(request).str());
    if (request.candidates.size() > 1)
        text += std::format("Most folds chose {}.\n",
                            grid_point_title(request.candidates[winning_candidate(state)]).str());
    const auto set_aside = summarise_folds(state, FoldRole::set_aside);
    for (const auto& [name, spread] : summarise_folds(state)) {
        text += std::format("{:<19}{:.3f} ± {:.3f}", name, spread.mean, spread.deviation);
        text +=
            set_aside.contains(name) ? std::format("   set aside {:.3f}\n", set_aside.at(name).mean) : "\n";
    }
    return text;
}

} // namespace heatprint::cli
