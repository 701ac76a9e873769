#pragma once

#include "engine/graph/collection.h"
#include "engine/support/names.h"

#include <array>
#include <filesystem>

namespace heatprint {

enum class ExportFormat : std::uint8_t { tu, graphml, node_link, edge_table, graph6 };
template <>
inline constexpr std::array spellings<ExportFormat>{"tu", "graphml", "json", "csv", "g6"};

/// By the extension; a name without one is a TUDataset folder.
ExportFormat export_format_of(const std::filesystem::path& path);

/// Some graphs of a collection, on their way to a file.
struct ExportJob {
    const Collection& collection;
    std::span<const int> graphs;
    const Column* target; ///< May be null.

    /// Calls visit(v, u, slot) once for each edge, with v < u.
    static void for_each_edge(const Graph& graph, const std::function<void(int, int, std::int64_t)>& visit);
};

/// The output appears whole or not at all. Returns notes on what the format could not hold.
std::vector<Message> export_graphs(const ExportJob& job, ExportFormat format,
                                   const std::filesystem::path& path);

// Each returns the names of what it leaves out.
std::vector<Message> write_tu(const ExportJob& job, const std::filesystem::path& folder);
std::vector<Message> write_graphml(const ExportJob& job, std::ostream& out);
std::vector<Message> write_node_link(const ExportJob& job, std::ostream& out);
std::vector<Message> write_edge_table(const ExportJob& job, std::ostream& out);
std::vector<Message> write_graph6(const ExportJob& job, std::ostream& out);

/// In full, as the file spelled it or its legend explains it; empty if it is missing.
std::string cell_text(const Column& column, std::int64_t row);

} // namespace heatprint
