#include "app/cli/invocation.h"
#include "app/common/allocator.h"
#include "engine/api/detail/recipes.h"
#include "engine/io/writers.h"

#include <iostream>

namespace heatprint::cli {
namespace {

class Train final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "train"; }
    [[nodiscard]] std::string help() const override { return "Train and test a method, and save a model"; }

    std::vector<Option> options() override {
        return options_of(options_.method, auto_method) + options_of(options_.protocol) +
               std::vector<Option>{
                   path_option(paths_),
                   {"--all-targets", &options_.all_targets,
                    "Predict every graph column that could be a target"},
                   {"--learner", &options_.learner,
                    "Another learner on the method's features: Linear, Network, Network-L, 1-NN or Auto"},
                   {"--rate", &options_.rates, "A network's learning rate; several are searched"},
                   {"--bins", &options_.bins, "The number of bins; several are searched"},
                   {"--width", &options_.widths, "Of the bins, in spacings; several are searched"},
                   {"--kernel", &options_.kernels, "Several are searched", names_of<Kernel>()},
                   {"--save", &model_, "Store a final model, fitted on all labelled graphs"},
                   {"--predictions", &predictions_, "A .csv file for the test predictions, with their folds"},
                   {"--json", &json_, "Print JSON"}};
    }

    void run(Invocation& invocation) override {
        options_.targets = invocation.targets();
        options_.target_kind = invocation.import().target_kind;
        tune_allocator_for(api::plan_training(options_).recipe.learner);
        if (!model_.empty())
            check_writable(model_);
        if (!predictions_.empty())
            check_output(predictions_, {".csv"});

        const api::Context& context = invocation.context();
        const api::Evaluation evaluation = api::evaluate(invocation.open(paths_), options_, context);
        invocation.progress().clear();
        std::cout << (json_ ? evaluation.json() : evaluation.text()) << std::flush;

        if (!predictions_.empty())
            evaluation.predictions().save(predictions_);
        if (!model_.empty())
            api::save(api::fit(evaluation, context), model_);
    }

private:
    std::vector<std::string> paths_;
    api::TrainOptions options_;
    std::string model_;
    std::string predictions_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> train_command() {
    return std::make_unique<Train>();
}

} // namespace heatprint::cli
