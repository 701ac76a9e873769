#include "engine/io/split_reader.h"

#include "engine/io/file_set.h"
#include "engine/io/json_fields.h"
#include "engine/io/lines.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

using Part = std::vector<int> Split::*;

Part part_named(const std::string& name) {
    const std::string lower = lower_case(name);
    if (lower == "train" || lower == "training")
        return &Split::train;
    if (lower == "val" || lower == "valid" || lower == "validation" || lower == "dev")
        return &Split::validation;
    return lower == "test" || lower == "testing" ? &Split::test : nullptr;
}

std::vector<Split> from_column(const Column& column) {
    const bool names_parts = std::ranges::any_of(
        column.categories, [](const std::string& name) { return part_named(name) != nullptr; });
    for (const std::string& name : column.categories)
        if (names_parts && part_named(name) == nullptr)
            throw Error(message("column %1 holds %2, which is not train, validation or test",
                                in_quotes(column.name), in_quotes(name)));
    constexpr std::size_t most_folds = 1000;
    if (column.categories.size() > most_folds)
        throw Error(message("column %1 names more than %2 folds", in_quotes(column.name), most_folds));
    std::vector<Split> splits(names_parts ? 1 : column.categories.size());
    for (int graph = 0; graph < std::ssize(column.values); ++graph) {
        if (std::isnan(column.values[graph]))
            continue;
        const auto category = static_cast<std::size_t>(column.values[graph]);
        for (std::size_t fold = 0; fold < splits.size(); ++fold)
            (splits[fold].*(names_parts        ? part_named(column.categories[category])
                            : fold == category ? &Split::test
                                               : &Split::train))
                .push_back(graph);
    }
    return splits;
}

Split from_folder(const FileSet& files, const std::string& folder) {
    Split split;
    for (const std::filesystem::path name : files.names()) {
        const Part part = part_named(name.stem().string());
        if (part == nullptr || !name.generic_string().starts_with(folder))
            continue;
        if (!(split.*part).empty())
            throw Error(files.place(folder), message("it holds several splits; name the folder of one"));
        const std::string text = files.text(name.generic_string(), {});
        for (Lines lines(text, files.place(name.generic_string())); lines.next();) {
            const auto graph = parse_integer(lines.line());
            if (!graph || std::abs(*graph) > INT32_MAX)
                throw lines.error(message("%1 is not the number of a graph", in_quotes(lines.line())));
            (split.*part).push_back(static_cast<int>(*graph));
        }
    }
    return split;
}

std::vector<Split> from_json(const std::string& path) {
    const Json json = parse_json(read_file(path), path);
    std::vector<Split> splits;
    try {
        for (const Json& fold : json) {
            const Json& inner = fold.at("model_selection").at(0);
            splits.push_back({inner.at("train"), inner.at("validation"), fold.at("test")});
        }
    } catch (const Json::exception&) {
        throw Error(
            path,
            message(R"(fold %1 lacks its list "test", or "train" and "validation" in "model_selection")",
                    splits.size() + 1));
    }
    return splits;
}

void check_split(const Split& split, int graphs, const std::string& source) {
    if (split.train.empty() || split.test.empty())
        throw Error(source, message("a split needs graphs to train on and graphs to test"));
    std::vector<bool> used(graphs, false);
    for (const Part part : {&Split::train, &Split::validation, &Split::test}) {
        for (const int graph : split.*part) {
            if (graph < 0 || graph >= graphs)
                throw Error(source, message("graph %1 is out of range: the collection has graphs 0 to %2",
                                            graph, graphs - 1));
            if (used[graph])
                throw Error(source, message("graph %1 is listed twice in one split", graph));
            used[graph] = true;
        }
    }
}

} // namespace

Split read_split_folder(const FileSet& files, const std::string& folder, int graphs) {
    Split split = from_folder(files, folder);
    check_split(split, graphs, files.place(folder));
    return split;
}

std::vector<Split> read_splits(const Collection& collection, const std::string& source) {
    std::vector<Split> splits;
    if (const Column* column = find_column(collection.graph_columns, source))
        splits = from_column(as_categories(*column));
    else if (std::filesystem::is_directory(source))
        splits = {from_folder(FileSet(source, {}), {})};
    else if (std::filesystem::exists(source))
        splits = from_json(source);
    if (splits.empty())
        throw Error(message("%1 is no column, file or folder with a split", in_quotes(source)));
    for (const Split& split : splits)
        check_split(split, collection.size(), source);
    return splits;
}

} // namespace heatprint
