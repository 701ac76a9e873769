#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <boost/core/noinit_adaptor.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace heatprint {

/// A hint that spares large arrays most page faults and misses of the address cache.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// A flat row-major matrix.
template <class T>
class Grid {
public:
    Grid() = default;
    /// Leaves the values unset, so that the thread that fills a page is the first to touch it.
    Grid(std::int64_t rows, std::int64_t columns) : rows_(rows), columns_(columns), values_(rows * columns) {
        if (values_.size() > (4 << 20) / sizeof(T))
            prefer_huge_pages(values_.data(), values_.size() * sizeof(T));
    }
    Grid(std::int64_t rows, std::int64_t columns, T value) : Grid(rows, columns) {
        std::ranges::fill(values_, value);
    }

    [[nodiscard]] std::int64_t rows() const { return rows_; }
    [[nodiscard]] std::int64_t columns() const { return columns_; }
    [[nodiscard]] std::int64_t size() const { return rows_ * columns_; }
    [[nodiscard]] bool empty() const { return values_.empty(); }
    T* data() { return values_.data(); }
    [[nodiscard]] const T* data() const { return values_.data(); }
    std::span<T> flat() { return values_; }
    [[nodiscard]] std::span<const T> flat() const { return values_; }
    std::span<T> row(std::int64_t i) { return {data() + i * columns_, static_cast<std::size_t>(columns_)}; }
    [[nodiscard]] std::span<const T> row(std::int64_t i) const {
        return {data() + i * columns_, static_cast<std::size_t>(columns_)};
    }
    T& operator()(std::int64_t i, std::int64_t j) { return values_[i * columns_ + j]; }
    const T& operator()(std::int64_t i, std::int64_t j) const { return values_[i * columns_ + j]; }
    [[nodiscard]] std::vector<double> column(std::int64_t j) const {
        std::vector<double> result(rows_);
        for (std::int64_t i = 0; i < rows_; ++i)
            result[i] = (*this)(i, j);
        return result;
    }
    bool operator==(const Grid&) const = default;

private:
    std::int64_t rows_ = 0;
    std::int64_t columns_ = 0;
    std::vector<T, boost::noinit_adaptor<boost::alignment::aligned_allocator<T, 64>>> values_;
};

} // namespace heatprint
