#pragma once

#include "app/gui/state/importer.h"
#include "app/gui/state/training.h"
#include "engine/evaluation/prediction_table.h"

#include <optional>

namespace heatprint {

/// What a model says about the open collection: the test predictions of the run on show, or those
/// of a model that the user applied.
class Prediction : public QObject {
    Q_OBJECT
public:
    /// A model for each of one or several targets.
    using Loader = std::function<std::vector<ModelPtr>()>;

    Prediction(JobRunner& jobs, const Document& document, const Importer& importer, const Training& training);

    /// `load` runs in the background. The model of the document's target is applied, or else the first.
    void apply(const QString& name, Loader load);
    void export_to(const QString& path);

    /// For the table; empty without predictions.
    [[nodiscard]] const std::vector<Column>& columns() const { return result_->columns; }
    /// Whose predictions those are, of what, and how the data was read.
    [[nodiscard]] const QString& description() const { return result_->description; }
    /// The open graphs as the model reads them, which for an applied one may be with other options.
    [[nodiscard]] CollectionPtr collection() const;
    /// The model to explain `graph` with; null if there is none.
    [[nodiscard]] ModelPtr model_for(int graph) const;
    [[nodiscard]] const ModelPtr& applied() const { return result_->applied; }
    [[nodiscard]] const QString& applied_name() const { return result_->name; }
    /// The applied model, or the best of the run on show; null if there is none.
    [[nodiscard]] ModelPtr model() const;
    [[nodiscard]] QString model_name() const;

signals:
    void changed();
    void noted(const QString& text);
    void saved(const QString& path);

private:
    struct Result {
        std::vector<Column> columns;
        QString description;
        std::optional<RunResult> run;

        // The rest is for an applied model.
        QString name;
        std::vector<ModelPtr> models;
        ModelPtr applied;
        CollectionPtr collection;
        std::shared_ptr<const Column> truth; ///< The document's target at the time.
        Predictions predictions;
        QStringList notes;
    };

    struct Source {
        CohortPtr cohort;
        std::vector<std::string> paths;
        ImportOptions options;
    };

    static Result predict(const QString& name, std::vector<ModelPtr> models, const Source& source,
                          const Task& task);
    static CollectionPtr read_for(const Model& model, const Source& source, const Task& task);
    void follow_run();
    void follow_target();
    void adopt(Result result);

    const Document& document_;
    const Importer& importer_;
    const Training& training_;
    Job predicting_;
    Job exporting_;
    /// The run that was on show when the user applied a model, which then has the table until another is.
    std::optional<int> overruled_run_;
    std::shared_ptr<const Result> result_ = std::make_shared<Result>();
};

} // namespace heatprint
