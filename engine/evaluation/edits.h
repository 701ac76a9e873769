#pragma once

#include "engine/evaluation/recipe.h"

#include <functional>

// Changes of a recipe, each with whatever follows from it.

namespace heatprint {

/// Applies `change` to one channel's bins, or with an empty `key` to every channel's. Settings
/// that depend on what changed follow: the default width, and bins placed by hand.
void edit_bins(Recipe& recipe, const std::string& key, const std::function<void(ChannelSpec&)>& change);

/// Fixes one bin of a channel at a centre and width, replacing its earlier place.
void place_by_hand(Recipe& recipe, const std::string& key, const PlacedBin& placed);

/// Switches to another fingerprint with its defaults, keeping the style of the bins.
void change_fingerprint(Recipe& recipe, const std::string& name);

/// Changes the fingerprint's parameters. Bins placed by hand at one point go if the points change.
void edit_fingerprint(Recipe& recipe, const std::function<void(FingerprintSpec&)>& change);

/// The learner `name` with the settings of `earlier` that mean the same to it: the epochs and the class
/// weights, and between the two histogram networks all.
Learner learner_like(std::string_view name, const Learner& earlier);

/// Unless the learner reads such features already, switches to the papers' learner for them.
void use_pooling(Recipe& recipe);
void use_histograms(Recipe& recipe);
/// Switches to the network that learns its bins, or from that to the one that does not.
void set_learnable(Recipe& recipe, bool is_learnable);

/// NetLSD's protocol goes with 1-NN, so choosing or leaving it changes the learner. Throws if the learner
/// is one that 1-NN cannot stand in for.
void set_protocol(Recipe& recipe, const ProtocolSpec& protocol);

/// Sets a setting of the learner or else of the fingerprint, from text. Throws if neither has it.
void set_parameter(Recipe& recipe, const std::string& name, const std::string& text);

/// Takes another recipe's learner, fingerprint and bins, and keeps the training and protocol.
void adopt_features(Recipe& recipe, const Recipe& other);

ProtocolSpec for_other_data(ProtocolSpec protocol);

/// Takes out whatever names the columns of another collection, and forgets what was seen of that.
void carry_over(Recipe& recipe, const Collection& collection);

/// Call after any edit. A learner that could make no use of it gives way to the paper's.
void follow_learner(const Recipe& before, Recipe& after);

} // namespace heatprint
