#pragma once

#include "engine/features/histogram/source.h"
#include "engine/methods/archive.h"
#include "engine/methods/resources.h"
#include "engine/methods/scorer.h"

#include <array>
#include <map>
#include <memory>
#include <optional>

namespace heatprint {

// What the engine sees of the neural module. Nothing here includes or links LibTorch.

enum class Architecture : std::uint8_t { k_gnn, gcn, gin, linear_gin, sets, powerful };

/// What a graph neural network reads. It ignores edge weights.
struct GraphInput {
    CollectionPtr collection;
    Architecture architecture;
    std::int64_t width;
    int code_count;
    bool is_labelled;       ///< Otherwise the codes are degrees.
    std::vector<int> codes; ///< For each node of the collection; −1 for none.
    /// Among the training graphs. Where all look alike, batch norm would only magnify rounding errors.
    bool nodes_differ = true;
};

struct NetworkSetup {
    SourcePtr source;                         ///< For the convolutional network.
    std::shared_ptr<const GraphInput> graphs; ///< For the others.
    int outputs = 1;                          ///< The number of classes, or 1 for a number.
    /// For each graph of the collection, its class or standardised number. Only training needs them.
    std::vector<float> targets;
    std::vector<float> class_weights; ///< Empty for equal weights.
    bool learnable = false;
    int batch = 32;
    std::uint64_t seed = 0;
    Device device = Device::cpu;
    int threads = 1;
    /// Set for the layout made for GPUs, with tensors of fixed shape: data of up to this many
    /// bytes stays on the device, and more is streamed. It also runs on a CPU.
    std::optional<std::int64_t> device_bytes;
};

/// One network with its optimiser. Make and use it on one thread.
class Network : public Scorer {
public:
    /// One pass of Adam over the graphs, in their order. Returns the outputs seen on the way.
    virtual Grid<float> train(std::span<const int> graphs, double rate, const Task& task) = 0;
    virtual double loss(const Grid<float>& outputs, std::span<const int> graphs) = 0;

    /// With what has been learnt, if they are learnable.
    [[nodiscard]] virtual Bins bins() const = 0;

    [[nodiscard]] virtual Weights weights() const = 0;
    virtual void restore(const Weights& weights) = 0;
};

struct NeuralModule {
    /// Free bytes on the GPU; 0 if there is none.
    std::int64_t (*gpu_memory)();
    std::int64_t (*gpu_peak)();
    std::unique_ptr<Network> (*make_network)(NetworkSetup setup);
};

/// Loads the module, and with it LibTorch, on first use.
const NeuralModule& neural_module();

/// CUDA for `automatic` if there is a GPU. Throws if CUDA is asked for and there is none.
Device resolve_device(Device wanted);

} // namespace heatprint
