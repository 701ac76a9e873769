#include "engine/evaluation/results.h"

#include "engine/methods/learner.h"

#include <algorithm>
#include <cmath>

namespace heatprint {

std::map<std::string, Spread> summarise_folds(const RunState& state, FoldRole role) {
    std::map<std::string, std::vector<double>> values;
    for (const FoldState& fold : state.folds)
        if (fold.role == role)
            for (const auto& [name, value] : fold.metrics)
                values[name].push_back(value);
    std::map<std::string, Spread> summary;
    for (const auto& [name, own] : values)
        summary[name] = spread_of(own);
    return summary;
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

int winning_candidate(const RunState& state) {
    std::map<int, int> votes{{0, 0}};
    for (const FoldState& fold : state.folds)
        votes[fold.candidate] += fold.model ? 1 : 0;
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
    std::vector<int> epochs;
    for (const FoldState& fold : state.folds)
        if (fold.candidate == winner && fold.best_epoch >= 0)
            epochs.push_back(fold.best_epoch + 1);
    std::ranges::sort(epochs);
    request.candidates = {Recipe(request.candidates[winner])};
    request.grid_base.reset();
    request.grid = {};
    request.final_epochs = epochs.empty() ? 1 : epochs[epochs.size() / 2];
    return request;
}

Message protocol_name(const ProtocolSpec& protocol) {
    Message name =
        protocol.kind == Protocol::holdout ? protocol.rounds() == 1
                                                 ? message("One random 65:15:20 split")
                                                 : message("%1 random 65:15:20 splits", protocol.rounds())
        : protocol.kind == Protocol::nearest_neighbour
            ? message("The nearest neighbour in %1 random 80:20 splits", protocol.rounds())
        : protocol.kind == Protocol::own_split
            ? message("The split in %1", in_quotes(std::filesystem::path(protocol.split).filename().string()))
        : protocol.rounds() > 1 ? message("%1 × %2-fold cross-validation", protocol.rounds(), protocol.folds)
                                : message("%1-fold cross-validation", protocol.folds);
    if (!protocol.group.empty())
        name = message("%1, grouped by %2", name, protocol.group);
    return name;
}

namespace {

Message testing_note(const RunRequest& request) {
    if (request.final_epochs)
        return message("Fitted on all labelled graphs, so none is left to test it on.");
    const Message name = protocol_name(request.candidates.front().protocol);
    if (request.tuning == Tuning::fifth_set_aside)
        return message("%1, on the four fifths seen while tuning by hand. The fifth that was set aside is "
                       "the unbiased test.",
                       name);
    if (request.tuning == Tuning::on_all_graphs)
        return message(
            "%1. The recipe was tuned by hand with test graphs in view, so these figures may flatter it.",
            name);
    return message("%1, on all labelled graphs.", name);
}

} // namespace

Message protocol_note(const RunRequest& request) {
    const LearnerKind kind = learner_of(request.candidates.front());
    Message note = testing_note(request);
    if (request.target->values.size() > kind.most_graphs)
        note = message("%1 %2 learns from at most %3 of the training graphs.", note, kind.name,
                       kind.most_graphs);
    if (!kind.reads_fingerprint && !request.collection->weights.empty())
        note = message("%1 %2 does not use the edge weights.", note, kind.name);
    if (const std::string labels = request.collection->node_labels_name();
        !kind.name.empty() && !labels.empty() && labels != "label")
        note = message("%1 The node labels are %2.", note, in_quotes(labels));
    return note;
}

} // namespace heatprint
