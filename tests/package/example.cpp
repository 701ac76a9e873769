#include <engine/evaluation/results.h>
#include <engine/evaluation/run_queue.h>
#include <engine/graph/target.h>
#include <engine/io/reader.h>

#include <iostream>

int main() {
    using namespace heatprint;
    const auto collection = std::make_shared<const Collection>(open_collection("sample:motifs"));
    Recipe recipe = named_recipe("FEATHER-G");
    recipe.protocol.folds = 2;
    recipe.training.epochs = 2;

    RunQueue queue;
    const RunState state =
        queue.wait(queue.submit({.collection = collection,
                                 .target = std::make_shared<const Column>(choose_target(*collection)),
                                 .candidates = {recipe}}));
    if (state.status != RunStatus::finished) {
        std::cerr << state.stage.str() << '\n';
        return 1;
    }
    std::cout << "accuracy " << summarise_folds(state).at("accuracy").mean << '\n';
}
