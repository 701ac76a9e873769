// The training graphs' shares of the classes, or their mean, for every graph.
#include "engine/methods/learner_kind.h"

#include <cmath>

namespace heatprint {
namespace {

class ConstantScorer final : public Scorer {
public:
    explicit ConstantScorer(std::span<const float> scores) : scores_(scores) {}

    Grid<float> outputs(std::span<const int> graphs, const Task& /*task*/) override {
        Grid<float> result(std::ssize(graphs), std::ssize(scores_));
        for (std::int64_t row = 0; row < result.rows(); ++row)
            std::ranges::copy(scores_, result.row(row).begin());
        return result;
    }

private:
    std::span<const float> scores_;
};

struct FittedConstant final : Fitted {
    std::vector<float> scores;

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Model& /*model*/, const FeatureCache& /*cache*/,
                                                 const Resources& /*resources*/) const override {
        return std::make_unique<ConstantScorer>(scores);
    }

    void write(Archive& archive) const override { archive.add_row("scores", scores); }
};

FittedPtr read_constant(const Archive& archive, const Model& model) {
    const auto fitted = std::make_shared<FittedConstant>();
    fitted->scores = archive.row("scores", model.outputs());
    return fitted;
}

// The mean of a standardised number is 0.
Model fit_constant(Model model, const TrainingSet& data, const FitContext& /*context*/) {
    const auto fitted = std::make_shared<FittedConstant>();
    fitted->scores.assign(model.outputs(), 0);
    if (model.target.is_categorical()) {
        for (const int label : data.classes_of(data.train()))
            ++fitted->scores[label];
        for (float& score : fitted->scores)
            score = std::log(std::max(score, 1e-6F));
    }

    model.fitted = fitted;
    return model;
}

} // namespace

std::vector<LearnerKind> majority_kinds() {
    return {{.name = "Majority", .fit = fit_constant, .read = read_constant}};
}

} // namespace heatprint
