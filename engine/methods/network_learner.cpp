#include "engine/methods/network_learner.h"

#include "engine/support/stopwatch.h"

#include <cmath>

namespace heatprint {
namespace {

constexpr int rate_patience = 5;
constexpr double rate_decay = 0.7;

} // namespace

NetworkSetup NetworkLearner::make_setup(const Model& blank, const Split& split, int usual_batch,
                                        const FoldContext& context) const {
    NetworkSetup setup{.outputs = blank.outputs(),
                       .class_weights = class_weights(split.train),
                       .batch = recipe_.training.batch.value_or(usual_batch),
                       .seed = context.seed,
                       .device = context.resources.device,
                       .threads = context.resources.threads,
                       .device_bytes = context.resources.device_bytes};
    for (const double value : target_.values)
        setup.targets.push_back(static_cast<float>(blank.standardised(value)));
    return setup;
}

void NetworkLearner::run_epochs(Network& network, const Model& blank, double usual_rate, FoldState& fold,
                                const FoldContext& context) const {
    const Split& split = *fold.split;
    const auto judge = [&](const std::vector<int>& graphs, const Grid<float>& outputs, double& loss,
                           double& score) {
        loss = network.loss(outputs, graphs);
        if (!std::isfinite(loss))
            throw Error(message("the loss stopped being a finite number in epoch %1; lower the learning "
                                "rate, or use unit or log scaling",
                                fold.epochs.size()));
        auto predictions = std::make_shared<Predictions>(graphs, blank.interpret(outputs));
        score = main_score(*predictions, target_);
        return predictions;
    };
    const Stopwatch watch;
    double rate = recipe_.training.rate.value_or(usual_rate);
    for (int epoch = 0; epoch < request_.final_epochs.value_or(recipe_.training.epochs); ++epoch) {
        Epoch& record = fold.epochs.emplace_back();
        const auto order = shuffled(split.train, mix(context.seed, epoch));
        judge(order, network.train(order, rate, context.task), record.train_loss, record.train_score);
        if (!split.validation.empty())
            fold.predictions = judge(split.validation, network.outputs(split.validation, context.task),
                                     record.validation_loss, record.validation_score);
        if (recipe_.learns_bins())
            fold.learnt_bins = std::make_shared<Bins>(network.bins());
        if (split.validation.empty() || record.validation_loss < fold.best_loss()) {
            fold.best_epoch = epoch;
            auto model = std::make_shared<Model>(blank);
            model->bins = network.bins();
            model->weights.merge(network.weights());
            fold.model = std::move(model);
        }
        fold.epoch_seconds = watch.seconds();
        context.on_epoch(fold);
        const int stale = epoch - fold.best_epoch;
        if (stale >= stopping_patience)
            break;
        if (stale > 0 && stale % rate_patience == 0)
            rate *= rate_decay;
    }
}

void NetworkLearner::test(Network& network, FoldState& fold, const Task& task) {
    if (fold.split->test.empty())
        return;
    network.restore(fold.model->weights);
    fold.predictions = std::make_shared<Predictions>(
        fold.split->test, fold.model->interpret(network.outputs(fold.split->test, task)));
}

} // namespace heatprint
