#include "engine/methods/predictions.h"

#include <algorithm>
#include <cmath>

namespace heatprint {

double Predictions::answer(std::int64_t row) const {
    const auto cells = values.row(row);
    if (cells.size() == 1)
        return cells[0];
    return static_cast<double>(std::ranges::max_element(cells) - cells.begin());
}

double Predictions::confidence(std::int64_t row) const {
    return std::ranges::max(values.row(row));
}

Predictions joined(const std::vector<const Predictions*>& parts) {
    Predictions all;
    std::int64_t columns = 0;
    for (const Predictions* part : parts) {
        all.graphs.insert(all.graphs.end(), part->graphs.begin(), part->graphs.end());
        columns = std::max(columns, part->values.columns());
    }

    all.values = {std::ssize(all.graphs), columns};
    double* out = all.values.data();
    for (const Predictions* part : parts)
        out = std::ranges::copy(part->values.flat(), out).out;
    return all;
}

double main_score(const Predictions& predictions, const Column& target) {
    double sum = 0;
    for (std::int64_t row = 0; row < predictions.values.rows(); ++row) {
        const double error = std::abs(predictions.answer(row) - target.values[predictions.graphs[row]]);
        sum += target.is_categorical() ? static_cast<double>(error == 0) : error;
    }
    return sum / static_cast<double>(predictions.values.rows());
}

} // namespace heatprint
