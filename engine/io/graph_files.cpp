// One graph file, or a folder, archive or handful of them with their classes.
#include "engine/io/file_format.h"
#include "engine/io/label_table.h"
#include "engine/io/reader.h"
#include "engine/support/text.h"

#include <algorithm>
#include <set>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

bool mentions(const std::string& name, std::initializer_list<std::string_view> words) {
    const std::string stem = lower_case(fs::path(name).stem().string());
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return stem.find(word) != std::string::npos; });
}

bool is_table_name(const std::string& name) {
    const std::string extension = lower_case(fs::path(name).extension().string());
    return extension == ".csv" || extension == ".tsv" || extension == ".txt";
}

/// Pads runs of digits, so that "g2" sorts before "g10".
std::string natural_key(const std::string& name) {
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
        key.append(end > at ? 20 - std::min<std::size_t>(20, end - at) : 0, '0')
            .append(name, at, std::max<std::size_t>(1, end - at));
        at = std::max(end, at + 1);
    }
    return key;
}

/// Whether most of the first rows name one of the other files.
bool lists_files(const FileSet& files, const std::string& table, const std::set<std::string>& stems,
                 const Task& task) {
    const std::string bytes = files.bytes(table, task);
    const auto rows = Rows(without_mark(bytes), {}).peek(20);
    const auto names_file = [&](const std::string& cell) {
        return !parse_number(cell) && (stems.contains(lower_case(cell)) ||
                                       stems.contains(lower_case(fs::path(cell).stem().string())));
    };
    return 2 * std::ranges::count_if(
                   rows, [&](const auto& row) { return std::ranges::count_if(row, names_file) == 1; }) >
           std::ssize(rows);
}

struct Roles {
    std::vector<std::string> graphs;
    std::string label_table;
    std::string node_table;
    std::vector<std::string> skipped;
};

Roles assign_roles(const FileSet& files, const ImportOptions& options, const Task& task) {
    if (!files.picked().empty() || files.names().size() == 1)
        return {{files.picked().empty() ? files.names().front() : files.picked()}};
    Roles roles;
    std::set<std::string> stems;
    for (const std::string& name : files.names()) {
        const bool is_prose = mentions(name, {"readme", "license", "licence", "citation", "changelog"});
        (is_prose || !(has_graph_extension(name) || !options.format.empty()) ? roles.skipped : roles.graphs)
            .push_back(name);
        stems.insert(lower_case(fs::path(name).stem().string()));
    }
    const auto take_one = [&](const std::function<bool(const std::string&)>& test) {
        std::vector<std::string> found;
        std::ranges::copy_if(roles.graphs, std::back_inserter(found),
                             [&](const std::string& name) { return is_table_name(name) && test(name); });
        if (found.size() != 1 || roles.graphs.size() < 2)
            return std::string();
        std::erase(roles.graphs, found.front());
        return found.front();
    };
    std::error_code absent;
    roles.label_table = take_one([&](const std::string& name) {
        return fs::equivalent(files.place(name), options.label_table, absent);
    });
    if (roles.label_table.empty())
        roles.label_table = take_one([](const std::string& name) {
            return mentions(name, {"label", "target", "classes", "meta", "participants", "phenotyp"});
        });
    if (roles.label_table.empty())
        roles.label_table =
            take_one([&](const std::string& name) { return lists_files(files, name, stems, task); });
    if (roles.graphs.size() == 2 && std::ranges::all_of(roles.graphs, is_table_name))
        roles.node_table =
            take_one([](const std::string& name) { return mentions(name, {"node", "vertices"}); });
    std::ranges::sort(roles.graphs, {}, natural_key);
    return roles;
}

/// Gephi's table of nodes, for the graph just read. It may add nodes without edges.
void read_node_table(const Table& table, Draft& draft) {
    if (table.rows.empty())
        return;
    const auto& header = table.rows.front();
    const auto named = std::ranges::find(header, "id", plain_name);
    const std::size_t id = named == header.end() ? 0 : named - header.begin();
    for (std::size_t row = 1; row < table.rows.size(); ++row) {
        draft.position = {table.place, table.lines[row]};
        const int node = draft.node(table.rows[row][id]);
        for (std::size_t column = 0; column < header.size(); ++column)
            if (column != id)
                draft.node_values.set(header[column], node, table.rows[row][column]);
    }
    draft.sort_numbered_nodes();
}

/// The length of the folders that all names share.
std::size_t shared_folders(const std::vector<std::string>& names) {
    std::string_view shared = names.front();
    for (const std::string& name : names)
        shared = {shared.begin(), std::ranges::mismatch(shared, name).in1};
    return shared.rfind('/') + 1;
}

/// Each graph's class is the folder that its file is in. Above it, "train" and "test" are a split.
void note_folders(const fs::path& name, int first_graph, Draft& draft) {
    std::string own;
    std::string part;
    for (const fs::path& folder : name.parent_path()) {
        const std::string lower = lower_case(folder.string());
        std::string& role =
            lower == "train" || lower == "test" || lower == "val" || lower == "valid" || lower == "validation"
                ? part
                : own;
        role += (role.empty() ? "" : "/") + folder.string();
    }
    for (int graph = first_graph; graph < draft.graphs(); ++graph) {
        draft.graph_values.set(draft.graph_values.column("folder", Declared::text), graph, own);
        draft.graph_values.set(draft.graph_values.column("split", Declared::text), graph, part);
    }
}

} // namespace

CollectionParts read_graph_files(const FileSet& files, const ImportOptions& options, const Task& task) {
    const Roles roles = assign_roles(files, options, task);
    if (roles.graphs.empty())
        throw Error(files.place({}),
                    message("no graphs were found here; docs/formats.md lists what Heatprint reads"));
    const bool is_single = roles.graphs.size() == 1;
    const std::size_t shared = shared_folders(roles.graphs);
    Draft draft(options, task);
    for (std::size_t i = 0; i < roles.graphs.size(); ++i) {
        const std::string& name = roles.graphs[i];
        task.report(message("Reading"), static_cast<double>(i) / static_cast<double>(roles.graphs.size()));
        const int first_graph = draft.graphs();
        fs::path relative = name.substr(shared);
        read_graph_file(name, files.place(name),
                        is_single ? "" : relative.replace_extension().generic_string(),
                        files.bytes(name, task), draft);
        if (!is_single)
            note_folders(relative, first_graph, draft);
    }
    if (!roles.node_table.empty())
        read_node_table(parse_label_table(files.text(roles.node_table, task), files.place(roles.node_table)),
                        draft);
    if (!roles.skipped.empty())
        draft.note(message("Files skipped as not graphs: %1.", listed(roles.skipped)));

    const fs::path first_file = roles.graphs.front();
    CollectionParts parts = draft.finish(is_single ? first_file.stem().string() : files.title());
    parts.extension = lower_case(first_file.extension().string());
    if (const Column* folders = find_column(parts.graph_columns, "folder");
        !is_single && folders != nullptr &&
        folders->categories.size() < roles.graphs.size() + (roles.graphs.size() <= 20 ? 1 : 0))
        parts.target = folders->name;
    if (!roles.label_table.empty() && options.label_table.empty())
        join_label_table(
            parse_label_table(files.text(roles.label_table, task), files.place(roles.label_table)), parts,
            options, TableOrigin::user);
    return parts;
}

} // namespace heatprint
