#pragma once

#include "app/gui/state/mapping.h"
#include "engine/analysis/graph_heat.h"
#include "engine/analysis/trace_comparison.h"
#include "widgets/graph_scene.h"

#include <array>

namespace heatprint {

/// Two graphs with their layouts, heat and traces, worked out in the background.
class Comparison : public QObject {
    Q_OBJECT

public:
    struct Wanted {
        std::array<GraphRef, 2> graphs; ///< Without collections while there is nothing to compare.
        Diffusion diffusion = Diffusion::heat;
        Normalization normalization = Normalization::empty;

        bool operator==(const Wanted&) const = default;
    };

    struct Result {
        Wanted of;
        std::vector<ScenePtr> scenes;
        std::vector<GraphHeat> heats;
        TraceComparison traces;
    };

    explicit Comparison(JobRunner& jobs);

    void want(const Wanted& wanted);
    /// The pair before stays until the next is ready.
    [[nodiscard]] const Pending<Result>& result() const { return result_; }

signals:
    void changed();

private:
    Job comparing_;
    Wanted wanted_;
    Pending<Result> result_;
};

} // namespace heatprint
