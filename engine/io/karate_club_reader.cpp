// Karate Club: one JSON object from graph ids to edge lists, and a CSV of ids and targets.
#include "engine/graph/edge_list.h"
#include "engine/io/label_table.h"
#include "engine/io/lines.h"
#include "engine/io/reader.h"
#include "engine/support/numbers.h"

#include <boost/unordered/unordered_flat_set.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>
#include <regex>
#include <utility>

namespace heatprint {
namespace {

using Json = nlohmann::json;

struct ListedGraph {
    std::string name;
    std::vector<std::int64_t> ends; ///< Two node ids for each edge.
};

/// An iterator that leaves its position where the events can see it, for line numbers.
struct TrackedByte {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** latest;

    reference operator*() const { return *at; }
    TrackedByte& operator++() {
        *latest = at++;
        return *this;
    }
    bool operator==(const TrackedByte& other) const { return at == other.at; }
};

/// Depth 1 is the object of graphs, 2 a list of edges and 3 one edge.
class EdgeEvents final : public Json::json_sax_t {
public:
    EdgeEvents(std::string_view text, std::string place, const Task& task)
        : text_(text), place_(std::move(place)), task_(task) {}

    std::vector<ListedGraph> parse() {
        Json::sax_parse(TrackedByte{text_.begin(), &latest_}, TrackedByte{text_.end(), &latest_}, this);
        if (graphs_.empty())
            throw error(message("the file lists no graphs"));
        return std::move(graphs_);
    }

    bool start_object(std::size_t /*size*/) override { return depth_++ == 0 || unexpected(); }
    bool end_object() override { return true; }
    bool key(std::string& name) override {
        if (!names_.insert(name).second)
            throw error(message("graph %1 is listed twice", in_quotes(name)));
        if (graphs_.size() % 1024 == 0)
            task_.report(message("Reading"),
                         static_cast<double>(latest_ - text_.begin()) / static_cast<double>(text_.size()));
        graphs_.push_back({name, {}});
        return true;
    }
    bool start_array(std::size_t /*size*/) override {
        ends_in_edge_ = 0;
        ++depth_;
        return depth_ == 2 || depth_ == 3 || unexpected();
    }
    bool end_array() override {
        if (depth_-- == 3 && ends_in_edge_ != 2)
            throw error(message("an edge of graph %1 has %2 ends, not 2", in_quotes(graphs_.back().name),
                                ends_in_edge_));
        return true;
    }
    bool number_integer(std::int64_t id) override { return node(id); }
    bool number_unsigned(std::uint64_t id) override {
        return id <= INT64_MAX ? node(static_cast<std::int64_t>(id)) : unexpected();
    }
    bool number_float(double /*value*/, const std::string& text) override { return node_from(text); }
    bool string(std::string& text) override { return node_from(text); }
    bool null() override { return unexpected(); }
    bool boolean(bool /*value*/) override { return unexpected(); }
    bool binary(Json::binary_t& /*value*/) override { return unexpected(); }
    bool parse_error(std::size_t position, const std::string& token,
                     const Json::exception& /*cause*/) override {
        throw error(position > text_.size() ? message("the file is cut short")
                                            : message("this is not valid JSON, near %1", in_quotes(token)));
    }

private:
    [[nodiscard]] Error error(const Message& cause) const {
        return {place_, line_at(text_, latest_ - text_.begin()), cause};
    }
    [[nodiscard]] bool unexpected() const {
        throw error(message(R"(expected graph ids with lists of edges, like {"0": [[0, 1], [1, 2]]})"));
    }
    bool node(std::int64_t id) {
        if (depth_ != 3)
            return unexpected();
        graphs_.back().ends.push_back(id);
        ++ends_in_edge_;
        return true;
    }
    bool node_from(const std::string& text) {
        const auto id = parse_integer(text);
        if (!id && depth_ == 3)
            throw error(message("node id %1 is not a whole number", in_quotes(text)));
        return node(id.value_or(0));
    }

