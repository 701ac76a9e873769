// TUDataset: NAME_A.txt lists edges, NAME_graph_indicator.txt each node's graph, both from 1.
#include "engine/graph/weights.h"
#include "engine/io/pieces.h"
#include "engine/io/reader.h"
#include "engine/io/tu_columns.h"
#include "engine/io/tu_legend.h"
#include "engine/support/large_vector.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <optional>
#include <set>

namespace heatprint {
namespace {

/// "MUTAG" for "MUTAG_A.txt"; nothing for a file that is no part of a TUDataset.
std::optional<std::string> prefix_of(const std::string& name) {
    for (const std::string_view part :
         {"_a.txt", "_graph_indicator.txt", "_graph_labels.txt", "_node_labels.txt", "_edge_labels.txt",
          "_graph_attributes.txt", "_node_attributes.txt", "_edge_attributes.txt"})
        if (lower_case(name).ends_with(part))
            return name.substr(0, name.size() - part.size());
    return std::nullopt;
}

std::vector<std::string> find_prefixes(const FileSet& files) {
    // A lone "graph_a.txt" is just a graph's name.
    const auto is_lone = [&](const std::string& name, const std::string& prefix) {
        return !name.ends_with("_A.txt") && files.find(prefix + "_graph_indicator.txt").empty() &&
               (files.find(prefix + "_A.txt").empty() || lower_case(name).ends_with("_a.txt"));
    };
    std::map<std::string, std::string> prefixes;
    for (const std::string& name : files.picked().empty() ? files.names() : std::vector{files.picked()})
        if (const auto prefix = prefix_of(name); prefix && !is_lone(name, *prefix))
            prefixes.emplace(lower_case(*prefix), *prefix);
    std::vector<std::string> result;
    result.reserve(prefixes.size());
    for (const auto& [lower, prefix] : prefixes)
        result.push_back(prefix);
    return result;
}

class TuImport {
public:
    TuImport(const FileSet& files, std::string prefix, const Task& task)
        : files_(files), prefix_(std::move(prefix)), task_(task) {}

    CollectionParts read() {
        legend_ = read_legend();
        read_nodes();
        read_edges();
        std::string().swap(text_); // The largest array of all.
        list_.columns = read_columns("edge", {std::ssize(list_.edges), message("edge lines")}, "label",
                                     legend_.edge_labels);

        CollectionParts parts{.name = std::filesystem::path(prefix_).filename().string(),
                              .weights = weight_source()};
        parts.list = std::move(list_);
        parts.graph_columns =
            read_columns("graph", {parts.size(), message("graphs")}, "class", legend_.classes);
        if (!parts.graph_columns.empty())
            parts.target = parts.graph_columns.front().name;
        if (const std::string labels = files_.find(prefix_ + "_graph_labels.txt"); !labels.empty())
            parts.label_file = files_.place(labels);

        parts.node_columns =
            read_columns("node", {std::ssize(position_), message("nodes")}, "label", legend_.node_labels);
        for (Column& column : parts.node_columns) {
            const auto in_file_order = column.values;
            for (std::size_t node = 0; node < position_.size(); ++node)
                column.values[position_[node]] = in_file_order[node];

            // Attributes are inputs even where they are drawn as coordinates.
            parts.declared_roles.push_back(
                {Level::node, column.name, column.is_categorical() ? Role::category : Role::number});
        }
        find_coordinates(parts);
        return parts;
    }

private:
    /// The lines of one part, which stay valid until the next call; nothing if it is absent.
    std::optional<Lines> open(const std::string& part) {
        const std::string name = files_.find(prefix_ + "_" + part + ".txt");
        if (name.empty())
            return std::nullopt;
        text_ = files_.text(name, task_);
        return Lines(text_, files_.place(name));
    }

