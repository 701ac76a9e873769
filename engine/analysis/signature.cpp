#include "engine/analysis/signature.h"

#include "engine/methods/predictor.h"

#include <cmath>

namespace heatprint {
namespace {

SignatureFunction hidden_layer(const Predictor& predictor) {
    return [&predictor](std::span<const int> graphs, const Task& task) {
        return predictor.scorer().hidden(graphs, task);
    };
}

} // namespace

Signatures::Signatures(const SignatureSpec& spec, const CollectionPtr& collection,
                       std::span<const int> fitted_on, const Task& task) {
    const std::int64_t capacity = spec.may_reduce ? collection->size() : 0;
    if (const auto* features = std::get_if<Features>(&spec.source)) {
        embedder_ = Embedder::fit(*features, spec.normalization, collection, fitted_on, capacity, task);
        return;
    }

    model_ = std::get<ModelPtr>(spec.source);
    if (!model_)
        throw Error(message("Train a histogram method, or apply a saved model, to map its hidden layer."));
    const Predictor predictor(model_, collection);
    hidden_width_ = predictor.scorer().hidden(std::array{0}, task).columns();
    embedder_ = {.features = model_->method.features(),
                 .fitted = model_->features,
                 .reduction =
                     fit_reduction(hidden_layer(predictor), hidden_width_, capacity, fitted_on, task)};
}

Grid<float> Signatures::of(const CollectionPtr& collection, std::span<const int> graphs,
                           const Task& task) const {
    if (!model_)
        return embedder_.embed(collection, graphs, task);

    const Predictor predictor(model_, collection);
    return gather_signatures(hidden_layer(predictor), hidden_width_, embedder_.reduction, graphs, task);
}

std::vector<Message> Signatures::caveats(const CollectionPtr& collection) const {
    std::vector<Message> caveats;
    if (fingerprint_of(embedder_.features) != nullptr) {
        const bool is_pooled = std::holds_alternative<PooledFeatures>(embedder_.features);
        const Message caveat =
            inexactness(*embedder_.fingerprint(collection), indices(collection->size()), is_pooled);
        if (!caveat.empty())
            caveats.push_back(caveat);
    }

    if (!embedder_.reduction.empty()) {
        double kept = 0;
        for (int axis = 0; axis < Embedder::reduced_width; ++axis)
            kept += embedder_.reduction.share(axis);
        caveats.push_back(message("Distances are along %1 principal axes, which hold %2% of the variance.",
                                  Embedder::reduced_width, std::floor(1000 * kept) / 10));
    }
    return caveats;
}

} // namespace heatprint
