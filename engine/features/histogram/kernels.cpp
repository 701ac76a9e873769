#include "engine/features/histogram/kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/features/histogram/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace heatprint::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::int64_t lanes = hn::MaxLanes(tag);
constexpr float root_half = std::numbers::sqrt2_v<float> / 2;

HWY_INLINE Vector all(float value) {
    return hn::Set(tag, value);
}

/// Past `reach` a kernel is below 1e-9 and counts as zero, which also keeps subnormal numbers out.
struct Gaussian {
    static constexpr float reach = 6.5F;
    static HWY_INLINE Vector value(Vector u) {
        const Vector near = hn::Min(hn::Abs(u), all(reach));
        const Vector bell = hn::Exp(tag, near * near * all(-0.5F));
        return hn::IfThenElseZero(near < all(reach),
                                  bell * all(std::numbers::inv_sqrtpi_v<float> * root_half));
    }
    static HWY_INLINE Vector slope(Vector u) { return hn::Neg(u) * value(u); }
};

struct Silverman {
    static constexpr float reach = 29;
    static HWY_INLINE Vector damped_sine(Vector u, float phase) {
        const Vector near = hn::Min(hn::Abs(u), all(reach));
        const Vector a = near * all(root_half);
        return hn::IfThenElseZero(near < all(reach),
                                  all(0.5F) * hn::Exp(tag, hn::Neg(a)) * hn::Sin(tag, a + all(phase)));
    }
    static HWY_INLINE Vector value(Vector u) { return damped_sine(u, std::numbers::pi_v<float> / 4); }
    static HWY_INLINE Vector slope(Vector u) { return damped_sine(u, 0) * hn::CopySign(all(1), hn::Neg(u)); }
};

/// Some nodes at a vector's worth of points, already on the bins' axis. Summing a tile at a time
/// keeps the values in cache and the rounding error small.
class Tile {
public:
    static constexpr std::int64_t max_block_nodes = 128;

    Tile(const ChannelBins& bins, const Grid<float>& nodes, std::int64_t first_node, std::int64_t first_point)
        : first_point_(first_point), points_(bins.points()), used_(std::min(lanes, points_ - first_point)),
          size_(std::min(max_block_nodes, nodes.rows() - first_node)) {
        const Vector low = bins.clamps ? load(bins.low, 0) : all(-HUGE_VALF);
        const Vector high = bins.clamps ? load(bins.high, 0) : all(HUGE_VALF);
        for (std::int64_t i = 0; i < size_; ++i) {
            const float* source = &nodes(first_node + i, bins.channel * points_ + first_point);
            float* row = &values_[i * lanes];
            if (!bins.ranks.empty()) {
                for (std::int64_t p = 0; p < used_; ++p)
                    row[p] = bins.ranks[first_point + p](source[p]);
                source = row;
            }
            const Vector x = hn::Clamp(hn::LoadN(tag, source, used_), low, high);
            hn::Store(x, tag, row);
            least_ = hn::Min(least_, x);
            max_ = hn::Max(max_, x);
        }
    }

    [[nodiscard]] std::int64_t size() const { return size_; }
    Vector operator[](std::int64_t node) const { return hn::Load(tag, &values_[node * lanes]); }
    [[nodiscard]] Vector load(std::span<const float> cells, std::int64_t bin) const {
        return hn::LoadN(tag, &cells[bin * points_ + first_point_], used_);
    }
    void add(Vector sum, std::span<float> cells, std::int64_t bin) const {
        hn::StoreN(load(cells, bin) + sum, tag, &cells[bin * points_ + first_point_], used_);
    }
    [[nodiscard]] bool touches(Vector centre, Vector distance) const {
        const auto overlap = hn::And(least_<centre + distance, max_> centre - distance);
        return !hn::AllFalse(tag, hn::And(overlap, hn::FirstN(tag, used_)));
    }

private:
    alignas(64) std::array<float, max_block_nodes * lanes> values_;
    Vector least_ = all(HUGE_VALF);
    Vector max_ = all(-HUGE_VALF);
    std::int64_t first_point_;
    std::int64_t points_;
    std::int64_t used_;
    std::int64_t size_;
};

