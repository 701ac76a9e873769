// Graph neural networks, whose input is each node's label or else its degree, one-hot.
#include "engine/graph/target.h"
#include "engine/methods/network_learner.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace heatprint {
namespace {

constexpr int most_codes = 256;

struct Design {
    const char* name;
    Architecture architecture;
    double rate;
    int batch = usual_batch;
    int width = 64;
};

constexpr std::array designs{Design{"1-GNN", Architecture::k_gnn, 0.01},
                             Design{"1-GNN-GCN", Architecture::gcn, 0.001},
                             Design{"GIN", Architecture::gin, 0.01},
                             Design{"GIN-linear", Architecture::linear_gin, 0.001},
                             Design{"1-2-3-GNN", Architecture::sets, 0.001},
                             Design{"P-GNN", Architecture::powerful, 1e-4, 5, 400},
                             Design{"P-GNN-32", Architecture::powerful, 1e-3, 5, 32}};

const Design& design_of(const Recipe& recipe) {
    return *std::ranges::find(designs, recipe.learner, &Design::name);
}

std::shared_ptr<const GraphInput> make_input(const Model& model, const CollectionPtr& collection) {
    const Design& design = design_of(model.recipe);
    GraphInput input{.collection = collection,
                     .architecture = design.architecture,
                     .width = design.width,
                     .code_count =
                         static_cast<int>(std::clamp<float>(model.array("codes", 1, 1)(0, 0), 1, most_codes)),
                     .is_labelled = !model.inputs.empty(),
                     .codes = std::vector(collection->node_count(), -1)};
    for (std::int64_t node = 0; !input.is_labelled && node < collection->node_count(); ++node)
        input.codes[node] = static_cast<int>(std::min<std::int64_t>(
            input.code_count - 1, collection->offsets[node + 1] - collection->offsets[node]));
    for (int code = 0; code < std::min<int>(input.code_count, static_cast<int>(model.inputs.size()));
         ++code) {
        const SignalFunction indicator = bind_signal(model.inputs[code], *collection);
        for (int graph = 0; graph < collection->size(); ++graph) {
            const auto is_it = indicator(collection->graph(graph), {});
            for (std::size_t v = 0; v < is_it.size(); ++v)
                if (is_it[v] != 0)
                    input.codes[collection->first_node[graph] + v] = code;
        }
    }
    return std::make_shared<GraphInput>(std::move(input));
}

class GraphNetworkLearner final : public NetworkLearner {
public:
    GraphNetworkLearner(const RunRequest& request, const Recipe& recipe, const Task& /*task*/)
        : NetworkLearner(request, recipe) {}

private:
    void fit(FoldState& fold, const FoldContext& context) const override {
        const auto& train = fold.split->train;
        Model blank = blank_model(train);
        if (const Column* labels = collection_.node_labels())
            blank.inputs = fit_signals(collection_, {column_signal(labels->name)}, train, most_codes);
        auto codes = static_cast<int>(blank.inputs.size());
        for (const int index : blank.inputs.empty() ? train : std::vector<int>())
            for (int v = 0; v < collection_.graph(index).size; ++v)
                codes = std::max(codes, 1 + collection_.graph(index).degree(v));
        blank.weights["codes"] = {1, 1, static_cast<float>(codes)};
        const Design& design = design_of(recipe_);
        NetworkSetup setup = make_setup(blank, *fold.split, design.batch, context);
        setup.graphs = make_input(blank, request_.collection);
        const auto network = neural_module().make_network(setup);
        run_epochs(*network, blank, design.rate, fold, context);
        test(*network, fold, context.task);
    }
};

/// What the backward pass keeps of one graph.
double graph_bytes(const Graph& graph, const Design& design) {
    const double nodes = graph.size;
    const auto edges = static_cast<double>(graph.edge_count());
    const double row = 4.0 * design.width;
    if (design.architecture == Architecture::powerful)
        return 30 * row * nodes * nodes;
    double bytes = (30 * row + 4 * most_codes) * nodes + 32 * edges;
    if (design.architecture != Architecture::sets)
        return bytes;
    for (int v = 0; v < graph.size; ++v)
        bytes += std::pow(graph.degree(v), 2) / 2 * (14 * row + 32 * edges / nodes);
    return bytes + 14 * row * nodes * nodes / 2 + 32 * edges * nodes;
}

/// For a batch with the largest graph among others of the mean size.
double batch_bytes(const RunRequest& request, const Recipe& recipe) {
    const Design& design = design_of(recipe);
    std::vector<double> bytes;
    for (const int graph : labelled_rows(*request.target))
        bytes.push_back(graph_bytes(request.collection->graph(graph), design));
    const auto batch =
        std::min<double>(recipe.training.batch.value_or(design.batch), static_cast<double>(bytes.size()));
    return range_of(bytes).high + (batch - 1) * spread_of(bytes).mean;
}

std::unique_ptr<Scorer> make_scorer(const Model& model, const CollectionPtr& collection,
                                    const StorePtr& /*store*/, Device device) {
    auto network = neural_module().make_network({.graphs = make_input(model, collection),
                                                 .outputs = model.outputs(),
                                                 .batch = design_of(model.recipe).batch,
                                                 .device = resolve_device(device),
                                                 .threads = thread_count()});
    network->restore(model.weights);
    return network;
}

} // namespace

std::vector<LearnerKind> graph_network_kinds() {
    std::vector<LearnerKind> kinds;
    kinds.reserve(designs.size());
    for (const Design& design : designs)
        kinds.push_back({.name = design.name,
                         .has_epochs = true,
                         .is_neural = true,
                         .prepare = prepare<GraphNetworkLearner>,
                         .scorer = make_scorer,
                         .bytes = batch_bytes});
    return kinds;
}

} // namespace heatprint
