#pragma once

#include "engine/features/histogram/counter.h"

namespace heatprint {

/// How the groups of a collection differ in one channel. Grids are bins × points.
struct ChannelSurvey {
    /// For each group, the mean of its graphs' counts divided by their sizes.
    std::vector<Grid<float>> shares;
    /// For each group, the mean histogram as the network gets it.
    std::vector<Grid<float>> scaled;
    /// For each cell, the correlation ratio of its share with the groups, once graph size has
    /// explained what it can: 0 is chance, and 1 a cell that tells the groups apart alone.
    Grid<float> separation;
    float best = 0;
    /// For each point, the fraction of nodes outside the bins' range.
    std::vector<double> outside;
};

using ChannelSurveyPtr = std::shared_ptr<const ChannelSurvey>;

/// One pass over `graphs`, which must all have a group.
std::vector<ChannelSurveyPtr> survey_channels(const Counter& counter,
                                              const std::vector<ChannelBins>& channels,
                                              std::span<const int> graphs, const Column& groups,
                                              const Task& task = {});

} // namespace heatprint
