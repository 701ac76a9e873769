#include "app/gui/state/run_text.h"

#include "engine/evaluation/results.h"
#include "engine/evaluation/run_description.h"
#include "widgets/text.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

QStringList headline_of(const Scores& scores, bool with_deviation) {
    QStringList texts;
    for (const std::string& metric : scores.headline)
        if (scores.metrics.contains(metric))
            texts.append(translated(score_text(scores, metric, with_deviation)));
    return texts;
}

} // namespace

QString RunText::subject(const RunRequest& request) {
    return tr("%1 → %2").arg(QString::fromStdString(request.collection->name),
                             QString::fromStdString(request.target->name));
}

QString RunText::import_options(const RunRequest& request, const RunState& state) {
    return translated(
        import_summary(state.schema ? state.schema->import : request.collection->schema.import));
}

QString RunText::settings(const Learner& learner) {
    QStringList parts;
    for (const Parameter& parameter : learner.parameters()) {
        if (!learner.changes().contains(parameter.name))
            continue;

        const double value = learner.get(parameter.name);
        const QString title = translated(parameter.title);
        if (parameter.type == Parameter::Type::flag)
            parts.append(value != 0 ? title : tr("%1 off").arg(title));
        else if (parameter.type == Parameter::Type::choice)
            parts.append(tr("%1 %2").arg(title, QString::fromStdString(parameter.choices[qRound(value)])));
        else
            parts.append(tr("%1 %2").arg(title, QString::number(value)));
    }
    return parts.join(", ");
}

QStringList RunText::headline(const RunState& state, bool with_deviation) {
    // The first folds may lack the class that a score needs.
    const auto is_undefined = [&](const std::string& metric) {
        return !state.scores.metrics.contains(metric) || std::isnan(state.scores.metrics.at(metric).mean);
    };
    if (!state.has_ended() && std::ranges::any_of(state.scores.headline, is_undefined))
        return {};
    return headline_of(state.scores, with_deviation);
}

QString RunText::result(const RunRequest& request, const RunState& state) {
    if (state.status == RunStatus::failed)
        return tr("The run failed, and has no result.");

    const bool is_finished = state.status == RunStatus::finished;
    QStringList sentences;
    QStringList lines;
    if (const QString tested = headline(state, true).join(", "); !tested.isEmpty())
        sentences.append((is_finished ? tr("Test: %1.") : tr("Test, of the folds so far: %1.")).arg(tested));
    if (const QString hidden = headline_of(state.set_aside_scores, false).join(", "); !hidden.isEmpty()) {
        lines.swap(sentences);
        sentences.append(tr("Set aside: %1.").arg(hidden));
    }
    if (request.grid.size() > 1 && is_finished)
        sentences.append(
            tr("Most folds chose %1.")
                .arg(translated(grid_point_title(request.candidates()[winning_candidate(state)]))));
    sentences.append(translated(protocol_note(request, state)));
    lines.append(sentences.join(' '));
    return lines.join('\n');
}

QStringList RunText::all_scores(const RunState& state) {
    QStringList lines;
    for (const MetricKind& metric : metric_kinds())
        if (state.scores.metrics.contains(metric.name))
            lines.append(translated(score_text(state.scores, metric.name)));
    for (const MetricKind& metric : metric_kinds())
        if (state.set_aside_scores.metrics.contains(metric.name))
            lines.append(
                tr("Set aside: %1").arg(translated(score_text(state.set_aside_scores, metric.name, false))));
    return lines;
}

QStringList RunText::data(const RunState& state) {
    QStringList sentences;
    for (const Message& note : data_notes(state))
        sentences.append(translated(note));
    return sentences;
}

QString RunText::origin(const Model& model) {
    if (model.origin == ModelOrigin::fold)
        return tr("one fold's model");
    return model.origin == ModelOrigin::unfinished ? tr("an unfinished model") : QString();
}

} // namespace heatprint
