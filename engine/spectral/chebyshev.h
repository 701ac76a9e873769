#pragma once

// Functions of the normalised Laplacian without its eigenvectors. N = I − L has its spectrum in
// [−1, 1], so f(L) = Σₖ cₖ Tₖ(N) with Chebyshev polynomials Tₖ. The moments depend on the graph
// alone and serve every time t.
#pragma once

#include "engine/spectral/block_product.h"
#include "engine/support/task.h"

namespace heatprint {

/// exp(−tL) or cos(tL).
enum class Diffusion : std::uint8_t { heat, wave };

/// exp(−tλ) or cos(tλ).
double response(Diffusion diffusion, double time, double eigenvalue);

/// The exact diagonal costs nodes × edges, which past this many nodes is minutes of work.
constexpr int max_diagonal_nodes = 50'000;

class ChebyshevSeries {
public:
    /// The series is cut where its terms become `negligible`.
    ChebyshevSeries(Diffusion diffusion, std::vector<double> times, double negligible = 1e-10);

    [[nodiscard]] Diffusion diffusion() const { return diffusion_; }
    [[nodiscard]] const std::vector<double>& times() const { return times_; }
    [[nodiscard]] int terms() const { return static_cast<int>(coefficients_.rows()); }
    [[nodiscard]] double coefficient(int term, int time) const { return coefficients_(term, time); }

    /// For each row of moments, which must have at least terms() columns, a value at each time.
    /// The result is padded on the right to a block's width.
    [[nodiscard]] Grid<double> evaluate(const Grid<double>& moments, std::span<const int> rows) const;
    /// The sum of that over all rows, without padding.
    [[nodiscard]] std::vector<double> total(const Grid<double>& moments) const;

private:
    Diffusion diffusion_;
    std::vector<double> times_;
    Grid<double> coefficients_;
};

/// Calls visit(k, Tₖ(N)·x, dots) for k = 1 … steps, with dots as chebyshev_step leaves them, and
/// returns the last.
template <class T>
Grid<T> recur(const SparseMatrix& n, Grid<T> x, int steps, const Task& task, auto visit) {
    Grid<T> y(x.rows(), x.columns());
    Grid<double> dots(2, x.columns());
    multiply(n, x, y); // T₋₁ = T₁ starts the recurrence.
    for (int k = 1; k <= steps; ++k) {
        task.check();
        chebyshev_step(n, x, y, dots);
        std::swap(x, y);
        visit(k, x, dots);
    }
    return x;
}

/// For each of the first `count` columns x of the block, fills a row of `moments` from `first_row`
/// on with xᵀTₖ(N)x. Each row's first entry must hold xᵀx already.
template <class T>
void quadratic_moments(const SparseMatrix& n, Grid<T> block, int count, Grid<double>& moments, int first_row,
                       const Task& task);

/// Row v holds Tₖ(N)ᵥᵥ for k < terms.
Grid<double> diagonal_moments(const Graph& graph, int terms, const Task& task = {});

/// For each of the signals x in `inputs`, row v holds (Tₖ(N)·x)ᵥ for k < terms.
std::vector<Grid<double>> signal_moments(const Graph& graph, std::span<const std::vector<double>> inputs,
                                         int terms, const Task& task = {});

} // namespace heatprint
