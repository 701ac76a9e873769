#include "engine/api/graphs.h"

#include "engine/api/detail/conversions.h"
#include "engine/graph/arrays.h"
#include "engine/io/reader.h"
#include "engine/methods/model.h"

namespace heatprint::api {
namespace {

std::vector<heatprint::Column> columns_of(std::vector<Column> columns) {
    std::vector<heatprint::Column> converted;
    converted.reserve(columns.size());
    for (Column& column : columns)
        converted.push_back({std::move(column.name), std::move(column.values), std::move(column.categories)});
    return converted;
}

heatprint::GraphArrays arrays_of(GraphArrays arrays) {
    return {.name = std::move(arrays.name),
            .node_counts = std::move(arrays.node_counts),
            .edge_counts = std::move(arrays.edge_counts),
            .edges = std::move(arrays.edges),
            .weights = std::move(arrays.weights),
            .graph_columns = columns_of(std::move(arrays.graph_columns)),
            .node_columns = columns_of(std::move(arrays.node_columns)),
            .edge_columns = columns_of(std::move(arrays.edge_columns)),
            .graph_names = std::move(arrays.graph_names),
            .target = std::move(arrays.target)};
}

Graphs announced(Collection collection, const Context& context) {
    for (const Message& text : collection.notes)
        note(context, text);
    return Graphs(std::make_shared<const Collection>(std::move(collection)));
}

/// All targets of a model share it.
const std::optional<Schema>& schema_of(const Model& model) {
    return model.parts().front()->schema;
}

} // namespace

const std::string& Graphs::name() const {
    return collection_->name;
}

int Graphs::size() const {
    return collection_->size();
}

std::int64_t Graphs::node_count() const {
    return collection_->node_count();
}

std::int64_t Graphs::edge_count() const {
    return collection_->edge_count();
}

std::vector<ColumnRole> Graphs::schema() const {
    std::vector<ColumnRole> roles;
    for (const heatprint::ColumnRole& column : collection_->schema.columns)
        roles.push_back({name_of(column.level), column.name, name_of(column.role), column.reason.str()});
    return roles;
}

std::vector<std::string> Graphs::notes() const {
    std::vector<std::string> texts;
    for (const Message& text : collection_->notes)
        texts.push_back(text.str());
    return texts;
}

Graphs open(const std::vector<std::string>& paths, const ImportOptions& options, const Context& context) {
    require_options(!paths.empty(), "there is no path to open");
    return announced(open_together(paths, import_of(options), task_of(context)), context);
}

Graphs build(GraphArrays arrays, const ImportOptions& options, const Context& context) {
    return announced(
        collection_from_arrays(arrays_of(std::move(arrays)), import_of(options), task_of(context)), context);
}

Graphs open_for(const Model& model, const std::vector<std::string>& paths, const ImportOptions& options,
                const Context& context) {
    const auto& schema = schema_of(model);
    if (!schema || paths.empty())
        return open(paths, options, context);
    return announced(open_by_schema(paths, *schema, import_of(options), task_of(context)), context);
}

Graphs build_for(const Model& model, GraphArrays arrays, const ImportOptions& options,
                 const Context& context) {
    const auto& schema = schema_of(model);
    if (!schema)
        return build(std::move(arrays), options, context);

    const heatprint::ImportOptions import = options_by_schema(*schema, import_of(options));
    CollectionParts parts = parts_from_arrays(arrays_of(std::move(arrays)));
    return announced(build_by_schema(std::move(parts), *schema, import, task_of(context)), context);
}

} // namespace heatprint::api
