#include "app/cli/invocation.h"
#include "engine/api/detail/conversions.h"
#include "engine/io/export/export.h"
#include "engine/support/numbers.h"

#include <memory>

namespace heatprint::cli {
namespace {

class Convert final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "convert"; }
    [[nodiscard]] std::string help() const override {
        return "Write a collection, or some of its graphs, in another format";
    }
    std::vector<Option> options() override {
        return {
            path_option(paths_),
            {"--graphs", &graphs_, "Only these graphs, counting from 0"},
            {"--to", &format_, "The format (default: by the output's extension)", names_of<ExportFormat>()},
            output_option(output_, "A .graphml, .json, .csv or .g6 file, or a new folder for a TUDataset")};
    }

    void run(Invocation& invocation) override {
        const ExportFormat format = format_.empty() ? as_usage([&] { return export_format_of(output_); })
                                                    : named<ExportFormat>(format_);
        const CollectionPtr collection = invocation.open(paths_).collection();
        const auto graphs = graphs_.empty() ? indices(collection->size()) : graphs_;
        for (const int graph : graphs)
            api::check_graph_number(*collection, graph);
        const Column target = invocation.target_as_written(*collection);
        for (const Message& note :
             export_graphs({*collection, graphs, target.name.empty() ? nullptr : &target}, format, output_))
            invocation.progress().note(note);
    }

private:
    std::vector<std::string> paths_;
    std::vector<int> graphs_;
    std::string format_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> convert_command() {
    return std::make_unique<Convert>();
}

} // namespace heatprint::cli
