#include "engine/graph/random_graphs.h"

#include "engine/graph/edge_list.h"
#include "engine/graph/structure.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <boost/scope/scope_exit.hpp>
#include <igraph/igraph.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <random>
#include <utility>

namespace heatprint {
namespace {

constexpr bool is_directed = false;

void fields(auto field, auto& spec) {
    field("graphs", spec.graphs);
    field("nodes", spec.nodes);
    field("poisson", spec.poisson);
    field("degree", spec.degree);
    field("blocks", spec.blocks);
    field("mixing", spec.mixing);
    field("rewiring", spec.rewiring);
    field("cliques", spec.cliques);
    field("standardised", spec.standardised);
    field("seed", spec.seed);
}

/// Edges that a small block has no room for go between blocks, which keeps the mean degree.
igraph_error_t block_game(igraph_t* graph, int nodes, double degree, const GeneratorSpec& spec) {
    const int blocks = std::min(spec.blocks, nodes);
    std::vector<igraph_int_t> sizes(blocks);
    double within = 0;
    for (int block = 0; block < blocks; ++block) {
        sizes[block] = (nodes + block) / blocks;
        within += static_cast<double>(sizes[block] * (sizes[block] - 1)) / nodes;
    }
    const double inside = std::min(within, degree * (blocks == 1 ? 1 : 1 - spec.mixing));
    std::vector chances(std::size_t{1} * blocks * blocks,
                        std::min(1.0, (degree - inside) / std::max(1e-9, nodes - 1 - within)));
    for (int block = 0; block < blocks; ++block)
        chances[std::size_t{1} * block * (blocks + 1)] = inside / std::max(1e-9, within);
    const igraph_matrix_t matrix = igraph_matrix_view(chances.data(), blocks, blocks);
    const igraph_vector_int_t counts = igraph_vector_int_view(sizes.data(), blocks);
    return igraph_sbm_game(graph, &matrix, &counts, is_directed, IGRAPH_SIMPLE_SW);
}

igraph_error_t play(igraph_t* graph, GraphModel model, int nodes, const GeneratorSpec& spec) {
    const double degree = std::min(spec.degree, nodes - 1.0);
    const igraph_int_t whole = std::lround(degree);
    switch (model) {
    case GraphModel::regular:
        return igraph_k_regular_game(graph, nodes + nodes * whole % 2, whole, is_directed, false);
    case GraphModel::erdos_renyi:
        return igraph_erdos_renyi_game_gnp(graph, nodes, degree / std::max(1, nodes - 1), is_directed,
                                           IGRAPH_SIMPLE_SW, false);
    case GraphModel::block:
        return block_game(graph, nodes, degree, spec);
    case GraphModel::small_world:
        return igraph_watts_strogatz_game(graph, 1, nodes, whole / 2, spec.rewiring, IGRAPH_SIMPLE_SW);
    case GraphModel::preferential:
        break;
    }
    return igraph_barabasi_game(graph, nodes, 1, whole / 2, nullptr, true, 1, is_directed,
                                IGRAPH_BARABASI_PSUMTREE, nullptr);
}

/// Each graph has a random generator of its own, since all threads share the state of igraph's default one.
std::pair<int, std::vector<Edge>> draw(const GeneratorSpec& spec, std::int64_t index) {
    std::mt19937_64 random(mix(spec.seed, index));
    const int nodes = spec.poisson ? std::max(2, std::poisson_distribution(spec.nodes)(random)) : spec.nodes;
    igraph_set_error_handler(igraph_error_handler_ignore);
    igraph_set_warning_handler(igraph_warning_handler_ignore);
    igraph_rng_t own;
    if (igraph_rng_init(&own, &igraph_rngtype_pcg32) != IGRAPH_SUCCESS)
        throw std::bad_alloc();
    const boost::scope::scope_exit restore([&own, usual = igraph_rng_set_default(&own)] {
        igraph_rng_set_default(usual);
        igraph_rng_destroy(&own);
    });
    igraph_rng_seed(&own, random());
    igraph_t graph;
    if (const igraph_error_t code = play(&graph, spec.models[index % spec.models.size()], nodes, spec);
        code != IGRAPH_SUCCESS)
        throw Error(message("the graphs could not be generated (%1)", igraph_strerror(code)));
    const boost::scope::scope_exit destroy([&] { igraph_destroy(&graph); });
    std::vector<Edge> edges(igraph_ecount(&graph));
    for (igraph_int_t edge = 0; edge < std::ssize(edges); ++edge)
        edges[edge] = {static_cast<int>(IGRAPH_FROM(&graph, edge)),
                       static_cast<int>(IGRAPH_TO(&graph, edge))};
    return {static_cast<int>(igraph_vcount(&graph)), edges};
}

/// The cliques of `size` nodes among the ascending `candidates`.
double count_cliques(const Graph& graph, std::span<const int> candidates, int size, const Task& task) {
    if (size == 1)
        return static_cast<double>(candidates.size());
    task.check();
    double count = 0;
    std::vector<int> common;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        common.clear();
        std::ranges::copy_if(graph.neighbours(candidates[i]), std::back_inserter(common), [&](int u) {
            return u < candidates[i] && std::ranges::binary_search(candidates.first(i), u);
        });
        count += count_cliques(graph, common, size - 1, task);
    }
    return count;
}

Column clique_column(const Collection& collection, const GeneratorSpec& spec, const Task& task) {
    Column counts{.name = std::format("{}-cliques", spec.cliques),
                  .values = std::vector<double>(collection.size())};
    parallel_for(collection.size(), task, message("Counting cliques"), [&](std::int64_t index) {
        const Graph graph = collection.graph(index);
        if (spec.cliques == 3)
            for (const double through : triangles(graph))
                counts.values[index] += through;
        counts.values[index] = spec.cliques == 3
                                   ? counts.values[index] / 3
                                   : count_cliques(graph, indices(graph.size), spec.cliques, task);
    });
    if (const Spread spread = spread_of(counts.values); spec.standardised && spread.deviation > 0)
        for (double& count : counts.values)
            count = (count - spread.mean) / spread.deviation;
    return counts;
}

std::string model_list(const GeneratorSpec& spec) {
    std::string text;
    for (const GraphModel model : spec.models)
        text += (text.empty() ? "" : "+") + name_of(model);
    return text;
}

} // namespace

