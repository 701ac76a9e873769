#include "engine/methods/network.h"

#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>

namespace heatprint {

const NeuralModule& neural_module() {
    static const NeuralModule& module = []() -> const NeuralModule& {
        try {
            // Never unloaded: LibTorch's threads outlive any owner.
            const auto* library = new boost::dll::shared_library(
                boost::dll::this_line_location().parent_path() / HEATPRINT_NEURAL_MODULE);
            return library->get<const NeuralModule>("heatprint_neural_module");
        } catch (const std::system_error& error) {
            throw Error(message("the training module could not be loaded (%1)", error.what()));
        }
    }();
    return module;
}

Device resolve_device(Device wanted) {
    if (wanted == Device::cpu)
        return wanted;
    if (neural_module().gpu_memory() > 0)
        return Device::cuda;
    if (wanted == Device::cuda)
        throw Error(
            message("no CUDA device can be used: it takes an NVIDIA driver and the CUDA build of LibTorch"));
    return Device::cpu;
}

} // namespace heatprint
