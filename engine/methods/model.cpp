#include "engine/methods/model.h"

#include "engine/numerics/linear.h"

namespace heatprint {

const Grid<float>& Model::array(const std::string& name, std::optional<std::int64_t> rows,
                                std::int64_t columns) const {
    const auto found = weights.find(name);
    if (found == weights.end() || found->second.columns() != columns ||
        found->second.rows() != rows.value_or(found->second.rows()))
        throw Error(message("the model's weights %1 do not fit its recipe", in_quotes(name)));
    return found->second;
}

Grid<float> Model::interpret(Grid<float> outputs) const {
    if (target.is_categorical())
        softmax(outputs);
    else
        for (float& value : outputs.flat())
            value = static_cast<float>(target_spread.mean + target_spread.deviation * value);
    return outputs;
}

} // namespace heatprint
