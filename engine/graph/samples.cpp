#include "engine/graph/samples.h"

#include "engine/graph/generators.h"
#include "engine/graph/structure.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <numeric>

namespace heatprint {
namespace {

constexpr std::uint64_t sample_seed = 7;
constexpr int max_sample_graphs = 5'000'000;

CollectionParts with_classes(EdgeList list, const std::vector<std::string_view>& classes) {
    CollectionParts parts{.list = std::move(list), .target = "class"};
    std::vector<std::string_view> labels(parts.size());
    for (int graph = 0; graph < parts.size(); ++graph)
        labels[graph] = classes[graph % classes.size()];
    parts.graph_columns = {categorical_column("class", labels)};
    return parts;
}

// W. W. Zachary, "An information flow model for conflict and fission in small groups", 1977.
CollectionParts karate_club(int /*graphs*/) {
    const std::vector<std::pair<int, std::vector<int>>> friends{
        {0, {1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 17, 19, 21, 31}},
        {1, {2, 3, 7, 13, 17, 19, 21, 30}},
        {2, {3, 7, 8, 9, 13, 27, 28}},
        {3, {7, 12, 13}},
        {4, {6, 10}},
        {5, {6, 10, 16}},
        {6, {16}},
        {8, {30}},
        {23, {25, 27, 29}},
        {24, {25, 27, 31}},
        {26, {29}},
        {31, {25, 28}},
        {32, {2, 8, 14, 15, 18, 20, 22, 23, 29, 30, 31}},
        {33, {8, 9, 13, 14, 15, 18, 19, 20, 22, 23, 26, 27, 28, 29, 30, 31, 32}}};
    std::vector<Edge> edges;
    for (const auto& [member, others] : friends)
        for (const int other : others)
            edges.push_back({member, other});
    EdgeList list;
    list.add_graph(34, edges);

    std::vector<std::string_view> clubs(34, "Officer");
    for (const int member : {0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 16, 17, 19, 21})
        clubs[member] = "Mr. Hi";
    return {.list = std::move(list), .node_columns = {categorical_column("club", clubs)}};
}

CollectionParts network_models(int graphs) {
    Random random(sample_seed);
    EdgeList list;
    for (int graph = 0; graph < graphs; ++graph) {
        const int nodes = std::uniform_int_distribution(30, 60)(random);
        const double p = 4.0 / (nodes - 1); // Every model has a mean degree near 4.
        const int model = graph % 4;
        list.add_graph(nodes, model == 0   ? block_model(nodes, 3, 2.7 * p, 0.2 * p, random)
                              : model == 1 ? preferential_attachment(nodes, 2, random)
                              : model == 2 ? block_model(nodes, 1, p, p, random)
                                           : small_world(nodes, 2, 0.3, random));
    }
    return with_classes(std::move(list), {"communities", "hubs", "random", "small world"});
}

CollectionParts planted_motifs(int graphs) {
    const std::vector<Edge> house{{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 4}, {1, 4}};
    const std::vector<Edge> ring{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}};
    Random random(sample_seed);
    EdgeList list;
    std::vector<std::string_view> parts;
    for (int graph = 0; graph < graphs; ++graph) {
        const int trunk = std::uniform_int_distribution(10, 28)(random);
        auto edges = random_tree(trunk, random);
        for (const auto [u, v] : graph % 2 == 0 ? house : ring)
            edges.push_back({trunk + u, trunk + v});
        edges.push_back({std::uniform_int_distribution(0, trunk - 1)(random), trunk + 2});
        list.add_graph(trunk + 5, edges);
        parts.insert(parts.end(), trunk, "tree");
        parts.insert(parts.end(), 5, "motif");
    }
    CollectionParts motifs = with_classes(std::move(list), {"house", "ring"});
    motifs.node_columns = {categorical_column("part", parts)};
    return motifs;
}

CollectionParts regular_graphs(int graphs) {
    constexpr int nodes = 14;
    Random random(sample_seed);
    EdgeList list;
    for (int graph = 0; graph < graphs; ++graph)
        list.add_graph(nodes, random_regular(nodes, 6, random));

    const Collection collection = simplify(list);
    Column counts{.name = "triangles"};
    for (int graph = 0; graph < graphs; ++graph) {
        const auto through = triangles(collection.graph(graph));
        counts.values.push_back(std::accumulate(through.begin(), through.end(), 0.0) / 3);
    }
    return {.list = std::move(list), .graph_columns = {counts}, .target = counts.name};
}

} // namespace

std::vector<Sample> samples() {
    return {{"karate", message("Karate club"),
             message("Zachary's 34 club members. Click one and watch the heat spread."), 1, karate_club},
            {"motifs", message("Planted motifs"),
             message("Trees that hide a house or a ring. Find the nodes that give them away."), 300,
             planted_motifs},
            {"networks", message("Network models"),
             message("Communities, hubs, small worlds and chance, all of one size and density."), 400,
             network_models},
            {"regular", message("Regular graphs"),
             message("Every node has six neighbours. Predict the number of triangles."), 500,
             regular_graphs}};
}

Collection make_sample(std::string_view name, const ImportOptions& options) {
    return build_collection(sample_parts(name), options);
}

CollectionParts sample_parts(std::string_view name) {
    const auto parts = split(name, ":");
    std::vector<std::string> keys;
    for (const Sample& sample : samples()) {
        keys.push_back(sample.key);
        if (sample.key != parts[0])
            continue;
        const std::int64_t graphs = parts.size() > 1 ? parse_integer(parts[1]).value_or(0) : sample.graphs;
        if (graphs < 1 || graphs > max_sample_graphs)
            throw Error(
                message("a sample has from 1 to %1 graphs, not %2", max_sample_graphs, in_quotes(parts[1])));

        CollectionParts made = sample.make(static_cast<int>(graphs));
        made.name = sample.title.str();
        made.notes_merged_edges = false;
        return made;
    }
    throw Error(message("there is no sample %1, only %2", in_quotes(parts[0]), listed(keys)));
}

} // namespace heatprint
