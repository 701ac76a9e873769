#pragma once

#include "engine/api/graphs.h"
#include "engine/api/options.h"

namespace heatprint {
struct RunResult;
} // namespace heatprint

namespace heatprint::api {

struct Score {
    double mean = 0;
    double deviation = 0; ///< Over the folds.
    double constant_guess =
        0; ///< The score of always answering the training graphs' commonest class, or their mean.
};

/// How a method did on graphs that it was not fitted on.
class Evaluation {
public:
    using Runs = std::vector<std::shared_ptr<const RunResult>>;

    explicit Evaluation(Runs runs) : runs_(std::move(runs)) {}

    [[nodiscard]] std::vector<std::string> targets() const;
    /// A metric such as "accuracy", for one target or else as the mean over those that have it.
    /// Throws if none has.
    [[nodiscard]] Score score(const std::string& metric, const std::string& target = {}) const;
    /// The table of predict() for the test graphs, with their fold.
    [[nodiscard]] Table predictions() const;

    /// All figures, with how they were obtained.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string json() const;

    /// One for each target. Their type is Heatprint's own business.
    [[nodiscard]] const Runs& runs() const { return runs_; }

private:
    Runs runs_;
};

/// Fits and tests the method, by default Auto, on each split of the protocol. Several targets share their
/// folds.
Evaluation evaluate(const Graphs& graphs, const TrainOptions& options = {}, const Context& context = {});

/// A final model, fitted on all labelled graphs. A network holds a tenth back to know when to stop.
Model fit(const Graphs& graphs, const TrainOptions& options = {}, const Context& context = {});
/// The same with what the evaluation has found: the best of its grid, and a network's number of epochs.
Model fit(const Evaluation& evaluation, const Context& context = {});

/// A row for each graph in order: graph, the graphs' own columns, prediction, and each class's probability.
/// The graphs come from open_for() or build_for(); others are refused unless they were read in the same way.
Table predict(const Model& model, const Graphs& graphs, const Context& context = {});

/// graph, node and evidence: each node's part in the score that the model's histograms give the class, by
/// default the predicted one. The model must have one target.
Table explain(const Model& model, const Graphs& graphs, const std::string& class_name = {},
              const Context& context = {});

} // namespace heatprint::api
