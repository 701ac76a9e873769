#include "engine/spectral/chebyshev.h"

#include "engine/support/numbers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace heatprint {
namespace {

constexpr int columns_at_once = 32;

/// The coefficients are Bessel functions of t, negligible well before this order.
int order_bound(Diffusion diffusion, double time) {
    return 16 + static_cast<int>(diffusion == Diffusion::heat ? std::sqrt(50 * time)
                                                              : time + 10 * std::cbrt(time));
}

} // namespace

double response(Diffusion diffusion, double time, double eigenvalue) {
    return diffusion == Diffusion::heat ? std::exp(-time * eigenvalue) : std::cos(time * eigenvalue);
}

// Gauss–Chebyshev quadrature: cₖ = (2/M) Σⱼ f(1 − xⱼ) Tₖ(xⱼ) at the M roots xⱼ of T_M.
ChebyshevSeries::ChebyshevSeries(Diffusion diffusion, std::vector<double> times, double negligible)
    : diffusion_(diffusion), times_(std::move(times)) {
    const int order = order_bound(diffusion, std::ranges::max(times_));
    Grid<double> samples(order, block_width(std::ssize(times_)), 0);
    Grid<double> weights(order, order);
    for (int j = 0; j < order; ++j) {
        const double x = std::cos(std::numbers::pi * (j + 0.5) / order);
        for (int i = 0; i < std::ssize(times_); ++i)
            samples(j, i) = response(diffusion, times_[i], 1 - x);
        double before = x;
        double now = 1;
        for (int k = 0; k < order; ++k) {
            weights(k, j) = (k == 0 ? 1 : 2) * now / order;
            before = std::exchange(now, 2 * x * now - before);
        }
    }
    Grid<double> all(order, samples.columns());
    multiply(all_entries(weights), samples, all);
    int terms = order;
    while (terms > 1 &&
           std::ranges::all_of(all.row(terms - 1), [=](double c) { return std::abs(c) < negligible; }))
        --terms;
    coefficients_ = Grid<double>(terms, all.columns());
    std::copy_n(all.data(), coefficients_.size(), coefficients_.data());
}

Grid<double> ChebyshevSeries::evaluate(const Grid<double>& moments, std::span<const int> rows) const {
    Grid<double> leading(std::ssize(rows), terms());
    for (std::int64_t i = 0; i < leading.rows(); ++i)
        std::copy_n(moments.row(rows[i]).begin(), terms(), leading.row(i).begin());
    Grid<double> values(leading.rows(), coefficients_.columns());
    multiply(all_entries(leading), coefficients_, values);
    return values;
}

std::vector<double> ChebyshevSeries::total(const Grid<double>& moments) const {
    Grid<double> sum(1, moments.columns(), 0);
    for (std::int64_t row = 0; row < moments.rows(); ++row)
        std::ranges::transform(sum.flat(), moments.row(row), sum.data(), std::plus());
    const Grid<double> values = evaluate(sum, std::array{0});
    return {values.data(), values.data() + times_.size()};
}

// T₂ₖ = 2Tₖ² − I and T₂ₖ₋₁ = 2TₖTₖ₋₁ − T₁ give two moments for each product.
template <class T>
void quadratic_moments(const SparseMatrix& n, Grid<T> block, int count, Grid<double>& moments, int first_row,
                       const Task& task) {
    const auto terms = static_cast<int>(moments.columns());
    recur(n, std::move(block), terms / 2, task,
          [&](std::int64_t k, const Grid<T>&, const Grid<double>& dots) {
              for (int c = 0; c < count; ++c) {
                  double* row = &moments(first_row + c, 0);
                  row[2 * k - 1] = k == 1 ? dots(1, c) : 2 * dots(1, c) - row[1];
                  if (2 * k < terms)
                      row[2 * k] = 2 * dots(0, c) - row[0];
              }
          });
}

template void quadratic_moments(const SparseMatrix&, Grid<float>, int, Grid<double>&, int, const Task&);

Grid<double> diagonal_moments(const Graph& graph, int terms, const Task& task) {
    if (graph.size > max_diagonal_nodes)
        throw Error(
            message("the exact spectrum is for components of up to %1 nodes, and one has %2; choose auto",
                    max_diagonal_nodes, graph.size));
    const SparseMatrix n = normalised_adjacency(graph);
    Grid<double> moments(graph.size, terms);
    const int blocks = (graph.size + columns_at_once - 1) / columns_at_once;
    const auto solve = [&](std::int64_t block) {
        const auto first = static_cast<int>(block * columns_at_once);
        const int count = std::min(columns_at_once, graph.size - first);
        Grid<double> units(graph.size, block_width(count), 0);
        for (int c = 0; c < count; ++c)
            units(first + c, c) = moments(first + c, 0) = 1;
        quadratic_moments(n, std::move(units), count, moments, first, task);
    };
    if (blocks > 8)
        parallel_for(blocks, task, message("Spreading heat"), solve);
    else
        for (int block = 0; block < blocks; ++block)
            solve(block);
    return moments;
}

Grid<double> signal_moments(const Graph& graph, std::span<const double> signal, int terms, const Task& task) {
    Grid<double> moments(graph.size, terms);
    Grid<double> block(graph.size, block_lanes, 0);
    for (int v = 0; v < graph.size; ++v)
        block(v, 0) = moments(v, 0) = signal[v];
    recur(normalised_adjacency(graph), std::move(block), terms - 1, task,
          [&](int k, const Grid<double>& x, const Grid<double>&) {
              for (int v = 0; v < graph.size; ++v)
                  moments(v, k) = x(v, 0);
              if (graph.is_large())
                  task.report(message("Spreading heat"), static_cast<double>(k) / terms);
          });
    return moments;
}

} // namespace heatprint
