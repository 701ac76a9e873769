#include "engine/api/describe.h"

#include "engine/api/detail/array_source.h"
#include "engine/api/detail/conversions.h"
#include "engine/api/detail/recipes.h"
#include "engine/features/embedder.h"
#include "engine/features/fingerprint/pooling.h"
#include "engine/features/graph_features.h"
#include "engine/features/histogram/histogram.h"
#include "engine/features/histogram/placement.h"
#include "engine/graph/by_schema.h"
#include "engine/methods/fit.h"
#include "engine/numerics/gram.h"
#include "engine/spectral/trace.h"
#include "engine/support/machine.h"

#include <cmath>
#include <format>
#include <mutex>

namespace heatprint::api {
namespace {

/// Pools a fingerprint, and remembers the errors that come with the values.
class Pooler {
public:
    Pooler(FingerprintPtr fingerprint, std::optional<Normalization> normalization, bool keeps_errors)
        : fingerprint_(std::move(fingerprint)), normalization_(normalization), keeps_errors_(keeps_errors) {}

    Grid<float> values(std::span<const int> graphs, const Task& task) {
        Pooled pooled = pooled_with_errors(*fingerprint_, graphs, normalization_, task);
        const bool is_wave = fingerprint_->spec().name == "wave";

        const std::scoped_lock lock(mutex_);
        for (std::int64_t row = 0; row < pooled.errors.rows(); ++row)
            worst_error_ = std::max(worst_error_,
                                    relative_error(pooled.values.row(row), pooled.errors.row(row), !is_wave));
        if (keeps_errors_)
            errors_[graphs.front()] = std::move(pooled.errors);
        return std::move(pooled.values);
    }

    /// Arrays of one shape are cut into the same stretches, so those of the values serve.
    Grid<float> errors(std::span<const int> graphs, const Task& task) {
        std::unique_lock lock(mutex_);
        auto kept = errors_.extract(graphs.front());
        lock.unlock();

        const bool is_known =
            !kept.empty() && (kept.mapped().empty() || kept.mapped().rows() == std::ssize(graphs));
        Grid<float> errors = is_known
                                 ? std::move(kept.mapped())
                                 : pooled_with_errors(*fingerprint_, graphs, normalization_, task).errors;
        if (errors.empty())
            return {std::ssize(graphs), fingerprint_->width(), 0};
        return errors;
    }

