#include "engine/spectral/block_product.h"

#include "engine/support/task.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/spectral/block_product.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace heatprint::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
template <class T>
using Tag = hn::CappedTag<T, 64 / sizeof(T)>;
template <class T>
constexpr std::int64_t lanes = hn::MaxLanes(Tag<T>());

/// The rows from `begin` to `end` of one product. Without `dots` it is a plain one.
template <class T>
struct Stretch {
    const SparseMatrix& a;
    const Grid<T>& x;
    Grid<T>& y;
    Grid<double>* dots;
    std::int64_t begin;
    std::int64_t end;
};

/// Sums of products, kept in double precision: the moments of a large graph cancel to a
/// millionth of their size.
template <class T>
struct Dot {
    static constexpr bool is_float = std::is_same_v<T, float>;
    hn::Vec<Tag<double>> lower;
    hn::Vec<Tag<double>> upper;

    HWY_INLINE void add(hn::Vec<Tag<T>> a, hn::Vec<Tag<T>> b) {
        if constexpr (is_float) {
            lower += hn::PromoteLowerTo(Tag<double>(), a * b);
            upper += hn::PromoteUpperTo(Tag<double>(), a * b);
        } else {
            lower = hn::MulAdd(a, b, lower);
        }
    }
    HWY_INLINE void store(double* out) const {
        hn::Store(lower, Tag<double>(), out);
        if constexpr (is_float)
            hn::Store(upper, Tag<double>(), out + lanes<double>);
    }
};

/// `Count` vectors' worth of columns from `first` on, summed in registers. Where x is `Far` larger
/// than the cache, its rows are fetched ahead of their use.
template <class T, int Count, bool Chebyshev, bool Far>
void product_columns(const Stretch<T>& stretch, std::int64_t first) {
    constexpr Tag<T> tag;
    constexpr std::int64_t ahead = 48 / Count;
    const std::int64_t width = stretch.x.columns();
    const std::int64_t* HWY_RESTRICT offsets = stretch.a.offsets.data();
    const SparseMatrix::Entry* HWY_RESTRICT entries = stretch.a.entries.data();
    const std::int64_t last = offsets[stretch.end] - 1;
    const T* HWY_RESTRICT in = stretch.x.data() + first;
    T* HWY_RESTRICT out = stretch.y.data() + first;
    std::array<Dot<T>, Count> squares;
    squares.fill({hn::Zero(Tag<double>()), hn::Zero(Tag<double>())});
    std::array<Dot<T>, Count> crosses = squares;
    for (std::int64_t row = stretch.begin, end = stretch.end; row < end; ++row) {
        std::array<hn::Vec<Tag<T>>, Count> sums;
        HWY_UNROLL(4)
        for (int k = 0; k < Count; ++k)
            sums[k] = hn::Zero(tag);
        for (std::int64_t i = offsets[row]; i < offsets[row + 1]; ++i) {
            const auto value = hn::Set(tag, static_cast<T>(entries[i].value));
            HWY_UNROLL(4)
            for (int k = 0; k < Count; ++k) {
                if constexpr (Far)
                    hwy::Prefetch(in + entries[std::min(i + ahead, last)].column * width + k * lanes<T>);
                sums[k] =
                    hn::MulAdd(value, hn::Load(tag, in + entries[i].column * width + k * lanes<T>), sums[k]);
            }
        }
        HWY_UNROLL(4)
        for (int k = 0; k < Count; ++k) {
            const std::int64_t at = row * width + k * lanes<T>;
            if constexpr (Chebyshev) {
                sums[k] = hn::MulSub(hn::Set(tag, 2), sums[k], hn::Load(tag, out + at));
                squares[k].add(sums[k], sums[k]);
                crosses[k].add(sums[k], hn::Load(tag, in + at));
            }
            hn::Store(sums[k], tag, out + at);
        }
    }
    if constexpr (Chebyshev) {
        HWY_UNROLL(4)
        for (int k = 0; k < Count; ++k) {
            squares[k].store(&(*stretch.dots)(0, first + k * lanes<T>));
            crosses[k].store(&(*stretch.dots)(1, first + k * lanes<T>));
        }
    }
}

