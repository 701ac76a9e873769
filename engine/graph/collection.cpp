#include "engine/graph/collection.h"

namespace heatprint {

std::span<const int> leading_graphs(const Collection& collection, std::span<const int> graphs,
                                    std::int64_t nodes) {
    std::size_t count = 0;
    for (; count < graphs.size(); ++count) {
        nodes -= collection.graph(graphs[count]).size;
        if (nodes < 0 && count > 0)
            break;
    }
    return graphs.first(count);
}

} // namespace heatprint
