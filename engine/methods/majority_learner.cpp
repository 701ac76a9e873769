// The training graphs' shares of the classes, or their mean, for every graph.
#include "engine/methods/learner.h"

#include <algorithm>
#include <cmath>
#include <memory>

namespace heatprint {
namespace {

class ConstantScorer final : public Scorer {
public:
    explicit ConstantScorer(const Model& model) : scores_(model.array("scores", 1, model.outputs())) {}

    Grid<float> outputs(std::span<const int> graphs, const Task& /*task*/) override {
        Grid<float> result(std::ssize(graphs), scores_.columns());
        for (std::int64_t row = 0; row < result.rows(); ++row)
            std::ranges::copy(scores_.flat(), result.row(row).begin());
        return result;
    }

private:
    Grid<float> scores_;
};

class MajorityLearner final : public Learner {
public:
    MajorityLearner(const RunRequest& request, const Recipe& recipe, const Task& /*task*/)
        : Learner(request, recipe) {}

private:
    void fit(FoldState& fold, const FoldContext& context) const override {
        const auto graphs = with_validation(*fold.split);
        Model model = blank_model(graphs);
        Grid<float>& scores = model.weights["scores"] = {1, model.outputs(), 0};
        if (target_.is_categorical()) {
            for (const int own : classes_of(graphs))
                ++scores(0, own);
            for (float& score : scores.flat())
                score = std::log(std::max(score, 1e-6F));
        }
        conclude(fold, std::move(model), nullptr, context.task);
    }
};

} // namespace

LearnerKind majority_kind() {
    return {.name = "Majority",
            .prepare = prepare<MajorityLearner>,
            .scorer = [](const Model& model, const CollectionPtr&, const StorePtr&, Device) {
                return std::make_unique<ConstantScorer>(model);
            }};
}

} // namespace heatprint
