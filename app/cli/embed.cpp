#include "app/cli/invocation.h"
#include "engine/features/fingerprint/spec.h"

namespace heatprint::cli {
namespace {

class Embed final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "embed"; }
    [[nodiscard]] std::string help() const override {
        return "Write a pooled fingerprint for each graph: (graphs, values)";
    }

    std::vector<Option> options() override {
        return options_of(options_.fingerprint) +
               std::vector<Option>{
                   path_option(paths_),
                   {"--model", &model_,
                    "Take the fingerprint and its signals from this model, so that the columns mean the same "
                    "for all data"},
                   {"--normalization", &options_.normalization,
                    "The divisor of a heat or wave trace (default empty)", names_of<Normalization>()},
                   {"--pooling", &options_.pooling, "Over nodes (default mean, and sum for scattering)",
                    names_of<Pooling>()},
                   {"--names", &with_names_, "Put the columns' names above a .csv"},
                   {"--errors", &errors_,
                    "Also write each value's standard error or error bound here; 0 where it is exact"},
                   output_option(output_, "A .npy or .csv file")};
    }

    void run(Invocation& invocation) override {
        std::vector<std::string> extensions{".csv"};
        if (!with_names_)
            extensions.emplace_back(".npy");
        check_output(output_, extensions);
        options_.with_errors = !errors_.empty();
        if (options_.with_errors)
            check_output(errors_, extensions);

        options_.model = invocation.load_model(model_);
        const api::Context& context = invocation.context();
        const api::Embedding embedding =
            api::embed(invocation.open(paths_, options_.model), options_, context);
        embedding.values.save(output_, with_names_, context);
        if (embedding.errors)
            embedding.errors->save(errors_, with_names_, context);
    }

private:
    std::vector<std::string> paths_;
    api::EmbedOptions options_;
    std::string model_;
    bool with_names_ = false;
    std::string errors_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> embed_command() {
    return std::make_unique<Embed>();
}

} // namespace heatprint::cli
