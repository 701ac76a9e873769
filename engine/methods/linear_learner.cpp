// Logistic or ridge regression on a pooled fingerprint.
#include "engine/features/fingerprint/pooling.h"
#include "engine/methods/learner_kind.h"
#include "engine/numerics/linear.h"
#include "engine/numerics/principal_axes.h"

namespace heatprint {
namespace {

Grid<float> pooled_rows(const FingerprintStore& store, const FeatureCache& cache, std::span<const int> graphs,
                        const Task& task) {
    if (const auto all = cache.held<Grid<float>>())
        return rows_of(*all, graphs);
    return pooled(store.fingerprint(), graphs, task);
}

class LinearScorer final : public Scorer {
public:
    LinearScorer(const LinearModel& linear, StorePtr store, const FeatureCache& cache)
        : linear_(linear), store_(std::move(store)), cache_(cache) {
        require_fitting(linear.standardiser.columns() == store_->fingerprint().width(), "standardiser");
    }

    Grid<float> outputs(std::span<const int> graphs, const Task& task) override {
        return linear_.scores(pooled_rows(*store_, cache_, graphs, task.quiet()),
                              indices(std::ssize(graphs)));
    }

private:
    const LinearModel& linear_;
    StorePtr store_;
    const FeatureCache& cache_;
};

struct FittedLinear final : Fitted {
    LinearModel linear;

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Model& model, const FeatureCache& cache,
                                                 const Resources& /*resources*/) const override {
        return std::make_unique<LinearScorer>(linear, model.store(cache), cache);
    }

    void write(Archive& archive) const override {
        archive.arrays = {{"standardiser", linear.standardiser}, {"weights", linear.weights}};
    }
};

FittedPtr read_linear(const Archive& archive, const Model& model) {
    const auto fitted = std::make_shared<FittedLinear>();
    const Grid<float>& standardiser = archive.array("standardiser", 2, {});
    fitted->linear = {standardiser, archive.array("weights", standardiser.columns() + 1, model.outputs())};
    return fitted;
}

void pool_all(const Method& method, FeatureCache& cache, const Task& task) {
    if (needs_fitting(method.fingerprint().signal_names))
        return;
    const FingerprintPtr fingerprint = fit_fingerprint(cache.collection(), method.fingerprint(), {});
    const auto graphs = indices(cache.collection()->size());
    cache.hold(std::make_shared<const Grid<float>>(pooled(*fingerprint, graphs, task)));
}

Model fit_pooled(Model model, const TrainingSet& data, const FitContext& context) {
    const auto& graphs = data.train();
    model.features.inputs =
        fit_signals(context.collection(), model.method.fingerprint().signal_names, graphs);
    const Grid<float> features =
        pooled_rows(*model.store(context.cache), context.cache, graphs, context.task);

    Column labels{.categories = model.target.categories};
    for (const int graph : graphs)
        labels.values.push_back(model.standardised(data.target().values[graph]));

    const Learner& learner = model.method.learner();
    const LinearOptions options{.c = learner.get("c"), .class_weights = data.class_weights(learner, graphs)};
    const auto fitted = std::make_shared<FittedLinear>();
    fitted->linear = fit_linear(features, labels, indices(features.rows()), options, context.task);
    model.fitted = fitted;
    return model;
}

} // namespace

std::vector<LearnerKind> linear_kinds() {
    const Parameter cost{"c", message("Cost C"), Parameter::Type::real, {1e-6, 1e6}, 1};
    return {{.name = std::string(linear_learner),
             .feature_type = FeatureType::pooled,
             .parameters = {class_weights_parameter(), cost},
             .fit = fit_pooled,
             .read = read_linear,
             .prepare = pool_all}};
}

} // namespace heatprint