/// Sums the kernel over a tile; given `upstream`, sums its derivatives by μ and σ instead.
template <class Shape>
void add_smooth(const ChannelBins& bins, const Tile& tile, std::span<const float> upstream,
                std::span<float> first, std::span<float> second) {
    for (std::int64_t bin = 0; bin < bins.count(); ++bin) {
        const Vector centre = tile.load(bins.centres.flat(), bin);
        const Vector width = hn::Max(tile.load(bins.widths.flat(), bin), all(1e-20F));
        if (!tile.touches(centre, width * all(Shape::reach)))
            continue;
        const Vector inverse = all(1) / width;
        Vector sum = hn::Zero(tag);
        if (upstream.empty()) {
            for (std::int64_t i = 0; i < tile.size(); ++i)
                sum += Shape::value((tile[i] - centre) * inverse);
            tile.add(sum, first, bin);
            continue;
        }
        Vector moment = hn::Zero(tag);
        for (std::int64_t i = 0; i < tile.size(); ++i) {
            const Vector u = hn::Clamp((tile[i] - centre) * inverse, all(-Shape::reach), all(Shape::reach));
            const Vector slope = Shape::slope(u);
            sum += slope;
            moment = hn::MulAdd(slope, u, moment);
        }
        const Vector factor = hn::Neg(tile.load(upstream, bin) * inverse);
        tile.add(factor * sum, first, bin);
        tile.add(factor * moment, second, bin);
    }
}

// Edges move down by a rounding error, so that a value on an edge always falls in the upper bin,
// and bins that meet share one edge, so that it is counted once.
void add_rectangular(const ChannelBins& bins, const Tile& tile, std::span<float> counts) {
    const Vector slack =
        all(4e-7F) * hn::Max(hn::Abs(tile.load(bins.low, 0)), hn::Abs(tile.load(bins.high, 0)));
    Vector next_bottom = all(HUGE_VALF);
    for (std::int64_t bin = bins.count() - 1; bin >= 0; --bin) {
        const Vector centre = tile.load(bins.centres.flat(), bin);
        const Vector width = tile.load(bins.widths.flat(), bin);
        const Vector bottom = centre - width - slack;
        Vector top = bin == bins.count() - 1 ? centre + width + slack : centre + width - slack;
        top = hn::IfThenElse(hn::AbsDiff(top, next_bottom) < slack, next_bottom, top);
        Vector sum = hn::Zero(tag);
        for (std::int64_t i = 0; i < tile.size(); ++i)
            sum += hn::IfThenElseZero(hn::And(tile[i] >= bottom, tile[i] < top), all(0.5F));
        tile.add(sum, counts, bin);
        next_bottom = bottom;
    }
}

void add_tiles(const ChannelBins& bins, const Grid<float>& nodes, std::span<const float> upstream,
               std::span<float> first, std::span<float> second) {
    for (std::int64_t node = 0; node < nodes.rows(); node += Tile::max_block_nodes) {
        for (std::int64_t point = 0; point < bins.points(); point += lanes) {
            const Tile tile(bins, nodes, node, point);
            if (bins.kernel == Kernel::gaussian)
                add_smooth<Gaussian>(bins, tile, upstream, first, second);
            else if (bins.kernel == Kernel::silverman)
                add_smooth<Silverman>(bins, tile, upstream, first, second);
            else if (upstream.empty())
                add_rectangular(bins, tile, first);
        }
    }
}

} // namespace
} // namespace heatprint::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace heatprint {

HWY_EXPORT(add_tiles);

void count_nodes(const ChannelBins& bins, const Grid<float>& nodes, std::span<float> counts) {
    std::ranges::fill(counts, 0);
    HWY_DYNAMIC_DISPATCH(add_tiles)(bins, nodes, {}, counts, {});
}

void add_bin_gradients(const ChannelBins& bins, const Grid<float>& nodes, std::span<const float> upstream,
                       std::span<float> by_centre, std::span<float> by_width) {
    HWY_DYNAMIC_DISPATCH(add_tiles)(bins, nodes, upstream, by_centre, by_width);
}

} // namespace heatprint
#endif
