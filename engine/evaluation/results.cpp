#include "engine/evaluation/results.h"

#include "engine/evaluation/folds.h"
#include "engine/methods/learner_kind.h"

#include <algorithm>
#include <cmath>

namespace heatprint {

Scores summarise_folds(const std::vector<FoldState>& folds, FoldRole role, const Column& target) {
    std::vector<const FoldScore*> tested;
    for (const FoldState& fold : folds)
        if (fold.role == role && fold.score.predictions)
            tested.push_back(&fold.score);
    return summarise_scores(tested, target);
}

Metrics constant_guess_scores(const std::vector<FoldState>& folds, const Column& target) {
    std::vector<FoldState> guessed = folds;
    for (FoldState& fold : guessed)
        if (!fold.split->test.empty())
            fold.score = score_guess(target, known_graphs(fold), fold.split->test);
    return summarise_folds(guessed, FoldRole::protocol, target).constant_guess;
}

Predictions gather_predictions(const RunState& state, bool live, bool with_set_aside) {
    std::vector<const Predictions*> parts;
    for (const FoldState& fold : state.folds)
        if (fold.predictions && (live || fold.finished) &&
            (with_set_aside || fold.role == FoldRole::protocol))
            parts.push_back(fold.predictions.get());
    return joined(parts);
}

Curves learning_curves(const RunState& state, double Epoch::* quantity) {
    Curves curves;
    std::vector<std::vector<double>> by_epoch;
    for (const FoldState& fold : state.folds)
        by_epoch.resize(std::max(by_epoch.size(), fold.epochs.size()));
    for (const FoldState& fold : state.folds) {
        if (fold.epochs.empty() || std::isnan(fold.epochs.front().*quantity))
            continue;
        auto& own = curves.folds.emplace_back();
        for (const Epoch& epoch : fold.epochs) {
            by_epoch[own.size()].push_back(epoch.*quantity);
            own.push_back(epoch.*quantity);
        }
        for (std::size_t later = own.size(); fold.finished && later < by_epoch.size(); ++later)
            by_epoch[later].push_back(own.back());
    }
    for (const auto& values : by_epoch)
        if (!values.empty() && 2 * values.size() >= curves.folds.size())
            curves.together.push_back(spread_of(values));
    return curves;
}

bool has_validation_curve(const RunRequest& request, const RunState& state) {
    return request.recipe.learner.kind().needs_validation ||
           std::ranges::any_of(state.folds, &FoldState::has_users_validation);
}

int winning_candidate(const RunState& state) {
    std::map<int, int> votes{{0, 0}};
    for (const FoldState& fold : state.folds)
        votes[fold.candidate] += fold.finished || fold.model ? 1 : 0;
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

ModelPtr best_model(const RunState& state) {
    const auto best = std::ranges::min_element(
        state.folds, {}, [](const FoldState& fold) { return std::pair(!fold.model, fold.best_loss()); });
    return best == state.folds.end() ? nullptr : best->model;
}

ModelPtr model_for_graph(const RunState& state, int graph) {
    for (const FoldState& fold : state.folds)
        if (fold.model && std::ranges::find(fold.split->test, graph) != fold.split->test.end())
            return fold.model;
    return best_model(state);
}

const FoldState* fold_with_learnt_bins(const RunState& state) {
    const auto found = std::ranges::min_element(
        state.folds, {}, [](const FoldState& fold) { return std::pair(!fold.learnt_bins, fold.finished); });
    return found != state.folds.end() && found->learnt_bins ? &*found : nullptr;
}

RunRequest final_request(RunRequest request, const RunState& state) {
    const int winner = winning_candidate(state);
    request.recipe = request.candidates()[winner];
    request.grid = {};
    request.is_final = true;

    std::vector<int> epochs;
    for (const FoldState& fold : state.folds)
        if (fold.finished && fold.candidate == winner && fold.best_epoch >= 0)
            epochs.push_back(fold.best_epoch + 1);
    if (request.recipe.learner.kind().is_neural && !epochs.empty()) {
        std::ranges::sort(epochs);
        request.recipe.learner.set(epochs_setting, epochs[epochs.size() / 2]);
        request.has_fixed_epochs = true;
    }
    return request;
}

} // namespace heatprint
