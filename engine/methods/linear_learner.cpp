// Logistic or ridge regression on a pooled fingerprint.
#include "engine/features/fingerprint/pooling.h"
#include "engine/methods/learner.h"
#include "engine/numerics/linear.h"

#include <memory>

namespace heatprint {
namespace {

class LinearScorer final : public Scorer {
public:
    LinearScorer(const Model& model, StorePtr store)
        : store_(std::move(store)),
          linear_{model.array("standardiser", 2, store_->fingerprint().width()),
                  model.array("weights", store_->fingerprint().width() + 1, model.outputs())} {}

    Grid<float> outputs(std::span<const int> graphs, const Task& task) override {
        return linear_.scores(pooled(store_->fingerprint(), graphs, task.quiet()),
                              indices(std::ssize(graphs)));
    }

private:
    StorePtr store_;
    LinearModel linear_;
};

class LinearLearner final : public Learner {
public:
    LinearLearner(const RunRequest& request, const Recipe& recipe, const Task& task)
        : Learner(request, recipe) {
        if (!reads_columns(recipe.fingerprint.signal_names))
            shared_ = pooled(store_for({})->fingerprint(), indices(collection_.size()), task);
    }

private:
    void fit(FoldState& fold, const FoldContext& context) const override {
        const auto graphs = with_validation(*fold.split);
        const StorePtr store = store_for(graphs);
        const Grid<float> own = shared_.empty()
                                    ? pooled(store->fingerprint(), indices(collection_.size()), context.task)
                                    : Grid<float>();
        const Grid<float>& features = shared_.empty() ? own : shared_;
        const LinearModel linear =
            fit_linear(features, target_, graphs, {.class_weights = class_weights(graphs)}, context.task);
        Model model = blank_model({});
        model.inputs = store->fingerprint().inputs();
        model.weights = {{"standardiser", linear.standardiser}, {"weights", linear.weights}};
        fold.model = std::make_shared<Model>(std::move(model));
        if (!fold.split->test.empty())
            fold.predictions =
                std::make_shared<Predictions>(fold.split->test, linear.predict(features, fold.split->test));
    }

    Grid<float> shared_;
};

} // namespace

LearnerKind linear_kind() {
    return {.reads_fingerprint = true,
            .prepare = prepare<LinearLearner>,
            .scorer = [](const Model& model, const CollectionPtr&, const StorePtr& store, Device) {
                return std::make_unique<LinearScorer>(model, store);
            }};
}

} // namespace heatprint
