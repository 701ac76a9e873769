#include "engine/methods/learner.h"

#include "engine/features/histogram/placement.h"
#include "engine/support/stopwatch.h"

#include <algorithm>

namespace heatprint {

FoldState Learner::train(FoldState fold, const FoldContext& context) const {
    const Stopwatch watch;
    fit(fold, context);
    if (fold.predictions)
        fold.metrics = measure(*fold.predictions, target_);
    fold.seconds = watch.seconds();
    fold.finished = true;
    return fold;
}

Model Learner::blank_model(std::span<const int> graphs) const {
    std::vector<double> values;
    for (const int graph : graphs)
        values.push_back(target_.values[graph]);
    const Spread spread = target_.is_categorical() || values.empty() ? Spread{0, 1} : spread_of(values);
    return {.recipe = recipe_,
            .target = {.name = target_.name, .categories = target_.categories, .meanings = target_.meanings},
            .target_spread = {spread.mean, spread.deviation > 0 ? spread.deviation : 1},
            .weighted = !collection_.weights.empty()};
}

std::vector<float> Learner::class_weights(std::span<const int> graphs) const {
    if (!recipe_.training.class_weights || !target_.is_categorical())
        return {};
    std::vector<float> weights(target_.categories.size(), 0);
    for (const int own : classes_of(graphs))
        ++weights[own];
    for (float& weight : weights)
        weight =
            static_cast<float>(graphs.size()) / (static_cast<float>(weights.size()) * std::max(weight, 1.0F));
    return weights;
}

std::vector<int> Learner::classes_of(std::span<const int> graphs) const {
    std::vector<int> classes;
    for (const int graph : graphs)
        classes.push_back(target_.is_categorical() ? static_cast<int>(target_.values[graph]) : 0);
    return classes;
}

StorePtr Learner::store_for(std::span<const int> graphs) const {
    const auto fingerprint = fit_fingerprint(request_.collection, recipe_.fingerprint, graphs);
    const bool is_reread = recipe_.histogram.learnable || fits_bins(recipe_.histogram, *fingerprint);
    const std::scoped_lock lock(mutex_);
    if (!last_store_ || last_store_->fingerprint().inputs() != fingerprint->inputs())
        last_store_ =
            std::make_shared<FingerprintStore>(fingerprint, request_.budget, is_reread ? INT64_MAX : 0);
    return last_store_;
}

void Learner::conclude(FoldState& fold, Model model, const StorePtr& store, const Task& task) const {
    fold.model = std::make_shared<Model>(std::move(model));
    fold.predictions = nullptr;
    if (const auto& test = fold.split->test; !test.empty())
        fold.predictions = std::make_shared<Predictions>(
            test, fold.model->interpret(learner_of(recipe_)
                                            .scorer(*fold.model, request_.collection, store, Device::cpu)
                                            ->outputs(test, task)));
}

std::vector<int> with_validation(const Split& split) {
    auto graphs = split.train;
    graphs.insert(graphs.end(), split.validation.begin(), split.validation.end());
    return graphs;
}

const std::vector<LearnerKind>& learner_kinds() {
    static const auto all = [] {
        std::vector<LearnerKind> kinds;
        for (const auto& some :
             {std::vector{blend_kind()}, kernel_kinds(), graph_network_kinds(), std::vector{majority_kind()}})
            kinds.insert(kinds.end(), some.begin(), some.end());
        return kinds;
    }();
    return all;
}

LearnerKind learner_of(const Recipe& recipe) {
    if (recipe.learner.empty())
        return recipe.protocol.kind == Protocol::nearest_neighbour ? nearest_kind()
               : recipe.pooled                                     ? linear_kind()
                                                                   : histogram_network_kind();
    const auto found = std::ranges::find(learner_kinds(), recipe.learner, &LearnerKind::name);
    if (found == learner_kinds().end())
        throw Error(message("there is no learner %1", in_quotes(recipe.learner)));
    return *found;
}

} // namespace heatprint
