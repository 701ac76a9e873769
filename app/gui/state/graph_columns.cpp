#include "app/gui/state/graph_columns.h"

#include <algorithm>

namespace heatprint {

// The names are those of filters and exported tables, so they are not translated.
std::vector<Column> graph_columns(const Workspace& workspace) {
    const Cohort& cohort = *workspace.document.cohort();
    const Collection& collection = *cohort.collection;
    std::vector columns{counting_column("graph", collection.size())};
    if (!cohort.target->name.empty())
        columns.push_back(*cohort.target);
    std::ranges::copy(workspace.prediction.columns(), std::back_inserter(columns));
    Column nodes{"nodes"};
    Column edges{"edges"};
    for (int graph = 0; graph < collection.size(); ++graph) {
        nodes.values.push_back(collection.graph(graph).size);
        edges.values.push_back(static_cast<double>(collection.graph(graph).edge_count()));
    }
    columns.push_back(std::move(nodes));
    columns.push_back(std::move(edges));
    for (const auto& column : {workspace.mapping.clusters(), workspace.mapping.outliers()})
        if (column && std::ssize(column->values) == collection.size())
            columns.push_back(*column);
    if (const Summary* summary = workspace.document.summary())
        std::ranges::copy(summary->columns, std::back_inserter(columns));
    if (!cohort.set_aside.empty()) {
        Column& hidden = columns.emplace_back("set aside", std::vector(collection.size(), 0.0),
                                              std::vector<std::string>{"no", "yes"});
        for (const int graph : cohort.set_aside)
            hidden.values[graph] = 1;
    }
    std::ranges::copy_if(collection.graph_columns, std::back_inserter(columns),
                         [&](const Column& column) { return column.name != cohort.target->name; });
    return columns;
}

} // namespace heatprint
