#include "engine/graph/builder.h"

#include "engine/graph/elements.h"
#include "engine/graph/letter_case.h"
#include "engine/graph/parts_check.h"
#include "engine/graph/roles.h"
#include "engine/graph/weights.h"
#include "engine/support/text.h"

#include <algorithm>
#include <utility>

namespace heatprint {
namespace {

void clear_gaps(std::vector<Column>& columns, const std::vector<std::string>& gaps) {
    for (Column& column : columns) {
        if (std::ranges::find_first_of(column.categories, gaps) == column.categories.end())
            continue;

        std::vector<std::string> texts = column.categories;
        for (const std::string& gap : gaps)
            std::ranges::replace(texts, gap, std::string());
        column = with_categories_renamed(column, texts);
    }
}

/// The combination comes first, and stands in for its parts.
void combine_node_labels(CollectionParts& parts, const std::vector<std::string>& names) {
    if (names.empty())
        return;

    std::vector<const Column*> combined;
    for (const std::string& name : names) {
        combined.push_back(&require_column(parts.node_columns, name));
        combined.back()->require_sound();
    }
    Column label = combined_column("label", combined);

    for (Column& column : parts.node_columns)
        if (column.name == label.name)
            column.name = displaced_label;
    for (ColumnRole& declared : parts.declared_roles)
        if (declared.level == Level::node && declared.name == label.name)
            declared.name = displaced_label;
    for (const Column* part : combined)
        parts.declared_roles.insert(parts.declared_roles.begin(),
                                    {Level::node, part->name, Role::unused, message("part of the label")});

    parts.node_columns.insert(parts.node_columns.begin(), std::move(label));
    for (int& axis : parts.coordinates)
        ++axis;
}

/// A role given to an edge column says the same as the options for weights.
ImportOptions with_edge_roles(ImportOptions options, const std::vector<ColumnRole>& chosen,
                              CollectionParts& parts) {
    for (const ColumnRole& choice : chosen) {
        if (choice.level != Level::edge)
            continue;

        const bool is_named = lower_case(options.weight_column) == lower_case(choice.name);
        const bool is_weight = choice.role == Role::weight;
        if (is_weight ? !options.weight_column.empty() && !is_named : is_named)
            throw ChoiceNeeded(Error(
                message("column %1 is to be the weight, so column %2 cannot have the role %3",
                        in_quotes(options.weight_column), in_quotes(choice.name), name_of(choice.role))));
        if (is_weight)
            options.weight_column = choice.name;
        else if (parts.weights.column == choice.name)
            parts.weights.column.clear();
    }
    return options;
}

Collection assemble(CollectionParts parts, const Task& task) {
    Collection collection = simplify(parts.list, task);
    if (!parts.notes_merged_edges)
        collection.notes.clear();
    collection.notes.insert(collection.notes.begin(), parts.notes.begin(), parts.notes.end());

    collection.name = std::move(parts.name);
    collection.graph_columns = std::move(parts.graph_columns);
    collection.node_columns = std::move(parts.node_columns);
    collection.graph_names = std::move(parts.graph_names);
    collection.node_names = std::move(parts.node_names);
    collection.coordinates = std::move(parts.coordinates);
    collection.label_file = std::move(parts.label_file);
    collection.schema.extension = std::move(parts.extension);
    if (!parts.target.empty())
        collection.target = require_column(collection.graph_columns, parts.target).name;
    return collection;
}

/// Names and SMILES stay as they are written, unless the user asks.
void merge_spellings(Collection& collection) {
    const LetterCase rule = collection.schema.import.letter_case;
    for (Column& column : collection.graph_columns) {
        const bool is_id = collection.schema.find(Level::graph, column.name)->role == Role::id;
        if (column.name == "smiles" || (is_id && rule != LetterCase::merge))
            continue;
        if (merge_letter_case(column, rule))
            collection.notes.push_back(
                message("In column %1, labels that differ only in letter case are taken as one.",
                        in_quotes(column.name)));
    }
}

void add_edge_roles(Collection& collection, const std::optional<std::string>& weight,
                    const std::vector<ColumnRole>& chosen) {
    Schema& schema = collection.schema;
    if (weight) {
        schema.columns.push_back({Level::edge, *weight, Role::weight});
        if (!schema.import.weights.value_or(true))
            schema.columns.back().reason = message("only chooses the edges");
        else if (!schema.is_weighted)
            schema.columns.back().reason = message("1 for every edge");
    }

    for (const Column& column : collection.edge_columns) {
        ColumnRole role{Level::edge, column.name, Role::unused, message("only a weight is read from edges")};
        if (const ColumnRole* choice = find_role(chosen, Level::edge, column.name))
            role = *choice;
        else if (!weight && lower_case(column.name) == "weight")
            role.reason = message("weights are off");
        schema.columns.push_back(role);
    }
}

void find_elements(Collection& collection) {
    for (const std::string& name : collection.schema.names(Level::node, Role::category)) {
        const Column& column = require_column(collection.node_columns, name);
        if (holds_elements(column)) {
            collection.schema.element_column = name;
            collection.schema.has_hydrogens = has_hydrogen_nodes(column);
            return;
        }
    }
}

void note_twin_names(Collection& collection) {
    constexpr std::size_t max_names = 100'000;
    if (collection.size() > 1 || collection.node_names.size() >= max_names)
        return;

    std::map<std::string, const std::string*> seen;
    for (const std::string& name : collection.node_names) {
        const auto [twin, is_new] = seen.emplace(lower_case(name), &name);
        if (!is_new) {
            collection.notes.push_back(
                message("Nodes %1 and %2 differ only in letter case, and are kept apart.",
                        in_quotes(*twin->second), in_quotes(name)));
            return;
        }
    }
}

void note_odd_graphs(Collection& collection) {
    int empty = 0;
    int edgeless = 0;
    int complete = 0;
    for (int index = 0; index < collection.size(); ++index) {
        const Graph graph = collection.graph(index);
        const bool is_complete = 2 * graph.edge_count() == std::int64_t{graph.size} * (graph.size - 1);
        empty += graph.size == 0 ? 1 : 0;
        edgeless += graph.size > 0 && graph.edge_count() == 0 ? 1 : 0;
        complete += graph.size > 9 && is_complete ? 1 : 0;
    }

    if (empty > 0)
        collection.notes.push_back(message("Graphs without nodes, whose fingerprints are zero: %1.", empty));
    if (edgeless > 0)
        collection.notes.push_back(message("Graphs without edges: %1.", edgeless));
    if (complete == collection.size() && !collection.weights.empty())
        collection.notes.push_back(message("Every pair of nodes is joined. A threshold, a density or the top "
                                           "k edges would bring out structure."));
}

} // namespace

Collection build_collection(CollectionParts parts, const ImportOptions& options, const Task& task) {
    check_parts(parts);
    if (!parts.list.weights.empty()) {
        parts.list.columns.push_back({"weight", std::exchange(parts.list.weights, {})});
        parts.weights.column = "weight";
        parts.weights.gaps_are_unusable = true;
    }
    for (auto* columns : {&parts.graph_columns, &parts.node_columns, &parts.list.columns})
        clear_gaps(*columns, options.gaps);
    combine_node_labels(parts, options.node_labels);

    // To ask for a label is to ask for it as an input.
    std::vector<RoleChoice> choices = options.roles;
    if (!options.node_labels.empty())
        choices.insert(choices.begin(), {Level::node, "label", Role::category});
    const auto chosen =
        resolve_choices(choices, {&parts.graph_columns, &parts.node_columns, &parts.list.columns});
    const auto declared = std::exchange(parts.declared_roles, {});

    const ImportOptions weight_options = with_edge_roles(options, chosen, parts);
    const auto weight = take_weights(parts, weight_options);
    Collection collection = assemble(std::move(parts), task);
    thin_edges(collection, options);

    Schema& schema = collection.schema;
    schema.import = options;
    schema.is_weighted = !collection.weights.empty();
    schema.columns = assign_graph_roles(collection, chosen, declared);
    merge_spellings(collection);
    std::ranges::move(assign_node_roles(collection, chosen, declared), std::back_inserter(schema.columns));
    add_edge_roles(collection, weight, chosen);
    find_elements(collection);

    note_twin_names(collection);
    note_odd_graphs(collection);
    return collection;
}

} // namespace heatprint
