#include "engine/methods/neural/graph_body.h"

#include "engine/methods/neural/tensors.h"

#include <ATen/CPUGeneratorImpl.h>

namespace heatprint {

GraphBody::GraphBody(const NetworkSetup& setup, c10::Device device)
    : Body(setup, device), input_(*setup.graphs), device_(device),
      random_(at::detail::createCPUGenerator(setup.seed)) {}

bool GraphBody::stage(std::span<const int> graphs, const Task& /*task*/) {
    neighbours_ = pooling_ = {};
    std::vector<float> one_hot;
    for (const int index : graphs) {
        const Graph graph = input_.collection->graph(index);
        const int first = neighbours_.rows();
        pooling_.add_stretch(first, graph.size);
        one_hot.resize(one_hot.size() + std::size_t{1} * graph.size * input_.code_count, 0);
        for (int v = 0; v < graph.size; ++v) {
            neighbours_.add_row(graph.neighbours(v), first);
            if (const int code = input_.codes[graph.first_node + v]; code >= 0)
                one_hot[std::size_t{1} * (first + v) * input_.code_count + code] = 1;
        }
    }
    neighbours_.finish(neighbours_.rows(), device_);
    pooling_.finish(neighbours_.rows(), device_);
    one_hot_ = to_tensor(one_hot, {neighbours_.rows(), input_.code_count}).to(device_);
    return false;
}

void GraphBody::add_mean_layer(const std::string& name, std::int64_t inputs, std::int64_t outputs) {
    parameters.add(name + ".weight", {2 * outputs, inputs}, initial_bound(inputs));
    parameters.add(name + ".bias", {outputs}, initial_bound(inputs));
}

at::Tensor GraphBody::mean_layer(const std::string& name, const at::Tensor& x,
                                 const RowSums& neighbours) const {
    return finish_mean_layer(name, at::linear(x, parameters[name + ".weight"]), neighbours);
}

at::Tensor GraphBody::finish_mean_layer(const std::string& name, const at::Tensor& both,
                                        const RowSums& neighbours) const {
    const auto halves = both.chunk(2, 1);
    return at::elu(halves[0] + neighbours.mean(halves[1]) + parameters[name + ".bias"]);
}

void GraphBody::add_head(std::int64_t inputs, int outputs) {
    parameters.add_linear("head1", inputs, 64);
    parameters.add_linear("head2", 64, 32);
    parameters.add_linear("output", 32, outputs);
}

at::Tensor GraphBody::dense_head(const at::Tensor& x, double dropout) {
    return parameters.linear(
        "output",
        at::elu(parameters.linear("head2", dropped_out(at::elu(parameters.linear("head1", x)), dropout))));
}

at::Tensor GraphBody::dropped_out(const at::Tensor& x, double share) {
    return share == 0 ? x : x * ((at::rand(x.sizes(), random_) >= share) / (1 - share)).to(device_);
}

} // namespace heatprint
