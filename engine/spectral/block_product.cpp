#include "engine/spectral/block_product.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/spectral/block_product.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace heatprint::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, block_lanes>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::int64_t lanes = hn::MaxLanes(tag);

/// `Count` vectors' worth of columns from `first` on, summed in registers.
template <int Count, bool Chebyshev>
void product_columns(const SparseMatrix& a, const Grid<double>& x, Grid<double>& y, Grid<double>* dots,
                     std::int64_t first) {
    const std::int64_t width = x.columns();
    const std::int64_t rows = a.rows();
    const std::int64_t* HWY_RESTRICT offsets = a.offsets.data();
    const SparseMatrix::Entry* HWY_RESTRICT entries = a.entries.data();
    const double* HWY_RESTRICT in = x.data() + first;
    double* HWY_RESTRICT out = y.data() + first;
    std::array<Vector, Count> squares;
    std::array<Vector, Count> crosses;
    squares.fill(hn::Zero(tag));
    crosses.fill(hn::Zero(tag));
    for (std::int64_t row = 0; row < rows; ++row) {
        std::array<Vector, Count> sums;
        HWY_UNROLL(4)
        for (int k = 0; k < Count; ++k)
            sums[k] = hn::Zero(tag);
        for (std::int64_t i = offsets[row]; i < offsets[row + 1]; ++i) {
            const Vector value = hn::Set(tag, entries[i].value);
            HWY_UNROLL(4)
            for (int k = 0; k < Count; ++k)
                sums[k] =
                    hn::MulAdd(value, hn::Load(tag, in + entries[i].column * width + k * lanes), sums[k]);
        }
        HWY_UNROLL(4)
        for (int k = 0; k < Count; ++k) {
            const std::int64_t at = row * width + k * lanes;
            if constexpr (Chebyshev) {
                sums[k] = hn::MulSub(hn::Set(tag, 2), sums[k], hn::Load(tag, out + at));
                squares[k] = hn::MulAdd(sums[k], sums[k], squares[k]);
                crosses[k] = hn::MulAdd(sums[k], hn::Load(tag, in + at), crosses[k]);
            }
            hn::Store(sums[k], tag, out + at);
        }
    }
    if constexpr (Chebyshev) {
        HWY_UNROLL(4)
        for (int k = 0; k < Count; ++k) {
            hn::Store(squares[k], tag, &(*dots)(0, first + k * lanes));
            hn::Store(crosses[k], tag, &(*dots)(1, first + k * lanes));
        }
    }
}

template <bool Chebyshev>
void product(const SparseMatrix& a, const Grid<double>& x, Grid<double>& y, Grid<double>* dots) {
    constexpr std::array by_count{product_columns<1, Chebyshev>, product_columns<2, Chebyshev>,
                                  product_columns<3, Chebyshev>, product_columns<4, Chebyshev>};
    for (std::int64_t first = 0; first < x.columns(); first += 4 * lanes)
        by_count[std::min<std::int64_t>(4, (x.columns() - first) / lanes) - 1](a, x, y, dots, first);
}

void product_kernel(const SparseMatrix& a, const Grid<double>& x, Grid<double>& y, Grid<double>* dots) {
    dots != nullptr ? product<true>(a, x, y, dots) : product<false>(a, x, y, dots);
}

void narrow_kernel(std::span<const double> values, std::span<float> out) {
    const hn::Rebind<float, Tag> floats;
    for (std::size_t i = 0; i < out.size(); i += lanes)
        hn::StoreN(hn::DemoteTo(floats, hn::LoadN(tag, &values[i], out.size() - i)), floats, &out[i],
                   out.size() - i);
}

} // namespace
} // namespace heatprint::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace heatprint {

HWY_EXPORT(product_kernel);
HWY_EXPORT(narrow_kernel);

void multiply(const SparseMatrix& a, const Grid<double>& x, Grid<double>& y) {
    HWY_DYNAMIC_DISPATCH(product_kernel)(a, x, y, nullptr);
}

void chebyshev_step(const SparseMatrix& a, const Grid<double>& x, Grid<double>& y, Grid<double>& dots) {
    HWY_DYNAMIC_DISPATCH(product_kernel)(a, x, y, &dots);
}

void narrow(std::span<const double> values, std::span<float> out) {
    HWY_DYNAMIC_DISPATCH(narrow_kernel)(values, out);
}

} // namespace heatprint
#endif
