#pragma once

#include "engine/methods/learner.h"

namespace heatprint {

/// Training stops after this many epochs without a better validation loss.
constexpr int stopping_patience = 20;

/// The epochs that all networks share.
class NetworkLearner : public Learner {
public:
    using Learner::Learner;

protected:
    /// All but the network's input.
    [[nodiscard]] NetworkSetup make_setup(const Model& blank, const Split& split, int usual_batch,
                                          const FoldContext& context) const;
    /// Leaves the fold with the model of the lowest validation loss.
    void run_epochs(Network& network, const Model& blank, double usual_rate, FoldState& fold,
                    const FoldContext& context) const;
    /// Tests the fold's model, with which it loads the network.
    static void test(Network& network, FoldState& fold, const Task& task);
};

} // namespace heatprint
