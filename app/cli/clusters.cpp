#include "engine/analysis/clusters.h"

#include "app/cli/signature_options.h"
#include "engine/analysis/projection.h"
#include "engine/io/writers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <memory>
#include <optional>

namespace heatprint::cli {
namespace {

class Clusters final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "clusters"; }
    [[nodiscard]] std::string help() const override {
        return "Give each graph a cluster, an outlier score and a place on the map";
    }

    std::vector<Option> options() override {
        return signature_.options() +
               std::vector<Option>{
                   path_option(paths_),
                   {"-k,--count", &count_, "How many clusters (default: the best from 2 to 10)"},
                   {"--projection", &projection_, "For x and y (default pca)", names_of<Projection>()},
                   {"-o,--output", &output_, "A .csv file (default: standard output)"}};
    }

    void run(Invocation& invocation) override {
        if (count_ && (*count_ < 1 || *count_ > max_clusters))
            throw UsageError(message("--count must be from 1 to %1", max_clusters));
        const SignatureSpec spec = signature_.spec();
        if (!output_.empty())
            check_output(output_, {".csv"});
        const Signed known(spec, paths_, invocation);
        const Task task = invocation.progress().task();
        const Column clusters = find_clusters(known.space, count_, task);
        const Column outliers = outlier_scores(known.space, task);
        const Grid<float> places = project(known.space, named<Projection>(projection_), task);
        auto order = indices(known.space.size());
        std::ranges::stable_sort(order, std::greater(), [&](int graph) { return outliers.values[graph]; });
        std::vector<int> ranks(order.size());
        for (int rank = 0; const int graph : order)
            ranks[graph] = ++rank;
        write_table(output_, invocation.progress(), [&](std::ostream& out) {
            write_csv_row(out, {"graph", "cluster", "outlier", "outlier rank", "x", "y"});
            for (int graph = 0; graph < known.space.size(); ++graph)
                write_csv_row(out, {known.collection->graph_name(graph), clusters.text(graph),
                                    number_text(static_cast<float>(outliers.values[graph])),
                                    std::to_string(ranks[graph]), number_text(places(graph, 0)),
                                    number_text(places(graph, 1))});
        });
    }

private:
    std::vector<std::string> paths_;
    SignatureOptions signature_;
    std::optional<int> count_;
    std::string projection_ = "pca";
    std::string output_;
};

} // namespace

std::unique_ptr<Command> clusters_command() {
    return std::make_unique<Clusters>();
}

} // namespace heatprint::cli
