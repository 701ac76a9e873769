#include "app/cli/invocation.h"

namespace heatprint::cli {
namespace {

class Distances final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "distances"; }
    [[nodiscard]] std::string help() const override {
        return "Write the distance between every two graphs: (graphs, graphs)";
    }

    std::vector<Option> options() override {
        return options_of(options_.signature, model_) +
               std::vector<Option>{path_option(paths_),
                                   {"--to", &others_, "The columns are this file's graphs instead"},
                                   {"--lower-bound", &options_.is_lower_bound,
                                    "NetLSD's lower bound on the Gromov-Wasserstein distance"},
                                   output_option(output_, "A .npy or .csv file")};
    }

    void run(Invocation& invocation) override {
        check_output(output_, {".npy", ".csv"});
        options_.signature.model = invocation.load_model(model_);
        const api::Graphs graphs = invocation.open(paths_, options_.signature.model);
        if (!others_.empty())
            options_.to = invocation.open({others_}, options_.signature.model);

        api::distances(graphs, options_, invocation.context()).save(output_, false, invocation.context());
    }

private:
    std::vector<std::string> paths_;
    api::DistanceOptions options_;
    std::string model_;
    std::string others_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> distances_command() {
    return std::make_unique<Distances>();
}

} // namespace heatprint::cli
