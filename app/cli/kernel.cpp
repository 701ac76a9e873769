#include "app/cli/invocation.h"
#include "engine/features/graph_features.h"

namespace heatprint::cli {
namespace {

class KernelCommand final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "kernel"; }
    [[nodiscard]] std::string help() const override {
        return "Write a graph kernel's Gram matrix: (graphs, graphs)";
    }

    std::vector<Option> options() override {
        return {path_option(paths_),
                {"--method", &options_.name, "Which kernel", names_of<GraphKernel>(), true},
                {"--rounds", &options_.rounds, "Of refinement, for WL and WL-OA (default 5)"},
                {"--raw", &options_.is_raw, "Do not normalise"},
                output_option(output_, "A .npy or .csv file")};
    }

    void run(Invocation& invocation) override {
        check_output(output_, {".npy", ".csv"});
        const api::Context& context = invocation.context();
        api::kernel(invocation.open(paths_), options_, context).save(output_, false, context);
    }

private:
    std::vector<std::string> paths_;
    api::KernelOptions options_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> kernel_command() {
    return std::make_unique<KernelCommand>();
}

} // namespace heatprint::cli
