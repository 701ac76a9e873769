#include "engine/methods/network_training.h"

#include "engine/support/stopwatch.h"

#include <cmath>

namespace heatprint {
namespace {

constexpr int rate_patience = 5;
constexpr double rate_decay = 0.7;

struct Verdict {
    double loss;
    double score;
    PredictionsPtr predictions;
};

} // namespace

std::vector<Parameter> network_parameters(int batch, double rate) {
    return {epochs_parameter(),
            {batch_setting, message("Batch"), Parameter::Type::whole, {2, 4096}, static_cast<double>(batch)},
            {rate_setting, message("Rate"), Parameter::Type::real, {1e-12, 1e12}, rate},
            class_weights_parameter()};
}

NetworkSetup training_setup(const Model& model, const TrainingSet& data, const FitContext& context) {
    const Learner& learner = model.method.learner();
    NetworkSetup setup{.outputs = model.outputs(),
                       .class_weights = data.class_weights(learner, data.train()),
                       .batch = static_cast<int>(learner.get(batch_setting)),
                       .seed = context.seed,
                       .device = context.resources.device,
                       .threads = context.resources.threads,
                       .device_bytes = context.resources.device_bytes};
    for (const double value : data.target().values)
        setup.targets.push_back(static_cast<float>(model.standardised(value)));
    return setup;
}

Model run_epochs(Network& network, const Model& blank, double rate, const Snapshot& snapshot,
                 const TrainingSet& data, const FitContext& context) {
    FitProgress progress;
    const auto judge = [&](const std::vector<int>& graphs, const Grid<float>& outputs) {
        const double loss = network.loss(outputs, graphs);
        if (!std::isfinite(loss))
            throw Error(message("the loss stopped being a finite number in epoch %1; lower the learning "
                                "rate, or use unit or log scaling",
                                progress.epochs.size() + 1));
        const auto predictions = std::make_shared<const Predictions>(blank.interpret(graphs, outputs));
        return Verdict{loss, main_score(*predictions, data.target()), predictions};
    };

    const Learner& learner = blank.method.learner();
    const auto& validation = data.validation();
    const auto max_epochs = static_cast<int>(learner.get(epochs_setting));
    const Stopwatch watch;
    for (int epoch = 0; epoch < max_epochs; ++epoch) {
        const auto order = shuffled(data.train(), mix(context.seed, epoch));
        const Verdict trained = judge(order, network.train(order, rate, context.task));
        const Verdict validated = validation.empty()
                                      ? Verdict{missing, missing, nullptr}
                                      : judge(validation, network.outputs(validation, context.task));
        progress.epochs.push_back({trained.loss, validated.loss, trained.score, validated.score});
        progress.predictions = validated.predictions;

        if (learner.kind().learns_bins)
            progress.learnt_bins = std::make_shared<Bins>(network.bins());
        if (validation.empty() || validated.loss < progress.best_loss()) {
            progress.best_epoch = epoch;
            progress.model = std::make_shared<const Model>(snapshot(network));
        }
        progress.epoch_seconds = watch.seconds();
        context.on_epoch(progress);

        const int stale_epochs = epoch - progress.best_epoch;
        if (stale_epochs >= stopping_patience)
            break;
        if (stale_epochs > 0 && stale_epochs % rate_patience == 0)
            rate *= rate_decay;
    }
    return *progress.model;
}

} // namespace heatprint
