#pragma once

#include "engine/support/eigen.h"

#include <Eigen/QR>

namespace heatprint {

/// Replaces the columns by an orthonormal basis that spans them, even if they are dependent.
template <class T>
void orthonormalise(Grid<T>& block) {
    using Columns = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic>;
    const Eigen::HouseholderQR<Columns> factors(as_matrix(block));
    as_matrix(block) = (factors.householderQ() * Columns::Identity(block.rows(), block.columns())).eval();
}

} // namespace heatprint
