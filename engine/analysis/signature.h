#pragma once

#include "engine/features/embedder.h"
#include "engine/methods/model.h"

namespace heatprint {

/// What stands for a whole graph when graphs are compared: features, or the hidden layer of a model.
struct SignatureSpec {
    std::variant<Features, ModelPtr> source;
    std::optional<Normalization> normalization; ///< For heat and waves, in place of their pooling.
    bool may_reduce = true;

    bool operator==(const SignatureSpec&) const = default;
};

/// Gives signatures to the graphs of a collection, and to others that are to be compared with them.
class Signatures {
public:
    Signatures(const SignatureSpec& spec, const CollectionPtr& collection, std::span<const int> fitted_on,
               const Task& task = {});

    [[nodiscard]] Grid<float> of(const CollectionPtr& collection, std::span<const int> graphs,
                                 const Task& task = {}) const;
    [[nodiscard]] Metric metric() const { return model_ ? Metric::euclidean : embedder_.metric(); }
    /// In what ways the signatures of a collection are not exact.
    [[nodiscard]] std::vector<Message> caveats(const CollectionPtr& collection) const;

private:
    ModelPtr model_;
    std::int64_t hidden_width_ = 0;
    Embedder embedder_; ///< With a model, that model's features and the reduction of its hidden layer.
};

} // namespace heatprint
