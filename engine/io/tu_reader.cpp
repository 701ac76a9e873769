// TUDataset: NAME_A.txt lists edges, NAME_graph_indicator.txt each node's graph, both from 1.
#include "engine/graph/edge_list.h"
#include "engine/io/reader.h"
#include "engine/io/tu_columns.h"
#include "engine/io/tu_legend.h"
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
    std::map<std::string, std::string> prefixes;
    for (const std::string& name : files.picked().empty() ? files.names() : std::vector{files.picked()})
        if (const auto prefix = prefix_of(name))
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

    Collection read(const ImportOptions& options) {
        const TuLegend legend = read_legend();
        read_nodes();
        read_edges();
        list_.columns = read_columns("edge", {std::ssize(list_.edges), message("edge lines")}, "label",
                                     legend.edge_labels);
        if (options.weights.value_or(false))
            take_weights();
        Collection collection = simplify(list_, task_);
        collection.name = std::filesystem::path(prefix_).filename().string();
        collection.graph_columns =
            read_columns("graph", {collection.size(), message("graphs")}, "class", legend.classes);
        if (!collection.graph_columns.empty())
            collection.target = collection.graph_columns.front().name;
        if (const std::string labels = files_.find(prefix_ + "_graph_labels.txt"); !labels.empty())
            collection.label_file = files_.place(labels);
        collection.node_columns =
            read_columns("node", {collection.node_count(), message("nodes")}, "label", legend.node_labels);
        for (Column& column : collection.node_columns) {
            const auto in_file_order = column.values;
            for (std::size_t node = 0; node < position_.size(); ++node)
                column.values[position_[node]] = in_file_order[node];
        }
        name_attributes(legend.node_attributes, collection);
        return collection;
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

    Lines require(const std::string& part) {
        if (auto lines = open(part))
            return *lines;
        throw Error(files_.place(prefix_ + "_" + part + ".txt"),
                    message("this file of the collection is missing"));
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
        Lines lines = require("graph_indicator");
        // Graphs may be empty, but not so many that a slip in one id could exhaust the memory.
        const auto most_graphs = std::min(std::ssize(text_), max_nodes);
        std::vector<std::int64_t> counts{0};
        for (std::array<std::int64_t, 1> id{}; lines.next();) {
            read_integers(lines, id);
            if (id[0] < 1 || id[0] > most_graphs)
                throw lines.error(
                    message("graph id %1 is out of range: graphs count 1, 2, 3 and so on", id[0]));
            if (std::ssize(owner_) == max_nodes)
                throw lines.error(message("a collection may have at most %1 nodes", max_nodes));
            counts.resize(std::max(std::ssize(counts), id[0] + 1), 0);
            owner_.push_back(static_cast<int>(id[0]));
            position_.push_back(static_cast<int>(counts[id[0]]++));
        }
        if (owner_.empty())
            throw lines.error(message("the file lists no nodes"));
        std::partial_sum(counts.begin(), counts.end(), counts.begin());
        for (std::size_t node = 0; node < owner_.size(); ++node)
            position_[node] += static_cast<int>(counts[owner_[node] - 1]);
        list_.first_node = std::move(counts);
    }

    void read_edges() {
        Lines lines = require("A");
        list_.edges.reserve(text_.size() / 12);
        for (std::array<std::int64_t, 2> ends{}; lines.next();) {
            if (lines.number() % (1 << 16) == 0)
                task_.report(message("Reading"), static_cast<double>(lines.line().data() - text_.data()) /
                                                     static_cast<double>(text_.size()));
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
            if (std::ssize(list_.edges) == max_edge_rows)
                throw lines.error(message("a collection may have at most %1 edges", max_edge_rows));
            list_.edges.push_back({position_[u - 1], position_[v - 1]});
        }
        if (looks_cut_short())
            throw lines.error(message("the file seems cut short: it ends in the middle of a graph whose "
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
        if (const auto lines = open(kind + "_attributes"))
            std::ranges::move(read_tu_attributes(*lines, rows), std::back_inserter(columns));
        return columns;
    }

    void take_weights() {
        Lines lines = require("edge_attributes");
        list_.weights = require_column(list_.columns, "attribute 1").values;
        for (const double weight : list_.weights)
            if (lines.next() && !(weight >= 0))
                throw lines.error(message("a negative or missing weight has no heat kernel; switch weights "
                                          "off, drop such edges or take absolute values"));
    }

    static void name_attributes(const std::vector<std::string>& names, Collection& collection) {
        auto attributes = indices(std::ssize(collection.node_columns));
        std::erase_if(attributes,
                      [&](int i) { return !collection.node_columns[i].name.starts_with("attribute"); });
        if (names.size() == attributes.size() &&
            std::set(names.begin(), names.end()).size() == names.size()) {
            for (std::size_t i = 0; i < names.size(); ++i) {
                collection.node_columns[attributes[i]].name = names[i];
                if (names[i] == "x" || names[i] == "y" || names[i] == "z")
                    collection.coordinates.push_back(attributes[i]);
            }
        } else if (attributes.size() == 2 || attributes.size() == 3) {
            collection.coordinates = attributes;
            collection.notes.push_back(
                message("The %1 node attributes are drawn as coordinates.", attributes.size()));
        }
        if (collection.coordinates.size() == 1)
            collection.coordinates.clear();
    }

    const FileSet& files_;
    std::string prefix_;
    const Task& task_;
    std::string text_;
    std::vector<int> owner_;    ///< The graph id of each node, in the file's order.
    std::vector<int> position_; ///< Its place in the collection, where graphs are contiguous.
    EdgeList list_;
};

} // namespace

Reader tu_reader() {
    return {message("TUDataset (NAME_A.txt with its companions)"), find_prefixes,
            [](const FileSet& files, const std::string& prefix, const ImportOptions& options,
               const Task& task) { return TuImport(files, prefix, task).read(options); }};
}

} // namespace heatprint
