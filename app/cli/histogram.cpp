#include "engine/features/histogram/histogram.h"
#include "app/cli/array_output.h"
#include "app/cli/invocation.h"
#include "engine/analysis/signature.h"
#include "engine/features/histogram/placement.h"

#include <memory>

namespace heatprint::cli {
namespace {

class Histogram final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "histogram"; }
    [[nodiscard]] std::string help() const override {
        return "Write fuzzy histograms: (graphs, channels, bins, points)";
    }
    std::vector<Option> options() override {
        return recipe_.options() +
               std::vector<Option>{path_option(paths_), output_option(output_, "A .npy file")};
    }

    void run(Invocation& invocation) override {
        const Recipe recipe = recipe_.recipe();
        if (!recipe.reads_fingerprint())
            throw UsageError(message("%1 has no bins", recipe.learner));
        if (recipe.pooled)
            throw UsageError(
                message("%1 pools over nodes and has no histogram; add -R, -G or -S, or use embed",
                        recipe_title(recipe)));
        check_output(output_, {".npy"});
        const CollectionPtr collection = invocation.open(paths_);
        const auto graphs = indices(collection->size());
        const FingerprintStore store(fit_fingerprint(collection, recipe.fingerprint, graphs));
        invocation.progress().note(inexactness(store.fingerprint(), graphs, false));
        const Bins bins = fit_bins(store, recipe.histogram, graphs, invocation.progress().task());
        write_array(output_, {collection->size(), std::ssize(bins.channels), bins.rows(), bins.points()},
                    graphs, invocation.progress(), [&](std::span<const int> some, const Task& task) {
                        std::vector<Grid<float>> parts;
                        parts.push_back(histograms(store, bins, some, task));
                        return parts;
                    });
    }

private:
    std::vector<std::string> paths_;
    RecipeOptions recipe_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> histogram_command() {
    return std::make_unique<Histogram>();
}

} // namespace heatprint::cli
