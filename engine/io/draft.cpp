#include "engine/io/draft.h"

#include "engine/io/rows.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>

namespace heatprint {
namespace {

constexpr std::int64_t nodes_per_byte = 16;
constexpr int max_graphs = 50'000'000;

bool is_integer(std::string_view name) {
    name.remove_prefix(name.starts_with('-') ? 1 : 0);
    return !name.empty() && name.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_unique_in_each_graph(const Column& column, const CollectionParts& parts) {
    std::vector<int> seen_in(column.categories.size(), -1);
    for (int graph = 0; graph < parts.size(); ++graph)
        for (std::int64_t node = parts.list.first_node[graph]; node < parts.list.first_node[graph + 1];
             ++node)
            if (std::isnan(column.values[node]) ||
                std::exchange(seen_in[std::lround(column.values[node])], graph) == graph)
                return false;
    return true;
}

void find_coordinates(CollectionParts& parts) {
    for (const char* axis : {"x", "y", "z"}) {
        const auto found = std::ranges::find(parts.node_columns, axis,
                                             [](const Column& column) { return lower_case(column.name); });
        if (found == parts.node_columns.end() ||
            !std::ranges::all_of(found->categories,
                                 [](const std::string& text) { return parse_number(text).has_value(); }))
            break;
        if (found->is_categorical())
            *found = as_numbers(*found);
        if (*axis != 'z' || range_of(found->values).length() > 0)
            parts.coordinates.push_back(static_cast<int>(found - parts.node_columns.begin()));
    }
    if (parts.coordinates.size() == 1)
        parts.coordinates.clear();
}

} // namespace

void Draft::begin_file(const std::string& place, const std::string& name, std::size_t bytes) {
    position = {place};
    file_name_ = name;
    graphs_in_file_ = 0;
    node_allowance_ += nodes_per_byte * static_cast<std::int64_t>(bytes);
}

int Draft::begin_graph(std::string_view name) {
    end_graph();
    task.check();
    if (graphs() == max_graphs)
        throw error(message("a collection may have at most %1 graphs", max_graphs));
    is_graph_open_ = true;
    const int index = graphs_in_file_++;
    graph_names_.push_back(file_name_.empty() ? std::string(name)
                           : index == 0       ? file_name_
                                              : file_name_ + "/" + std::to_string(index));
    return graphs() - 1;
}

void Draft::end_graph() {
    if (!std::exchange(is_graph_open_, false))
        return;
    if (current_names_.size() > 0) {
        node_names_.resize(list_.first_node.back());
        node_names_.insert(node_names_.end(), current_names_.texts().begin(), current_names_.texts().end());
        current_names_ = {};
    }
    list_.first_node.push_back(nodes_);
}

int Draft::node(std::string_view name) {
    const auto [number, is_new] = current_names_.add(name);
    return is_new ? add_nodes(1) : static_cast<int>(list_.first_node.back()) + number;
}

int Draft::new_node(std::string_view name) {
    if (current_names_.find(name) >= 0)
        throw error(message("node %1 is listed twice", in_quotes(name)));
    return node(name);
}

int Draft::known_node(std::string_view name) const {
    const int number = current_names_.find(name);
    if (number < 0)
        throw error(message("an edge names node %1, which is not among the graph's nodes", in_quotes(name)));
    return static_cast<int>(list_.first_node.back()) + number;
}

void Draft::check_claim(std::int64_t count) const {
    if (count < 0 || count > std::min(max_nodes, node_allowance_) - nodes_)
        throw error(count < 0 || count > node_allowance_ - nodes_
                        ? message("it claims %1 nodes, more than a file of this size could describe", count)
                        : message("a collection may have at most %1 nodes", max_nodes));
}

int Draft::add_nodes(std::int64_t count) {
    check_claim(count);
    return std::exchange(nodes_, nodes_ + static_cast<int>(count));
}

std::int64_t Draft::add_edge(int from, int to) {
    const std::int64_t row = std::ssize(list_.edges);
    if (row % (1 << 16) == 0)
        task.check();
    if (row == max_edge_rows)
        throw error(message("a collection may have at most %1 edges", max_edge_rows));
    list_.edges.push_back({from, to});
    return row;
}

void Draft::add_edge(int from, int to, double weight) {
    if (weight_column_ < 0)
        weight_column_ = edge_values.column("weight", Declared::number);
    edge_values.set(weight_column_, add_edge(from, to), std::isnan(weight) ? HUGE_VAL : weight);
}

void Draft::sort_numbered_nodes() {
    const auto& names = current_names_.texts();
    if (!std::ranges::all_of(names, is_integer))
        return;
    // Ids too long for a double still differ in their text.
    std::vector<std::tuple<double, std::string_view, int>> keys;
    keys.reserve(names.size());
    for (const std::string& name : names)
        keys.emplace_back(parse_number(name).value_or(HUGE_VAL), name, keys.size());
    std::ranges::sort(keys);
    const auto first = static_cast<int>(list_.first_node.back());
    while (std::ssize(final_place_) < nodes_)
        final_place_.push_back(static_cast<int>(final_place_.size()));
    for (int rank = 0; rank < std::ssize(keys); ++rank)
        final_place_[first + std::get<2>(keys[rank])] = first + rank;
}

void Draft::note(const Message& text) {
    constexpr std::size_t most_notes = 30;
    if (notes_.size() < most_notes &&
        std::ranges::find(notes_, text.str(), [](const Message& old) { return old.str(); }) == notes_.end())
        notes_.push_back(text);
}

void Draft::note_direction() {
    if (!std::exchange(is_directed_, true))
        note(message("The file declares its edges directed; their direction is dropped."));
}

WeightSource Draft::weight_source() const {
    WeightSource source{.is_used_unasked = uses_weights_unasked,
                        .first_unusable = edge_values.first_unusable()};
    const Column* value = find_column(list_.columns, "value");
    if (const Column* weight = find_column(list_.columns, "weight"))
        source.column = weight->name;
    else if (value != nullptr && !source.first_unusable.contains(value->name))
        source.column = value->name;
    return source;
}

// Where ids are mere numbering, a column of names says more.
void Draft::name_nodes(CollectionParts& parts) {
    parts.node_names.resize(node_names_.empty() ? 0 : nodes_);
    bool is_numbering = true;
    bool is_counting = true;
    for (int graph = 0; graph < parts.size() && !node_names_.empty(); ++graph) {
        for (std::int64_t node = parts.list.first_node[graph]; node < parts.list.first_node[graph + 1];
             ++node) {
            const std::int64_t place = node < std::ssize(final_place_) ? final_place_[node] : node;
            const std::string number = std::to_string(place - parts.list.first_node[graph]);
            std::string& name = parts.node_names[place];
            if (node < std::ssize(node_names_))
                name = std::move(node_names_[node]);
            if (name.empty())
                name = number;
            is_counting = is_counting && name == number;
            is_numbering =
                is_numbering && is_integer(std::string_view(name).substr(name.starts_with('n') ? 1 : 0));
        }
    }
    if (is_counting)
        parts.node_names = {};
    const Column* names = find_column(parts.node_columns, "name");
    if (names == nullptr && parts.size() == 1)
        names = find_column(parts.node_columns, "label");
    if (names == nullptr || !names->is_categorical() || parse_number(names->categories.back()) ||
        !is_unique_in_each_graph(*names, parts))
        return;
    const auto is_about_names = [&](const RoleChoice& choice) {
        return choice.level.value_or(Level::node) == Level::node &&
               find_column(parts.node_columns, choice.column) == names;
    };
    if (std::ranges::any_of(options.roles, is_about_names))
        return;

    std::vector<std::string> texts(nodes_);
    for (int node = 0; node < nodes_; ++node)
        texts[node] = names->text(node);
    if (is_numbering || texts == parts.node_names) {
        parts.node_names = std::move(texts);
        parts.node_columns.erase(parts.node_columns.begin() + (names - parts.node_columns.data()));
    }
}

CollectionParts Draft::finish(const std::string& name) {
    end_graph();
    if (graph_names_.empty())
        throw Error(position.place, message("it holds no graph"));

    list_.columns = edge_values.finish(std::ssize(list_.edges), notes_);
    for (Edge& edge : list_.edges)
        for (int& end : edge)
            end = end < std::ssize(final_place_) ? final_place_[end] : end;

    CollectionParts parts{.name = name, .weights = weight_source()};
    parts.list = std::move(list_);
    parts.graph_columns = graph_values.finish(graphs(), notes_);
    parts.node_columns = node_values.finish(nodes_, notes_);
    parts.notes = std::move(notes_);

    for (Column& column : parts.node_columns) {
        const auto unsorted = column.values;
        for (std::size_t node = 0; node < final_place_.size(); ++node)
            column.values[final_place_[node]] = unsorted[node];
    }
    name_nodes(parts);
    find_coordinates(parts);

    if (!std::ranges::all_of(graph_names_, &std::string::empty))
        for (int graph = 0; graph < graphs(); ++graph)
            parts.graph_names.push_back(graph_names_[graph].empty() ? std::to_string(graph)
                                                                    : graph_names_[graph]);
    return parts;
}

} // namespace heatprint