template <class T, bool Chebyshev, bool Far>
void product(const Stretch<T>& stretch) {
    constexpr std::array by_count{
        product_columns<T, 1, Chebyshev, Far>, product_columns<T, 2, Chebyshev, Far>,
        product_columns<T, 3, Chebyshev, Far>, product_columns<T, 4, Chebyshev, Far>};
    const std::int64_t width = stretch.x.columns();
    for (std::int64_t first = 0; first < width; first += 4 * lanes<T>)
        by_count[std::min<std::int64_t>(4, (width - first) / lanes<T>) - 1](stretch, first);
}

template <class T>
void product_kernel(const SparseMatrix& a, const Grid<T>& x, Grid<T>& y, Grid<double>* dots,
                    std::int64_t begin, std::int64_t end) {
    const Stretch<T> stretch{a, x, y, dots, begin, end};
    if (x.flat().size_bytes() > 12 << 20)
        dots != nullptr ? product<T, true, true>(stretch) : product<T, false, true>(stretch);
    else
        dots != nullptr ? product<T, true, false>(stretch) : product<T, false, false>(stretch);
}

void narrow_kernel(std::span<const double> values, std::span<float> out) {
    constexpr Tag<double> tag;
    const hn::Rebind<float, Tag<double>> floats;
    for (std::size_t i = 0; i < out.size(); i += lanes<double>)
        hn::StoreN(hn::DemoteTo(floats, hn::LoadN(tag, &values[i], out.size() - i)), floats, &out[i],
                   out.size() - i);
}

} // namespace
} // namespace heatprint::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace heatprint {
namespace {

HWY_EXPORT(narrow_kernel);

template <class T>
void product(const SparseMatrix& a, const Grid<T>& x, Grid<T>& y, Grid<double>* dots) {
    HWY_EXPORT_T(table, product_kernel<T>);
    constexpr std::int64_t entries_in_part = 1 << 16;
    const auto parts = static_cast<int>(std::min<std::int64_t>(256, std::ssize(a.entries) / entries_in_part));
    if (parts < 2)
        return HWY_DYNAMIC_DISPATCH_T(table)(a, x, y, dots, 0, a.rows());
    std::vector own(parts, Grid<double>(2, x.columns()));
    parallel_parts(a.rows(), parts, {}, {}, [&](int part, std::int64_t begin, std::int64_t end) {
        HWY_DYNAMIC_DISPATCH_T(table)(a, x, y, dots != nullptr ? &own[part] : nullptr, begin, end);
    });
    if (dots == nullptr)
        return;
    std::ranges::fill(dots->flat(), 0);
    for (const Grid<double>& part : own)
        std::ranges::transform(dots->flat(), part.flat(), dots->data(), std::plus());
}

} // namespace

template <class T>
void multiply(const SparseMatrix& a, const Grid<T>& x, Grid<T>& y) {
    product(a, x, y, nullptr);
}

template <class T>
void chebyshev_step(const SparseMatrix& a, const Grid<T>& x, Grid<T>& y, Grid<double>& dots) {
    product(a, x, y, &dots);
}

template void multiply(const SparseMatrix&, const Grid<float>&, Grid<float>&);
template void multiply(const SparseMatrix&, const Grid<double>&, Grid<double>&);
template void chebyshev_step(const SparseMatrix&, const Grid<float>&, Grid<float>&, Grid<double>&);
template void chebyshev_step(const SparseMatrix&, const Grid<double>&, Grid<double>&, Grid<double>&);

void narrow(std::span<const double> values, std::span<float> out) {
    HWY_DYNAMIC_DISPATCH(narrow_kernel)(values, out);
}

} // namespace heatprint
#endif
