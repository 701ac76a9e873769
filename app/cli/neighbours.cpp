#include "app/cli/invocation.h"

namespace heatprint::cli {
namespace {

class Neighbours final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "neighbours"; }
    [[nodiscard]] std::string help() const override { return "List each graph's nearest others"; }

    std::vector<Option> options() override {
        return options_of(options_.signature, model_) +
               std::vector<Option>{path_option(paths_),
                                   {"--query", &query_, "Find the neighbours of this file's graphs instead"},
                                   {"--graph", &options_.graph, "Only for this graph, counting from 0"},
                                   {"-k,--count", &options_.count, "How many (default 10)"},
                                   {"-o,--output", &output_, "A .csv file (default: standard output)"}};
    }

    void run(Invocation& invocation) override {
        if (!output_.empty())
            check_output(output_, {".csv"});
        options_.signature.model = invocation.load_model(model_);
        const api::Graphs graphs = invocation.open(paths_, options_.signature.model);
        if (!query_.empty())
            options_.query = invocation.open({query_}, options_.signature.model);

        write_table(api::neighbours(graphs, options_, invocation.context()), output_, invocation.progress());
    }

private:
    std::vector<std::string> paths_;
    api::NeighbourOptions options_;
    std::string model_;
    std::string query_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> neighbours_command() {
    return std::make_unique<Neighbours>();
}

} // namespace heatprint::cli
