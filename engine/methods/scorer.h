#pragma once

#include "engine/support/grid.h"
#include "engine/support/task.h"

namespace heatprint {

/// A fitted model at work on one collection. Results have a row for each graph.
class Scorer {
public:
    virtual ~Scorer() = default;

    /// Class scores before the softmax, or the standardised number.
    virtual Grid<float> outputs(std::span<const int> graphs, const Task& task) = 0;
    /// What stands for a graph inside the model.
    virtual Grid<float> hidden(std::span<const int> /*graphs*/, const Task& /*task*/) {
        throw Error(
            message("this model has no hidden layer; train Auto, a histogram method or a graph network"));
    }
    /// The gradient of ⟨direction, output⟩ by each of the scaled `histograms`, for a model that has bins.
    virtual Grid<float> input_gradients(const Grid<float>& /*histograms*/,
                                        std::span<const float> /*direction*/) {
        return {};
    }
};

} // namespace heatprint
