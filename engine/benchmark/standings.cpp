#include "engine/benchmark/standings.h"

#include "engine/benchmark/paired_test.h"
#include "engine/evaluation/results.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <ranges>

namespace heatprint {
namespace {

using Entry = Standings::Entry;

struct Pool {
    std::vector<const FoldResult*> folds;
    std::vector<double> scores;
    std::vector<double> summands; ///< For each fold its score, or that of its cell's pooled predictions.
};

double value_in(const Metrics& metrics, const std::string& name) {
    return metrics.contains(name) ? metrics.at(name) : missing;
}

void sum_up(const Pool& pool, Entry& entry) {
    FoldResult sum;
    for (const FoldResult* fold : pool.folds) {
        sum.epochs += fold->epochs;
        sum.seconds += fold->seconds;
        sum.epoch_seconds += fold->epoch_seconds;
        sum.preparation_seconds += fold->preparation_seconds;
        sum.peak_bytes = std::max(sum.peak_bytes, fold->peak_bytes);
        sum.peak_gpu_bytes = std::max(sum.peak_gpu_bytes, fold->peak_gpu_bytes);
    }
    entry.done = static_cast<int>(pool.folds.size());
    const Spread score = spread_of(pool.scores);
    const double epoch = sum.epochs > 0 ? sum.epoch_seconds / static_cast<double>(sum.epochs) : missing;
    const double preparation = sum.preparation_seconds / std::max(1, entry.done);
    entry.deviation = score.deviation;
    entry.measures = {spread_of(pool.summands).mean,
                      sum.seconds,
                      epoch,
                      preparation,
                      preparation + (sum.epochs > 0 ? 500 * epoch : 0),
                      static_cast<double>(sum.peak_bytes) / 1e6,
                      sum.peak_gpu_bytes > 0 ? static_cast<double>(sum.peak_gpu_bytes) / 1e6 : missing};
}

void test_against_best(const std::vector<Pool>& pools, std::size_t column, Standings& table) {
    const double sign = metric_kind(table.columns[column].metric).is_error ? -1 : 1;
    const auto entry = [&](int method) -> Entry& { return table.entries[method][column]; };
    auto complete = indices(std::ssize(pools));
    std::erase_if(complete, [&](int method) {
        return !entry(method).is_complete() || std::isnan(entry(method)[Measure::score]);
    });
    if (complete.size() < 2)
        return;
    const int best =
        std::ranges::max(complete, {}, [&](int method) { return sign * entry(method)[Measure::score]; });
    std::vector p_values(pools.size(), missing);
    for (const int method : complete) {
        std::vector<double> differences;
        std::vector<double> shares;
        for (std::size_t fold = 0; method != best && fold < pools[best].folds.size(); ++fold) {
            if (const double difference = pools[best].scores[fold] - pools[method].scores[fold];
                !std::isnan(difference))
                differences.push_back(difference);
            shares.push_back(static_cast<double>(pools[best].folds[fold]->test) /
                             std::max(1.0, static_cast<double>(pools[best].folds[fold]->train)));
        }
        p_values[method] = corrected_t_test(differences, spread_of(shares).mean);
        entry(method).is_best = entry(method)[Measure::score] == entry(best)[Measure::score];
    }
    for (int method = 0; const double p : holm_adjusted(p_values))
        entry(method++).p = p;
}

void add_means(Standings& table) {
    if (table.columns.size() < 2 || std::ranges::any_of(table.columns, [&](const Standings::Heading& own) {
            return own.metric != table.columns[0].metric || metric_kind(own.metric).is_error ||
                   !std::isnan(own.size);
        }))
        return;
    for (const auto& row : table.entries) {
        double sum = 0;
        for (const Entry& entry : row)
            sum += entry.is_complete() ? entry[Measure::score] : missing;
        table.means.push_back(sum / static_cast<double>(row.size()));
    }
}

void add_notes(const Plan& plan, Standings& table) {
    std::map<std::string, std::vector<std::string>> by_protocol;
    std::map<std::string, Message> sentences;
    for (const Source& source : plan.sources) {
        const Message sentence =
            message("%1: %2", metric_kind(source.metric).title, protocol_name(source.protocol));
        sentences[sentence.str()] = sentence;
        if (auto& names = by_protocol[sentence.str()]; std::ranges::find(names, source.column) == names.end())
            names.push_back(source.column);
    }
    for (const auto& [text, names] : by_protocol)
        table.notes.push_back(by_protocol.size() == 1
                                  ? message("%1, seed %2.", sentences[text], plan.seed)
                                  : message("%1, seed %2 (%3).", sentences[text], plan.seed, listed(names)));
    table.notes.push_back(message("Each cell has the mean and deviation over the same folds. Bold is the "
                                  "best, and * is behind it at p < 0.05 "
                                  "by the corrected resampled t-test with Holm's adjustment."));
    for (const Contender& method : plan.methods)
        if (method.recipe.tuning.is_seen)
            table.notes.push_back(
                message("%1 was tuned by hand with test graphs in view, which may flatter it.", method.name));
}

/// What a constant guess scores in each column, and where predictions were pooled.
void add_score_notes(const Benchmark& benchmark, Standings& table) {
    std::vector<std::string> guesses;
    std::vector<std::string> pooled;
    for (const Standings::Heading& column : table.columns) {
        std::map<const Source*, double> by_source;
        bool is_pooled = false;
        for (const Pairing& cell : cells_of(benchmark.plan)) {
            const CellResult& result = benchmark.results.at(cell.key);
            if (cell.source.column != column.name || !result.constant_guess.contains(column.metric))
                continue;
            by_source[&cell.source] = result.constant_guess.at(column.metric);
            is_pooled = is_pooled || (!result.pooled.empty() && metric_kind(column.metric).needs_all_classes);
        }

        std::vector<double> scores;
        std::ranges::copy(std::views::values(by_source), std::back_inserter(scores));
        if (!scores.empty())
            guesses.push_back(std::format("{:.3f} ({})", spread_of(scores).mean, column.name));
        if (is_pooled)
            pooled.push_back(column.name);
    }

    if (!guesses.empty())
        table.notes.push_back(message("A constant guess scores %1.", listed(guesses)));
    if (!pooled.empty())
        table.notes.push_back(
            message("Some folds lack a class, so all folds' predictions are scored together for %1.",
                    listed(pooled)));
}

} // namespace

Standings standings_of(const Benchmark& benchmark) {
    const Plan& plan = benchmark.plan;
    Standings table{.entries = std::vector<std::vector<Entry>>(plan.methods.size())};
    std::ranges::transform(plan.methods, std::back_inserter(table.methods), &Contender::name);
    std::vector<std::vector<Pool>> pools;
    for (const Pairing& cell : cells_of(plan)) {
        const Source& source = cell.source;
        const auto column = std::ranges::find(table.columns, source.column, &Standings::Heading::name) -
                            table.columns.begin();
        if (column == std::ssize(table.columns)) {
            table.columns.push_back({source.column, source.metric, source.size});
            pools.emplace_back(plan.methods.size());
            for (auto& row : table.entries)
                row.emplace_back();
        }
        const auto method = &cell.method - plan.methods.data();
        const CellResult& result = benchmark.results.at(cell.key);
        Entry& entry = table.entries[method][column];
        entry.folds += source.folds;
        if (!result.failure.empty()) {
            entry.failure = result.failure;
            entry.is_too_large = result.is_too_large;
        }
        if (benchmark.is_superseded(cell))
            continue;
        for (const auto& [index, fold] : result.folds) {
            Pool& pool = pools[column][method];
            const double score = value_in(fold.metrics, source.metric);
            pool.folds.push_back(&fold);
            pool.scores.push_back(score);
            pool.summands.push_back(result.pooled.empty() ? score : value_in(result.pooled, source.metric));
        }
    }
    for (std::size_t column = 0; column < pools.size(); ++column) {
        for (std::size_t method = 0; method < table.methods.size(); ++method)
            sum_up(pools[column][method], table.entries[method][column]);
        test_against_best(pools[column], column, table);
    }
    add_means(table);
    add_notes(plan, table);
    add_score_notes(benchmark, table);
    if (Message note = outdated_note(benchmark); !note.empty())
        table.notes.push_back(std::move(note));
    return table;
}

Message outdated_note(const Benchmark& benchmark) {
    std::vector<std::string> methods;
    for (const Pairing& cell : cells_of(benchmark.plan))
        if (is_outdated(cell, benchmark.results.at(cell.key)) && !benchmark.is_superseded(cell) &&
            std::ranges::find(methods, cell.method.name) == methods.end())
            methods.push_back(cell.method.name);

    if (methods.empty())
        return {};
    return message("Fitted by another version of Heatprint, whose numbers may differ: %1. "
                   "Start the benchmark anew to fit them again.",
                   listed(methods));
}

Message measure_title(Measure measure) {
    return std::array{message("Score"),
                      message("Seconds for all folds"),
                      message("Seconds for an epoch"),
                      message("Seconds outside epochs"),
                      message("Seconds for 500 epochs, projected"),
                      message("Peak memory, MB"),
                      message("Peak GPU memory, MB")}
        .at(static_cast<std::size_t>(measure));
}

std::string cost_text(double value) {
    if (std::isnan(value))
        return {};

    int decimals = 0;
    for (const double limit : {10.0, 1.0, 0.1})
        decimals += value < limit ? 1 : 0;
    return std::format("{:.{}f}", value, decimals);
}

} // namespace heatprint
