#include "tests/support/fixtures.h"

#include "engine/graph/generators.h"
#include "engine/graph/samples.h"
#include "engine/io/reader.h"
#include "engine/support/numbers.h"

#include <archive.h>
#include <archive_entry.h>

#include <format>
#include <fstream>

namespace heatprint::test {

namespace fs = std::filesystem;

Scratch::Scratch()
    : path_(fs::temp_directory_path() / ("heatprint test " + std::to_string(std::random_device()()))) {
    fs::create_directories(path_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return *this / name;
}

std::string Scratch::write_toy() const {
    write("TOY/TOY_A.txt", "1, 2\n2, 1\n2, 3\n3, 2\n1, 3\n3, 1\n4, 5\n5, 4\n");
    write("TOY/TOY_graph_indicator.txt", "1\n1\n1\n2\n2\n");
    write("TOY/TOY_graph_labels.txt", "1\n-1\n");
    return *this / "TOY";
}

std::string source_path(const std::string& name) {
    return (fs::path(HEATPRINT_SOURCE_DIR) / name).lexically_normal().string();
}

std::string data_path(const std::string& name) {
    const char* folder = std::getenv("HEATPRINT_DATA");
    const fs::path path = fs::path(folder != nullptr ? folder : source_path("../shared/data")) / name;
    return fs::exists(path) ? path.string() : std::string();
}

std::string packed(const std::string& extension, const std::map<std::string, std::string>& files) {
    const Scratch scratch;
    archive* writer = archive_write_new();
    if (extension == ".gz") {
        archive_write_set_format_raw(writer);
        archive_write_add_filter_gzip(writer);
    } else {
        archive_write_set_format_filter_by_ext(writer, extension.c_str());
    }
    archive_write_open_filename(writer, (scratch / "packed").c_str());
    for (const auto& [name, bytes] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(bytes));
        archive_write_header(writer, entry);
        archive_write_data(writer, bytes.data(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return read_file(scratch / "packed");
}

Shape complete_graph(int nodes) {
    Random unused;
    return {nodes, block_model(nodes, 1, 1, 1, unused)};
}

Shape path_graph(int nodes) {
    Shape shape{nodes};
    for (int v = 1; v < nodes; ++v)
        shape.edges.push_back({v - 1, v});
    return shape;
}

Shape cycle_graph(int nodes) {
    Shape shape = path_graph(nodes);
    shape.edges.push_back({0, nodes - 1});
    return shape;
}

Shape star_graph(int nodes) {
    Shape shape{nodes};
    for (int v = 1; v < nodes; ++v)
        shape.edges.push_back({0, v});
    return shape;
}

Shape torus_graph(int side) {
    Shape shape{side * side};
    for (int v = 0; v < shape.nodes; ++v) {
        shape.edges.push_back({v, v / side * side + (v + 1) % side});
        shape.edges.push_back({v, (v + side) % shape.nodes});
    }
    return shape;
}

Shape disjoint_union(const std::vector<Shape>& shapes) {
    Shape whole{0};
    for (const Shape& shape : shapes) {
        for (const auto& [v, u] : shape.edges)
            whole.edges.push_back({whole.nodes + v, whole.nodes + u});
        whole.nodes += shape.nodes;
    }
    return whole;
}

CollectionPtr collect(const std::vector<Shape>& shapes, bool weighted) {
    EdgeList list;
    for (const Shape& shape : shapes)
        list.add_graph(shape.nodes, shape.edges);
    for (Random random(1); weighted && list.weights.size() < list.edges.size();)
        list.weights.push_back(std::lognormal_distribution<double>()(random));
    return std::make_shared<Collection>(build_collection({.list = std::move(list)}));
}

CollectionPtr collect(const std::vector<Shape>& shapes, std::vector<Column> node_columns,
                      std::vector<Column> graph_columns, const ImportOptions& options) {
    CollectionParts parts{.graph_columns = std::move(graph_columns), .node_columns = std::move(node_columns)};
    for (const Shape& shape : shapes)
        parts.list.add_graph(shape.nodes, shape.edges);
    return std::make_shared<Collection>(build_collection(std::move(parts), options));
}

CollectionPtr awkward_graphs(bool weighted) {
    Random random(1);
    EdgeList list;
    for (const Shape& shape :
         {Shape{1}, Shape{4}, path_graph(2), Shape{7, {{0, 1}, {1, 2}, {0, 2}, {4, 5}}}, cycle_graph(12),
          star_graph(140), complete_graph(9), path_graph(70), Shape{40, block_model(40, 2, 0.15, 0, random)},
          Shape{33, preferential_attachment(33, 2, random)}, Shape{16, random_regular(16, 4, random)}})
        list.add_graph(shape.nodes, shape.edges);
    while (weighted && list.weights.size() < list.edges.size())
        list.weights.push_back(std::lognormal_distribution<double>()(random));
    return std::make_shared<Collection>(build_collection({.list = std::move(list)}));
}

CollectionPtr renumbered(const Collection& collection, std::uint64_t seed) {
    EdgeList list;
    for (int index = 0; index < collection.size(); ++index) {
        const Graph graph = collection.graph(index);
        const auto order = shuffled(indices(graph.size), mix(seed, index));
        std::vector<Edge> edges;
        for (int v = 0; v < graph.size; ++v)
            for (const int u : graph.neighbours(v))
                edges.push_back({order[v], order[u]});
        list.add_graph(graph.size, edges);
    }
    list.weights = collection.weights;
    return std::make_shared<Collection>(build_collection({.list = std::move(list)}));
}

CollectionPtr sample(std::string_view name) {
    return std::make_shared<Collection>(make_sample(name));
}

Collection read_files(std::map<std::string, std::string> files, const ImportOptions& options) {
    return read_collection(FileSet(std::move(files)), options);
}

std::string outline(const Collection& collection) {
    std::string text;
    for (int index = 0; index < collection.size(); ++index) {
        const Graph graph = collection.graph(index);
        text += std::format("{}{}:", index > 0 ? " | " : "", graph.size);
        for (int v = 0; v < graph.size; ++v)
            for (std::int64_t slot = graph.offsets[v]; slot < graph.offsets[v + 1]; ++slot)
                if (const int u = graph.targets[slot]; v < u)
                    text += std::format(
                        " {}-{}{}", collection.node_name(graph, v), collection.node_name(graph, u),
                        graph.weight(slot) == 1 ? "" : std::format("*{}", graph.weight(slot)));
    }
    return text;
}

std::string failure_of(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

} // namespace heatprint::test
