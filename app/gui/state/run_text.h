#pragma once

#include "engine/evaluation/run_state.h"

#include <QCoreApplication>

namespace heatprint {

/// A run in words, for the list of runs, the table of graphs and the report.
class RunText {
    Q_DECLARE_TR_FUNCTIONS(RunText)
public:
    /// The collection and the target.
    static QString subject(const RunRequest& request);
    /// Those that differ from the defaults; empty if none does.
    static QString import_options(const RunRequest& request, const RunState& state);
    /// Likewise, of the learner.
    static QString settings(const Learner& learner);

    /// The scores to show first, each beside the constant guess; none before a fold has finished.
    static QStringList headline(const RunState& state, bool with_deviation);
    /// Those scores, and how they were obtained.
    static QString result(const RunRequest& request, const RunState& state);
    /// A line for each of all scores.
    static QStringList all_scores(const RunState& state);
    /// What the method read and what was left out, sentence by sentence.
    static QStringList data(const RunState& state);

    /// Which model it is, unless it is a final one.
    static QString origin(const Model& model);
};

} // namespace heatprint
