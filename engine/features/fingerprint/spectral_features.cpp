// SF: the smallest positive eigenvalues of the normalised Laplacian, ascending, padded with zeros.
#include "engine/features/fingerprint/descriptor.h"
#include "engine/spectral/eigenvalues.h"

namespace heatprint {
namespace {

class SpectralFeatures final : public Descriptor {
public:
    SpectralFeatures(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> fitted)
        : Descriptor(std::move(collection), spec, std::move(fitted), message("eigenvalue"),
                     evenly_spaced({1, static_cast<double>(spec.points)}, spec.points)) {}

    [[nodiscard]] Approximate node_sum(const Graph& graph, const Task& task) const override {
        auto values = extreme_eigenvalues(graph, spec().points, 0, task).lowest;
        values.resize(points(), 0);
        return {values};
    }
};

} // namespace

FingerprintKind spectral_features_kind() {
    return {.title = message("SF (eigenvalues)"),
            .method = "SF",
            .defaults = {.name = "sf", .points = 128, .pooling = Pooling::sum},
            .has_nodes = false,
            .make = construct<SpectralFeatures>};
}

} // namespace heatprint
