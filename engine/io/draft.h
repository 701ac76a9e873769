#pragma once

#include "engine/graph/builder.h"
#include "engine/io/text_columns.h"

namespace heatprint {

/// A collection being read, from one file or many. Readers add graphs, nodes, edges and their
/// values in any order within a graph; finish() hands them on for build_collection().
class Draft {
public:
    Draft(const ImportOptions& import_options, const Task& import_task)
        : options(import_options), task(import_task) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    const ImportOptions& options;
    const Task& task;
    Position position;
    TextColumns graph_values{position, options, Level::graph};
    TextColumns node_values{position, options, Level::node};
    TextColumns edge_values{position, options, Level::edge};
    bool uses_weights_unasked = true;

    /// Graphs without a name of their own are called after the file.
    void begin_file(const std::string& place, const std::string& name, std::size_t bytes);
    /// Returns its row in graph_values.
    int begin_graph(std::string_view name = {});

    // Nodes count through the whole collection, and that is their row in node_values.

    /// The current graph's node of that name, made if need be.
    int node(std::string_view name);
    /// Like node(), but throws if the name is taken, or if it is not.
    int new_node(std::string_view name);
    [[nodiscard]] int known_node(std::string_view name) const;
    /// Nodes called by their numbers. Returns the first. Throws if a small file claims a great many.
    int add_nodes(std::int64_t count);
    void check_claim(std::int64_t count) const;
    /// Returns its row in edge_values.
    std::int64_t add_edge(int from, int to);
    void add_edge(int from, int to, double weight);
    /// Puts the current graph's nodes in ascending order, if all their names are integers.
    void sort_numbered_nodes();

    /// Said once, however often it is called.
    void note(const Message& text);
    /// For a graph that its file declares directed.
    void note_direction();
    [[nodiscard]] int graphs() const { return static_cast<int>(graph_names_.size()); }
    [[nodiscard]] Error error(const Message& cause) const { return position.error(cause); }
    CollectionParts finish(const std::string& name);

private:
    void end_graph();
    [[nodiscard]] WeightSource weight_source() const;
    void name_nodes(CollectionParts& parts);

    EdgeList list_;
    int nodes_ = 0;
    bool is_graph_open_ = false;
    bool is_directed_ = false;
    std::int64_t node_allowance_ = 2'000'000;
    std::string file_name_;
    int graphs_in_file_ = 0;
    Dictionary current_names_;
    std::vector<std::string> graph_names_;
    std::vector<std::string> node_names_; ///< Shorter than the nodes if the last have none.
    std::vector<int> final_place_;        ///< Likewise: where sorting moves each node.
    int weight_column_ = -1;
    std::vector<Message> notes_;
};

} // namespace heatprint
