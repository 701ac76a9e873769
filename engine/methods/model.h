#pragma once

#include "engine/evaluation/recipe.h"
#include "engine/methods/network.h"

#include <filesystem>
#include <optional>

namespace heatprint {

/// All that it takes to predict, and nothing that depends on a device.
struct Model {
    Recipe recipe;
    Column target;         ///< Its name and classes, without values.
    Spread target_spread;  ///< What turns the network's output back into a number.
    bool weighted = false; ///< Whether the training graphs had edge weights.
    std::vector<Signal> inputs;
    Bins bins; ///< Empty unless it reads histograms.
    Weights weights;
    /// For graph kernels: the node column with the labels, and the key of each row of the weights "features".
    std::string label_column;
    std::vector<std::uint64_t> feature_keys;

    [[nodiscard]] int outputs() const {
        return target.is_categorical() ? static_cast<int>(target.categories.size()) : 1;
    }
    /// Throws unless the weights have such an array.
    [[nodiscard]] const Grid<float>& array(const std::string& name, std::optional<std::int64_t> rows,
                                           std::int64_t columns) const;
    [[nodiscard]] double standardised(double value) const {
        return (value - target_spread.mean) / target_spread.deviation;
    }
    /// From a scorer's outputs to class probabilities or numbers.
    [[nodiscard]] Grid<float> interpret(Grid<float> outputs) const;
};

using ModelPtr = std::shared_ptr<const Model>;

/// The file is in the safetensors layout, JSON and plain numbers, so opening it runs no code.
void save_model(const Model& model, const std::filesystem::path& path);
Model load_model(const std::filesystem::path& path);
/// The same, as bytes.
void write_model(const Model& model, std::ostream& out);
Model parse_model(std::string_view bytes);

} // namespace heatprint
