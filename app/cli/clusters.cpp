#include "app/cli/invocation.h"
#include "engine/analysis/projection.h"

namespace heatprint::cli {
namespace {

class Clusters final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "clusters"; }
    [[nodiscard]] std::string help() const override {
        return "Give each graph a cluster, an outlier score and a place on the map";
    }

    std::vector<Option> options() override {
        return options_of(options_.signature, model_) +
               std::vector<Option>{
                   path_option(paths_),
                   {"-k,--count", &options_.count, "How many clusters (default: the best from 2 to 10)"},
                   {"--projection", &options_.projection, "For x and y (default pca)",
                    names_of<Projection>()},
                   {"-o,--output", &output_, "A .csv file (default: standard output)"}};
    }

    void run(Invocation& invocation) override {
        if (!output_.empty())
            check_output(output_, {".csv"});
        options_.signature.model = invocation.load_model(model_);
        const api::Graphs graphs = invocation.open(paths_, options_.signature.model);
        write_table(api::clusters(graphs, options_, invocation.context()), output_, invocation.progress());
    }

private:
    std::vector<std::string> paths_;
    api::ClusterOptions options_;
    std::string model_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> clusters_command() {
    return std::make_unique<Clusters>();
}

} // namespace heatprint::cli
