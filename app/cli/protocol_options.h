#pragma once

#include "app/cli/invocation.h"

#include <optional>

namespace heatprint::cli {

/// How graphs are split, and for how long networks train.
class ProtocolOptions {
public:
    std::vector<Option> options();
    void apply(ProtocolSpec& protocol) const;
    void apply(TrainingSpec& training) const;
    [[nodiscard]] bool is_nearest() const { return protocol_ == name_of(Protocol::nearest_neighbour); }
    [[nodiscard]] bool sets_batch() const { return batch_.has_value(); }

private:
    std::string protocol_;
    std::optional<int> folds_;
    std::optional<int> repeats_;
    std::string normalization_;
    std::string group_;
    std::string split_;
    std::optional<int> epochs_;
    std::optional<int> batch_;
    bool class_weights_ = false;
};

} // namespace heatprint::cli
