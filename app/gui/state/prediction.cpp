#include "app/gui/state/prediction.h"

#include "app/common/allocator.h"
#include "app/gui/state/run_text.h"
#include "engine/evaluation/results.h"
#include "engine/evaluation/run_description.h"
#include "engine/io/reader.h"
#include "engine/io/writers.h"
#include "engine/methods/predictor.h"
#include "engine/storage/model_file.h"
#include "widgets/text.h"

namespace heatprint {
namespace {

QString joined_parts(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(", ");
}

/// The options that belong to the open files, whatever model reads them.
ImportOptions options_of_files(const ImportOptions& open, const Schema& model) {
    ImportOptions options{.format = open.format,
                          .header = open.header,
                          .graph_column = open.graph_column,
                          .label_table = open.label_table,
                          .label_key = open.label_key,
                          .gaps = open.gaps};
    if (model.import.negative == NegativeWeights::refuse)
        options.negative = open.negative;
    return options;
}

} // namespace

Prediction::Prediction(JobRunner& jobs, const Document& document, const Importer& importer,
                       const Training& training)
    : document_(document), importer_(importer), training_(training), predicting_(jobs, tr("Predicting")),
      exporting_(jobs, tr("Exporting")) {
    connect(&document, &Document::collection_changed, this, [this] {
        predicting_.drop();
        overruled_run_.reset();
        adopt({});
    });
    connect(&document, &Document::cohort_changed, this, &Prediction::follow_target);
    connect(&training, &Training::results_changed, this, &Prediction::follow_run);
}

void Prediction::adopt(Result result) {
    result_ = std::make_shared<Result>(std::move(result));
    emit changed();
    if (!result_->notes.isEmpty())
        emit noted(result_->notes.join(' '));
    follow_target();
}

void Prediction::follow_run() {
    if (overruled_run_ == training_.current())
        return;
    if (!training_.is_about_document())
        return result_->applied ? void() : adopt({});

    overruled_run_.reset();
    const int current = training_.current();
    const RunResult run{training_.request(current), training_.state(current)};
    const QString description =
        tr("Test predictions of %1")
            .arg(joined_parts({training_.title(current), RunText::subject(run.request),
                               RunText::import_options(run.request, run.state)}));
    predicting_.start(
        [run, description](const Task&) {
            const Predictions predictions = gather_predictions(run.state, false, true);
            if (predictions.graphs.empty())
                return Result();
            return Result{prediction_columns(predictions, *run.request.target, *run.request.target),
                          description, run};
        },
        [this](Result result) { adopt(std::move(result)); });
}

void Prediction::follow_target() {
    if (!result_->applied || predicting_.is_busy())
        return;

    const Column& target = *document_.cohort()->target;
    if (target.name != result_->truth->name || target.categories != result_->truth->categories)
        apply(result_->name, [models = result_->models] { return models; });
}

CollectionPtr Prediction::read_for(const Model& model, const Source& source, const Task& task) {
    const CollectionPtr& open = source.cohort->collection;
    if (!model.schema || is_read_like(open->schema, *model.schema) ||
        is_read_like(schema_for(model.method, *open), *model.schema))
        return open;

    auto read = std::make_shared<const Collection>(
        open_by_schema(source.paths, *model.schema, options_of_files(source.options, *model.schema), task));
    if (read->first_node != open->first_node || read->graph_names != open->graph_names)
        throw Error(open->name, message("read for the model, the files hold other graphs than are open; "
                                        "open them again"));
    return read;
}

Prediction::Result Prediction::predict(const QString& name, std::vector<ModelPtr> models,
                                       const Source& source, const Task& task) {
    Result result{.name = name, .models = std::move(models), .truth = source.cohort->target};
    result.applied = find_model(result.models, result.truth->name);
    if (!result.applied)
        result.applied = result.models.front();
    const Model& model = *result.applied;

    result.collection = read_for(model, source, task);
    const QString options = model.schema ? translated(import_summary(model.schema->import)) : QString();
    if (result.collection != source.cohort->collection)
        result.notes.append(
            options.isEmpty()
                ? tr("For the model, the data was read again as its training data was.")
                : tr("For the model, the data was read again as its training data was: %1.").arg(options));

    tune_allocator_for(model.method.learner());
    const Predictor predictor(result.applied, result.collection, Device::automatic);
    result.predictions = predictor.predict(indices(result.collection->size()), task);
    result.columns = prediction_columns(result.predictions, model.target, *result.truth);
    for (const Message& note : predictor.notes())
        result.notes.append(translated(note));

    const QString method = translated(recipe_title(recipe_of(model.method)));
    result.description = tr("Predictions of %1 by %2")
                             .arg(QString::fromStdString(model.target.name),
                                  joined_parts({name, name.contains(method) ? QString() : method,
                                                RunText::origin(model), options}));
    return result;
}

void Prediction::apply(const QString& name, Loader load) {
    overruled_run_ = training_.current();
    const Source source{document_.cohort(), std_strings(importer_.paths()), importer_.options()};
    predicting_.start([name, load = std::move(load),
                       source](const Task& task) { return predict(name, load(), source, task); },
                      [this](Result result) { adopt(std::move(result)); });
}

void Prediction::export_to(const QString& path) {
    exporting_.start(
        [path, result = result_, open = document_.collection()](const Task&) {
            if (result->columns.empty())
                throw Error(path.toStdString(), message("there are no predictions to export"));

            std::vector<Column> table;
            if (result->run)
                table = test_prediction_table({*result->run});
            else
                table = prediction_table(*open, {{result->applied->target, result->predictions}});
            write_file(path.toStdString(), [&](std::ostream& out) { write_csv_columns(out, table); });
            return path;
        },
        [this](const QString& written) { emit saved(written); });
}

CollectionPtr Prediction::collection() const {
    return result_->applied ? result_->collection : document_.collection();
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
