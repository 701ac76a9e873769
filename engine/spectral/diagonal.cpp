#include "engine/spectral/diagonal.h"

#include "engine/graph/components.h"
#include "engine/spectral/prober.h"
#include "engine/support/eigen.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr double heat_tolerance = 0.04;
constexpr double wave_tolerance = 0.03;
/// The median of |x| for a standard normal x.
constexpr double median_deviation = 0.6745;
/// Less heat than this above the stationary level is lost in the error of the prober's series.
constexpr float least_measured = 2e-9F;

/// Closest where heat has just filled a community, and its fall turns abruptly from fast to slow.
std::vector<double> anchors_up_to(double longest) {
    std::vector<double> anchors{std::max(longest, 1.0)};
    while (anchors.back() > 0.15) {
        const double time = anchors.back();
        const double earlier = time / (time > 100 ? 2 : time > 4.5 ? 1.5 : 3);
        anchors.insert(anchors.end(), {(time + earlier) / 2, earlier});
    }
    anchors.push_back(0);
    std::ranges::reverse(anchors);
    return anchors;
}

} // namespace

/// One large component. Heat at v is Σ (exp(−tL/2)q)ᵥ² over the deflated directions q, plus the
/// mean of that over probes, which is never negative. The product of two such factors gives the heat
/// halfway between their times for nothing. A wave is the mean of zᵥ(cos(tL)z)ᵥ.
class DiagonalSolver::Estimate {
public:
    Estimate(const Graph& connected, std::vector<int> nodes, const std::vector<double>& anchors, int terms)
        : prober_(connected), nodes_(std::move(nodes)), is_heat_(!anchors.empty()),
          sums_(is_heat_ ? std::ssize(anchors) - 1 : terms, connected.size, 0),
          deflated_(is_heat_ ? sums_ : Grid<float>()) {
        for (std::size_t i = 1; i < anchors.size(); i += 2)
            half_times_.push_back(anchors[i] / 2);
    }

    [[nodiscard]] double error() const { return error_; }
    [[nodiscard]] bool is_finished() const { return error_ <= (is_heat_ ? heat_tolerance : wave_tolerance); }

    void refine(const Task& task) {
        // Errors along a few slow modes are shared by all nodes, and no median would temper them.
        if (probes_ > 0 && awaits_deflation()) {
            for (const double time : {2 * half_times_.back(), half_times_.back() / 2})
                if (prober_.can_deflate())
                    add_squares(prober_.deflate(time, task), deflated_, task);
            std::ranges::fill(sums_.flat(), 0);
            probes_ = 0;
        }
        is_heat_ ? add_squares(prober_.draw(), sums_, task)
                 : prober_.add_node_moments(prober_.draw(), sums_, task);
        probes_ += Prober::width;
        error_ =
            median_deviation * (is_heat_ ? std::sqrt(2 / probes_) * noisy_share() : std::sqrt(1 / probes_));
    }

    void write(NodeCurves& curves) const {
        parallel_parts(prober_.size(), 16, {}, {}, [&](int, std::int64_t begin, std::int64_t end) {
            for (auto v = static_cast<int>(begin); v < end; ++v) {
                const int row = curves.rows[nodes_[v]];
                const auto stationary = static_cast<float>(prober_.stationary(v));
                if (is_heat_) {
                    curves.stationary[~row] = stationary;
                    write_logs(v, curves.logs.row(~row));
                    continue;
                }
                for (int i = 0; i < sums_.rows(); ++i)
                    curves.moments(row, i) = stationary + sums_(i, v) / probes_;
            }
        });
    }

private:
    [[nodiscard]] bool awaits_deflation() const {
        return is_heat_ && prober_.rank() == 0 && prober_.can_deflate();
    }

    /// Heat too faint to measure goes on falling at its last rate. A floor would put a kink in the
    /// curve, and bend what is interpolated at earlier times.
    void write_logs(int v, std::span<float> logs) const {
        logs[0] = static_cast<float>(std::log1p(-prober_.stationary(v)));
        const auto heat = [&](int anchor) {
            return deflated_(anchor - 1, v) + sums_(anchor - 1, v) / probes_;
        };
        logs[1] = std::log(heat(1));
        bool is_measured = true;
        for (int i = 3; i < std::ssize(logs); i += 2) {
            is_measured = i == 3 || (is_measured && heat(i) > least_measured);
            if (is_measured) {
                logs[i] = std::log(heat(i));
                logs[i - 1] = std::log(std::max(heat(i - 1), heat(i)));
                continue;
            }
            const auto times = std::span(half_times_).subspan(i / 2 - 2);
            const auto onwards = static_cast<float>((times[2] - times[0]) / (times[1] - times[0]));
            logs[i] = std::min(std::log(least_measured), std::lerp(logs[i - 4], logs[i - 2], onwards));
            logs[i - 1] = (logs[i - 2] + logs[i]) / 2;
        }
    }

