#include "engine/analysis/signature.h"

#include "engine/features/fingerprint/pooling.h"
#include "engine/features/histogram/histogram.h"
#include "engine/features/histogram/placement.h"
#include "engine/methods/predictor.h"
#include "engine/spectral/trace.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

namespace heatprint {

Signer::Signer(SignatureSpec spec, const CollectionPtr& collection, std::span<const int> fitted_on,
               const Task& task)
    : spec_(std::move(spec)) {
    if (spec_.model) {
        spec_.recipe = spec_.model->recipe;
        inputs_ = spec_.model->inputs;
        width_ = Predictor(spec_.model, collection).scorer().hidden(std::array{0}, task).columns();
    } else {
        if (!spec_.recipe.pooled && !spec_.recipe.reads_histograms())
            throw Error(message("%1 has no fingerprint to compare graphs by", spec_.recipe.learner));
        const FingerprintStore store(fit_fingerprint(collection, spec_.recipe.fingerprint, fitted_on));
        inputs_ = store.fingerprint().inputs();
        if (!spec_.recipe.pooled)
            bins_ = fit_bins(store, spec_.recipe.histogram, fitted_on, task);
        width_ = spec_.recipe.pooled ? store.fingerprint().width() : bins_.cells();
        metric_ = fingerprint_kind(spec_.recipe.fingerprint.name).metric;
        depends_on_graphs_ = std::ranges::any_of(inputs_, &Signal::reads_column) ||
                             (!spec_.recipe.pooled && fits_bins(spec_.recipe.histogram, store.fingerprint()));
    }
    if (width_ * collection->size() <= most_values || width_ <= reduced_width || !spec_.may_reduce)
        return;
    auto sample = shuffled({fitted_on.begin(), fitted_on.end()}, 0);
    sample.resize(std::min<std::size_t>(sample.size(), 2000));
    reduction_ = PrincipalAxes(of(collection, sample, task), reduced_width, false, task);
    depends_on_graphs_ = true;
}

void Signer::in_full(const CollectionPtr& collection, std::span<const int> graphs, const Task& task,
                     const std::function<void(std::int64_t, const Grid<float>&)>& take) const {
    const auto store = spec_.model ? nullptr
                                   : std::make_unique<FingerprintStore>(
                                         make_fingerprint(collection, spec_.recipe.fingerprint, inputs_));
    const auto predictor = spec_.model ? std::make_unique<Predictor>(spec_.model, collection) : nullptr;
    const std::int64_t at_once = std::max<std::int64_t>(64, (1 << 22) / width_);
    for (std::int64_t first = 0; first < std::ssize(graphs); first += at_once) {
        const auto some = graphs.subspan(first, std::min(at_once, std::ssize(graphs) - first));
        const Task part{task.stop, [&](const Message&, double fraction) {
                            task.report(message("Signatures"), (static_cast<double>(first) +
                                                                fraction * static_cast<double>(some.size())) /
                                                                   static_cast<double>(graphs.size()));
                        }};
        part.report({}, 0);
        take(first, predictor ? predictor->scorer().hidden(some, part)
                    : spec_.recipe.pooled
                        ? pooled_with_errors(store->fingerprint(), some, spec_.normalization, part).values
                        : histograms(*store, bins_, some, part));
    }
}

Grid<float> Signer::of(const CollectionPtr& collection, std::span<const int> graphs, const Task& task) const {
    Grid<float> result(std::ssize(graphs), reduction_.empty() ? width_ : reduced_width);
    in_full(collection, graphs, task, [&](std::int64_t first, const Grid<float>& values) {
        if (!std::ranges::all_of(values.flat(), [](float value) { return std::abs(value) < 1e15F; }))
            throw Error(collection->name, message("some signatures are too large to compare"));
        std::ranges::copy((reduction_.empty() ? values : reduction_.project(values, task)).flat(),
                          result.row(first).begin());
    });
    return result;
}

std::vector<Message> Signer::caveats(const CollectionPtr& collection) const {
    std::vector<Message> all;
    if (const Message own =
            !spec_.recipe.pooled && !spec_.recipe.reads_histograms()
                ? Message()
                : inexactness(*make_fingerprint(collection, spec_.recipe.fingerprint, inputs_),
                              indices(collection->size()), spec_.recipe.pooled);
        !own.empty())
        all.push_back(own);
    if (!reduction_.empty()) {
        double kept = 0;
        for (int axis = 0; axis < reduced_width; ++axis)
            kept += reduction_.share(axis);
        all.push_back(message("Distances are along %1 principal axes, which hold %2% of the variance.",
                              reduced_width, std::floor(1000 * kept) / 10));
    }
    return all;
}

Message inexactness(const Fingerprint& fingerprint, std::span<const int> graphs, bool is_pooled) {
    const FingerprintSpec& spec = fingerprint.spec();
    Message caveat;
    int count = 0;
    for (const int graph : graphs) {
        if (const Message own = fingerprint.caveat(fingerprint.collection().graph(graph)); !own.empty()) {
            caveat = own;
            ++count;
        }
    }
    if (is_pooled && spec.is_diffusion() && spec.pooling != Pooling::maximum && count > 0)
        caveat = approximation_name(spec.spectrum);
    return count == 0 ? Message()
                      : message("Not exact for %1 of %2 graphs: %3.", count, graphs.size(), caveat);
}

} // namespace heatprint
