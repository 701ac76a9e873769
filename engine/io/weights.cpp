#include "engine/io/weights.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

/// Sums of such weights, and their inverses, stay finite.
constexpr double heaviest = 1e100;
constexpr double lightest = 1e-100;

/// The weight of the `count`th heaviest, or 0 if there are fewer.
double weight_at_rank(std::vector<double> weights, std::int64_t count) {
    if (count < 1 || count > std::ssize(weights))
        return count < 1 ? HUGE_VAL : 0;
    std::ranges::nth_element(weights, weights.begin() + count - 1, std::greater());
    return weights[count - 1];
}

/// For each node, the least weight of an edge that it keeps.
std::vector<double> least_kept(const Graph& graph, const ImportOptions& options) {
    const auto weights_of = [&](int first, int end) {
        return std::vector(graph.weights + graph.offsets[first], graph.weights + graph.offsets[end]);
    };
    std::vector least(graph.size, options.thinning_limit);
    if (options.thinning == Thinning::density)
        std::ranges::fill(least, weight_at_rank(weights_of(0, graph.size),
                                                2 * std::llround(options.thinning_limit * graph.size *
                                                                 (graph.size - 1) / 2)));
    for (int v = 0; options.thinning == Thinning::top_k && v < graph.size; ++v)
        least[v] = weight_at_rank(weights_of(v, v + 1), std::llround(options.thinning_limit));
    return least;
}

void keep_heaviest(Collection& collection, const ImportOptions& options) {
    std::vector<std::int64_t> kept;
    std::vector<std::int64_t> offsets{0};
    for (int index = 0; index < collection.size(); ++index) {
        const Graph graph = collection.graph(index);
        const auto least = least_kept(graph, options);
        for (int v = 0; v < graph.size; ++v) {
            for (std::int64_t slot = graph.offsets[v]; slot < graph.offsets[v + 1]; ++slot)
                if (graph.weights[slot] >= std::min(least[v], least[graph.targets[slot]]))
                    kept.push_back(slot);
            offsets.push_back(std::ssize(kept));
        }
    }
    collection.notes.push_back(
        message("Edges kept as the heaviest: %1 of %2.", kept.size() / 2, collection.edge_count()));
    const auto compact = [&](auto& values) {
        for (std::size_t i = 0; i < kept.size(); ++i)
            values[i] = values[kept[i]];
        values.resize(kept.size());
        values.shrink_to_fit();
    };
    compact(collection.targets);
    compact(collection.weights);
    for (Column& column : collection.edge_columns)
        compact(column.values);
    collection.offsets = std::move(offsets);
}

} // namespace

std::vector<Message> settle_weights(std::vector<double>& weights, const ImportOptions& options,
                                    const std::function<Position(std::size_t)>& position_of) {
    std::int64_t negative = 0;
    std::int64_t infinite = 0;
    for (std::size_t edge = 0; edge < weights.size(); ++edge) {
        double& weight = weights[edge];
        weight = std::abs(weight) < lightest ? 0 : weight;
        if (weight >= 0 && weight <= heaviest)
            continue;
        if (options.negative == NegativeWeights::refuse)
            throw position_of(edge).error<UnusableWeights>(message(
                "a negative or non-finite weight has no heat kernel. Ignore the weights (--weights off), "
                "drop those edges (--negative drop) or take absolute values (--negative absolute)"));
        const bool is_finite = std::abs(weight) <= heaviest;
        ++(is_finite ? negative : infinite);
        weight = is_finite && options.negative == NegativeWeights::absolute ? -weight : 0;
    }
    std::vector<Message> notes;
    if (negative > 0)
        notes.push_back(options.negative == NegativeWeights::drop
                            ? message("Negative weights set to zero: %1.", negative)
                            : message("Negative weights made positive: %1.", negative));
    if (infinite > 0)
        notes.push_back(message("Non-finite weights set to zero: %1.", infinite));
    return notes;
}

void thin_edges(Collection& collection, const ImportOptions& options) {
    if (options.thinning != Thinning::none) {
        const double limit = options.thinning_limit;
        if (!(options.thinning == Thinning::density ? limit > 0 && limit <= 1
              : options.thinning == Thinning::top_k ? limit >= 1 && limit <= 1e9
                                                    : limit >= 0))
            throw ChoiceNeeded(message(
                "a threshold must not be negative, a density lies between 0 and 1, and top k is at least 1"));
        if (collection.weights.empty() && collection.edge_count() > 0)
            throw ChoiceNeeded(collection.name,
                               message("its edges have no weights to choose the heaviest by"));
        keep_heaviest(collection, options);
    }
    if (!options.weights.value_or(true) ||
        std::ranges::all_of(collection.weights, [](double weight) { return weight == 1; }))
        collection.weights = {};
}

} // namespace heatprint
