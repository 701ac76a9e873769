#include "engine/api/detail/conversions.h"

namespace heatprint::api {
namespace {

std::optional<bool> switch_of(const std::string& text, const std::string& on, const std::string& off) {
    if (text.empty())
        return std::nullopt;
    require_options(text == on || text == off, in_quotes(text) + " is not one of " + on + ", " + off);
    return text == on;
}

void set_thinning(const ImportOptions& given, heatprint::ImportOptions& options) {
    const auto thin = [&](Thinning thinning, std::optional<double> limit) {
        if (!limit)
            return;
        require_options(options.thinning == Thinning::none, "give only one of threshold, density and top-k");
        options.thinning = thinning;
        options.thinning_limit = *limit;
    };
    thin(Thinning::threshold, given.threshold);
    thin(Thinning::density, given.density);
    thin(Thinning::top_k, given.top_k);
}

} // namespace

void require_options(bool valid, const std::string& cause) {
    if (!valid)
        throw InvalidOption(cause);
}

Task task_of(const Context& context) {
    Task task{.stop = context.stop};
    if (context.on_progress)
        task.on_progress = [report = context.on_progress](const Message& stage, double fraction) {
            report(stage.str(), fraction);
        };
    return task;
}

void note(const Context& context, const Message& text) {
    if (context.on_note && !text.empty())
        context.on_note(text.str());
}

heatprint::ImportOptions import_of(const ImportOptions& options) {
    heatprint::ImportOptions import{.weights = switch_of(options.weights, "on", "off"),
                                    .weight_column = options.weight_column,
                                    .negative = chosen<NegativeWeights>(options.negative),
                                    .format = options.format,
                                    .header = switch_of(options.header, "yes", "no"),
                                    .graph_column = options.graph_column,
                                    .node_labels = options.node_labels,
                                    .label_table = options.labels,
                                    .label_key = options.label_key,
                                    .gaps = options.missing,
                                    .na = chosen<NaMeaning>(options.na),
                                    .letter_case = chosen<LetterCase>(options.letter_case),
                                    .whole_numbers = chosen<TargetKind>(options.target_kind)};
    set_thinning(options, import);
    for (const std::string& role : options.roles)
        import.roles.push_back(as_option([&] { return parse_role_choice(role); }));
    return import;
}

Table table_of(std::vector<heatprint::Column> columns) {
    Table table;
    for (heatprint::Column& column : columns)
        table.columns.push_back({column.name, std::move(column.values), column.titles()});
    return table;
}

heatprint::Column graph_column(std::string name, const Collection& collection, std::span<const int> graphs) {
    return {std::move(name), {graphs.begin(), graphs.end()}, collection.graph_names};
}

void check_graph_number(const Collection& collection, int graph) {
    if (graph < 0 || graph >= collection.size())
        throw Error(collection.name, message("graph %1 is out of range: the collection has graphs 0 to %2",
                                             graph, collection.size() - 1));
}

} // namespace heatprint::api
