#include <engine/api/heatprint.h>

#include <iostream>

int main() {
    namespace hp = heatprint::api;
    const hp::Graphs graphs = hp::open({"sample:motifs"});

    const hp::Evaluation evaluation =
        hp::evaluate(graphs, {.method = {.name = "FEATHER-G"}, .protocol = {.folds = 2, .epochs = 2}});
    std::cout << evaluation.text();

    const hp::Model model = hp::fit(evaluation);
    const hp::Table table = hp::predict(model, hp::open_for(model, {"sample:motifs:20"}));
    return table["prediction"].values.size() == 20 ? 0 : 1;
}
