#include "app/cli/array_output.h"
#include "app/cli/invocation.h"
#include "engine/fingerprint/pooling.h"

#include <memory>

namespace heatprint::cli {
namespace {

class Embed final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "embed"; }
    [[nodiscard]] std::string help() const override {
        return "Write a pooled fingerprint for each graph: (graphs, values)";
    }
    std::vector<Option> options() override {
        return fingerprint_.options() +
               std::vector<Option>{
                   path_option(paths_),
                   {"--normalization", &normalization_, "The divisor of a heat or wave trace (default empty)",
                    names_of<Normalization>()},
                   {"--spectrum", &spectrum_, "Both give the exact traces", {"auto", "exact"}},
                   {"--pooling", &pooling_, "Over nodes (default mean, and sum for scattering)",
                    names_of<Pooling>()},
                   output_option(output_, "A .npy or .csv file")};
    }

    void run(Invocation& invocation) override {
        FingerprintSpec spec = fingerprint_.spec();
        if (!normalization_.empty() && (!pooling_.empty() || (spec.name != "heat" && spec.name != "wave")))
            throw UsageError(message("--normalization is for heat and wave only, and in place of --pooling"));
        if (!pooling_.empty())
            spec.pooling = named<Pooling>(pooling_);
        check_output(output_, {".npy", ".csv"});
        const CollectionPtr collection = invocation.open(paths_);
        const auto graphs = indices(collection->size());
        const FingerprintPtr fingerprint = fit_fingerprint(collection, spec, graphs);
        write_array(output_, {collection->size(), fingerprint->width()}, graphs, invocation.progress(),
                    [&](std::span<const int> some, const Task& task) {
                        std::vector<Grid<float>> parts;
                        parts.push_back(
                            normalization_.empty()
                                ? pooled(*fingerprint, some, task)
                                : traces(*fingerprint, some, named<Normalization>(normalization_), task));
                        return parts;
                    });
    }

private:
    std::vector<std::string> paths_;
    FingerprintOptions fingerprint_;
    std::string normalization_;
    std::string spectrum_;
    std::string pooling_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> embed_command() {
    return std::make_unique<Embed>();
}

} // namespace heatprint::cli
