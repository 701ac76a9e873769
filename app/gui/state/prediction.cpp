#include "app/gui/state/prediction.h"

#include "engine/evaluation/results.h"
#include "engine/methods/predictor.h"
#include "widgets/text.h"

namespace heatprint {

Prediction::Prediction(JobRunner& jobs, const Document& document, const Training& training)
    : document_(document), training_(training), predicting_(jobs, tr("Predicting")),
      exporting_(jobs, tr("Exporting")) {
    connect(&document, &Document::collection_changed, this, [this] {
        predicting_.drop();
        overruled_run_.reset();
        adopt({});
    });
    connect(&training, &Training::results_changed, this, &Prediction::follow_run);
}

void Prediction::adopt(Result result) {
    result_ = std::make_shared<Result>(std::move(result));
    emit changed();
    if (!result_->notes.isEmpty())
        emit noted(result_->notes.join(' '));
}

void Prediction::follow_run() {
    if (overruled_run_ == training_.current())
        return;
    if (!training_.is_about_document())
        return result_->applied ? void() : adopt({});
    overruled_run_.reset();
    predicting_.start(
        [state = training_.state(training_.current()),
         target = training_.request(training_.current()).target](const Task&) {
            Result result{.predictions = gather_predictions(state, false, true), .target = *target};
            if (!result.predictions.graphs.empty())
                result.columns = prediction_columns(result.predictions, *target, *target);
            return result;
        },
        [this](Result result) { adopt(std::move(result)); });
}

void Prediction::apply(const QString& name, std::function<ModelPtr()> load) {
    overruled_run_ = training_.current();
    predicting_.start(
        [name, load = std::move(load), cohort = document_.cohort()](const Task& task) {
            Result result{.applied = load(), .name = name};
            const Predictor predictor(result.applied, cohort->collection, Device::automatic);
            result.target = result.applied->target;
            result.predictions = predictor.predict(indices(cohort->collection->size()), task);
            result.columns = prediction_columns(result.predictions, result.target, *cohort->target);
            for (const Message& note : predictor.notes())
                result.notes.append(translated(note));
            return result;
        },
        [this](Result result) { adopt(std::move(result)); });
}

void Prediction::export_to(const QString& path) {
    exporting_.start(
        [path, result = result_, collection = document_.collection()](const Task&) {
            save_predictions(result->predictions, result->target, *collection, path.toStdString());
            return path;
        },
        [this](const QString& written) { emit saved(written); });
}

ModelPtr Prediction::model_for(int graph) const {
    if (result_->applied || !training_.is_about_document())
        return result_->applied;
    return model_for_graph(training_.state(training_.current()), graph);
}

ModelPtr Prediction::model() const {
    return result_->applied || !training_.is_about_document()
               ? result_->applied
               : best_model(training_.state(training_.current()));
}

QString Prediction::model_name() const {
    return result_->applied || !training_.is_about_document() ? result_->name
                                                              : training_.title(training_.current());
}

} // namespace heatprint