    void add_squares(Grid<float> block, Grid<float>& sums, const Task& task) const {
        const auto diffused = prober_.diffuse(std::move(block), half_times_, task);
        parallel_for(sums.rows(), task, {}, [&](std::int64_t i) {
            as_matrix(sums).row(i) += as_matrix(diffused[i / 2])
                                          .cwiseProduct(as_matrix(diffused[(i + 1) / 2]))
                                          .rowwise()
                                          .sum()
                                          .transpose();
        });
    }

    /// The median share of a node's heat that comes from probes, at the worst time.
    [[nodiscard]] double noisy_share() const {
        double worst = 0;
        for (int i = 0; i < sums_.rows(); i += 2) {
            std::vector<float> shares;
            for (int v = 0; v < prober_.size(); v += 1 + prober_.size() / 2000)
                shares.push_back(
                    sums_(i, v) /
                    (sums_(i, v) + probes_ * (deflated_(i, v) + static_cast<float>(prober_.stationary(v)))));
            std::ranges::sort(shares);
            worst = std::max(worst, quantile(shares, 0.5));
        }
        return worst;
    }

    Prober prober_;
    std::vector<int> nodes_;
    bool is_heat_;
    std::vector<double> half_times_;
    Grid<float> sums_; ///< Over the probes: anchors or terms × nodes.
    Grid<float> deflated_;
    float probes_ = 0;
    double error_ = HUGE_VAL;
};

DiagonalSolver::DiagonalSolver(const Graph& graph, const ChebyshevSeries& series, Spectrum spectrum,
                               const Task& task) {
    if (spectrum > Spectrum::estimate)
        throw Error(message("the spectrum %1 gives only traces, and no values at nodes",
                            in_quotes(name_of(spectrum))));
    if (is_solved_exactly(graph, spectrum == Spectrum::exact ? Spectrum::automatic : spectrum)) {
        exact_.moments = diagonal_moments(graph, series.terms(), task);
        return;
    }
    const bool is_heat = series.diffusion() == Diffusion::heat;
    auto [parts, nodes] = split_components(graph);
    exact_.rows.resize(graph.size);
    int summed = 0;
    int anchored = 0;
    for (int part = 0; part < parts.size(); ++part)
        for (const int node : nodes[part])
            exact_.rows[node] =
                is_heat && !is_solved_exactly(parts.graph(part), spectrum) ? ~anchored++ : summed++;
    exact_.moments = {summed, series.terms(), 0};
    if (anchored > 0)
        exact_.anchors = anchors_up_to(std::ranges::max(series.times()));
    for (int part = 0; part < parts.size(); ++part) {
        if (is_solved_exactly(parts.graph(part), spectrum))
            std::ranges::copy(diagonal_moments(parts.graph(part), series.terms(), task).flat(),
                              &exact_.moments(exact_.rows[nodes[part].front()], 0));
        else
            estimates_.emplace_back(parts.graph(part), std::move(nodes[part]), exact_.anchors,
                                    series.terms());
    }
    refine(task);
}

DiagonalSolver::~DiagonalSolver() = default;

bool DiagonalSolver::is_finished() const {
    return std::ranges::all_of(estimates_, &Estimate::is_finished);
}

void DiagonalSolver::refine(const Task& task) {
    for (Estimate& estimate : estimates_) {
        if (estimate.is_finished())
            continue;
        task.report(message("Refining the estimate"), std::pow(wave_tolerance / estimate.error(), 2));
        estimate.refine(task);
    }
}

NodeCurves DiagonalSolver::curves() const {
    NodeCurves curves = exact_;
    curves.stationary.resize(curves.size() - curves.moments.rows());
    curves.logs = {std::ssize(curves.stationary), std::ssize(curves.anchors)};
    for (const Estimate& estimate : estimates_) {
        estimate.write(curves);
        curves.error = std::max(curves.error, estimate.error());
    }
    return curves;
}

NodeCurves diagonal_curves(const Graph& graph, const ChebyshevSeries& series, Spectrum spectrum,
                           const Task& task) {
    DiagonalSolver solver(graph, series, spectrum, task);
    while (!solver.is_finished())
        solver.refine(task);
    return solver.curves();
}

} // namespace heatprint
