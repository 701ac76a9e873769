#include "app/cli/array_output.h"
#include "app/cli/signature_options.h"
#include "engine/analysis/trace_comparison.h"

#include <memory>

namespace heatprint::cli {
namespace {

constexpr std::int64_t most_distances = 2'500'000'000;

class Distances final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "distances"; }
    [[nodiscard]] std::string help() const override {
        return "Write the distance between every two graphs: (graphs, graphs)";
    }

    std::vector<Option> options() override {
        return signature_.options() +
               std::vector<Option>{path_option(paths_),
                                   {"--to", &others_, "The columns are this file's graphs instead"},
                                   {"--lower-bound", &lower_bound_,
                                    "NetLSD's lower bound on the Gromov-Wasserstein distance"},
                                   output_option(output_, "A .npy or .csv file")};
    }

    void run(Invocation& invocation) override {
        SignatureSpec spec = signature_.spec();
        if (lower_bound_) {
            if (spec.model || spec.normalization || !spec.recipe.pooled ||
                spec.recipe.fingerprint.name != "heat")
                throw UsageError(message("--lower-bound is for heat traces, and takes no normalization"));
            spec.normalization = Normalization::none;
            spec.may_reduce = false;
        }
        check_output(output_, {".npy", ".csv"});
        const Signed known(spec, paths_, invocation);
        const Grid<float> columns = others_.empty()
                                        ? known.space.points
                                        : known.signatures_of(invocation.open({others_}), invocation);
        if (known.space.size() * columns.rows() > most_distances)
            throw Error(
                known.collection->name,
                message("%1 × %2 distances are more than the limit of %3; neighbours lists the nearest",
                        known.space.size(), columns.rows(), most_distances));
        const LowerBound bound(
            lower_bound_ ? fit_fingerprint(known.collection, spec.recipe.fingerprint, {})->axis().values
                         : std::vector<double>());
        write_array(output_, {known.space.size(), columns.rows()}, indices(known.space.size()),
                    invocation.progress(), [&](std::span<const int> some, const Task& task) {
                        std::vector parts{Grid<float>(std::ssize(some), columns.rows())};
                        parallel_for(std::ssize(some), task, message("Distances"), [&](std::int64_t i) {
                            const auto own = known.space.points.row(some[i]);
                            for (std::int64_t j = 0; j < columns.rows(); ++j)
                                parts[0](i, j) = static_cast<float>(
                                    lower_bound_ ? bound(own, columns.row(j))
                                                 : distance_between(own, columns.row(j), known.space.metric));
                        });
                        return parts;
                    });
    }

private:
    std::vector<std::string> paths_;
    SignatureOptions signature_;
    std::string others_;
    bool lower_bound_ = false;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> distances_command() {
    return std::make_unique<Distances>();
}

} // namespace heatprint::cli
