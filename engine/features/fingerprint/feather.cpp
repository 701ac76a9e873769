// FEATHER: Pʳ cos(θx) and Pʳ sin(θx), the characteristic function of a signal x over the ends of
// r-step walks. Channels run over r, then cos or sin, then the signal.
#include "engine/features/fingerprint/fingerprint.h"
#include "engine/spectral/block_product.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <format>
#include <utility>

namespace heatprint {
namespace {

class Feather final : public Fingerprint {
public:
    Feather(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> fitted)
        : Fingerprint(std::move(collection), spec, std::move(fitted)) {
        axis_ = {
            .title = message("frequency θ"), .symbol = "θ", .values = evenly_spaced(spec.range, spec.points)};
        for (int step = 1; step <= spec.steps; ++step)
            for (const char* part : {"cos", "sin"})
                for (const Signal& input : inputs())
                    channels_.push_back({std::format("{}/{}/{}", input.key(), part, step),
                                         step == 1 ? message("%1, %2, 1 step", input.title(), part)
                                                   : message("%1, %2, %3 steps", input.title(), part, step),
                                         Range{-1, 1}});
    }

    // The cosines or the sines of one signal at a time, for as many steps as are wanted of them.
    void stream(const Graph& graph, std::span<const int> wanted, const Task& task,
                const ChannelSink& sink) const override {
        const SparseMatrix p = walk(graph);
        const auto count = static_cast<int>(inputs().size());
        std::vector<std::vector<double>> values(count);
        Grid<double> state(graph.size, block_width(points()), 0);
        Grid<double> next(state.rows(), state.columns());
        for (int wave = 0; wave < 2 * count; ++wave) {
            int last = -1;
            for (const int channel : wanted)
                last = channel % (2 * count) == wave ? std::max(last, channel) : last;
            if (last < 0)
                continue;
            auto& x = values[wave % count];
            if (x.empty())
                x = input_value(wave % count, graph, task);
            parallel_parts(graph.size, 32, task, {}, [&](int, std::int64_t begin, std::int64_t end) {
                std::vector<double> other(points());
                for (std::int64_t v = begin; v < end; ++v)
                    wave < count ? rotate(x[v], &state(v, 0), other.data())
                                 : rotate(x[v], other.data(), &state(v, 0));
            });
            for (int channel = wave; channel <= last; channel += 2 * count) {
                task.check();
                multiply(p, state, next);
                std::swap(state, next);
                if (std::ranges::find(wanted, channel) != wanted.end())
                    sink(channel, [&](std::span<const int> nodes) {
                        Grid<float> rows(std::ssize(nodes), points());
                        for (std::int64_t i = 0; i < rows.rows(); ++i)
                            narrow(state.row(nodes[i]), rows.row(i));
                        return rows;
                    });
            }
        }
    }

    // A small graph is quicker with all its channels in one block.
    [[nodiscard]] Grid<float> nodes(const Graph& graph, const Task& task) const override {
        if (graph.is_large())
            return Fingerprint::nodes(graph, task);
        Grid<float> result(graph.size, width());
        const SparseMatrix p = walk(graph);
        Grid<double> state = waves(graph, task);
        Grid<double> next(state.rows(), state.columns());
        for (int step = 0; step < spec().steps; ++step) {
            task.check();
            multiply(p, state, next);
            std::swap(state, next);
            for (int v = 0; v < graph.size; ++v)
                narrow(state.row(v), result.row(v).subspan(step * step_width(), step_width()));
        }
        return result;
    }

    // 1ᵀPʳW = ((Pᵀ)ʳ1)ᵀW: only one vector has to walk.
    [[nodiscard]] Approximate node_sum(const Graph& graph, const Task& task) const override {
        const SparseMatrix p = mass_walk(graph);
        Grid<double> mass(graph.size, block_lanes, 1);
        Grid<double> next(graph.size, block_lanes);
        Grid<double> masses(spec().steps, graph.size);
        for (int step = 0; step < spec().steps; ++step) {
            multiply(p, mass, next);
            std::swap(mass, next);
            for (int v = 0; v < graph.size; ++v)
                masses(step, v) = mass(v, 0);
        }
        const Grid<double> start = waves(graph, task);
        Grid<double> sums(spec().steps, start.columns());
        multiply(all_entries(masses), start, sums);
        std::vector<double> result(width());
        for (int step = 0; step < spec().steps; ++step)
            std::copy_n(sums.row(step).begin(), step_width(), &result[step * step_width()]);
        return {result};
    }

private:
    [[nodiscard]] std::int64_t step_width() const { return width() / spec().steps; }

    /// cos(θx) for every signal, then sin(θx).
    [[nodiscard]] Grid<double> waves(const Graph& graph, const Task& task) const {
        Grid<double> result(graph.size, block_width(step_width()), 0);
        const std::int64_t sines = step_width() / 2;
        std::int64_t first = 0;
        for (const auto& x : input_values(graph, task)) {
            // Nodes share few values, so most copy the row of an earlier node, found by its hash.
            std::array<int, 64> earlier{};
            for (int v = 0; v < graph.size; ++v) {
                int& twin = earlier[mix(std::bit_cast<std::uint64_t>(x[v]), 0) % earlier.size()];
                if (twin < v && x[twin] == x[v]) {
                    std::copy_n(&result(twin, first), points(), &result(v, first));
                    std::copy_n(&result(twin, first + sines), points(), &result(v, first + sines));
                } else {
                    rotate(x[v], &result(v, first), &result(v, first + sines));
                    twin = v;
                }
            }
            first += points();
        }
        return result;
    }

    /// Evenly spaced θ make each point the last one turned by a fixed angle.
    void rotate(double x, double* cosines, double* sines) const {
        const double turn = points() > 1 ? (axis_.values[1] - axis_.values[0]) * x : 0;
        const double turn_cos = std::cos(turn);
        const double turn_sin = std::sin(turn);
        double c = std::cos(axis_.values[0] * x);
        double s = std::sin(axis_.values[0] * x);
        for (std::int64_t point = 0; point < points(); ++point) {
            cosines[point] = c;
            sines[point] = s;
            s = std::exchange(c, c * turn_cos - s * turn_sin) * turn_sin + s * turn_cos;
        }
    }
};

} // namespace

FingerprintKind feather_kind() {
    return {.title = message("FEATHER"),
            .method = "FEATHER",
            .defaults = {.name = "feather",
                         .range = {0.01, 2.5},
                         .points = 25,
                         .steps = 5,
                         .signal_names = {"log-degree", "clustering"}},
            .axis_title = message("Frequencies"),
            .limits = {0, 1000},
            .step_limits = {1, 20},
            .bin_width = 0.25,
            .make = construct<Feather>};
}

} // namespace heatprint
