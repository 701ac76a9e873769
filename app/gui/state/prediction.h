#pragma once

#include "app/gui/state/training.h"

#include <optional>

namespace heatprint {

/// What a model says about the open collection: the test predictions of the run on show, or those
/// of a model that the user applied.
class Prediction : public QObject {
    Q_OBJECT
public:
    Prediction(JobRunner& jobs, const Document& document, const Training& training);

    /// `load` runs in the background.
    void apply(const QString& name, std::function<ModelPtr()> load);
    void export_to(const QString& path);

    /// For the table; empty without predictions.
    [[nodiscard]] const std::vector<Column>& columns() const { return result_->columns; }
    /// The model to explain `graph` with; null if there is none.
    [[nodiscard]] ModelPtr model_for(int graph) const;
    [[nodiscard]] const ModelPtr& applied() const { return result_->applied; }
    /// The applied model, or the best of the run on show; null if there is none.
    [[nodiscard]] ModelPtr model() const;
    [[nodiscard]] QString model_name() const;

signals:
    void changed();
    void noted(const QString& text);
    void saved(const QString& path);

private:
    struct Result {
        Predictions predictions;
        Column target;
        std::vector<Column> columns;
        ModelPtr applied; ///< Null for a run's test predictions.
        QString name;
        QStringList notes;
    };

    void follow_run();
    void adopt(Result result);

    const Document& document_;
    const Training& training_;
    Job predicting_;
    Job exporting_;
    /// The run that was on show when the user applied a model, which then has the table until another is.
    std::optional<int> overruled_run_;
    std::shared_ptr<const Result> result_ = std::make_shared<Result>();
};

} // namespace heatprint
