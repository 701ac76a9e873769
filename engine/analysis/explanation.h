#pragma once

#include "engine/analysis/cohort.h"
#include "engine/features/histogram/counter.h"
#include "engine/methods/predictor.h"

namespace heatprint {

/// Why a network favours one class over the others, or predicts a high number.
struct Explanation {
    /// What each histogram cell contributes. Together they make up the difference between the
    /// graph's score and that of the reference histogram.
    std::vector<float> cells;
    /// Each node's part of that, through its weight in every cell. They have the same sum.
    std::vector<double> nodes;
};

/// Integrated gradients along the line from the collection's mean counts to a graph's own.
/// The score is a class's output less the mean of the others', or the predicted number.
class Explainer {
public:
    /// Throws for a model that reads no histograms.
    Explainer(const Predictor& predictor, const Task& task = {});

    /// `output` is the class, or 0 for a number.
    [[nodiscard]] Explanation explain(int graph, int output, const Task& task = {}) const;
    /// The mean cells over `graphs`, or over a fixed sample of them if they are many.
    [[nodiscard]] std::vector<float> mean_cells(std::span<const int> graphs, int output,
                                                const Task& task = {}) const;

private:
    [[nodiscard]] std::vector<float> counts_of(int graph, const Task& task) const;
    [[nodiscard]] std::vector<float> path_gradient(std::span<const float> counts, int output,
                                                   int steps) const;

    const Predictor& predictor_;
    const Bins& bins_;
    Counter counter_;
    std::vector<float> reference_;
};

/// The graphs of the model's class `output`, or for a number all labelled ones, without those set aside.
/// Throws if there is none.
std::vector<int> visible_graphs_of_class(const Cohort& cohort, const Model& model, int output);

} // namespace heatprint