    /// What read(lines) returns for each line of a part that must be there.
    template <class Read>
    auto read_rows(const std::string& part, Read read) {
        if (!open(part))
            throw Error(place_of(part), message("this file of the collection is missing"));
        const auto next_line = [](std::string_view rest) {
            return std::min(rest.find('\n'), rest.size()) + 1;
        };
        using Rows = std::vector<std::invoke_result_t<Read, Lines>>;
        const auto pieces =
            read_in_pieces(text_, next_line, task_, [&, place = place_of(part)](std::string_view piece) {
                Rows own;
                for (Lines lines(piece, place,
                                 std::string_view(text_).substr(0, piece.data() - text_.data()));
                     lines.next();)
                    own.push_back(read(lines));
                return own;
            });
        Rows rows;
        reserve_large(rows, std::transform_reduce(pieces.begin(), pieces.end(), std::size_t{0}, std::plus(),
                                                  std::ranges::size));
        for (const Rows& own : pieces)
            rows.insert(rows.end(), own.begin(), own.end());
        return rows;
    }

    [[nodiscard]] std::string place_of(const std::string& part) const {
        const std::string name = prefix_ + "_" + part + ".txt";
        return files_.place(files_.find(name).empty() ? name : files_.find(name));
    }

    /// On the last line of the part that was opened last.
    [[nodiscard]] Error error_at_end(const std::string& part, const Message& cause) const {
        return {place_of(part), line_at(text_, text_.find_last_not_of("\r\n")), cause};
    }

    [[nodiscard]] TuLegend read_legend() const {
        const std::string folder = prefix_.substr(0, prefix_.rfind('/') + 1);
        for (const std::string& wanted : {prefix_ + "_label_readme.txt", folder + "README.txt"}) {
            try {
                if (const std::string name = files_.find(wanted); !name.empty())
                    return parse_tu_legend(files_.text(name, task_));
            } catch (const Error&) {
                continue; // Prose that cannot be read is no reason to refuse the graphs.
            }
        }
        return {};
    }

    void read_nodes() {
        owner_ = read_rows("graph_indicator", [&](const Lines& lines) {
            std::array<std::int64_t, 1> id{};
            read_integers(lines, id);
            // Graphs may be empty, but not so many that a slip in one id could exhaust the memory.
            if (id[0] < 1 || id[0] > std::min(std::ssize(text_), max_nodes))
                throw lines.error(
                    message("graph id %1 is out of range: graphs count 1, 2, 3 and so on", id[0]));
            return static_cast<int>(id[0]);
        });
        if (owner_.empty() || std::ssize(owner_) > max_nodes)
            throw error_at_end("graph_indicator",
                               owner_.empty() ? message("the file lists no nodes")
                                              : message("a collection may have at most %1 nodes", max_nodes));
        std::vector<std::int64_t> counts(std::ranges::max(owner_) + 1, 0);
        reserve_large(position_, owner_.size());
        for (const int id : owner_)
            position_.push_back(static_cast<int>(counts[id]++));
        std::partial_sum(counts.begin(), counts.end(), counts.begin());
        for (std::size_t node = 0; node < owner_.size(); ++node)
            position_[node] += static_cast<int>(counts[owner_[node] - 1]);
        list_.first_node = std::move(counts);
    }

    void read_edges() {
        list_.edges = read_rows("A", [&](const Lines& lines) {
            std::array<std::int64_t, 2> ends{};
            read_integers(lines, ends);
            for (const std::int64_t id : ends)
                if (id < 1 || id > std::ssize(owner_))
                    throw lines.error(
                        message("node %1 is out of range: the graph indicator lists nodes 1 to %2", id,
                                owner_.size()));
            const auto [u, v] = ends;
            if (owner_[u - 1] != owner_[v - 1])
                throw lines.error(message("this edge joins node %1 of graph %2 to node %3 of graph %4", u,
                                          owner_[u - 1], v, owner_[v - 1]));
            return Edge{position_[u - 1], position_[v - 1]};
        });
        if (std::ssize(list_.edges) > max_edge_rows)
            throw error_at_end("A", message("a collection may have at most %1 edges", max_edge_rows));
        if (looks_cut_short())
            throw error_at_end("A",
                               message("the file seems cut short: it ends in the middle of a graph whose "
                                       "edges, unlike all before, are not listed in both directions"));
    }

