// The histogram paper's convolutional network, with fixed or learnable bins.
#include "engine/features/histogram/placement.h"
#include "engine/methods/network_training.h"

#include <cmath>

namespace heatprint {
namespace {

constexpr double class_rate = 1e-4;
constexpr double number_rate = 1e-3;

struct FittedNetwork final : Fitted {
    Weights weights;

    // Bins that were learnt are fixed from here on.
    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Model& model, const FeatureCache& cache,
                                                 const Resources& resources) const override {
        SourcePtr source = cache.held<HistogramSource>();
        if (!source || source->bins() != model.features.bins)
            source = std::make_shared<HistogramSource>(model.store(cache), model.features.bins);

        auto network = neural_module().make_network({.source = source,
                                                     .outputs = model.outputs(),
                                                     .device = resolve_device(resources.device),
                                                     .threads = resources.threads});
        network->restore(weights);
        return network;
    }

    void write(Archive& archive) const override { archive.arrays = weights; }
};

FittedPtr holding(Weights weights) {
    const auto fitted = std::make_shared<FittedNetwork>();
    fitted->weights = std::move(weights);
    return fitted;
}

FittedPtr read_network(const Archive& archive, const Model& /*model*/) {
    return holding(archive.arrays);
}

SourcePtr fit_source(const Method& method, const FeatureCache& cache, std::span<const int> graphs,
                     const Task& task) {
    const bool learns_bins = method.learner().kind().learns_bins;
    const FingerprintPtr fingerprint = fit_fingerprint(cache.collection(), method.fingerprint(), graphs);
    const bool is_reread = learns_bins || fits_bins(method.histogram(), *fingerprint);

    const StorePtr store = cache.store(method.fingerprint(), fingerprint->inputs(), is_reread);
    return std::make_shared<HistogramSource>(store, fit_bins(*store, method.histogram(), graphs, task),
                                             learns_bins ? MemoryBudget(0) : cache.budget(), task);
}

void count_all(const Method& method, FeatureCache& cache, const Task& task) {
    if (needs_fitting(method.fingerprint().signal_names))
        return;
    if (!fits_bins(method.histogram(), *fit_fingerprint(cache.collection(), method.fingerprint(), {})))
        cache.hold(fit_source(method, cache, {}, task));
}

Model fit_network(Model model, const TrainingSet& data, const FitContext& context) {
    const Learner& learner = model.method.learner();
    NetworkSetup setup = training_setup(model, data, context);
    setup.learnable = learner.kind().learns_bins;
    setup.source = context.cache.held<HistogramSource>();
    if (!setup.source)
        setup.source = fit_source(model.method, context.cache, data.train(), context.task);
    model.features.inputs = setup.source->store().fingerprint().inputs();

    double rate = learner.get(rate_setting);
    if (std::isnan(rate))
        rate = model.target.is_categorical() ? class_rate : number_rate;

    const auto snapshot = [&model](const Network& network) {
        Model now = model;
        now.features.bins = network.bins();
        now.fitted = holding(network.weights());
        return now;
    };
    return run_epochs(*neural_module().make_network(setup), model, rate, snapshot, data, context);
}

LearnerKind network_kind(std::string_view name, bool learns_bins) {
    return {.name = std::string(name),
            .feature_type = FeatureType::histograms,
            .parameters = network_parameters(default_batch, missing),
            .needs_validation = true,
            .is_neural = true,
            .learns_bins = learns_bins,
            .fit = fit_network,
            .read = read_network,
            .prepare = count_all};
}

} // namespace

std::vector<LearnerKind> histogram_network_kinds() {
    return {network_kind(network_learner, false), network_kind(bin_learning_network, true)};
}

} // namespace heatprint
