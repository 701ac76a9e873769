#include "engine/features/embedder.h"

#include "engine/features/fingerprint/pooling.h"
#include "engine/features/histogram/histogram.h"
#include "engine/features/histogram/placement.h"
#include "engine/spectral/trace.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr std::size_t max_reduction_sample = 2000;
constexpr std::int64_t values_at_once = 1 << 22;

struct FullSignatures {
    SignatureFunction function;
    std::int64_t width;
};

FullSignatures full_signatures(const Embedder& embedder, const CollectionPtr& collection) {
    const auto store = std::make_shared<const FingerprintStore>(embedder.fingerprint(collection));
    if (std::holds_alternative<PooledFeatures>(embedder.features)) {
        const auto pool = [store, &embedder](std::span<const int> graphs, const Task& task) {
            return pooled_with_errors(store->fingerprint(), graphs, embedder.normalization, task).values;
        };
        return {pool, store->fingerprint().width()};
    }

    const auto count = [store, &embedder](std::span<const int> graphs, const Task& task) {
        return histograms(*store, embedder.fitted.bins, graphs, task);
    };
    return {count, embedder.fitted.bins.cells()};
}

} // namespace

Embedder Embedder::fit(const Features& features, std::optional<Normalization> normalization,
                       const CollectionPtr& collection, std::span<const int> graphs, std::int64_t capacity,
                       const Task& task) {
    const FingerprintSpec* spec = fingerprint_of(features);
    if (spec == nullptr)
        throw Error(message("this method has no fingerprint to compare graphs by"));

    Embedder embedder{features, normalization};
    const FingerprintStore store(fit_fingerprint(collection, *spec, graphs));
    embedder.fitted.inputs = store.fingerprint().inputs();
    if (const auto* counted = std::get_if<HistogramFeatures>(&features))
        embedder.fitted.bins = fit_bins(store, counted->histogram, graphs, task);

    const FullSignatures full = full_signatures(embedder, collection);
    embedder.reduction = fit_reduction(full.function, full.width, capacity, graphs, task);
    return embedder;
}

Grid<float> Embedder::embed(const CollectionPtr& collection, std::span<const int> graphs,
                            const Task& task) const {
    const FullSignatures full = full_signatures(*this, collection);
    return gather_signatures(full.function, full.width, reduction, graphs, task);
}

Metric Embedder::metric() const {
    return fingerprint_kind(fingerprint_of(features)->name).metric;
}

FingerprintPtr Embedder::fingerprint(const CollectionPtr& collection) const {
    return make_fingerprint(collection, *fingerprint_of(features), fitted.inputs);
}

bool Embedder::depends_on_graphs(const CollectionPtr& collection) const {
    if (!reduction.empty() || std::ranges::any_of(fitted.inputs, &Signal::is_fitted))
        return true;
    const auto* counted = std::get_if<HistogramFeatures>(&features);
    return counted != nullptr && fits_bins(counted->histogram, *fingerprint(collection));
}

Grid<float> gather_signatures(const SignatureFunction& signatures, std::int64_t width,
                              const PrincipalAxes& reduction, std::span<const int> graphs, const Task& task) {
    const std::int64_t count = std::ssize(graphs);
    const std::int64_t at_once = std::max<std::int64_t>(64, values_at_once / width);
    Grid<float> result(count, reduction.empty() ? width : reduction.axes().columns());

    for (std::int64_t first = 0; first < count; first += at_once) {
        const auto some = graphs.subspan(first, std::min(at_once, count - first));
        const auto report = [&](const Message&, double fraction) {
            const double done = static_cast<double>(first) + fraction * static_cast<double>(some.size());
            task.report(message("Signatures"), done / static_cast<double>(count));
        };
        report({}, 0);

        Grid<float> values = signatures(some, {task.stop, report});
        if (!std::ranges::all_of(values.flat(), [](float value) { return std::abs(value) < 1e15F; }))
            throw Error(message("some signatures are too large to compare"));
        if (!reduction.empty())
            values = reduction.project(values, task);
        std::ranges::copy(values.flat(), result.row(first).begin());
    }
    return result;
}

PrincipalAxes fit_reduction(const SignatureFunction& signatures, std::int64_t width, std::int64_t capacity,
                            std::span<const int> graphs, const Task& task) {
    if (width * capacity <= Embedder::max_values || width <= Embedder::reduced_width)
        return {};

    auto sample = shuffled({graphs.begin(), graphs.end()}, 0);
    sample.resize(std::min(sample.size(), max_reduction_sample));
    return {gather_signatures(signatures, width, {}, sample, task), Embedder::reduced_width, false, task};
}

Message inexactness(const Fingerprint& fingerprint, std::span<const int> graphs, bool is_pooled) {
    Message caveat;
    int count = 0;
    for (const int graph : graphs) {
        if (const Message found = fingerprint.caveat(fingerprint.collection().graph(graph)); !found.empty()) {
            caveat = found;
            ++count;
        }
    }
    if (count == 0)
        return {};

    const FingerprintSpec& spec = fingerprint.spec();
    if (is_pooled && spec.is_diffusion() && spec.pooling != Pooling::maximum)
        caveat = approximation_name(spec.spectrum);
    return message("Not exact for %1 of %2 graphs: %3.", count, graphs.size(), caveat);
}

} // namespace heatprint
