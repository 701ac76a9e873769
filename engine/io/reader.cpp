#include "engine/io/reader.h"

#include "engine/graph/samples.h"

namespace heatprint {
namespace {

std::vector<Reader> readers() {
    return {tu_reader(), karate_club_reader()};
}

void note_oddities(Collection& collection) {
    int empty = 0;
    int edgeless = 0;
    for (int index = 0; index < collection.size(); ++index) {
        const Graph graph = collection.graph(index);
        empty += graph.size == 0 ? 1 : 0;
        edgeless += graph.size > 0 && graph.edge_count() == 0 ? 1 : 0;
    }
    if (empty > 0)
        collection.notes.push_back(message("Graphs without nodes, whose fingerprints are zero: %1.", empty));
    if (edgeless > 0)
        collection.notes.push_back(message("Graphs without edges: %1.", edgeless));
}

} // namespace

Collection open_collection(const std::filesystem::path& path, const ImportOptions& options,
                           const Task& task) {
    const std::string place = path.string();
    if (place.starts_with(sample_prefix))
        return make_sample(std::string_view(place).substr(sample_prefix.size()));
    task.report(message("Reading"), 0);
    const FileSet files(path, task);
    std::vector<std::string> formats;
    for (const Reader& reader : readers()) {
        formats.push_back(reader.title.str());
        const auto keys = reader.find(files);
        if (keys.size() > 1)
            throw Error(place, message("it holds several collections (%1); open one of them", listed(keys)));
        if (keys.empty())
            continue;
        Collection collection = reader.read(files, keys.front(), options, task);
        note_oddities(collection);
        return collection;
    }
    throw Error(place, message("no graphs were found here. Heatprint reads %1", listed(formats)));
}

} // namespace heatprint
