#pragma once

#include "app/gui/state/workspace.h"

#include <QCoreApplication>

namespace heatprint {

/// What colours the nodes. Node columns follow on from `column`.
enum class OverlayKind : std::uint8_t {
    retained,
    spread,
    wave,
    wave_spread,
    fingerprint,
    bin_weight,
    column
};

/// One overlay of the current graph, at any position of the scale slider.
class Overlay {
    Q_DECLARE_TR_FUNCTIONS(Overlay)
public:
    static constexpr int time_steps = 240;

    /// `index` counts through titles().
    Overlay(const Workspace& workspace, int index);
    static QStringList titles(const Collection& collection);

    [[nodiscard]] bool is_timed() const { return kind_ < OverlayKind::fingerprint; }
    [[nodiscard]] bool shows_fingerprint() const { return !is_timed() && kind_ != OverlayKind::column; }
    /// Whether several positions can be had at once. A large graph's fingerprint comes one at a time.
    [[nodiscard]] bool can_sweep() const {
        return is_timed() ||
               (last_position() > 0 &&
                !workspace_.document.collection()->graph(workspace_.selection.current()).is_large());
    }
    [[nodiscard]] bool has_sources() const {
        return kind_ == OverlayKind::spread || kind_ == OverlayKind::wave_spread;
    }
    [[nodiscard]] Diffusion diffusion() const {
        return kind_ == OverlayKind::wave || kind_ == OverlayKind::wave_spread ? Diffusion::wave
                                                                               : Diffusion::heat;
    }
    /// The slider runs from 0 to this, over times or the fingerprint's points; 0 if there is no scale.
    [[nodiscard]] int last_position() const;
    [[nodiscard]] double time(int position) const {
        return time_at(diffusion(), position / static_cast<double>(time_steps));
    }
    [[nodiscard]] QString position_name(int position) const;
    /// Without values while they are being computed. With `fixed_range`, one colour scale serves all
    /// positions.
    [[nodiscard]] NodeColours colours(int position, bool fixed_range) const;
    /// Heat or a wave at one time, with rounding noise taken out. `connected` leaves out isolated
    /// nodes, which keep all their heat and would leave the others a single colour.
    static std::vector<double> values_of(const GraphHeat& heat, double time, const Graph& graph,
                                         Range& connected);
    /// A key's title, with the error of an estimate.
    static QString with_error(const QString& title, const GraphHeat& heat, Diffusion diffusion);

    /// What to do or expect, if that needs saying.
    [[nodiscard]] QString hint() const;

private:
    [[nodiscard]] const Pending<GraphHeat>& heat() const { return workspace_.graph.heat(); }
    [[nodiscard]] NodeColours heat_colours(int position, bool fixed_range) const;
    [[nodiscard]] NodeColours fingerprint_colours(int point, bool fixed_range) const;
    [[nodiscard]] NodeColours column_colours(bool fixed_range) const;

    const Workspace& workspace_;
    OverlayKind kind_;
    int column_;
};

} // namespace heatprint
