// The part of describe.h that compares graphs by their signatures.
#include "engine/analysis/clusters.h"
#include "engine/analysis/projection.h"
#include "engine/analysis/signature.h"
#include "engine/analysis/trace_comparison.h"
#include "engine/api/describe.h"
#include "engine/api/detail/array_source.h"
#include "engine/api/detail/conversions.h"
#include "engine/api/detail/recipes.h"

#include <algorithm>

namespace heatprint::api {
namespace {

constexpr std::int64_t max_distances = 2'500'000'000;
constexpr int default_neighbours = 10;
constexpr int max_neighbours = 1000;

/// Null unless the signature is a pooled heat or wave trace.
const FingerprintSpec* trace_of(const SignatureSpec& spec) {
    const auto* pooled = std::get_if<PooledFeatures>(std::get_if<Features>(&spec.source));
    return pooled != nullptr && pooled->fingerprint.is_diffusion() ? &pooled->fingerprint : nullptr;
}

SignatureSpec signature_for(const SignatureOptions& options) {
    const bool has_method = !options.method.name.empty() || !options.method.recipe.empty();
    const std::array given{has_method, !options.fingerprint.empty(), options.model.has_value()};
    require_options(std::ranges::count(given, true) <= 1,
                    "give only one of fingerprint, method, recipe and model");

    SignatureSpec spec;
    if (options.model) {
        require_options(options.model->parts().size() == 1, "the model has several targets; choose one");
        spec.source = options.model->parts().front();
    } else {
        const std::string otherwise = options.fingerprint.empty() ? "heat" : options.fingerprint;
        spec.source = recipe_for(options.method, otherwise).method().features();
    }

    if (!options.normalization.empty()) {
        require_options(trace_of(spec) != nullptr, "a normalization is for heat and wave traces only");
        spec.normalization = chosen<Normalization>(options.normalization);
    }
    return spec;
}

/// A collection's signatures. It notes in what ways they are inexact.
class Atlas {
public:
    Atlas(const SignatureSpec& spec, const Graphs& graphs, const Context& context)
        : signatures_(spec, graphs.collection(), indices(graphs.size()), task_of(context)),
          space_(signatures_of(graphs, context), signatures_.metric(), task_of(context)) {}

    [[nodiscard]] const Space& space() const { return space_; }

    [[nodiscard]] Grid<float> signatures_of(const Graphs& graphs, const Context& context) const {
        for (const Message& caveat : signatures_.caveats(graphs.collection()))
            note(context, caveat);
        return signatures_.of(graphs.collection(), indices(graphs.size()), task_of(context));
    }

private:
    Signatures signatures_;
    Space space_;
};

using DistanceFunction = std::function<double(std::span<const float>, std::span<const float>)>;

/// Numbers that were single precision stay so, and are written with no more digits than they have.
std::vector<double> as_floats(std::vector<double> values) {
    for (double& value : values)
        value = static_cast<float>(value);
    return values;
}

} // namespace

Array distances(const Graphs& graphs, const DistanceOptions& options, const Context& context) {
    SignatureSpec spec = signature_for(options.signature);
    if (options.is_lower_bound) {
        require_options(!spec.normalization && trace_of(spec) != nullptr && trace_of(spec)->name == "heat",
                        "the lower bound is for heat traces, and takes no normalization");
        spec.normalization = Normalization::none;
        spec.may_reduce = false;
    }

    const std::int64_t column_count = options.to.value_or(graphs).size();
    if (graphs.size() * column_count > max_distances)
        throw Error(graphs.name(),
                    message("%1 × %2 distances are more than the limit of %3; neighbours lists the nearest",
                            graphs.size(), column_count, max_distances));

    const auto atlas = std::make_shared<const Atlas>(spec, graphs, context);
    std::shared_ptr<const Grid<float>> columns(atlas, &atlas->space().points);
    if (options.to)
        columns = std::make_shared<const Grid<float>>(atlas->signatures_of(*options.to, context));

    DistanceFunction distance = [metric = atlas->space().metric](auto first, auto second) {
        return distance_between(first, second, metric);
    };
    if (options.is_lower_bound)
        distance = LowerBound(fit_fingerprint(graphs.collection(), *trace_of(spec), {})->axis().values);

    const auto rows = [atlas, columns, distance](std::span<const int> some, const Task& task) {
        Grid<float> part(std::ssize(some), columns->rows());
        parallel_for(part.rows(), task, message("Distances"), [&](std::int64_t i) {
            for (std::int64_t j = 0; j < part.columns(); ++j)
                part(i, j) =
                    static_cast<float>(distance(atlas->space().points.row(some[i]), columns->row(j)));
        });
        return single_part(std::move(part));
    };
    return array_of({{graphs.size(), column_count}, indices(graphs.size()), rows});
}

Table neighbours(const Graphs& graphs, const NeighbourOptions& options, const Context& context) {
    const int count = options.count.value_or(default_neighbours);
    as_option([&] { require_within(in_quotes("count"), count, 1, max_neighbours); });
    const SignatureSpec spec = signature_for(options.signature);
    const Graphs query = options.query.value_or(graphs);
    auto asked = indices(query.size());
    if (options.graph) {
        check_graph_number(*query.collection(), *options.graph);
        asked = {*options.graph};
    }

    const Atlas atlas(spec, graphs, context);
    const NeighbourIndex index(atlas.space(), indices(graphs.size()));
    const Task task = task_of(context);
    std::vector<std::vector<Neighbour>> found(asked.size());
    if (options.query)
        found = index.nearest(rows_of(atlas.signatures_of(query, context), asked), count, task);
    else
        parallel_for(std::ssize(asked), task, message("Finding neighbours"),
                     [&](std::int64_t i) { found[i] = index.nearest(asked[i], count); });

    std::vector<int> origins;
    std::vector<int> others;
    std::vector<double> ranks;
    std::vector<double> lengths;
    for (std::size_t i = 0; i < asked.size(); ++i) {
        for (std::size_t rank = 0; rank < found[i].size(); ++rank) {
            origins.push_back(asked[i]);
            others.push_back(found[i][rank].graph);
            ranks.push_back(static_cast<double>(rank + 1));
            lengths.push_back(found[i][rank].distance);
        }
    }
    return table_of({graph_column("graph", *query.collection(), origins),
                     {"rank", ranks},
                     graph_column("neighbour", *graphs.collection(), others),
                     {"distance", as_floats(lengths)}});
}

Table clusters(const Graphs& graphs, const ClusterOptions& options, const Context& context) {
    as_option([&] { require_within(in_quotes("count"), options.count.value_or(1), 1, max_clusters); });
    const auto projection = chosen<Projection>(options.projection);
    const Atlas atlas(signature_for(options.signature), graphs, context);

    const Task task = task_of(context);
    const heatprint::Column found = find_clusters(atlas.space(), options.count, task);
    const auto outliers = outlier_scores(atlas.space(), task).values;
    const Grid<float> places = project(atlas.space(), projection, task);

    auto order = indices(graphs.size());
    std::ranges::stable_sort(order, std::greater(), [&](int graph) { return outliers[graph]; });
    std::vector<double> ranks(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        ranks[order[rank]] = static_cast<double>(rank + 1);

    return table_of({graph_column("graph", *graphs.collection(), indices(graphs.size())),
                     found,
                     {"outlier", as_floats(outliers)},
                     {"outlier rank", ranks},
                     {"x", places.column(0)},
                     {"y", places.column(1)}});
}

} // namespace heatprint::api
