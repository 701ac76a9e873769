#pragma once

#include "engine/support/grid.h"

#include <Eigen/Core>

namespace heatprint {

template <class T>
using RowMatrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

template <class T>
Eigen::Map<RowMatrix<T>> as_matrix(Grid<T>& grid) {
    return {grid.data(), grid.rows(), grid.columns()};
}

template <class T>
Eigen::Map<const RowMatrix<T>> as_matrix(const Grid<T>& grid) {
    return {grid.data(), grid.rows(), grid.columns()};
}

} // namespace heatprint
