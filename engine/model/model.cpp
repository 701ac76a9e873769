#include "engine/model/model.h"

#include "engine/classical/linear.h"

namespace heatprint {

Grid<float> Model::interpret(Grid<float> outputs) const {
    if (target.is_categorical())
        softmax(outputs);
    else
        for (float& value : outputs.flat())
            value = static_cast<float>(target_spread.mean + target_spread.deviation * value);
    return outputs;
}

} // namespace heatprint