    /// A cut between two lines leaves valid text, but breaks the symmetry of the last graph reached.
    [[nodiscard]] bool looks_cut_short() const {
        if (list_.edges.empty())
            return false;
        const std::int64_t last_graph =
            *std::prev(std::ranges::upper_bound(list_.first_node, list_.edges.back()[0]));
        std::array<std::uint64_t, 2> asymmetry{};
        std::int64_t before = 0;
        for (const auto [u, v] : list_.edges) {
            asymmetry[u < last_graph ? 0 : 1] += mix(u, v) - mix(v, u);
            before += u < last_graph && u != v ? 1 : 0;
        }
        // A few edges written by hand may be symmetric by chance.
        constexpr std::int64_t convincing = 50;
        return before >= convincing && asymmetry[0] == 0 && asymmetry[1] != 0;
    }

    std::vector<Column> read_columns(const std::string& kind, const TuRows& rows, std::string label,
                                     const TuLegend::Meanings& meanings) {
        std::vector<Column> columns;
        if (const auto lines = open(kind + "_labels"))
            apply_legend(meanings, columns.emplace_back(read_tu_labels(*lines, std::move(label), rows)));
        if (const auto lines = open(kind + "_attributes")) {
            const auto& names = legend_.attributes[kind];
            auto attributes = read_tu_attributes(*lines, rows);
            for (std::size_t i = 0; names.size() == attributes.size() && i < names.size(); ++i)
                if (find_column(attributes, names[i]) == nullptr && find_column(columns, names[i]) == nullptr)
                    attributes[i].name = names[i];
            std::ranges::move(attributes, std::back_inserter(columns));
        }
        return columns;
    }

    /// An edge attribute is the weight if it is called so; otherwise the first is, if weights are asked for.
    [[nodiscard]] WeightSource weight_source() const {
        const Column* named = find_column(list_.columns, "weight");
        const auto first = std::ranges::find_if_not(list_.columns, &Column::is_categorical);
        WeightSource source{.is_used_unasked = named != nullptr, .gaps_are_unusable = true};
        if (named != nullptr)
            source.column = named->name;
        else if (first != list_.columns.end())
            source.column = first->name;

        for (const Column& column : list_.columns) {
            const auto unusable = std::ranges::find_if_not(column.values, is_usable_weight);
            if (column.is_categorical())
                source.first_unusable[column.name] = {place_of("edge_labels")};
            else if (unusable != column.values.end())
                source.first_unusable[column.name] = {place_of("edge_attributes"),
                                                      unusable - column.values.begin() + 1};
        }
        return source;
    }

    static void find_coordinates(CollectionParts& parts) {
        std::vector<int> unnamed;
        for (int i = 0; i < std::ssize(parts.node_columns); ++i) {
            const std::string& name = parts.node_columns[i].name;
            if (name == "x" || name == "y" || name == "z")
                parts.coordinates.push_back(i);
            else if (name.starts_with("attribute "))
                unnamed.push_back(i);
        }
        if (parts.coordinates.empty() && (unnamed.size() == 2 || unnamed.size() == 3)) {
            parts.coordinates = unnamed;
            parts.notes.push_back(
                message("The %1 node attributes are drawn as coordinates.", unnamed.size()));
        }
        if (parts.coordinates.size() == 1)
            parts.coordinates.clear();
    }

    const FileSet& files_;
    std::string prefix_;
    const Task& task_;
    TuLegend legend_;
    std::string text_;
    std::vector<int> owner_;    ///< The graph id of each node, in the file's order.
    std::vector<int> position_; ///< Its place in the collection, where graphs are contiguous.
    EdgeList list_;
};

} // namespace

Reader tu_reader() {
    return {find_prefixes,
            [](const FileSet& files, const std::string& prefix, const ImportOptions& /*options*/,
               const Task& task) { return TuImport(files, prefix, task).read(); }};
}

} // namespace heatprint
