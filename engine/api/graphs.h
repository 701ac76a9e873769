#pragma once

#include "engine/api/context.h"
#include "engine/api/model.h"
#include "engine/api/table.h"

#include <array>
#include <optional>

namespace heatprint {
struct Collection;
} // namespace heatprint

namespace heatprint::api {

/// The choices that data may leave open, as in docs/formats.md. What is empty or unset follows the data.
struct ImportOptions {
    std::vector<std::string> roles; ///< Each "[graph:|node:|edge:]COLUMN=ROLE".
    std::string target_kind;        ///< class or number.

    std::string weights; ///< on or off.
    std::string weight_column;
    std::string negative; ///< refuse, drop or absolute.
    std::optional<double> threshold;
    std::optional<double> density;
    std::optional<int> top_k;

    std::vector<std::string> node_labels;
    std::string labels; ///< The path of a table of graph labels.
    std::string label_key;
    std::vector<std::string> missing; ///< Further texts that stand for no value.
    std::string na;                   ///< gap or text.
    std::string letter_case;          ///< merge or keep.

    std::string format;
    std::string header; ///< yes or no.
    std::string graph_column;
};

/// Graphs as plain arrays. Nodes, edges and their columns run through the graphs in order.
struct GraphArrays {
    std::string name;
    std::vector<std::int64_t> node_counts;          ///< For each graph.
    std::vector<std::int64_t> edge_counts;          ///< For each graph.
    std::vector<std::array<std::int64_t, 2>> edges; ///< Nodes count from 0 in each graph.
    std::vector<double> weights;                    ///< Empty, or one for each edge.
    std::vector<Column> graph_columns;
    std::vector<Column> node_columns;
    std::vector<Column> edge_columns;
    std::vector<std::string> graph_names; ///< May be empty.
    std::string target;                   ///< The graph column to predict by default; may be empty.
};

/// What the import has decided about a column.
struct ColumnRole {
    std::string level; ///< graph, node or edge.
    std::string name;
    std::string role;
    std::string reason; ///< Why it is no input, where the role alone does not say.
};

/// A collection of graphs. It never changes, and copies share it.
class Graphs {
public:
    explicit Graphs(std::shared_ptr<const Collection> collection) : collection_(std::move(collection)) {}

    [[nodiscard]] const std::string& name() const;
    [[nodiscard]] int size() const;
    [[nodiscard]] std::int64_t node_count() const;
    [[nodiscard]] std::int64_t edge_count() const;
    [[nodiscard]] std::vector<ColumnRole> schema() const;
    /// What the import merged, dropped or assumed.
    [[nodiscard]] std::vector<std::string> notes() const;

    /// Its type is Heatprint's own business.
    [[nodiscard]] const std::shared_ptr<const Collection>& collection() const { return collection_; }

private:
    std::shared_ptr<const Collection> collection_;
};

/// Opens files, folders, archives, "sample:NAME" or "tu:NAME".
Graphs open(const std::vector<std::string>& paths, const ImportOptions& options = {},
            const Context& context = {});
/// Throws, naming the first index, length or weight that is wrong.
Graphs build(GraphArrays arrays, const ImportOptions& options = {}, const Context& context = {});

/// Both read new data as the model's was read, or throw with the reason why they cannot. `options` add
/// what belongs to the new data, such as its labels.
Graphs open_for(const Model& model, const std::vector<std::string>& paths, const ImportOptions& options = {},
                const Context& context = {});
Graphs build_for(const Model& model, GraphArrays arrays, const ImportOptions& options = {},
                 const Context& context = {});

} // namespace heatprint::api
