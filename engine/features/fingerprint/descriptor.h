#pragma once

#include "engine/features/fingerprint/fingerprint.h"

namespace heatprint {

/// A fingerprint of the whole graph, with no values at nodes. Its node_sum is the descriptor.
class Descriptor : public Fingerprint {
public:
    void stream(const Graph& /*graph*/, std::span<const int> /*wanted*/, const Task& /*task*/,
                const ChannelSink& /*sink*/) const final {
        throw Error(no_node_values(spec()));
    }

protected:
    Descriptor(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> fitted,
               const Message& title, std::vector<double> points)
        : Fingerprint(std::move(collection), spec, std::move(fitted)) {
        channels_ = {{spec.name, title}};
        axis_ = {.title = title, .values = std::move(points)};
    }
};

} // namespace heatprint
