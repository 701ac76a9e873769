// The raw folder of an Open Graph Benchmark collection: headerless CSV files, often compressed.
#include "engine/io/draft.h"
#include "engine/io/formats/molecule.h"
#include "engine/io/reader.h"
#include "engine/io/rows.h"
#include "engine/io/split_reader.h"
#include "engine/io/tu_columns.h"

#include <algorithm>
#include <array>

namespace heatprint {
namespace {

constexpr std::string_view key_file = "num-node-list.csv";

std::vector<std::string> find_folders(const FileSet& files) {
    const std::string picked = lower_case(files.picked());
    std::vector<std::string> folders;
    if (!picked.empty() && picked != "edge.csv" && !picked.ends_with("-list.csv") &&
        !picked.ends_with("-feat.csv") && picked != "graph-label.csv")
        return folders;
    for (const std::string& name : files.names())
        if (lower_case(name).ends_with(key_file))
            folders.push_back(name.substr(0, name.size() - key_file.size()));
    return folders;
}

class OgbImport {
public:
    OgbImport(const FileSet& files, std::string folder, Draft& draft)
        : files_(files), folder_(std::move(folder)), draft_(draft) {}

    CollectionParts read() {
        const auto node_counts = read_counts(std::string(key_file));
        const auto edge_counts = read_counts("num-edge-list.csv");
        if (node_counts.size() != edge_counts.size())
            throw draft_.error(message("it lists %1 graphs, but %2 lists %3", edge_counts.size(), key_file,
                                       node_counts.size()));
        const auto [nodes, edges] = read_edges(node_counts, edge_counts);
        read_values("graph-label.csv", "label", {std::ssize(node_counts), message("graphs")},
                    draft_.graph_values);
        read_values("node-feat.csv", "feature", {nodes, message("nodes")}, draft_.node_values);
        read_values("edge-feat.csv", "feature", {edges, message("edges")}, draft_.edge_values);

        auto folder =
            std::filesystem::absolute(files_.place(folder_ + "edge.csv")).lexically_normal().parent_path();
        CollectionParts parts =
            draft_.finish((folder.filename() == "raw" ? folder.parent_path() : folder).filename().string());
        if (!parts.graph_columns.empty())
            parts.target = parts.graph_columns.front().name;
        label_nodes(parts);
        add_splits(parts);
        return parts;
    }

private:
    /// Valid until the next call.
    Lines require(const std::string& name) {
        const std::string found = files_.find(folder_ + name);
        if (found.empty())
            throw Error(files_.place(folder_ + name), message("this file of the collection is missing"));
        text_ = files_.text(found, draft_.task);
        draft_.begin_file(files_.place(found), {}, text_.size());
        return {text_, draft_.position.place};
    }

    std::vector<std::int64_t> read_counts(const std::string& name) {
        std::vector<std::int64_t> counts;
        for (Lines lines = require(name); lines.next();) {
            read_integers(lines, std::span(&counts.emplace_back(), 1));
            if (counts.back() < 0)
                throw lines.error(message("a count cannot be negative"));
        }
        return counts;
    }

    std::pair<std::int64_t, std::int64_t> read_edges(const std::vector<std::int64_t>& node_counts,
                                                     const std::vector<std::int64_t>& edge_counts) {
        Lines lines = require("edge.csv");
        std::int64_t edges = 0;
        for (std::size_t graph = 0; graph < node_counts.size(); ++graph) {
            draft_.begin_graph();
            const int first = draft_.add_nodes(node_counts[graph]);
            for (std::int64_t edge = 0; edge < edge_counts[graph]; ++edge, ++edges) {
                if (!lines.next())
                    throw lines.error(message("the file is cut short"));
                std::array<std::int64_t, 2> ends{};
                read_integers(lines, ends);
                if (std::ranges::min(ends) < 0 || std::ranges::max(ends) >= node_counts[graph])
                    throw lines.error(
                        message("this edge names a node that graph %1, with %2 nodes, does not have", graph,
                                node_counts[graph]));
                draft_.add_edge(first + static_cast<int>(ends[0]), first + static_cast<int>(ends[1]));
            }
        }
        if (lines.next())
            throw lines.error(message("there are more lines than the %1 %2", edges, message("edges")));
        return {draft_.add_nodes(0), edges};
    }

