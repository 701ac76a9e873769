// Karate Club: one JSON object from graph ids to edge lists, and a CSV of ids and targets.
#include "engine/io/keyed_graphs.h"
#include "engine/io/label_table.h"
#include "engine/io/reader.h"
#include "engine/support/text.h"

#include <algorithm>
#include <optional>
#include <regex>

namespace heatprint {
namespace {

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

CollectionParts read_graphs(const FileSet& files, const std::string& json, const ImportOptions& options,
                            const Task& task) {
    CollectionParts parts = parse_keyed_graphs(files.text(json, task), files.place(json), task);
    const auto path = std::filesystem::absolute(files.place(json)).lexically_normal();
    const std::string stem = std::filesystem::path(json).stem().string();
    parts.name = stem == "graphs" || stem == "edges" ? path.parent_path().filename().string() : stem;

    // Where the user gives a table too, the key is for that one.
    ImportOptions for_table = options;
    if (!options.label_table.empty() && options.label_key != best_fit_key)
        for_table.label_key.clear();

    if (const std::string table = table_for(files, json); !table.empty())
        join_label_table(parse_label_table(files.text(table, task), files.place(table)), parts, for_table,
                         TableOrigin::format);
    else if (options.label_table.empty())
        parts.notes.push_back(message("No table of targets lies beside the graphs, so they have no labels."));
    return parts;
}

} // namespace

Reader karate_club_reader() {
    return {find_graph_files, read_graphs};
}

} // namespace heatprint
