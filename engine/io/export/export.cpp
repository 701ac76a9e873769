#include "engine/io/export/export.h"

#include "engine/io/writers.h"
#include "engine/support/text.h"

namespace heatprint {

ExportFormat export_format_of(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension.empty() ? ExportFormat::tu : named<ExportFormat>(extension.substr(1));
}

void ExportJob::for_each_edge(const Graph& graph, const std::function<void(int, int, std::int64_t)>& visit) {
    for (int v = 0; v < graph.size; ++v)
        for (std::int64_t slot = graph.offsets[v]; slot < graph.offsets[v + 1]; ++slot)
            if (v < graph.targets[slot])
                visit(v, graph.targets[slot], slot);
}

std::string cell_text(const Column& column, std::int64_t row) {
    return column.is_categorical() ? column.text(row) : number_text(column.values[row]);
}

std::vector<Message> export_graphs(const ExportJob& job, ExportFormat format,
                                   const std::filesystem::path& path) {
    if (job.graphs.empty())
        throw Error(message("there is no graph to export"));
    std::vector<Message> lost;
    if (format == ExportFormat::tu)
        lost = write_tu(job, path);
    else
        write_file(path, [&](std::ostream& out) {
            lost = std::array{write_graphml, write_node_link, write_edge_table,
                              write_graph6}[static_cast<int>(format) - 1](job, out);
        });
    if (lost.empty())
        return {};
    Message all = lost.size() > 12 ? Message("…") : lost.back();
    for (auto i = std::min<std::ptrdiff_t>(12, std::ssize(lost) - 1); i-- > 0;)
        all = message("%1, %2", lost[i], all);
    return {message("This format has no place for: %1.", all)};
}

} // namespace heatprint
