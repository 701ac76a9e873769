#pragma once

#include "engine/graph/collection.h"

namespace heatprint {

/// Gives each node one label for its categories in some columns. A label is a hash of their text, so it
/// means the same in every collection; a node without any has the label 0.
class NodeLabeller {
public:
    /// Throws if a column is absent or unsound.
    NodeLabeller(const Collection& collection, const std::vector<std::string>& columns);

    [[nodiscard]] std::vector<std::uint64_t> labels(const Graph& graph) const;

private:
    struct Part {
        std::shared_ptr<const Column> column;
        std::vector<std::uint64_t> hashes; ///< For each category.
    };

    std::vector<Part> parts_;
};

} // namespace heatprint
