#include "app/gui/state/selection.h"

#include <utility>

namespace heatprint {

void Selection::reset() {
    current_ = 0;
    graphs_ = {0};
    nodes_.clear();
}

void Selection::select_graphs(std::vector<int> graphs, int current) {
    const bool has_moved = std::exchange(current_, current) != current;
    const bool has_changed = graphs != graphs_;
    graphs_ = std::move(graphs);
    if (has_moved) {
        nodes_.clear();
        emit current_changed();
    }
    if (has_moved || has_changed)
        emit graphs_changed();
}

void Selection::select_nodes(const std::vector<int>& nodes) {
    if (std::exchange(nodes_, nodes) != nodes)
        emit nodes_changed();
}

void Selection::select_cell(Cell cell) {
    if (std::exchange(cell_, cell) != cell)
        emit cell_changed();
}

} // namespace heatprint
