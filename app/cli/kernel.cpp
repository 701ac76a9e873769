#include "app/cli/array_output.h"
#include "app/cli/invocation.h"
#include "engine/features/gram.h"
#include "engine/support/machine.h"

#include <cmath>
#include <memory>
#include <optional>
#include <utility>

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
                {"--method", &kernel_, "Which kernel", names_of<GraphKernel>(), true},
                {"--rounds", &rounds_, "Of refinement, for WL and WL-OA (default 5)"},
                {"--raw", &is_raw_, "Do not normalise"},
                output_option(output_, "A .npy or .csv file")};
    }

    void run(Invocation& invocation) override {
        as_usage([&] { require_within("--rounds", rounds_.value_or(0), 0, max_wl_rounds); });
        check_output(output_, {".npy", ".csv"});
        const CollectionPtr collection = invocation.open(paths_);
        const auto graphs = indices(collection->size());
        if (const double bytes = 4 * std::pow(graphs.size(), 2);
            bytes > 0.8 * static_cast<double>(usable_memory()))
            throw Error(collection->name, message("the matrix would take %1 GB, which is more than there is",
                                                  std::ceil(bytes / 1e9)));
        const Task task = invocation.progress().task();
        std::vector<Grid<float>> whole;
        add_gram(count_features(*collection, graphs,
                                {named<GraphKernel>(kernel_), rounds_.value_or(default_wl_rounds),
                                 collection->node_labels_name(), !is_raw_},
                                task),
                 {}, whole.emplace_back(collection->size(), collection->size(), 0), task);
        write_array(output_, {collection->size(), collection->size()}, graphs, invocation.progress(),
                    [&](std::span<const int>, const Task&) { return std::exchange(whole, {}); });
    }

private:
    std::vector<std::string> paths_;
    std::string kernel_;
    std::optional<int> rounds_;
    bool is_raw_ = false;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> kernel_command() {
    return std::make_unique<KernelCommand>();
}

} // namespace heatprint::cli
