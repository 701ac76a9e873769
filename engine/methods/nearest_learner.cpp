// The 1-NN protocol, which fits no model.
#include "engine/analysis/signature.h"
#include "engine/methods/learner.h"
#include "engine/numerics/nearest_neighbour.h"

namespace heatprint {
namespace {

class NearestLearner final : public Learner {
public:
    NearestLearner(const RunRequest& request, const Recipe& recipe, const Task& task)
        : Learner(request, recipe) {
        if (const Signer signer = fit_signer(indices(collection_.size()), task); !signer.depends_on_graphs())
            shared_ = make_space(signer, task);
    }

private:
    void fit(FoldState& fold, const FoldContext& context) const override {
        const Split& split = *fold.split;
        const auto space =
            shared_ ? shared_ : make_space(fit_signer(split.train, context.task), context.task);
        fold.predictions = std::make_shared<Predictions>(
            split.test,
            predict_by_nearest(*space, target_, split.train, split.test, context.seed, context.task));
    }

    [[nodiscard]] Signer fit_signer(std::span<const int> graphs, const Task& task) const {
        return {{recipe_, recipe_.protocol.normalization}, request_.collection, graphs, task};
    }

    [[nodiscard]] std::shared_ptr<const Space> make_space(const Signer& signer, const Task& task) const {
        return std::make_shared<Space>(signer.of(request_.collection, indices(collection_.size()), task),
                                       signer.metric(), task);
    }

    std::shared_ptr<const Space> shared_;
};

} // namespace

LearnerKind nearest_kind() {
    return {.reads_fingerprint = true, .prepare = prepare<NearestLearner>};
}

} // namespace heatprint
