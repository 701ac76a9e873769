#pragma once

#include "engine/api/context.h"

#include <filesystem>
#include <memory>
#include <vector>

namespace heatprint::api {

struct ArraySource;

/// An array of floats that is worked out when it is asked for, so that one of any size can be saved.
class Array {
public:
    explicit Array(std::shared_ptr<const ArraySource> source) : source_(std::move(source)) {}

    [[nodiscard]] const std::vector<std::int64_t>& shape() const;
    /// A name for each column, where the columns have any.
    [[nodiscard]] const std::vector<std::string>& column_names() const;

    /// In row-major order.
    [[nodiscard]] std::vector<float> values(const Context& context = {}) const;
    /// As .npy or .csv, by the extension. `with_names` puts the columns' names above a CSV.
    void save(const std::filesystem::path& path, bool with_names = false, const Context& context = {}) const;

private:
    std::shared_ptr<const ArraySource> source_;
};

} // namespace heatprint::api
