#pragma once

#include "engine/benchmark/benchmark.h"

#include <array>

namespace heatprint {

/// A benchmark's results as a table of methods by columns.
struct Standings {
    static constexpr double significance = 0.05;

    struct Entry {
        int done = 0;
        int folds = 0;
        double deviation = missing; ///< Of the score, over folds.
        std::array<double, spellings<Measure>.size()> measures{};
        /// Against the column's best, by the corrected t-test with Holm's adjustment; missing for
        /// the best, and until both are complete.
        double p = missing;
        bool is_best = false;
        std::string failure;
        bool is_too_large = false;

        /// Missing where it does not apply.
        double operator[](Measure measure) const {
            return done > 0 ? measures[static_cast<std::size_t>(measure)] : missing;
        }
        [[nodiscard]] bool is_complete() const { return done == folds; }
        [[nodiscard]] bool is_behind() const { return p < significance; }
    };
    struct Heading {
        std::string name;
        std::string metric;
        double size;
    };

    std::vector<std::string> methods;
    std::vector<Heading> columns;
    std::vector<std::vector<Entry>> entries; ///< By method, then column.
    /// For each method over all columns; empty if they are not alike, and missing until it is complete.
    std::vector<double> means;
    std::vector<Message> notes;
};

Standings standings_of(const Benchmark& benchmark);
/// The table's note on methods that show outdated folds; empty if none does.
Message outdated_note(const Benchmark& benchmark);

Message measure_title(Measure measure);
/// To about three digits, and never with an exponent.
std::string cost_text(double value);

} // namespace heatprint
