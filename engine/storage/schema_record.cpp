#include "engine/storage/schema_record.h"

namespace heatprint {
namespace {

void import_fields(auto& field, auto& options) {
    field("weights", options.weights);
    field("weight_column", options.weight_column);
    field("negative", options.negative);
    field("thinning", options.thinning);
    field("thinning_limit", options.thinning_limit);
    field("format", options.format);
    field("header", options.header);
    field("graph_column", options.graph_column);
    field("node_labels", options.node_labels);
    field("label_key", options.label_key);
    field("gaps", options.gaps);
    field("na", options.na);
    field("letter_case", options.letter_case);
    field("whole_numbers", options.whole_numbers);
}

void choice_fields(auto& field, auto& choice) {
    field("level", choice.level);
    field("column", choice.column);
    field("role", choice.role);
}

void column_fields(auto& field, auto& column) {
    field("level", column.level);
    field("name", column.name);
    field("role", column.role);
}

void schema_fields(auto& field, auto& schema) {
    field("weighted", schema.is_weighted);
    field("extension", schema.extension);
    field("element_column", schema.element_column);
    field("hydrogens", schema.has_hydrogens);
}

Json column_record(const ColumnRole& column) {
    JsonWriter fields;
    column_fields(fields, column);
    if (!column.reason.empty())
        fields("reason", column.reason.str());
    return fields.object;
}

ColumnRole read_column(const Json& record) {
    ColumnRole column;
    std::string reason;
    JsonReader fields(record);
    column_fields(fields, column);
    fields("reason", reason);
    column.reason = reason;

    if (column.is_input() && column.level != Level::node)
        throw Error(message("column %1 is an input, but no node column", in_quotes(column.name)));
    return column;
}

} // namespace

Json import_record(const ImportOptions& options) {
    JsonWriter fields;
    import_fields(fields, options);

    fields.object["roles"] = Json::array();
    for (const RoleChoice& choice : options.roles) {
        JsonWriter role;
        choice_fields(role, choice);
        fields.object["roles"].push_back(role.object);
    }
    return fields.object;
}

ImportOptions read_import(const Json& record) {
    JsonReader fields(record);
    ImportOptions options;
    if (!record.contains("roles"))
        options = {.label_key = std::string(best_fit_key),
                   .na = NaMeaning::gap,
                   .letter_case = LetterCase::merge,
                   .whole_numbers = TargetKind::classes};
    import_fields(fields, options);

    fields.nested("roles", [&](const Json& roles) {
        for (const Json& role : roles) {
            JsonReader choice(role);
            choice_fields(choice, options.roles.emplace_back());
        }
    });
    return options;
}

Json schema_record(const Schema& schema) {
    ImportOptions import = schema.import;
    import.label_key.clear();

    JsonWriter fields;
    fields.object["import"] = import_record(import);
    schema_fields(fields, schema);
    fields.object["columns"] = Json::array();
    for (const ColumnRole& column : schema.columns)
        fields.object["columns"].push_back(column_record(column));
    return fields.object;
}

Schema read_schema(const Json& record) {
    JsonReader fields(record);
    if (!record.contains("import") || !record.contains("columns"))
        throw Error(message("a schema needs its import options and its columns"));

    Schema schema;
    fields.nested("import", [&](const Json& import) { schema.import = read_import(import); });
    schema_fields(fields, schema);
    fields.nested("columns", [&](const Json& columns) {
        for (const Json& column : columns) {
            ColumnRole role = read_column(column);
            if (schema.find(role.level, role.name) != nullptr)
                throw Error(message("column %1 is listed twice", in_quotes(role.name)));
            schema.columns.push_back(std::move(role));
        }
    });
    return schema;
}

} // namespace heatprint
