#include "engine/graph/by_schema.h"

#include "engine/graph/elements.h"
#include "engine/support/text.h"

#include <algorithm>

namespace heatprint {
namespace {

Message thinning_text(const ImportOptions& options) {
    if (options.thinning == Thinning::threshold)
        return message("the edges of weight %1 or more", options.thinning_limit);
    if (options.thinning == Thinning::density)
        return message("the heaviest edges up to a density of %1", options.thinning_limit);
    if (options.thinning == Thinning::top_k)
        return message("each node's %1 heaviest edges", options.thinning_limit);
    return message("all edges");
}

bool has_same_thinning(const ImportOptions& a, const ImportOptions& b) {
    return a.thinning == b.thinning && (a.thinning == Thinning::none || a.thinning_limit == b.thinning_limit);
}

/// Data that was read under `refuse` had no negative weights, so it agrees with either rule.
bool has_same_negatives(const ImportOptions& a, const ImportOptions& b) {
    return a.negative == b.negative || a.negative == NegativeWeights::refuse ||
           b.negative == NegativeWeights::refuse;
}

std::string weight_name(const Schema& schema) {
    const auto names = schema.names(Level::edge, Role::weight);
    return names.empty() ? "" : names.front();
}

/// The weights are the model's kind of input even if all happen to be 1.
bool offers_weights(const Schema& schema) {
    return schema.is_weighted || (!weight_name(schema).empty() && schema.import.weights.value_or(true));
}

void require_same_edges(const ImportOptions& options, const ImportOptions& model) {
    if (!has_same_thinning(options, model))
        throw Error(message("the model was trained on %1, and cannot read %2", thinning_text(model),
                            thinning_text(options)));
    if (!has_same_negatives(options, model))
        throw Error(model.negative == NegativeWeights::drop
                        ? message("the model was trained with negative weights dropped, not made positive")
                        : message("the model was trained with negative weights made positive, not dropped"));
}

Error other_label(const ImportOptions& model) {
    return Error(model.node_labels.empty()
                     ? message("the model was trained without combining node columns into a label")
                     : message("the model's node label combines %1", listed(model.node_labels)));
}

void require_same_role(const RoleChoice& choice, const Schema& model) {
    const bool asks_for_input = choice.role == Role::category || choice.role == Role::number;
    const bool may_be_node = choice.level.value_or(Level::node) == Level::node;
    const ColumnRole* known = may_be_node ? model.find(Level::node, choice.column) : nullptr;
    if (known != nullptr && known->is_input() && known->role != choice.role)
        throw Error(message("the model reads the node column %1 in the role %2", in_quotes(known->name),
                            name_of(known->role)));
    if (asks_for_input && (known == nullptr || !known->is_input()))
        throw Error(message("the model does not read the node column %1", in_quotes(choice.column)));
}

void require_no_contradiction(const ImportOptions& given, const Schema& model) {
    require_same_edges(with_answer(model.import, given), model.import);
    if (!given.node_labels.empty() && given.node_labels != model.import.node_labels)
        throw other_label(model.import);

    std::string weight_column = given.weight_column;
    for (const RoleChoice& choice : given.roles) {
        require_same_role(choice, model);
        if (choice.role == Role::weight)
            weight_column = choice.column;
    }

    const bool asks_for_weights = given.weights.value_or(false) || !weight_column.empty();
    if (model.is_weighted && !given.weights.value_or(true))
        throw Error(message("the model was trained with the edges' weights, and needs them"));
    if ((asks_for_weights && weight_name(model).empty()) ||
        (given.weights.value_or(false) && !offers_weights(model)))
        throw Error(message("the model was trained without the edges' weights"));
    if (!weight_column.empty() && lower_case(weight_column) != lower_case(weight_name(model)))
        throw Error(
            message("the model takes the edges' weights from column %1", in_quotes(weight_name(model))));
}

Error missing_input(const std::string& name, const std::string& collection) {
    return {collection,
            message("the model reads the node column %1, which these graphs lack", in_quotes(name))};
}

void require_input(const std::vector<Column>& columns, const ColumnRole& input,
                   const std::string& collection) {
    const Column* column = find_column(columns, input.name);
    if (column == nullptr)
        throw missing_input(input.name, collection);
    column->require_sound();
    if (input.role != Role::number)
        return;

    if (column->slip)
        throw slip_error(*column);
    const auto text = std::ranges::find_if(
        column->categories, [](const std::string& category) { return !parse_number(category); });
    if (text != column->categories.end())
        throw Error(collection,
                    message("the model reads numbers from the node column %1, but here it holds %2",
                            in_quotes(input.name), in_quotes(*text)));
}

void require_same_hydrogens(const Collection& collection, const Schema& model) {
    const Schema& schema = collection.schema;
    if (model.element_column.empty() || schema.element_column.empty() ||
        schema.has_hydrogens == model.has_hydrogens)
        return;
    if (schema.has_hydrogens)
        throw Error(collection.name, message("these molecules have their hydrogen atoms as nodes, and those "
                                             "that the model was trained on had not"));

    // A few molecules from the model's own kind of file may simply have little hydrogen, as CCl₄ has.
    constexpr int few_molecules = 10;
    if (schema.extension != model.extension || collection.size() > few_molecules)
        throw Error(
            collection.name,
            message("the model was trained on molecules with their hydrogen atoms as nodes, and these "
                    "have none; SMILES and SD files are read without them"));
}

/// Formats call the elements differently: "label" in a TUDataset, and "element" in SMILES.
void rename_elements(CollectionParts& parts, const Schema& model) {
    if (model.element_column.empty() || !model.import.node_labels.empty() ||
        find_column(parts.node_columns, model.element_column) != nullptr)
        return;
    const auto elements = std::ranges::find_if(parts.node_columns, holds_elements);
    if (elements != parts.node_columns.end())
        elements->name = model.element_column;
}

/// Checks the model's inputs, and spells their names as the model does.
void match_inputs(CollectionParts& parts, const Schema& model) {
    for (const std::string& name : model.import.node_labels)
        if (find_column(parts.node_columns, name) == nullptr)
            throw missing_input(name, parts.name);

    for (const ColumnRole& input : model.columns) {
        const bool is_made_later =
            !model.import.node_labels.empty() && (input.name == "label" || input.name == displaced_label);
        if (!input.is_input() || is_made_later)
            continue;

        require_input(parts.node_columns, input, parts.name);
        const auto index = find_column(parts.node_columns, input.name) - parts.node_columns.data();
        parts.node_columns[index].name = input.name;
    }
}

/// Leaves the model's inputs, in the model's order.
void keep_inputs_of(const Schema& model, Schema& schema) {
    const auto is_read = [&](const ColumnRole& column) {
        const ColumnRole* known = model.find(column.level, column.name);
        return known != nullptr && known->is_input();
    };
    for (ColumnRole& column : schema.columns)
        if (column.is_input() && !is_read(column))
            column = {column.level, column.name, Role::unused, message("the model does not read it")};

    auto next = model.columns.begin();
    for (ColumnRole& column : schema.columns) {
        if (column.is_input()) {
            next = std::find_if(next, model.columns.end(), std::mem_fn(&ColumnRole::is_input));
            column = *next++;
        }
    }
}

} // namespace

ImportOptions options_by_schema(const Schema& model, const ImportOptions& given) {
    require_no_contradiction(given, model);

    const ImportOptions& trained = model.import;
    ImportOptions options = with_answer({.weight_column = trained.weight_column,
                                         .negative = trained.negative,
                                         .thinning = trained.thinning,
                                         .thinning_limit = trained.thinning_limit,
                                         .node_labels = trained.node_labels,
                                         .gaps = trained.gaps,
                                         .na = trained.na,
                                         .letter_case = trained.letter_case,
                                         .whole_numbers = trained.whole_numbers},
                                        given);

    if (model.is_weighted || !offers_weights(model))
        options.weights = model.is_weighted;
    if (std::ranges::find(trained.roles, Role::weight, &RoleChoice::role) != trained.roles.end())
        options.weight_column = weight_name(model);

    for (const ColumnRole& column : model.columns)
        if (column.is_input())
            options.roles.push_back({column.level, column.name, column.role});
    return options;
}

Collection build_by_schema(CollectionParts parts, const Schema& model, const ImportOptions& options,
                           const Task& task) {
    rename_elements(parts, model);
    match_inputs(parts, model);

    Collection collection = build_collection(std::move(parts), options, task);
    keep_inputs_of(model, collection.schema);
    if (collection.schema.is_weighted && !model.is_weighted) {
        collection.weights = {};
        collection.schema.is_weighted = false;
        collection.notes.push_back(message("The weights are ignored, as the model was trained without any."));
    }

    require_readable(collection, model);
    return collection;
}

void require_readable(const Collection& collection, const Schema& model) {
    const Schema& schema = collection.schema;
    require_same_hydrogens(collection, model);
    require_same_edges(schema.import, model.import);
    if (schema.import.node_labels != model.import.node_labels)
        throw other_label(model.import);

    for (const ColumnRole& input : model.columns)
        if (input.is_input())
            require_input(collection.node_columns, input, collection.name);

    if (model.is_weighted && !offers_weights(schema) && collection.edge_count() > 0)
        throw Error(collection.name,
                    message("the model was trained on weighted edges, and these have no weights"));
    if (!model.is_weighted && !collection.weights.empty())
        throw Error(collection.name, message("the model was trained without the edges' weights"));
}

bool is_read_like(const Schema& collection, const Schema& model) {
    // A model finds its inputs by name, and further columns do not reach it.
    const auto is_offered = [&](const ColumnRole& input) {
        const ColumnRole* column = collection.find(input.level, input.name);
        return !input.is_input() || (column != nullptr && column->role == input.role);
    };
    const ImportOptions& read = collection.import;
    const ImportOptions& trained = model.import;

    const bool has_same_weights = model.is_weighted ? offers_weights(collection) : !collection.is_weighted;
    const bool needs_weight_column = model.is_weighted || trained.thinning != Thinning::none;
    const bool has_same_edges = has_same_weights && has_same_thinning(read, trained) &&
                                has_same_negatives(read, trained) &&
                                (!needs_weight_column || weight_name(collection) == weight_name(model));
    return has_same_edges && std::ranges::all_of(model.columns, is_offered) &&
           read.node_labels == trained.node_labels && read.gaps == trained.gaps && read.na == trained.na &&
           collection.has_hydrogens == model.has_hydrogens;
}

} // namespace heatprint