    [[nodiscard]] Message error_note() const {
        if (worst_error_ == 0)
            return {};
        return message("The largest %1 is %2% of the trace.", error_name(fingerprint_->spec().spectrum),
                       std::format("{:.2g}", 100 * worst_error_));
    }

private:
    FingerprintPtr fingerprint_;
    std::optional<Normalization> normalization_;
    bool keeps_errors_;
    std::mutex mutex_;
    std::map<int, Grid<float>> errors_; ///< By the first graph of each stretch.
    double worst_error_ = 0;
};

FingerprintSpec embedding_spec(const EmbedOptions& options) {
    const FingerprintOptions& named = options.fingerprint;
    if (!options.model)
        return fingerprint_for(named);

    const Adjustments& adjustments = named.adjustments;
    require_options(named.name.empty() && named.times.empty() && named.signals.empty() &&
                        adjustments.spectrum.empty() && !adjustments.eigenvalues &&
                        adjustments.settings.empty(),
                    "a model brings its own fingerprint, which cannot be changed");
    const Method& method = options.model->parts().front()->method;
    const FingerprintSpec* spec = fingerprint_of(method.features());
    require_options(spec != nullptr, method.learner().name() + " reads no fingerprint");
    return *spec;
}

FingerprintPtr embedding_fingerprint(const CollectionPtr& collection, const EmbedOptions& options) {
    FingerprintSpec spec = embedding_spec(options);
    require_options(options.normalization.empty() || (options.pooling.empty() && spec.is_diffusion()),
                    "a normalization is for heat and wave only, and in place of the pooling");
    spec.pooling = chosen(options.pooling, spec.pooling);
    as_option([&] { validate(spec); });
    if (spec.pooling == Pooling::maximum) {
        require_options(no_node_values(spec).empty(), no_node_values(spec).str());
        require_options(!options.with_errors,
                        "errors are for sums and means; the error of a maximum is not known");
    }

    if (!options.model)
        return fit_fingerprint(collection, spec, indices(collection->size()));
    const heatprint::Model& model = *options.model->parts().front();
    if (model.schema)
        require_readable(*collection, *model.schema);
    return make_fingerprint(collection, spec, model.features.inputs);
}

} // namespace

Embedding embed(const Graphs& graphs, const EmbedOptions& options, const Context& context) {
    const FingerprintPtr fingerprint = embedding_fingerprint(graphs.collection(), options);
    std::optional<Normalization> normalization;
    if (!options.normalization.empty())
        normalization = chosen<Normalization>(options.normalization);
    const auto pooler = std::make_shared<Pooler>(fingerprint, normalization, options.with_errors);

    ArraySource source{.shape = {graphs.size(), fingerprint->width()},
                       .graphs = indices(graphs.size()),
                       .column_names = fingerprint->value_names()};
    note(context, inexactness(*fingerprint, source.graphs, true));

    std::optional<Array> errors;
    if (options.with_errors) {
        source.rows = [pooler](std::span<const int> some, const Task& task) {
            return single_part(pooler->errors(some, task));
        };
        errors = array_of(source);
    }
    source.rows = [pooler](std::span<const int> some, const Task& task) {
        return single_part(pooler->values(some, task));
    };
    source.closing_note = [pooler] { return pooler->error_note(); };
    return {array_of(std::move(source)), errors};
}

Array node_fingerprints(const Graphs& graphs, const FingerprintOptions& options, std::optional<int> graph,
                        const Context& context) {
    const FingerprintSpec spec = fingerprint_for(options);
    require_options(no_node_values(spec).empty(), no_node_values(spec).str());

    const CollectionPtr& collection = graphs.collection();
    auto wanted = indices(collection->size());
    const FingerprintPtr fingerprint = fit_fingerprint(collection, spec, wanted);
    std::int64_t nodes = collection->node_count();
    if (graph) {
        check_graph_number(*collection, *graph);
        wanted = {*graph};
        nodes = collection->graph(*graph).size;
    }
    note(context, inexactness(*fingerprint, wanted, false));

    const auto rows = [collection, fingerprint](std::span<const int> some, const Task& task) {
        std::vector<Grid<float>> parts(some.size());
        for_each_graph(*collection, some, task, message("Fingerprints"),
                       [&](std::int64_t i, const Task& inner) {
                           parts[i] = fingerprint->nodes(collection->graph(some[i]), inner);
                       });
        return parts;
    };
    return array_of({.shape = {nodes, std::ssize(fingerprint->channels()), fingerprint->points()},
                     .graphs = wanted,
                     .rows = rows,
                     .is_one_by_one = collection->has_large_graph()});
}

Array histograms(const Graphs& graphs, const MethodOptions& options, const Context& context) {
    const Recipe recipe = recipe_for(options, default_method);
    require_options(recipe.reads_fingerprint(), recipe.learner.name() + " has no bins");
    require_options(!recipe.is_pooled(),
                    recipe_title(recipe).str() +
                        " pools over nodes and has no histogram; add -R, -G or -S, or use embed");

    const auto all = indices(graphs.size());
    const auto store = std::make_shared<const FingerprintStore>(
        fit_fingerprint(graphs.collection(), recipe.fingerprint, all));
    note(context, inexactness(store->fingerprint(), all, false));
    const Bins bins = fit_bins(*store, recipe.histogram, all, task_of(context));

    const auto rows = [store, bins](std::span<const int> some, const Task& task) {
        return single_part(heatprint::histograms(*store, bins, some, task));
    };
    return array_of({{graphs.size(), std::ssize(bins.channels), bins.rows(), bins.points()}, all, rows});
}

Array kernel(const Graphs& graphs, const KernelOptions& options, const Context& context) {
    const Collection& collection = *graphs.collection();
    const FeatureSpec spec{as_option([&] { return named<GraphKernel>(options.name); }),
                           options.rounds.value_or(default_wl_rounds), label_columns(collection),
                           !options.is_raw};
    as_option([&] { require_within(in_quotes("rounds"), spec.rounds, 0, max_wl_rounds); });

    const double bytes = 4 * std::pow(collection.size(), 2);
    if (bytes > 0.8 * static_cast<double>(usable_memory()))
        throw Error(collection.name, message("the matrix would take %1 GB, which is more than there is",
                                             std::ceil(bytes / 1e9)));

    const Task task = task_of(context);
    const auto all = indices(collection.size());
    const auto gram = std::make_shared<Grid<float>>(collection.size(), collection.size(), 0);
    add_gram(count_features(collection, all, spec, task), {}, *gram, task);

    const auto rows = [gram](std::span<const int> some, const Task&) {
        return single_part(rows_of(*gram, some));
    };
    return array_of({{collection.size(), collection.size()}, all, rows});
}

} // namespace heatprint::api
