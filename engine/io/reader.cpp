#include "engine/io/reader.h"

#include "engine/graph/random_graphs.h"
#include "engine/graph/samples.h"
#include "engine/graph/target.h"
#include "engine/io/catalogue.h"
#include "engine/io/label_table.h"
#include "engine/io/weights.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace heatprint {
namespace {

Collection read_any(const FileSet& files, const ImportOptions& options, const Task& task) {
    for (const Reader& reader : {tu_reader(), ogb_reader(), karate_club_reader()}) {
        const auto keys = options.format.empty() ? reader.find(files) : std::vector<std::string>();
        if (keys.size() > 1)
            throw Error(files.place({}),
                        message("it holds several collections (%1); open one of them", listed(keys)));
        if (!keys.empty())
            return reader.read(files, keys.front(), options, task);
    }
    return read_graph_files(files, options, task);
}

/// The first categorical node column is the nodes' label.
void choose_node_label(Collection& collection, const std::vector<std::string>& names) {
    if (names.empty())
        return;
    std::vector<const Column*> parts;
    parts.reserve(names.size());
    for (const std::string& name : names)
        parts.push_back(&require_column(collection.node_columns, name));
    Column label = combined_column("label", parts);
    for (Column& old : collection.node_columns)
        old.name = old.name == label.name ? std::string(displaced_label) : old.name;
    collection.node_columns.insert(collection.node_columns.begin(), std::move(label));
    for (int& axis : collection.coordinates)
        ++axis;
}

/// "Sick" among many "sick" is a slip of the hand, not a class. Single letters may well differ by case.
void merge_letter_case(Column& column, std::vector<Message>& notes) {
    constexpr std::size_t most_classes = 100;
    std::map<std::string, std::string_view> spelling;
    for (const std::string& category : column.categories)
        spelling[category.size() > 1 ? lower_case(category) : category] = category;
    if (spelling.size() == column.categories.size() || spelling.size() > most_classes ||
        column.name == "smiles")
        return;
    std::vector<std::string_view> cells(column.values.size());
    for (const int row : labelled_rows(column))
        if (const std::string& category = column.categories[std::lround(column.values[row])];
            !category.empty())
            cells[row] = spelling[category.size() > 1 ? lower_case(category) : category];
    column = categorical_column(column.name, cells);
    notes.push_back(message("In column %1, labels that differ only in letter case are taken as one.",
                            in_quotes(column.name)));
}

void note_oddities(Collection& collection) {
    if (collection.size() == 1 && collection.node_names.size() < 100'000) {
        std::map<std::string, const std::string*> seen;
        const auto twin = std::ranges::find_if(collection.node_names, [&](const std::string& name) {
            return !seen.emplace(lower_case(name), &name).second;
        });
        if (twin != collection.node_names.end())
            collection.notes.push_back(
                message("Nodes %1 and %2 differ only in letter case, and are kept apart.",
                        in_quotes(*seen[lower_case(*twin)]), in_quotes(*twin)));
    }
    int empty = 0;
    int edgeless = 0;
    int complete = 0;
    for (int index = 0; index < collection.size(); ++index) {
        const Graph graph = collection.graph(index);
        empty += graph.size == 0 ? 1 : 0;
        edgeless += graph.size > 0 && graph.edge_count() == 0 ? 1 : 0;
        complete +=
            graph.size > 9 && 2 * graph.edge_count() == std::int64_t{graph.size} * (graph.size - 1) ? 1 : 0;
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

Collection read_collection(const FileSet& files, const ImportOptions& options, const Task& task) {
    Collection collection = read_any(files, options, task);
    if (!files.skipped_outputs().empty())
        collection.notes.push_back(
            message("Files skipped as Heatprint's own outputs: %1.", listed(files.skipped_outputs())));
    thin_edges(collection, options);
    choose_node_label(collection, options.node_labels);
    if (const std::string& path = options.label_table; !path.empty()) {
        const FileSet table(path, task);
        join_label_table(parse_label_table(table.text(table.picked(), task), path), collection, false);
    }
    for (Column& column : collection.graph_columns)
        merge_letter_case(column, collection.notes);
    guess_target(collection);
    note_oddities(collection);
    return collection;
}

Collection open_collection(const std::filesystem::path& path, const ImportOptions& options,
                           const Task& task) {
    const std::string place = path.string();
    if (place.starts_with(sample_prefix))
        return make_sample(std::string_view(place).substr(sample_prefix.size()));
    if (place.starts_with(generator_prefix))
        return generate(parse_generator(std::string_view(place).substr(generator_prefix.size())), task);
    if (place.starts_with(catalogue_prefix))
        return open_collection(Catalogue().fetch(place.substr(catalogue_prefix.size()), task), options, task);
    task.report(message("Reading"), 0);
    return read_collection(FileSet(path, task), options, task);
}

Collection open_together(const std::vector<std::string>& paths, const ImportOptions& options,
                         const Task& task) {
    return paths.size() == 1 ? open_collection(paths.front(), options, task)
                             : read_collection(FileSet(paths, task), options, task);
}

bool leaves_choices(const Collection& collection) {
    const auto labels = std::ranges::count_if(
        collection.node_columns, [](const Column& column) { return column.categories.size() > 1; });
    return !collection.weights.empty() ||
           (collection.size() > 1 && target_candidates(collection).size() > 1) ||
           (labels > 1 && find_column(collection.node_columns, "label") == nullptr);
}

} // namespace heatprint
