#include "app/cli/signature_options.h"
#include "engine/io/writers.h"
#include "engine/support/text.h"

#include <memory>
#include <optional>

namespace heatprint::cli {
namespace {

class Neighbours final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "neighbours"; }
    [[nodiscard]] std::string help() const override { return "List each graph's nearest others"; }

    std::vector<Option> options() override {
        return signature_.options() +
               std::vector<Option>{path_option(paths_),
                                   {"--query", &query_, "Find the neighbours of this file's graphs instead"},
                                   {"--graph", &graph_, "Only for this graph, counting from 0"},
                                   {"-k,--count", &count_, "How many (default 10)"},
                                   {"-o,--output", &output_, "A .csv file (default: standard output)"}};
    }

    void run(Invocation& invocation) override {
        const int count = count_.value_or(10);
        if (count < 1 || count > 1000)
            throw UsageError(message("--count must be from 1 to 1000"));
        const SignatureSpec spec = signature_.spec();
        if (!output_.empty())
            check_output(output_, {".csv"});
        const Signed known(spec, paths_, invocation);
        const CollectionPtr asked = query_.empty() ? known.collection : invocation.open({query_});
        if (graph_)
            check_graph_number(*asked, *graph_);
        const auto graphs = graph_ ? std::vector{*graph_} : indices(asked->size());
        const NeighbourIndex index(known.space, indices(known.space.size()));
        const Task task = invocation.progress().task();
        std::vector<std::vector<Neighbour>> found(graphs.size());
        if (query_.empty())
            parallel_for(std::ssize(graphs), task, message("Finding neighbours"),
                         [&](std::int64_t i) { found[i] = index.nearest(graphs[i], count); });
        else
            found = index.nearest(rows_of(known.signatures_of(asked, invocation), graphs), count, task);
        write_table(output_, invocation.progress(), [&](std::ostream& out) {
            write_csv_row(out, {"graph", "rank", "neighbour", "distance"});
            for (std::size_t i = 0; i < graphs.size(); ++i)
                for (int rank = 0; const auto& [distance, other] : found[i])
                    write_csv_row(out, {asked->graph_name(graphs[i]), std::to_string(++rank),
                                        known.collection->graph_name(other),
                                        number_text(static_cast<float>(distance))});
        });
    }

private:
    std::vector<std::string> paths_;
    SignatureOptions signature_;
    std::string query_;
    std::optional<int> graph_;
    std::optional<int> count_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> neighbours_command() {
    return std::make_unique<Neighbours>();
}

} // namespace heatprint::cli
