#include "app/cli/invocation.h"

namespace heatprint::cli {
namespace {

class Nodes final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "nodes"; }
    [[nodiscard]] std::string help() const override {
        return "Write node fingerprints: (nodes, channels, points)";
    }

    std::vector<Option> options() override {
        return options_of(options_) +
               std::vector<Option>{path_option(paths_),
                                   {"--graph", &graph_, "Only this graph, counting from 0 (default: all)"},
                                   output_option(output_, "A .npy file")};
    }

    void run(Invocation& invocation) override {
        check_output(output_, {".npy"});
        const api::Context& context = invocation.context();
        api::node_fingerprints(invocation.open(paths_), options_, graph_, context)
            .save(output_, false, context);
    }

private:
    std::vector<std::string> paths_;
    api::FingerprintOptions options_;
    std::optional<int> graph_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> nodes_command() {
    return std::make_unique<Nodes>();
}

} // namespace heatprint::cli
