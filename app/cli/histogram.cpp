#include "app/cli/invocation.h"
#include "engine/evaluation/recipe.h"

namespace heatprint::cli {
namespace {

class Histogram final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "histogram"; }
    [[nodiscard]] std::string help() const override {
        return "Write fuzzy histograms: (graphs, channels, bins, points)";
    }

    std::vector<Option> options() override {
        return options_of(options_, default_method) +
               std::vector<Option>{path_option(paths_), output_option(output_, "A .npy file")};
    }

    void run(Invocation& invocation) override {
        check_output(output_, {".npy"});
        const api::Context& context = invocation.context();
        api::histograms(invocation.open(paths_), options_, context).save(output_, false, context);
    }

private:
    std::vector<std::string> paths_;
    api::MethodOptions options_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> histogram_command() {
    return std::make_unique<Histogram>();
}

} // namespace heatprint::cli
