#include "engine/graph/weights.h"

#include "engine/support/numbers.h"
#include "engine/support/text.h"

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

/// Applies the rule for negative and non-finite weights. `first_unusable` is where a refusal points.
void settle_weights(CollectionParts& parts, NegativeWeights rule, const Position& first_unusable) {
    std::int64_t negative = 0;
    std::int64_t infinite = 0;
    for (double& weight : parts.list.weights) {
        weight = std::abs(weight) < lightest ? 0 : weight;
        if (is_usable_weight(weight))
            continue;
        if (rule == NegativeWeights::refuse)
            throw UnusableWeights(
                first_unusable.error(message("a negative or non-finite weight has no heat kernel. Ignore the "
                                             "weights, drop those edges or take absolute values")),
                {{.weights = false},
                 {.negative = NegativeWeights::drop},
                 {.negative = NegativeWeights::absolute}});

        const bool is_finite = std::abs(weight) <= heaviest;
        ++(is_finite ? negative : infinite);
        weight = is_finite && rule == NegativeWeights::absolute ? -weight : 0;
    }

    if (negative > 0)
        parts.notes.push_back(rule == NegativeWeights::drop
                                  ? message("Negative weights set to zero: %1.", negative)
                                  : message("Negative weights made positive: %1.", negative));
    if (infinite > 0)
        parts.notes.push_back(message("Non-finite weights set to zero: %1.", infinite));
}

/// Null if no weights are to be read.
const Column* weight_column(const CollectionParts& parts, const ImportOptions& options) {
    if (!options.weight_column.empty())
        return &require_column(parts.list.columns, options.weight_column);

    const bool is_wanted =
        options.thinning != Thinning::none || options.weights.value_or(parts.weights.is_used_unasked);
    return is_wanted && !parts.weights.column.empty() ? find_column(parts.list.columns, parts.weights.column)
                                                      : nullptr;
}

std::vector<double> numbers_of(Column column, const Position& first_unusable) {
    const auto question = [](const Message& fault) {
        return ChoiceNeeded(Error(message("%1; mend it, or ignore the weights", fault)),
                            {{.weights = false}});
    };
    if (!column.fault.empty())
        throw question(column.fault);
    if (!column.is_categorical())
        return std::move(column.values);

    try {
        column.slip.reset();
        return as_numbers(column).values;
    } catch (const Error& failure) {
        throw question(first_unusable.error(failure.cause()).cause());
    }
}

/// A cell that says NaN is unusable; one that is absent weighs 1.
void fill_gaps(CollectionParts& parts, bool has_unusable) {
    std::vector<double>& weights = parts.list.weights;
    const auto is_gap = [](double weight) { return std::isnan(weight); };
    const auto gaps = std::ranges::count_if(weights, is_gap);
    if (gaps == 0 || parts.weights.gaps_are_unusable)
        return;

    const Range range = range_of(weights);
    const bool says_nan = has_unusable && range.low >= 0 && range.high < HUGE_VAL;
    if (says_nan)
        return;
    std::ranges::replace_if(weights, is_gap, 1.0);
    parts.notes.push_back(message("Edges without a weight, given 1: %1.", gaps));
}

bool has_valid_limit(const ImportOptions& options) {
    const double limit = options.thinning_limit;
    if (options.thinning == Thinning::density)
        return limit > 0 && limit <= 1;
    if (options.thinning == Thinning::top_k)
        return limit >= 1 && limit <= 1e9;
    return limit >= 0;
}

} // namespace

bool is_usable_weight(double weight) {
    return weight >= 0 && weight <= heaviest;
}

std::optional<std::string> take_weights(CollectionParts& parts, const ImportOptions& options) {
    const Column* found = weight_column(parts, options);
    if (found == nullptr)
        return std::nullopt;

    std::string name = found->name;
    const auto unusable = parts.weights.first_unusable.find(name);
    const bool has_unusable = unusable != parts.weights.first_unusable.end();
    const Position where = has_unusable ? unusable->second : Position{parts.name};

    const auto column = parts.list.columns.begin() + (found - parts.list.columns.data());
    parts.list.weights = numbers_of(std::move(*column), where);
    parts.list.columns.erase(column);

    fill_gaps(parts, has_unusable);
    if (lower_case(name) != "weight")
        parts.notes.push_back(message("The edges' %1 is taken as their weight.", in_quotes(name)));
    settle_weights(parts, options.negative, where);
    return name;
}

void thin_edges(Collection& collection, const ImportOptions& options) {
    if (options.thinning != Thinning::none) {
        if (!has_valid_limit(options))
            throw ChoiceNeeded(Error(message("a threshold must not be negative, a density lies between 0 and "
                                             "1, and top k is at least 1")));
        if (collection.weights.empty() && collection.edge_count() > 0)
            throw ChoiceNeeded(
                Error(collection.name, message("its edges have no weights to choose the heaviest by")));
        keep_heaviest(collection, options);
    }

    if (!options.weights.value_or(true) ||
        std::ranges::all_of(collection.weights, [](double weight) { return weight == 1; }))
        collection.weights = {};
}

} // namespace heatprint
