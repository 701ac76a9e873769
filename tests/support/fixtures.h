#pragma once

#include "engine/graph/builder.h"

#include <filesystem>
#include <map>

namespace heatprint::test {

/// A folder that is removed with the object.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::string operator/(const std::string& name) const { return (path_ / name).string(); }
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view bytes) const;
    /// A triangle and a path of two nodes, labelled 1 and −1, as the TUDataset "TOY". Returns its folder.
    std::string write_toy() const;

private:
    std::filesystem::path path_;
};

/// A path in the public data sets, which are not part of the project; empty if it is absent.
/// HEATPRINT_DATA names their folder.
std::string data_path(const std::string& name);
/// A file of the project's own.
std::string source_path(const std::string& name);

/// The bytes of an archive such as ".zip" or ".tar.xz", or with ".gz" of one compressed file.
std::string packed(const std::string& extension, const std::map<std::string, std::string>& files);

struct Shape {
    int nodes;
    std::vector<Edge> edges;
};

Shape complete_graph(int nodes);
Shape cycle_graph(int nodes);
Shape path_graph(int nodes);
Shape star_graph(int nodes);
/// A square grid whose opposite sides are joined.
Shape torus_graph(int side);
/// One graph, with the shapes as its components.
Shape disjoint_union(const std::vector<Shape>& shapes);
/// The `weighted` get seeded log-normal weights.
CollectionPtr collect(const std::vector<Shape>& shapes, bool weighted = false);
/// The shapes with columns, which get their roles as on import.
CollectionPtr collect(const std::vector<Shape>& shapes, std::vector<Column> node_columns,
                      std::vector<Column> graph_columns, const ImportOptions& options = {});
/// Seeded graphs of many kinds, with one node, no edges, isolated nodes and several components among them.
CollectionPtr awkward_graphs(bool weighted = false);
/// The same graphs with their nodes in another order.
CollectionPtr renumbered(const Collection& collection, std::uint64_t seed);
CollectionPtr sample(std::string_view name);

/// Files that exist in memory only.
Collection read_files(std::map<std::string, std::string> files, const ImportOptions& options = {});
/// Graphs between bars, as "nodes: edges", each edge by its ends' names and any weight: "3: a-b b-c*2".
std::string outline(const Collection& collection);

/// What `work` says when it throws; empty if it does not.
std::string failure_of(const std::function<void()>& work);

} // namespace heatprint::test