    /// An empty line is a row without values.
    void read_values(const std::string& name, const std::string& title, const TuRows& expected,
                     TextColumns& columns) {
        if (files_.find(folder_ + name).empty())
            return;
        Lines lines = require(name);
        for (std::int64_t row = 0; row < expected.count; ++row) {
            if (!lines.next_any())
                throw lines.error(message("the file ends after %1 entries, but there are %2 %3", row,
                                          expected.count, expected.what));
            draft_.position.line = lines.number();
            const auto cells = split(lines.line() == "\"\"" ? "" : lines.line(), ",");
            for (std::size_t i = 0; i < cells.size(); ++i) {
                const Declared declared = title == "feature" && cells[i].find('.') == std::string_view::npos
                                              ? Declared::text
                                              : Declared::nothing;
                columns.set(
                    columns.column(cells.size() == 1 ? title : title + " " + std::to_string(i + 1), declared),
                    row, cells[i]);
            }
        }
        if (lines.next())
            throw lines.error(message("there are more lines than the %1 %2", expected.count, expected.what));
    }

    /// Whole-numbered features combine into one label. The first of a molecule's nine is its atomic number
    /// less 1.
    static void label_nodes(CollectionParts& parts) {
        auto& columns = parts.node_columns;
        if (columns.size() < 2 || !std::ranges::all_of(columns, &Column::is_categorical))
            return;
        std::vector<const Column*> features;
        std::ranges::transform(columns, std::back_inserter(features),
                               [](const Column& column) { return &column; });
        Column label = combined_column("label", features);
        if (columns.size() == 9) {
            columns[0].name = "element";
            for (const std::string& code : columns[0].categories) {
                const auto number = static_cast<std::size_t>(parse_integer(code).value_or(-1));
                columns[0].meanings.emplace_back(number < element_symbols().size() ? element_symbols()[number]
                                                                                   : code);
            }
        }
        columns.insert(columns.begin() + (columns.size() == 9 ? 1 : 0), std::move(label));
        parts.declared_roles.push_back(
            {Level::node, "label", Role::unused, message("combines the features")});
        parts.coordinates.clear();
    }

    /// Each split beside the raw folder becomes a column.
    void add_splits(CollectionParts& parts) const {
        const std::string root =
            (folder_.ends_with("raw/") ? folder_.substr(0, folder_.size() - 4) : folder_) + "split/";
        constexpr std::string_view last = "/test.csv";
        for (const std::string& name : files_.names()) {
            if (!name.starts_with(root) || !name.ends_with(last) || name.size() < root.size() + last.size())
                continue;
            const std::string folder = name.substr(0, name.size() - last.size());
            const Split split = read_split_folder(files_, folder + "/", parts.size());
            std::vector<std::string_view> cells(parts.size());
            for (const auto& [graphs, part] :
                 {std::pair(&split.train, "train"), {&split.validation, "validation"}, {&split.test, "test"}})
                for (const int graph : *graphs)
                    cells[graph] = part;
            parts.graph_columns.push_back(categorical_column(folder.substr(root.size()), cells));
        }
    }

    const FileSet& files_;
    std::string folder_;
    Draft& draft_;
    std::string text_;
};

} // namespace

Reader ogb_reader() {
    return {find_folders, [](const FileSet& files, const std::string& folder, const ImportOptions& options,
                             const Task& task) {
                Draft draft(options, task);
                return OgbImport(files, folder, draft).read();
            }};
}

} // namespace heatprint
