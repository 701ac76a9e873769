#include "app/cli/invocation.h"
#include "app/common/allocator.h"
#include "engine/methods/predictor.h"

#include <memory>

namespace heatprint::cli {
namespace {

class Predict final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "predict"; }
    [[nodiscard]] std::string help() const override {
        return "Apply a saved model to every graph of a collection";
    }
    std::vector<Option> options() override {
        return {{"MODEL", &model_, "A file from train --save or the window"},
                path_option(paths_),
                output_option(output_, "A .csv file")};
    }

    void run(Invocation& invocation) override {
        check_output(output_, {".csv"});
        const auto model = std::make_shared<const Model>(load_model(model_));
        const CollectionPtr collection = invocation.open(paths_);
        tune_allocator_for(model->recipe);
        const Predictor predictor(model, collection, invocation.device());
        for (const Message& note : predictor.notes())
            invocation.progress().note(note);
        save_predictions(predictor.predict(indices(collection->size()), invocation.progress().task()),
                         model->target, *collection, output_);
    }

private:
    std::string model_;
    std::vector<std::string> paths_;
    std::string output_;
};

} // namespace

std::unique_ptr<Command> predict_command() {
    return std::make_unique<Predict>();
}

} // namespace heatprint::cli
