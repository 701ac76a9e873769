// Graph neural networks, whose input is each node's label or else its degree, one-hot.
#include "engine/features/node_labeller.h"
#include "engine/graph/target.h"
#include "engine/methods/network_training.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace heatprint {
namespace {

constexpr int max_codes = 256;

struct Design {
    const char* name;
    Architecture architecture;
    double rate;
    int batch = default_batch;
    int width = 64;
};

constexpr std::array designs{Design{"1-GNN", Architecture::k_gnn, 0.01},
                             Design{"1-GNN-GCN", Architecture::gcn, 0.001},
                             Design{"GIN", Architecture::gin, 0.01},
                             Design{"GIN-linear", Architecture::linear_gin, 0.001},
                             Design{"1-2-3-GNN", Architecture::sets, 0.001},
                             Design{"P-GNN", Architecture::powerful, 1e-4, 5, 400},
                             Design{"P-GNN-32", Architecture::powerful, 1e-3, 5, 32}};

const Design& design_of(const Method& method) {
    return *std::ranges::find(designs, method.learner().name(), &Design::name);
}

/// How nodes become one-hot codes.
struct NodeCoding {
    std::vector<std::uint64_t> labels; ///< The label of each code; empty if the codes are degrees.
    int code_count = 1;
};

/// The commonest labels, or without any the degrees up to the largest.
NodeCoding fit_coding(const Collection& collection, const std::vector<std::string>& columns,
                      std::span<const int> graphs) {
    const NodeLabeller labeller(collection, columns);
    std::map<std::uint64_t, std::int64_t> counts;
    int max_degree = 0;
    for (const int index : graphs) {
        const Graph graph = collection.graph(index);
        for (const std::uint64_t label : labeller.labels(graph))
            if (label != 0)
                ++counts[label];
        for (int v = 0; v < graph.size; ++v)
            max_degree = std::max(max_degree, graph.degree(v));
    }
    if (counts.empty())
        return {.code_count = std::min(max_degree + 1, max_codes)};

    NodeCoding coding;
    for (const auto& [label, count] : counts)
        coding.labels.push_back(label);
    std::ranges::stable_sort(coding.labels, std::greater(),
                             [&](std::uint64_t label) { return counts[label]; });
    coding.code_count = std::min(static_cast<int>(coding.labels.size()), max_codes);
    coding.labels.resize(coding.code_count);
    return coding;
}

GraphInput make_input(const Model& model, const NodeCoding& coding, const CollectionPtr& collection) {
    const Design& design = design_of(model.method);
    GraphInput input{.collection = collection,
                     .architecture = design.architecture,
                     .width = design.width,
                     .code_count = coding.code_count,
                     .is_labelled = !coding.labels.empty()};

    std::unordered_map<std::uint64_t, int> code_of;
    for (int code = 0; code < std::ssize(coding.labels); ++code)
        code_of[coding.labels[code]] = code;

    const NodeLabeller labeller(*collection, model.features.label_columns);
    input.codes.reserve(collection->node_count());
    for (int index = 0; index < collection->size(); ++index) {
        const Graph graph = collection->graph(index);
        const auto labels = labeller.labels(graph);
        for (int v = 0; v < graph.size; ++v) {
            if (!input.is_labelled)
                input.codes.push_back(std::min(graph.degree(v), coding.code_count - 1));
            else
                input.codes.push_back(code_of.contains(labels[v]) ? code_of[labels[v]] : -1);
        }
    }
    return input;
}

bool nodes_differ(const GraphInput& input, std::span<const int> graphs) {
    std::optional<std::pair<int, int>> first;
    for (const int index : graphs) {
        const Graph graph = input.collection->graph(index);
        for (int v = 0; v < graph.size; ++v) {
            const std::pair look(input.codes[graph.first_node + v], graph.degree(v));
            if (first && look != *first)
                return true;
            first = look;
        }
    }
    return false;
}

struct FittedGraphNetwork final : Fitted {
    NodeCoding coding;
    Weights weights;

    FittedGraphNetwork(NodeCoding node_coding, Weights trained)
        : coding(std::move(node_coding)), weights(std::move(trained)) {}

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Model& model, const FeatureCache& cache,
                                                 const Resources& resources) const override {
        auto network = neural_module().make_network(
            {.graphs = std::make_shared<GraphInput>(make_input(model, coding, cache.collection())),
             .outputs = model.outputs(),
             .batch = static_cast<int>(model.method.learner().get(batch_setting)),
             .device = resolve_device(resources.device),
             .threads = resources.threads});
        network->restore(weights);
        return network;
    }

    void write(Archive& archive) const override {
        archive.arrays = weights;
        archive.key_lists["labels"] = coding.labels;
        archive.numbers["codes"] = coding.code_count;
    }
};

FittedPtr read_network(const Archive& archive, const Model& /*model*/) {
    const NodeCoding coding{archive.keys("labels"),
                            static_cast<int>(archive.number("codes", {1, max_codes}))};
    require_fitting(std::ssize(coding.labels) <= coding.code_count, "labels");
    return std::make_shared<FittedGraphNetwork>(coding, archive.arrays);
}

Model fit_network(Model model, const TrainingSet& data, const FitContext& context) {
    model.features = fit_labels(context.collection(), data.train(), max_codes);
    const NodeCoding coding = fit_coding(context.collection(), model.features.label_columns, data.train());
    GraphInput input = make_input(model, coding, context.cache.collection());
    input.nodes_differ = nodes_differ(input, data.train());

    NetworkSetup setup = training_setup(model, data, context);
    setup.graphs = std::make_shared<GraphInput>(std::move(input));
    const auto snapshot = [&](const Network& network) {
        Model now = model;
        now.fitted = std::make_shared<FittedGraphNetwork>(coding, network.weights());
        return now;
    };
    const double rate = model.method.learner().get(rate_setting);
    return run_epochs(*neural_module().make_network(setup), model, rate, snapshot, data, context);
}

/// What the backward pass keeps of one graph.
double graph_bytes(const Graph& graph, const Design& design) {
    const double nodes = graph.size;
    const auto edges = static_cast<double>(graph.edge_count());
    const double row = 4.0 * design.width;
    if (design.architecture == Architecture::powerful)
        return 30 * row * nodes * nodes;

    double bytes = (30 * row + 4 * max_codes) * nodes + 32 * edges;
    if (design.architecture != Architecture::sets)
        return bytes;

    for (int v = 0; v < graph.size; ++v)
        bytes += std::pow(graph.degree(v), 2) / 2 * (14 * row + 32 * edges / nodes);
    return bytes + 14 * row * nodes * nodes / 2 + 32 * edges * nodes;
}

/// For a batch with the largest graph among others of the mean size.
double batch_bytes(const Method& method, const Collection& collection, const Column& target) {
    std::vector<double> bytes;
    for (const int graph : labelled_rows(target))
        bytes.push_back(graph_bytes(collection.graph(graph), design_of(method)));

    const double batch = std::min(method.learner().get(batch_setting), static_cast<double>(bytes.size()));
    return range_of(bytes).high + (batch - 1) * spread_of(bytes).mean;
}

} // namespace

std::vector<LearnerKind> graph_network_kinds() {
    std::vector<LearnerKind> kinds;
    kinds.reserve(designs.size());
    for (const Design& design : designs)
        kinds.push_back({.name = design.name,
                         .parameters = network_parameters(design.batch, design.rate),
                         .needs_validation = true,
                         .reads_labels = true,
                         .is_neural = true,
                         .fit = fit_network,
                         .read = read_network,
                         .bytes = batch_bytes});
    return kinds;
}

} // namespace heatprint
