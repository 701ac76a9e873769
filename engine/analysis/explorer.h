#pragma once

#include "engine/analysis/cohort.h"
#include "engine/analysis/survey.h"
#include "engine/features/histogram/placement.h"

#include <array>
#include <mutex>
#include <optional>

namespace heatprint {

struct Survey {
    std::vector<ChannelSurveyPtr> channels;
    int graphs = 0;
    bool is_sample = false;
};

/// Answers the questions of hand tuning for one fingerprint. It remembers each channel's last
/// answers, so that an edit costs only the channels that it touches. Safe to share among threads.
class Explorer {
public:
    Explorer(CohortPtr cohort, const FingerprintSpec& spec, const MemoryBudget& budget = MemoryBudget());

    [[nodiscard]] const Cohort& cohort() const { return *cohort_; }
    [[nodiscard]] const FingerprintStore& store() const { return store_; }
    [[nodiscard]] const Counter& counter() const { return counter_; }
    [[nodiscard]] const Fingerprint& fingerprint() const { return store_.fingerprint(); }

    /// For every channel, on or off. Whatever depends on data is fitted on a sample of the visible graphs.
    [[nodiscard]] Bins bins(const HistogramSpec& spec, const Task& task = {}) const;
    /// One graph's, scaled.
    [[nodiscard]] std::vector<float> histogram(const Bins& bins, int graph, const Task& task = {}) const;
    /// One point of one channel at every node, also of a large graph.
    [[nodiscard]] std::vector<float> node_values(int graph, int channel, int point,
                                                 const Task& task = {}) const;
    /// With `quick`, a collection too large for an answer at once is sampled.
    [[nodiscard]] Survey survey(const Bins& bins, bool quick, const Task& task = {}) const;
    /// The mean over those `graphs` that are not set aside, as a survey with one group.
    [[nodiscard]] Survey mean_of(const Bins& bins, std::vector<int> graphs, const Task& task = {}) const;

private:
    struct Remembered {
        std::optional<ChannelSpec> fitted_for;
        std::shared_ptr<const std::vector<PointFit>> fits;
        /// Of the sample and of all visible graphs.
        std::array<std::pair<ChannelBins, ChannelSurveyPtr>, 2> surveys;
    };

    CohortPtr cohort_;
    FingerprintStore store_;
    Counter counter_{store_};
    mutable std::mutex mutex_;
    mutable std::vector<Remembered> channels_;
};

using ExplorerPtr = std::shared_ptr<const Explorer>;

} // namespace heatprint