    std::string_view text_;
    std::string place_;
    const Task& task_;
    const char* latest_ = text_.begin();
    int depth_ = 0;
    int ends_in_edge_ = 0;
    std::vector<ListedGraph> graphs_;
    boost::unordered_flat_set<std::string> names_;
};

/// Ascending. Small ids, as nearly all files have, need no sorting.
std::vector<std::int64_t> distinct_ids(const std::vector<std::int64_t>& ends) {
    std::vector<std::int64_t> ids(ends.size(), -1);
    for (const std::int64_t id : ends) {
        if (id < 0 || id >= std::ssize(ids)) {
            std::ranges::sort(ids = ends);
            return {ids.begin(), std::ranges::unique(ids).begin()};
        }
        ids[id] = id;
    }
    return {ids.begin(), std::ranges::remove(ids, -1).begin()};
}

bool counts_from_zero(const std::vector<std::int64_t>& ids) {
    return ids.empty() || (ids.front() == 0 && ids.back() == std::ssize(ids) - 1);
}

/// Graphs with integer ids, and all nodes, count in ascending order.
Collection assemble(std::vector<ListedGraph> graphs, const Task& task) {
    const auto number = [](const ListedGraph& graph) { return parse_integer(graph.name); };
    if (std::ranges::all_of(graphs, [&](const ListedGraph& graph) { return number(graph).has_value(); }) &&
        !std::ranges::is_sorted(graphs, {}, number))
        std::ranges::stable_sort(graphs, {}, number);

    std::vector<std::vector<std::int64_t>> ids(graphs.size());
    std::vector<std::vector<Edge>> edges(graphs.size());
    parallel_for(std::ssize(graphs), task, {}, [&](std::int64_t g) {
        const auto ends = std::move(graphs[g].ends);
        ids[g] = distinct_ids(ends);
        const bool is_counted = counts_from_zero(ids[g]);
        edges[g].resize(ends.size() / 2);
        for (std::size_t i = 0; i < ends.size(); ++i)
            edges[g][i / 2][i % 2] = static_cast<int>(
                is_counted ? ends[i] : std::ranges::lower_bound(ids[g], ends[i]) - ids[g].begin());
    });
    EdgeList list;
    for (std::size_t g = 0; g < graphs.size(); ++g)
        list.add_graph(static_cast<int>(ids[g].size()), std::exchange(edges[g], {}));
    Collection collection = simplify(list, task);

    if (!std::ranges::all_of(ids, counts_from_zero))
        for (const auto& nodes : ids)
            for (const std::int64_t id : nodes)
                collection.node_names.push_back(std::to_string(id));
    if (!std::ranges::all_of(indices(std::ssize(graphs)),
                             [&](int g) { return graphs[g].name == std::to_string(g); }))
        for (ListedGraph& graph : graphs)
            collection.graph_names.push_back(std::move(graph.name));
    return collection;
}

/// "deezer_" for both "deezer_edges.json" and "deezer_target.csv"; nothing for other names.
std::optional<std::string> stem_of(const std::string& name, std::string_view extension,
                                   std::initializer_list<std::string_view> roles) {
    std::string lower = lower_case(name);
    if (!lower.ends_with(extension))
        return std::nullopt;
    lower.resize(lower.size() - extension.size());
    for (const std::string_view role : roles)
        if (lower.ends_with(role))
            return lower.substr(0, lower.size() - role.size());
    return lower;
}

std::optional<std::string> graphs_stem(const std::string& name) {
    return stem_of(name, ".json", {"edges", "graphs"});
}

std::optional<std::string> table_stem(const std::string& name) {
    return stem_of(name, ".csv", {"target", "targets", "labels"});
}

std::vector<std::string> names_where(const FileSet& files,
                                     const std::function<bool(const std::string&)>& wanted) {
    auto names = files.names();
    std::erase_if(names, std::not_fn(wanted));
    return names;
}

/// The table named like the graphs; otherwise the only table beside the only JSON file.
std::string table_for(const FileSet& files, const std::string& json) {
    const auto matching =
        names_where(files, [&](const std::string& name) { return table_stem(name) == graphs_stem(json); });
    if (std::ranges::find(matching, files.picked()) != matching.end())
        return files.picked();
    if (matching.size() > 1)
        throw Error(
            files.place(json),
            message("several tables could hold its labels (%1); open the right one", listed(matching)));
    if (!matching.empty())
        return matching.front();
    const auto folder = std::filesystem::path(json).parent_path();
    const auto beside = [&](auto stem) {
        return names_where(files, [&](const std::string& name) {
            return stem(name) && std::filesystem::path(name).parent_path() == folder;
        });
    };
    auto tables = beside(table_stem);
    std::erase_if(tables, [&](const std::string& name) {
        return lower_case(name).find("target") == std::string::npos &&
               lower_case(name).find("label") == std::string::npos;
    });
    return tables.size() == 1 && beside(graphs_stem).size() == 1 ? tables.front() : std::string();
}

/// Unlike node-link JSON, it begins with an id and a list of pairs.
bool holds_edge_lists(const FileSet& files, const std::string& name) {
    static const std::regex start(
        R"re(\s*\{\s*"(?!(nodes|links|edges|graphs?|elements)")[^"]*"\s*:\s*\[\s*[\[\]])re");
    const std::string head(without_mark(files.head(name, 400)));
    return std::regex_search(head, start, std::regex_constants::match_continuous);
}

std::vector<std::string> find_graph_files(const FileSet& files) {
    if (graphs_stem(files.picked()))
        return holds_edge_lists(files, files.picked()) ? std::vector{files.picked()}
                                                       : std::vector<std::string>();
    if (!files.picked().empty() && !table_stem(files.picked()))
        return {};
    const auto all = names_where(
        files, [&](const std::string& name) { return graphs_stem(name) && holds_edge_lists(files, name); });
    auto labelled = all;
    std::erase_if(labelled, [&](const std::string& json) {
        const std::string table = table_for(files, json);
        return table.empty() || (!files.picked().empty() && table != files.picked());
    });
    return labelled.empty() && files.picked().empty() ? all : labelled;
}

Collection read_graphs(const FileSet& files, const std::string& json, const ImportOptions& options,
                       const Task& task) {
    Collection collection =
        assemble(EdgeEvents(files.text(json, task), files.place(json), task).parse(), task);
    const auto path = std::filesystem::absolute(files.place(json)).lexically_normal();
    const std::string stem = std::filesystem::path(json).stem().string();
    collection.name = stem == "graphs" || stem == "edges" ? path.parent_path().filename().string() : stem;
    if (const std::string table = table_for(files, json); !table.empty())
        join_label_table(parse_label_table(files.text(table, task), files.place(table)), collection, true);
    else if (options.label_table.empty())
        collection.notes.push_back(
            message("No table of targets lies beside the graphs, so they have no labels."));
    return collection;
}

} // namespace

Reader karate_club_reader() {
    return {find_graph_files, read_graphs};
}

} // namespace heatprint
