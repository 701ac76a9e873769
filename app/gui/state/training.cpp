#include "app/gui/state/training.h"

#include "engine/evaluation/results.h"
#include "widgets/text.h"

#include <algorithm>
#include <utility>

namespace heatprint {

Training::Training(JobRunner& jobs, const Document& document)
    : document_(document), saving_(jobs, tr("Saving the model")) {
    timer_.setInterval(200);
    connect(&timer_, &QTimer::timeout, this, &Training::poll);
}

void Training::start(std::vector<Recipe> candidates, Tuning tuning) {
    if (!document_.cohort())
        return;
    try {
        check_trainable(*document_.collection(), *document_.cohort()->target);
    } catch (const Error& error) {
        emit failed(translated(error.cause()));
        return;
    }
    set_current(submit({.collection = document_.collection(),
                        .target = document_.cohort()->target,
                        .candidates = std::move(candidates),
                        .tuning = tuning,
                        .device = device_,
                        .seed = seed_,
                        .budget = document_.budget()}));
    emit started();
}

int Training::submit(RunRequest request) {
    const int run = queue_.submit(std::move(request));
    states_.push_back(queue_.state(run));
    timer_.start();
    emit changed();
    return run;
}

void Training::save_model(int run, const QString& path) {
    const bool needs_final = states_[run].status == RunStatus::finished && !request(run).final_epochs;
    to_save_.append({needs_final ? submit(final_request(request(run), states_[run])) : run, path});
    timer_.start();
}

void Training::write_next_model() {
    const auto next =
        std::ranges::find_if(to_save_, [&](const auto& entry) { return states_[entry.first].has_ended(); });
    if (next == to_save_.end() || saving_.is_busy())
        return;
    const auto [run, path] = to_save_.takeAt(next - to_save_.begin());
    saving_.start(
        [model = request(run).final_epochs && states_[run].status != RunStatus::finished
                     ? nullptr
                     : best_model(states_[run]),
         path](const Task&) {
            if (!model)
                throw Error(path.toStdString(), message("the run ended before it had a model to save"));
            heatprint::save_model(*model, path.toStdString());
            return path;
        },
        [this](const QString& written) { emit saved(written); });
}

QString Training::title(int run) const {
    const RunRequest& own = request(run);
    const QString name = translated(recipe_title(own.candidates.front()));
    return tr("%1. %2").arg(run + 1).arg(own.final_epochs            ? tr("%1, final").arg(name)
                                         : own.candidates.size() > 1 ? tr("%1, grid").arg(name)
                                                                     : name);
}

void Training::set_current(int run) {
    if (std::exchange(current_, run) == run)
        return;
    emit changed();
    emit results_changed();
}

bool Training::is_about_document() const {
    return current_ >= 0 && request(current_).collection == document_.collection();
}

void Training::poll() {
    const auto milestone = [](const RunState& state) {
        return std::pair(state.has_ended(), std::ranges::count(state.folds, true, &FoldState::finished));
    };
    for (int run = 0; run < size(); ++run) {
        if (states_[run].has_ended())
            continue;
        const RunState before = std::exchange(states_[run], queue_.state(run));
        if (states_[run].status == RunStatus::failed)
            emit failed(tr("Run %1 failed: %2").arg(title(run), translated(states_[run].stage)));
        if (run == current_ && milestone(before) != milestone(states_[run]))
            emit results_changed();
    }
    write_next_model();
    if (to_save_.isEmpty() && std::ranges::all_of(states_, &RunState::has_ended))
        timer_.stop();
    emit changed();
}

} // namespace heatprint
