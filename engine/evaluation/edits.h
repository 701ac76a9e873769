#pragma once

#include "engine/evaluation/recipe.h"

namespace heatprint {

/// Applies `change` to one channel's bins, or with an empty `key` to every channel's. Settings
/// that depend on what changed follow: the usual width, and bins placed by hand.
void edit_bins(Recipe& recipe, const std::string& key, const std::function<void(ChannelSpec&)>& change);

/// Fixes one bin of a channel at a centre and width, replacing its earlier place.
void place_by_hand(Recipe& recipe, const std::string& key, const PlacedBin& placed);

/// Switches to another fingerprint with its defaults, keeping the style of the bins.
void change_fingerprint(Recipe& recipe, const std::string& name);

/// Changes the fingerprint's parameters. Bins placed by hand at one point go if the points change.
void edit_fingerprint(Recipe& recipe, const std::function<void(FingerprintSpec&)>& change);

/// Takes another recipe's learner, fingerprint and bins, and keeps the training and protocol.
void adopt_features(Recipe& recipe, const Recipe& other);

/// Another recipe's training, but its rate and batch only if they were meant for the same learner.
TrainingSpec training_for(const Recipe& taker, const Recipe& giver);

ProtocolSpec for_other_data(ProtocolSpec protocol);
/// Takes out whatever names the columns of another collection.
void carry_over(Recipe& recipe, const Collection& collection);

/// Call after any edit. A learner that could make no use of it gives way to the paper's.
void follow_learner(const Recipe& before, Recipe& after);

/// Call after any edit. The fifth is seen if it is not hidden, or if other groups deal another
/// fifth after tuning has begun.
void track_fifth(const Recipe& before, Recipe& after);

/// Values to try for some settings; an empty list keeps the recipe's own.
struct SearchGrid {
    std::vector<Kernel> kernels;
    std::vector<int> bins;
    std::vector<double> widths;
    std::vector<double> rates;
};

/// Every combination, each validated.
std::vector<Recipe> expand_grid(const Recipe& base, const SearchGrid& grid);
/// The settings that a grid can vary, in words.
Message grid_point_title(const Recipe& recipe);

} // namespace heatprint
