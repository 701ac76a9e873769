#pragma once

#include "engine/features/graph_features.h"
#include "engine/methods/histogram_space.h"
#include "engine/methods/model.h"

namespace heatprint {

/// What Auto has learnt. Its scores are Σⱼ αⱼ · kernel(graph, pointⱼ), plus WL-OA's part and the offsets.
struct FittedAuto final : Fitted {
    AxesByFamily axes;
    int wl_rounds = default_wl_rounds;
    std::vector<float> kernel_weights; ///< Of the space's kernels, and then of WL-OA's rounds.
    Grid<float> points;                ///< The training graphs in the space.
    Grid<float> alphas;                ///< A row for each point, and a column for each output.
    /// WL-OA's part of the answer, as a weight for each of its features.
    std::vector<std::uint64_t> wl_keys;
    Grid<float> wl_weights;
    std::vector<float> offsets;

    [[nodiscard]] FeatureSpec wl_spec(const Model& model) const {
        return {GraphKernel::wl_oa, wl_rounds, model.features.label_columns};
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Model& model, const FeatureCache& cache,
                                                 const Resources& resources) const override;

    void write(Archive& archive) const override;

    void add_offsets(Grid<float>& scores) const;
};

FittedPtr read_auto(const Archive& archive, const Model& model);

} // namespace heatprint
