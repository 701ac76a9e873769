#include "app/cli/array_output.h"
#include "app/cli/invocation.h"
#include "engine/analysis/signature.h"
#include "engine/features/fingerprint/pooling.h"
#include "engine/spectral/trace.h"

#include <filesystem>
#include <format>
#include <memory>
#include <optional>
#include <utility>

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
                   {"--errors", &errors_,
                    "Also write each value's standard error or error bound here; 0 where it is exact"},
                   {"--pooling", &pooling_, "Over nodes (default mean, and sum for scattering)",
                    names_of<Pooling>()},
                   output_option(output_, "A .npy or .csv file")};
    }

    void run(Invocation& invocation) override {
        FingerprintSpec spec = fingerprint_.spec();
        if (!normalization_.empty() && (!pooling_.empty() || !spec.is_diffusion()))
            throw UsageError(message("--normalization is for heat and wave only, and in place of --pooling"));
        if (!pooling_.empty())
            spec.pooling = named<Pooling>(pooling_);
        as_usage([&] { validate(spec); });
        if (const Message obstacle = no_node_values(spec);
            spec.pooling == Pooling::maximum && !obstacle.empty())
            throw UsageError(obstacle);
        check_output(output_, {".npy", ".csv"});
        if (!errors_.empty())
            check_errors(spec);
        const CollectionPtr collection = invocation.open(paths_);
        const auto graphs = indices(collection->size());
        const FingerprintPtr fingerprint = fit_fingerprint(collection, spec, graphs);
        const auto normalization =
            normalization_.empty() ? std::nullopt : std::optional(named<Normalization>(normalization_));
        const std::vector<std::int64_t> shape{collection->size(), fingerprint->width()};
        std::vector<Grid<float>> errors;
        double worst = 0;
        write_array(output_, shape, graphs, invocation.progress(),
                    [&](std::span<const int> some, const Task& task) {
                        Pooled own = pooled_with_errors(*fingerprint, some, normalization, task);
                        for (std::int64_t row = 0; row < own.errors.rows(); ++row)
                            worst = std::max(worst, relative_error(own.values.row(row), own.errors.row(row),
                                                                   spec.name == "heat"));
                        if (!errors_.empty())
                            errors.push_back(own.errors.empty()
                                                 ? Grid<float>(own.values.rows(), own.values.columns(), 0)
                                                 : std::move(own.errors));
                        return std::vector{std::move(own.values)};
                    });
        if (!errors_.empty())
            write_array(errors_, shape, graphs, invocation.progress(),
                        [&](std::span<const int>, const Task&) { return std::exchange(errors, {}); });
        invocation.progress().note(inexactness(*fingerprint, graphs, true));
        if (worst > 0)
            invocation.progress().note(
                message("The largest %1 is %2% of the trace; --errors writes them all.",
                        error_name(spec.spectrum), std::format("{:.2g}", 100 * worst)));
    }

private:
    void check_errors(const FingerprintSpec& spec) const {
        if (spec.pooling == Pooling::maximum)
            throw UsageError(message("--errors is for sums and means; the error of a maximum is not known"));
        if (std::filesystem::absolute(errors_).lexically_normal() ==
            std::filesystem::absolute(output_).lexically_normal())
            throw UsageError(message("--errors needs a file of its own"));
        check_output(errors_, {".npy", ".csv"});
    }

    std::vector<std::string> paths_;
    FingerprintOptions fingerprint_;
    std::string normalization_;
    std::string errors_;
    std::string pooling_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> embed_command() {
    return std::make_unique<Embed>();
}

} // namespace heatprint::cli
