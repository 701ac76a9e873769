#pragma once

#include "engine/methods/learner_kind.h"
#include "engine/methods/network.h"

// The epochs that all networks share.

namespace heatprint {

/// Training stops after this many epochs without a better validation loss.
constexpr int stopping_patience = 20;
constexpr int default_batch = 32;

std::vector<Parameter> network_parameters(int batch, double rate);

/// All but the network's input.
NetworkSetup training_setup(const Model& model, const TrainingSet& data, const FitContext& context);

/// Makes a model of the network as it is now.
using Snapshot = std::function<Model(const Network&)>;

/// Returns the snapshot with the lowest validation loss, or without validation graphs the last.
Model run_epochs(Network& network, const Model& blank, double rate, const Snapshot& snapshot,
                 const TrainingSet& data, const FitContext& context);

} // namespace heatprint
