#pragma once

#include "engine/graph/collection.h"
#include "engine/support/grid.h"
#include "engine/support/task.h"

namespace heatprint {

// Functions of the normalised Laplacian without its eigenvectors. N = I − L has its spectrum in
// [−1, 1], so f(L) = Σₖ cₖ Tₖ(N) with Chebyshev polynomials Tₖ. The series is cut where its
// terms fall below 1e-10. The moments depend on the graph alone and serve every time t.

/// exp(−tL) or cos(tL).
enum class Diffusion : std::uint8_t { heat, wave };

/// The diagonal costs nodes × edges, which past this many nodes is minutes of work.
constexpr int max_diagonal_nodes = 50'000;

class ChebyshevSeries {
public:
    ChebyshevSeries(Diffusion diffusion, std::span<const double> times);

    [[nodiscard]] int terms() const { return static_cast<int>(coefficients_.rows()); }
    /// For each row of moments, which must have at least terms() columns, a value at each time.
    /// The result is padded on the right to a block's width.
    [[nodiscard]] Grid<double> evaluate(const Grid<double>& moments) const;

private:
    Grid<double> coefficients_;
};

/// Row v holds Tₖ(N)ᵥᵥ for k < terms.
Grid<double> diagonal_moments(const Graph& graph, int terms, const Task& task = {});
/// Row v holds (Tₖ(N)·signal)ᵥ for k < terms.
Grid<double> signal_moments(const Graph& graph, std::span<const double> signal, int terms,
                            const Task& task = {});

} // namespace heatprint
