#include "engine/spectral/chebyshev.h"

#include "engine/spectral/twins.h"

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

namespace {

Grid<double> diagonal_moments(const SparseMatrix& n, int terms, const Task& task) {
    const auto size = static_cast<int>(n.rows());
    Grid<double> moments(size, terms);
    const int blocks = (size + columns_at_once - 1) / columns_at_once;
    const auto solve = [&](std::int64_t block) {
        const auto first = static_cast<int>(block * columns_at_once);
        const int count = std::min(columns_at_once, size - first);
        Grid<double> units(size, block_width(count), 0);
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

} // namespace

Grid<double> diagonal_moments(const Graph& graph, int terms, const Task& task) {
    if (graph.size > max_diagonal_nodes)
        throw Error(
            message("the exact spectrum is for components of up to %1 nodes, and one has %2; choose auto",
                    max_diagonal_nodes, graph.size));
    // Below this much work for each term, looking for twins costs more than it spares.
    constexpr std::int64_t least_work = 3000;
    if (graph.weights != nullptr || graph.size * graph.edge_count() < least_work)
        return diagonal_moments(normalised_adjacency(graph), terms, task);
    const TwinQuotient quotient = merge_twins(graph);
    Grid<double> merged = diagonal_moments(quotient.matrix, terms, task);
    for (std::int64_t i = 0; i < merged.rows(); ++i) {
        if (quotient.sizes[i] == 1)
            continue;
        const double mu = quotient.inner_eigenvalues[i];
        double before = mu;
        double now = 1;
        for (double& moment : merged.row(i)) {
            moment = now + (moment - now) / quotient.sizes[i];
            before = std::exchange(now, 2 * mu * now - before);
        }
    }
    if (merged.rows() == graph.size)
        return merged;
    Grid<double> moments(graph.size, terms);
    for (int v = 0; v < graph.size; ++v)
        std::ranges::copy(merged.row(quotient.class_of[v]), moments.row(v).begin());
    return moments;
}

std::vector<Grid<double>> signal_moments(const Graph& graph, std::span<const std::vector<double>> inputs,
                                         int terms, const Task& task) {
    std::vector<Grid<double>> moments;
    Grid<double> block(graph.size, block_width(std::ssize(inputs)), 0);
    for (std::int64_t s = 0; s < std::ssize(inputs); ++s) {
        moments.emplace_back(graph.size, terms);
        for (int v = 0; v < graph.size; ++v)
            block(v, s) = moments[s](v, 0) = inputs[s][v];
    }
    recur(normalised_adjacency(graph), std::move(block), terms - 1, task,
          [&](int k, const Grid<double>& x, const Grid<double>&) {
              for (std::int64_t s = 0; s < std::ssize(inputs); ++s)
                  for (int v = 0; v < graph.size; ++v)
                      moments[s](v, k) = x(v, s);
              if (graph.is_large())
                  task.report(message("Spreading heat"), static_cast<double>(k) / terms);
          });
    return moments;
}

} // namespace heatprint
