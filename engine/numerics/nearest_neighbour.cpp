#include "engine/numerics/nearest_neighbour.h"

#include "engine/support/numbers.h"

#include <cmath>

namespace heatprint {

Grid<float> predict_by_nearest(const Space& space, const Column& target, std::span<const int> train,
                               std::span<const int> test, std::uint64_t seed, const Task& task) {
    const NeighbourIndex index(space, shuffled({train.begin(), train.end()}, seed));
    Grid<float> outputs(std::ssize(test), std::max<std::int64_t>(1, std::ssize(target.categories)), 0);
    parallel_for(outputs.rows(), task, {}, [&](std::int64_t i) {
        const double value = target.values[index.nearest(test[i], 1).front().graph];
        if (target.is_categorical())
            outputs(i, std::lround(value)) = 1;
        else
            outputs(i, 0) = static_cast<float>(value);
    });
    return outputs;
}

} // namespace heatprint
