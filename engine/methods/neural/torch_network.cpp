#include "engine/methods/neural/body.h"
#include "engine/methods/neural/lane.h"
#include "engine/methods/neural/tensors.h"

#include <torch/csrc/autograd/autograd.h>

#include <algorithm>
#include <memory>
#include <optional>

namespace heatprint {
namespace {

/// Gives LibTorch's failures a message without a stack trace.
auto translating_errors(auto work) {
    try {
        return work();
    } catch (const c10::OutOfMemoryError&) {
        throw Error(
            message("the GPU ran out of memory; try a smaller batch, fewer bins or points, or the CPU"));
    } catch (const c10::Error& error) {
        throw Error(message("LibTorch failed: %1", error.what_without_backtrace()));
    }
}

std::unique_ptr<Body> make_body(const NetworkSetup& setup, c10::Device device) {
    if (!setup.graphs)
        return conv_net(setup, device);

    switch (setup.graphs->architecture) {
    case Architecture::gin:
        return gin_net(setup, device);
    case Architecture::sets:
        return set_net(setup, device);
    case Architecture::powerful:
        return powerful_net(setup, device);
    default:
        return message_passing_net(setup, device);
    }
}

/// All its state is on the device, the rate and step counts too, so that a step can be captured.
class Adam {
public:
    explicit Adam(std::vector<at::Tensor> parameters)
        : parameters_(std::move(parameters)), rate_(at::zeros({}, parameters_.front().options())) {
        for (const at::Tensor& parameter : parameters_) {
            means_.push_back(at::zeros_like(parameter));
            squares_.push_back(at::zeros_like(parameter));
        }
        steps_.assign(parameters_.size(), at::zeros_like(rate_));
    }

    void set_rate(double rate) { rate_.fill_(rate); }

    void step(std::vector<at::Tensor> gradients) {
        const c10::NoGradGuard no_gradients;
        for (at::Tensor& gradient : gradients)
            gradient = gradient.contiguous();
        steps_.front().add_(1);
        at::_fused_adam_(parameters_, gradients, means_, squares_, {}, steps_, rate_, 0.9, 0.999, 0, 1e-8,
                         false, false);
    }

private:
    std::vector<at::Tensor> parameters_;
    at::Tensor rate_;
    std::vector<at::Tensor> means_;
    std::vector<at::Tensor> squares_;
    std::vector<at::Tensor> steps_; ///< One counter, shared by all.
};

class TorchNetwork final : public Network {
public:
    explicit TorchNetwork(NetworkSetup setup)
        : setup_(std::move(setup)), lane_(setup_.device, setup_.threads),
          body_(make_body(setup_, lane_.device())),
          batch_graphs_({setup_.batch}, at::TensorOptions(lane_.device()).dtype(at::kInt)),
          targets_(to_tensor(setup_.targets, {std::ssize(setup_.targets)})
                       .nan_to_num()
                       .to(lane_.device(), setup_.outputs > 1 ? at::kLong : at::kFloat)),
          step_outputs_(at::empty({setup_.batch, setup_.outputs}, lane_.device())) {
        if (!setup_.class_weights.empty())
            class_weights_ = to_tensor(setup_.class_weights).to(lane_.device());
    }

    Grid<float> train(std::span<const int> graphs, double rate, const Task& task) override {
        return translating_errors([&] {
            if (!adam_)
                adam_ = std::make_unique<Adam>(body_->trainable());
            adam_->set_rate(rate);
            return in_batches(graphs, task, [&](std::span<const int> batch, bool usual) {
                batch_graphs_.put(to_tensor(batch));
                usual ? lane_.repeat([this] { step(); }) : step();
                return step_outputs_.narrow(0, 0, std::ssize(batch));
            });
        });
    }

    Grid<float> outputs(std::span<const int> graphs, const Task& task) override {
        const c10::NoGradGuard no_gradients;
        return translating_errors([&] {
            return in_batches(graphs, task, [&](std::span<const int>, bool) {
                return body_->head(body_->hidden(false), false);
            });
        });
    }

    Grid<float> hidden(std::span<const int> graphs, const Task& task) override {
        const c10::NoGradGuard no_gradients;
        return translating_errors([&] {
            return in_batches(graphs, task, [&](std::span<const int>, bool) { return body_->hidden(false); });
        });
    }

    double loss(const Grid<float>& outputs, std::span<const int> graphs) override {
        return translating_errors([&] {
            const at::Tensor values = to_tensor(outputs.flat(), {outputs.rows(), outputs.columns()});
            return loss_of(values.to(lane_.device()), to_tensor(graphs).to(lane_.device())).item<double>();
        });
    }

    Grid<float> input_gradients(const Grid<float>& histograms, std::span<const float> direction) override {
        return translating_errors([&] { return body_->input_gradients(histograms, direction); });
    }

    [[nodiscard]] Bins bins() const override {
        return translating_errors([&] { return body_->bins(); });
    }
    [[nodiscard]] Weights weights() const override {
        return translating_errors([&] { return body_->parameters.weights(); });
    }
    void restore(const Weights& weights) override {
        translating_errors([&] { body_->parameters.restore(weights); });
    }

private:
    Grid<float> in_batches(std::span<const int> graphs, const Task& task,
                           const std::function<at::Tensor(std::span<const int>, bool)>& run) {
        at::Tensor results;
        for (std::int64_t first = 0; first < std::ssize(graphs); first += setup_.batch) {
            task.yield();
            const auto batch =
                graphs.subspan(first, std::min<std::int64_t>(setup_.batch, std::ssize(graphs) - first));
            const at::Tensor own = run(batch, body_->stage(batch, task));
            if (first == 0)
                results = own.new_empty({std::ssize(graphs), own.size(1)});
            results.narrow(0, first, own.size(0)).copy_(own);
        }
        return graphs.empty() ? Grid<float>() : to_grid(results);
    }

    [[nodiscard]] at::Tensor loss_of(const at::Tensor& outputs, const at::Tensor& graphs) const {
        const at::Tensor truth = targets_.index_select(0, graphs);
        return setup_.outputs > 1 ? at::cross_entropy_loss(outputs, truth, class_weights_)
                                  : at::mse_loss(outputs.squeeze(1), truth);
    }

    void step() {
        const at::Tensor outputs = body_->head(body_->hidden(true), true);
        adam_->step(body_->gradients(loss_of(outputs, batch_graphs_.get())));
        step_outputs_.narrow(0, 0, outputs.size(0)).copy_(outputs.detach());
    }

    NetworkSetup setup_;
    Lane lane_;
    std::unique_ptr<Body> body_;
    std::unique_ptr<Adam> adam_;
    Slot batch_graphs_;
    at::Tensor targets_;
    at::Tensor step_outputs_;
    std::optional<at::Tensor> class_weights_;
};

std::unique_ptr<Network> make_network(NetworkSetup setup) {
    return translating_errors([&] { return std::make_unique<TorchNetwork>(std::move(setup)); });
}

} // namespace

std::vector<at::Tensor> Body::gradients(const at::Tensor& loss) {
    return torch::autograd::grad({loss}, trainable());
}

extern "C" const NeuralModule heatprint_neural_module{free_gpu_memory, peak_gpu_memory, make_network};

} // namespace heatprint
