#pragma once

#include <QObject>

#include <vector>

namespace heatprint {

/// A place in the histograms. A bin of −1 is the whole column.
struct Cell {
    int channel = 0;
    int point = 0;
    int bin = -1;

    bool operator==(const Cell&) const = default;
};

/// The one selection that every view shares.
class Selection : public QObject {
    Q_OBJECT
public:
    /// The graph on show.
    [[nodiscard]] int current() const { return current_; }
    [[nodiscard]] const std::vector<int>& graphs() const { return graphs_; }
    /// Of the current graph.
    [[nodiscard]] const std::vector<int>& nodes() const { return nodes_; }
    [[nodiscard]] Cell cell() const { return cell_; }

    /// For another collection. It emits nothing, since every view follows the document then.
    void reset();
    /// `graphs` are sorted.
    void select_graphs(std::vector<int> graphs, int current);
    void select_nodes(const std::vector<int>& nodes);
    void select_cell(Cell cell);

signals:
    void graphs_changed();
    void current_changed();
    void nodes_changed();
    void cell_changed();

private:
    int current_ = 0;
    std::vector<int> graphs_{0};
    std::vector<int> nodes_;
    Cell cell_;
};

} // namespace heatprint
