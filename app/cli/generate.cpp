#include "app/cli/invocation.h"
#include "engine/graph/random_graphs.h"
#include "engine/io/export/export.h"
#include "engine/support/numbers.h"

#include <memory>
#include <optional>

namespace heatprint::cli {
namespace {

class Generate final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "generate"; }
    [[nodiscard]] std::string help() const override {
        return "Write random graphs, labelled by their model or their number of cliques";
    }

    std::vector<Option> options() override {
        return {
            {"KIND", &kinds_,
             "regular, erdos-renyi, block, small-world or preferential; several, joined by +, are classes"},
            {"--graphs", &graphs_, "How many (default 200)"},
            {"--nodes", &nodes_, "In each (default 30)"},
            {"--poisson", &poisson_, "Draw each graph's size around that"},
            {"--degree", &degree_, "The mean degree (default 4)"},
            {"--probability", &probability_, "Of an edge, in place of the degree"},
            {"--blocks", &blocks_, "Of a block model (default 4)"},
            {"--mixing", &mixing_, "The share of edges between blocks (default 0.2)"},
            {"--rewiring", &rewiring_, "The share of a small world's edges that move (default 0.1)"},
            {"--cliques", &cliques_,
             "For one kind, the target counts cliques of this size (default 3; 0 for none)"},
            {"--standardised", &standardised_, "Give that count a mean of 0 and a deviation of 1"},
            output_option(output_, "A new folder for a TUDataset, or a .graphml, .json, .csv or .g6 file")};
    }

    void run(Invocation& invocation) override {
        if (degree_ && probability_)
            throw UsageError(message("give --degree or --probability, not both"));
        GeneratorSpec spec = as_usage([&] { return parse_generator(kinds_); });
        spec.graphs = graphs_.value_or(spec.graphs);
        spec.nodes = nodes_.value_or(spec.nodes);
        spec.poisson = spec.poisson || poisson_;
        spec.degree = probability_ ? *probability_ * (spec.nodes - 1) : degree_.value_or(spec.degree);
        spec.blocks = blocks_.value_or(spec.blocks);
        spec.mixing = mixing_.value_or(spec.mixing);
        spec.rewiring = rewiring_.value_or(spec.rewiring);
        spec.cliques = cliques_.value_or(spec.cliques);
        spec.standardised = spec.standardised || standardised_;
        spec.seed += static_cast<int>(invocation.context().seed);
        as_usage([&] { validate(spec); });
        const ExportFormat format = as_usage([&] { return export_format_of(output_); });
        const Collection collection = generate(spec, invocation.progress().task());
        const Column* target = collection.graph_columns.empty() ? nullptr : collection.graph_columns.data();
        for (const Message& note :
             export_graphs({collection, indices(collection.size()), target}, format, output_))
            invocation.progress().note(note);
    }

private:
    std::string kinds_;
    std::optional<int> graphs_;
    std::optional<int> nodes_;
    bool poisson_ = false;
    std::optional<double> degree_;
    std::optional<double> probability_;
    std::optional<int> blocks_;
    std::optional<double> mixing_;
    std::optional<double> rewiring_;
    std::optional<int> cliques_;
    bool standardised_ = false;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> generate_command() {
    return std::make_unique<Generate>();
}

} // namespace heatprint::cli
