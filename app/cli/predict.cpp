#include "app/cli/invocation.h"
#include "app/common/allocator.h"
#include "engine/methods/model.h"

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
        const auto model = invocation.load_model(model_);
        if (!model)
            throw UsageError(message("name a model"));

        tune_allocator_for(model->parts().front()->method.learner());
        api::predict(*model, invocation.open(paths_, model), invocation.context()).save(output_);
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
