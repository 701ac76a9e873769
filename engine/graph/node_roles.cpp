// Which node columns are inputs. No rule here looks at which graph column is the target.
#include "engine/graph/column_names.h"
#include "engine/graph/roles.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace heatprint {
namespace {

/// A pattern that holds for fewer pairs of nodes, or fewer graphs, may well be chance.
constexpr std::int64_t min_evidence = 8;
/// Whole numbers with more values are amounts and not codes.
constexpr std::size_t max_codes = 20;
/// A pattern still holds if it fails in one of so many graphs.
constexpr int graphs_per_slip = 20;

bool is_gap(double value) {
    return std::isnan(value);
}

std::span<const double> values_in(const Collection& collection, std::span<const double> values, int graph) {
    return values.subspan(collection.first_node[graph], collection.graph(graph).size);
}

/// The values, if all are whole numbers and none is missing; otherwise nothing.
std::vector<double> whole_numbers(const Column& column) {
    const auto is_whole = [](const std::string& category) { return parse_integer(category).has_value(); };
    const auto is_integral = [](double value) { return value == std::round(value); };
    if (!std::ranges::all_of(column.categories, is_whole) || !std::ranges::all_of(column.values, is_integral))
        return {};
    return as_numbers(column).values;
}

/// Each node's number is one more than that of the node before it in its graph.
bool counts_nodes(const Collection& collection, std::span<const double> numbers) {
    std::int64_t pairs = 0;
    for (int graph = 0; graph < collection.size(); ++graph) {
        const auto values = values_in(collection, numbers, graph);
        for (std::size_t node = 1; node < values.size(); ++node, ++pairs)
            if (values[node] != values[node - 1] + 1)
                return false;
    }
    return pairs >= min_evidence;
}

/// No two nodes share a number, and the numbers either leave hardly a gap or rise from graph to graph.
bool is_running_number(const Collection& collection, std::vector<double> numbers) {
    if (std::ssize(numbers) <= 2 * min_evidence)
        return false;

    const bool is_dense = range_of(numbers).length() < 1.05 * static_cast<double>(numbers.size());
    const bool rises = collection.size() > 1 && std::ranges::is_sorted(numbers);
    if (!is_dense && !rises)
        return false;

    std::ranges::sort(numbers);
    return std::ranges::adjacent_find(numbers) == numbers.end();
}

/// A slip in one graph out of many does not count against it.
bool is_unique_in_each_graph(const Collection& collection, const Column& column) {
    int exceptions = 0;
    std::vector<double> values;
    for (int graph = 0; graph < collection.size(); ++graph) {
        values.clear();
        std::ranges::remove_copy_if(values_in(collection, column.values, graph), std::back_inserter(values),
                                    is_gap);
        std::ranges::sort(values);
        exceptions += std::ranges::adjacent_find(values) != values.end() ? 1 : 0;
        if (exceptions > collection.size() / graphs_per_slip)
            return false;
    }
    return true;
}

/// Whether a node's value follows from its place in its graph, as with "n0", "n1" and so on.
bool follows_node_order(const Collection& collection, const Column& column) {
    std::vector<double> by_place;
    for (int graph = 0; graph < collection.size(); ++graph) {
        const auto values = values_in(collection, column.values, graph);
        const std::size_t known = std::min(values.size(), by_place.size());
        if (!std::ranges::equal(values.first(known), std::span(by_place).first(known)))
            return false;
        std::ranges::copy(values.subspan(known), std::back_inserter(by_place));
    }
    return true;
}

// Names that recur in other graphs, as those of genes or species do, say what a node is.
bool names_nodes(const Collection& collection, const Column& column) {
    const std::int64_t valued = std::ssize(column.values) - std::ranges::count_if(column.values, is_gap);
    if (is_id_name(column.name) && valued > collection.size()) {
        const bool is_too_long = !column.is_categorical() && range_of(column.values).low >= max_exact_id;
        if (is_too_long || is_unique_in_each_graph(collection, column))
            return true;
    }

    const bool is_text = column.is_categorical() && !parse_number(column.categories.back());
    if (!is_text)
        return false;

    constexpr std::int64_t max_short_list = 50;
    if (std::ssize(column.categories) > std::max(max_short_list, valued / 2))
        return true;
    return valued >= min_evidence * collection.size() && follows_node_order(collection, column) &&
           is_unique_in_each_graph(collection, column);
}

/// Whether, apart from slips, each graph's values lie in a stretch that no other graph's reach into. Then any
/// one node tells which graph it is in, as with ids that count on from graph to graph or a label on every
/// node.
bool tells_graphs_apart(const Collection& collection, const Column& column) {
    struct Stretch {
        double median;
        double low;
        double high;

        auto operator<=>(const Stretch&) const = default;
    };
    std::vector<Stretch> stretches;
    std::vector<double> values;
    for (int graph = 0; graph < collection.size(); ++graph) {
        values.clear();
        std::ranges::remove_copy_if(values_in(collection, column.values, graph), std::back_inserter(values),
                                    is_gap);
        if (values.size() < 2)
            continue;
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        const Range range = range_of(values);
        stretches.push_back({*middle, range.low, range.high});
    }
    if (std::ssize(stretches) < 2 * min_evidence)
        return false;

    std::ranges::sort(stretches);
    std::int64_t overlaps = 0;
    std::int64_t run = 1;
    std::int64_t longest_run = 1;
    for (std::size_t next = 1; next < stretches.size(); ++next) {
        overlaps += stretches[next - 1].high > stretches[next].low ? 1 : 0;
        run = stretches[next - 1].median == stretches[next].median ? run + 1 : 1;
        longest_run = std::max(longest_run, run);
    }

    // A rare marker among zeros overlaps little too, but hardly moves any graph's median.
    const std::int64_t unusual_graphs = std::ssize(stretches) - longest_run;
    const bool has_few_overlaps =
        overlaps <= std::max<std::int64_t>(1, std::ssize(stretches) / graphs_per_slip);
    return has_few_overlaps && unusual_graphs >= min_evidence * std::max<std::int64_t>(1, overlaps);
}

/// Empty unless the column only tells nodes apart.
Message id_reason(const Collection& collection, const Column& column) {
    if (auto numbers = whole_numbers(column); !numbers.empty()) {
        if (counts_nodes(collection, numbers))
            return message("counts the nodes");
        if (is_running_number(collection, std::move(numbers)))
            return message("a running number");
    }
    return names_nodes(collection, column) ? message("names the nodes") : Message();
}

/// A column in which no graph has two different values.
struct GraphValues {
    std::vector<double> values; ///< For each graph; missing if none of its nodes has one.
    std::int64_t repeats = 0;   ///< The nodes that agree with an earlier one.
};

std::optional<GraphValues> one_value_in_each_graph(const Collection& collection, const Column& column) {
    GraphValues found;
    for (int graph = 0; graph < collection.size(); ++graph) {
        double first = missing;
        for (const double value : values_in(collection, column.values, graph)) {
            if (is_gap(value))
                continue;
            if (!is_gap(first) && value != first)
                return std::nullopt;
            found.repeats += is_gap(first) ? 0 : 1;
            first = value;
        }
        found.values.push_back(first);
    }
    return found;
}

/// Whether each value goes with one value of the other column, and the reverse.
bool is_copy_of(std::span<const double> values, const Column& other) {
    std::map<double, double> forward;
    std::map<double, double> backward;
    std::int64_t graphs = 0;
    for (std::size_t graph = 0; graph < values.size(); ++graph) {
        const double value = values[graph];
        const double partner = other.values[graph];
        if (is_gap(value) || is_gap(partner))
            continue;
        if (forward.try_emplace(value, partner).first->second != partner ||
            backward.try_emplace(partner, value).first->second != value)
            return false;
        ++graphs;
    }

    // Any two columns without repeats pair off.
    const bool is_equal = !other.is_categorical() && std::ranges::all_of(forward, [](const auto& pair) {
        return pair.first == pair.second;
    });
    return forward.size() > 1 && graphs - (is_equal ? 0 : std::ssize(forward)) >= min_evidence;
}

/// Empty unless the column describes graphs rather than nodes. One value everywhere does no harm.
Message graph_level_reason(const Collection& collection, const Column& column) {
    const auto found = one_value_in_each_graph(collection, column);
    if (!found || collection.size() < 2)
        return {};

    for (const Column& other : collection.graph_columns)
        if (is_copy_of(found->values, other))
            return message("a copy of the graph column %1", in_quotes(other.name));

    bool varies = range_of(found->values).length() > 0;
    for (int graph = 0; graph < collection.size(); ++graph)
        varies = varies || (is_gap(found->values[graph]) && collection.graph(graph).size > 0);
    if (varies &&
        (found->repeats >= min_evidence || find_column(collection.graph_columns, column.name) != nullptr))
        return message("constant within each graph");
    return {};
}

/// Two or three whole numbers on many nodes, which place nothing.
bool holds_codes(const Column& column) {
    const auto numbers = whole_numbers(column);
    const double length = range_of(numbers).length();
    return std::ssize(numbers) >= min_evidence * min_evidence && length > 0 && length <= 2;
}

/// The coordinates themselves, and beside them a flat z and what a force layout leaves behind.
bool only_draws(const Collection& collection, int index) {
    constexpr std::array leftovers{"z", "vx", "vy", "fx", "fy", "px", "py"};
    const auto& axes = collection.coordinates;
    const auto is_code = [&](int axis) { return holds_codes(collection.node_columns[axis]); };
    if (!axes.empty() && std::ranges::all_of(axes, is_code))
        return false;

    return std::ranges::find(axes, index) != axes.end() ||
           (!axes.empty() &&
            std::ranges::find(leftovers, lower_case(collection.node_columns[index].name)) != leftovers.end());
}

/// Empty unless text among its numbers spoils the column.
Message fault_of(const Column& column) {
    if (column.slip && column.categories.size() > max_codes)
        return slip_error(column).cause();
    return column.fault;
}

ColumnRole infer_role(const Collection& collection, int index, const ColumnRole* declared) {
    const Column& column = collection.node_columns[index];
    const auto with_role = [&](Role role, const Message& reason) {
        return ColumnRole{Level::node, column.name, role, reason};
    };

    if (declared != nullptr && !declared->is_input())
        return *declared;
    if (!fault_of(column).empty())
        return with_role(Role::unused, column.slip
                                           ? message("%1 is not a number", in_quotes(column.slip->text))
                                           : message("its commas are unclear"));
    if (std::ranges::all_of(column.values, is_gap))
        return with_role(Role::unused, message("no values"));

    if (declared == nullptr && only_draws(collection, index))
        return with_role(Role::position, message("only draws the graph"));
    if (const Message reason = graph_level_reason(collection, column); !reason.empty())
        return with_role(Role::unused, reason);

    // A format's own labels are categories even where each occurs once in a graph, as brain regions do.
    if (declared == nullptr || declared->role == Role::number)
        if (const Message reason = id_reason(collection, column); !reason.empty())
            return with_role(Role::id, reason);
    if (declared == nullptr && tells_graphs_apart(collection, column))
        return with_role(Role::unused, message("tells the graphs apart, and not their nodes"));
    return with_role(column.is_categorical() ? Role::category : Role::number, {});
}

void convert_for(Role role, Column& column) {
    if (role != Role::category && role != Role::number && role != Role::position)
        return;
    column.require_sound();
    column = role == Role::category ? as_categories(column) : as_numbers(column);
}

} // namespace

std::vector<ColumnRole> assign_node_roles(Collection& collection, const std::vector<ColumnRole>& chosen,
                                          const std::vector<ColumnRole>& declared) {
    std::vector<ColumnRole> roles;
    std::vector<int> chosen_axes;
    for (int index = 0; index < std::ssize(collection.node_columns); ++index) {
        Column& column = collection.node_columns[index];
        if (const ColumnRole* choice = find_role(chosen, Level::node, column.name)) {
            convert_for(choice->role, column);
            roles.push_back(*choice);
            if (choice->role == Role::position)
                chosen_axes.push_back(index);
            continue;
        }

        roles.push_back(infer_role(collection, index, find_role(declared, Level::node, column.name)));
        if (const Message fault = fault_of(column); !fault.empty())
            collection.notes.push_back(message("A node column is left out. %1.", fault));
    }

    if (chosen_axes.size() == 2 || chosen_axes.size() == 3)
        collection.coordinates = chosen_axes;
    if (std::ranges::any_of(collection.coordinates,
                            [&](int axis) { return collection.node_columns[axis].is_categorical(); }))
        collection.coordinates.clear();
    return roles;
}

} // namespace heatprint