std::string generator_path(const GeneratorSpec& spec) {
    std::string path = std::string(generator_prefix) + model_list(spec);
    fields([&](const char* name,
               auto value) { path += std::format(":{}={}", name, static_cast<double>(value)); },
           spec);
    return path;
}

GeneratorSpec parse_generator(std::string_view text) {
    const auto parts = split(text, ":");
    GeneratorSpec spec;
    for (const std::string_view model : split(parts[0], "+,"))
        spec.models.push_back(named<GraphModel>(std::string(model)));
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const auto sides = split(part, "=");
        const double number = sides.size() == 2 ? parse_number(sides[1]).value_or(missing) : missing;
        bool is_taken = false;
        fields(
            [&]<class T>(const char* name, T& value) {
                if (sides[0] == name && std::abs(number) < 2e9)
                    is_taken = static_cast<double>(value = static_cast<T>(number)) == number;
            },
            spec);
        if (!is_taken)
            throw Error(message("%1 is not a setting of the generator, such as nodes=30", in_quotes(part)));
    }
    return spec;
}

void validate(const GeneratorSpec& spec) {
    require_within("models", static_cast<double>(spec.models.size()), 1, 100);
    require_within("graphs", spec.graphs, 1, 5e6);
    require_within("nodes", spec.nodes, 2, std::floor(1e8 / spec.graphs));
    require_within("degree", spec.degree, 0,
                   std::min(spec.nodes - 1.0, std::floor(1e9 / spec.graphs / spec.nodes)));
    require_within("blocks", spec.blocks, 1, 1000);
    require_within("mixing", spec.mixing, 0, 1);
    require_within("rewiring", spec.rewiring, 0, 1);
    if (spec.cliques != 0)
        require_within("cliques", spec.cliques, 3, 5);
    for (const GraphModel model : spec.models) {
        if (model == GraphModel::regular && (spec.degree != std::round(spec.degree) ||
                                             (!spec.poisson && std::fmod(spec.degree * spec.nodes, 2) != 0)))
            throw Error(message("no regular graph has %1 nodes of degree %2", spec.nodes, spec.degree));
        if (model >= GraphModel::small_world && std::fmod(spec.degree, 2) != 0)
            throw Error(message("%1 needs an even degree", name_of(model)));
    }
}

Collection generate(const GeneratorSpec& spec, const Task& task) {
    return build_collection(generated_parts(spec, task), {}, task);
}

CollectionParts generated_parts(const GeneratorSpec& spec, const Task& task) {
    validate(spec);
    std::vector<std::pair<int, std::vector<Edge>>> drawn(spec.graphs);
    parallel_for(spec.graphs, task, message("Generating"),
                 [&](std::int64_t index) { drawn[index] = draw(spec, index); });

    CollectionParts parts{.name = model_list(spec), .notes_merged_edges = false};
    for (auto& [nodes, edges] : drawn)
        parts.list.add_graph(nodes, std::exchange(edges, {}));

    if (spec.models.size() > 1) {
        std::vector<std::string_view> labels(spec.graphs);
        for (std::size_t index = 0; index < labels.size(); ++index)
            labels[index] =
                spellings<GraphModel>[static_cast<std::size_t>(spec.models[index % spec.models.size()])];
        parts.graph_columns = {categorical_column("model", labels)};
    } else if (spec.cliques > 0) {
        parts.graph_columns = {clique_column(simplify(parts.list, task), spec, task)};
    }
    parts.target = parts.graph_columns.empty() ? "" : parts.graph_columns.front().name;
    return parts;
}

} // namespace heatprint
