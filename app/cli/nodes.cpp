#include "app/cli/array_output.h"
#include "app/cli/invocation.h"
#include "engine/analysis/signature.h"

#include <memory>
#include <optional>

namespace heatprint::cli {
namespace {

class Nodes final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "nodes"; }
    [[nodiscard]] std::string help() const override {
        return "Write node fingerprints: (nodes, channels, points)";
    }
    std::vector<Option> options() override {
        return fingerprint_.options() +
               std::vector<Option>{path_option(paths_),
                                   {"--graph", &graph_, "Only this graph, counting from 0 (default: all)"},
                                   output_option(output_, "A .npy file")};
    }

    void run(Invocation& invocation) override {
        const FingerprintSpec spec = fingerprint_.spec();
        if (const Message obstacle = no_node_values(spec); !obstacle.empty())
            throw UsageError(obstacle);
        check_output(output_, {".npy"});
        const CollectionPtr collection = invocation.open(paths_);
        auto graphs = indices(collection->size());
        const FingerprintPtr fingerprint = fit_fingerprint(collection, spec, graphs);
        std::int64_t nodes = collection->node_count();
        if (graph_) {
            check_graph_number(*collection, *graph_);
            graphs = {*graph_};
            nodes = collection->graph(*graph_).size;
        }
        invocation.progress().note(inexactness(*fingerprint, graphs, false));
        write_array(
            output_, {nodes, std::ssize(fingerprint->channels()), fingerprint->points()}, graphs,
            invocation.progress(),
            [&](std::span<const int> some, const Task& task) {
                std::vector<Grid<float>> parts(some.size());
                for_each_graph(*collection, some, task, message("Fingerprints"),
                               [&](std::int64_t i, const Task& inner) {
                                   parts[i] = fingerprint->nodes(collection->graph(some[i]), inner);
                               });
                return parts;
            },
            collection->has_large_graph());
    }

private:
    std::vector<std::string> paths_;
    FingerprintOptions fingerprint_;
    std::optional<int> graph_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> nodes_command() {
    return std::make_unique<Nodes>();
}

} // namespace heatprint::cli
