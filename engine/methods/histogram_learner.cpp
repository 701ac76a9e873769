// The histogram paper's convolutional network.
#include "engine/features/histogram/placement.h"
#include "engine/methods/network_learner.h"

#include <memory>

namespace heatprint {
namespace {

std::unique_ptr<Network> fixed_network(const Model& model, const StorePtr& store, Device device,
                                       int threads) {
    return neural_module().make_network({.source = std::make_shared<HistogramSource>(store, model.bins),
                                         .outputs = model.outputs(),
                                         .device = device,
                                         .threads = threads});
}

class HistogramLearner final : public NetworkLearner {
public:
    HistogramLearner(const RunRequest& request, const Recipe& recipe, const Task& task)
        : NetworkLearner(request, recipe) {
        if (!reads_columns(recipe.fingerprint.signal_names) &&
            !fits_bins(recipe.histogram, store_for({})->fingerprint()))
            shared_ = make_source({}, task);
    }

private:
    [[nodiscard]] SourcePtr make_source(std::span<const int> graphs, const Task& task) const {
        const StorePtr store = store_for(graphs);
        return std::make_shared<HistogramSource>(
            store, fit_bins(*store, recipe_.histogram, graphs, task),
            recipe_.histogram.learnable ? MemoryBudget(0) : request_.budget, task);
    }

    void fit(FoldState& fold, const FoldContext& context) const override {
        Model blank = blank_model(fold.split->train);
        NetworkSetup setup = make_setup(blank, *fold.split, usual_batch, context);
        setup.source = shared_ ? shared_ : make_source(fold.split->train, context.task);
        setup.learnable = recipe_.histogram.learnable;
        blank.inputs = setup.source->store().fingerprint().inputs();
        auto network = neural_module().make_network(setup);
        run_epochs(*network, blank, target_.is_categorical() ? 1e-4 : 1e-3, fold, context);
        // The test sees the kept model as a user would: its weights, with its bins fixed.
        if (setup.learnable) {
            network.reset();
            network = fixed_network(*fold.model, {setup.source, &setup.source->store()}, setup.device,
                                    setup.threads);
        }
        test(*network, fold, context.task);
    }

    SourcePtr shared_;
};

} // namespace

LearnerKind histogram_network_kind() {
    return {.reads_fingerprint = true,
            .has_epochs = true,
            .is_neural = true,
            .prepare = prepare<HistogramLearner>,
            .scorer = [](const Model& model, const CollectionPtr&, const StorePtr& store, Device device) {
                auto network = fixed_network(model, store, resolve_device(device), thread_count());
                network->restore(model.weights);
                return network;
            }};
}

} // namespace heatprint
