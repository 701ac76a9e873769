#include "app/gui/state/training.h"

#include "app/common/allocator.h"
#include "engine/evaluation/results.h"
#include "widgets/text.h"

#include <algorithm>
#include <utility>

namespace heatprint {

Training::Training(JobRunner& jobs, const Document& document)
    : jobs_(jobs), document_(document), saving_(jobs, tr("Saving the model")) {
    timer_.setInterval(200);
    connect(&timer_, &QTimer::timeout, this, &Training::poll);
}

void Training::start(const Recipe& recipe, const SearchGrid& grid) {
    if (!document_.cohort())
        return;
    try {
        validate(recipe);
        check_trainable(*document_.collection(), *document_.cohort()->target);
    } catch (const Error& error) {
        emit failed(translated(error.cause()));
        return;
    }
    set_current(submit({.collection = document_.collection(),
                        .target = document_.cohort()->target,
                        .candidates = expand_grid(recipe, grid),
                        .tuning = tuning_of(recipe),
                        .device = device_,
                        .seed = seed_,
                        .budget = document_.budget(),
                        .grid_base = recipe,
                        .grid = grid}));
    emit started();
}

void Training::restore(std::vector<SavedRun> runs, int current) {
    jobs_.dispose(std::exchange(queue_, std::make_shared<RunQueue>()));
    states_.clear();
    removed_.clear();
    to_save_.clear();
    current_ = -1;
    emit cleared();
    emit changed();
    for (SavedRun& run : runs)
        submit(std::move(run.request), std::move(run.state));
    set_current(std::clamp(current, -1, size() - 1));
}

void Training::remove(int run) {
    removed_.insert(run);
    emit cleared();
    int next = size() - 1;
    while (is_removed(next))
        --next;
    set_current(next);
    emit advanced();
}

void Training::set_device(Device device) {
    device_ = device;
    emit changed();
}

int Training::submit(RunRequest request, RunState earlier) {
    tune_allocator_for(request.candidates.front());
    const int run = queue_->submit(std::move(request), std::move(earlier));
    states_.push_back(queue_->state(run));
    timer_.start();
    emit changed();
    emit advanced();
    return run;
}

void Training::save_model(int run, const QString& path) {
    const bool needs_final = states_[run].status == RunStatus::finished && !request(run).final_epochs &&
                             request(run).collection->size() > 0;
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
        int tried = 0;
        for (const FoldState& fold : state.winners)
            tried += fold.tried;
        return std::pair(state.has_ended(), tried);
    };
    for (int run = 0; run < size(); ++run) {
        if (states_[run].has_ended())
            continue;
        const RunState before = std::exchange(states_[run], queue_->state(run));
        if (milestone(before) != milestone(states_[run]))
            emit advanced();
        if (states_[run].status == RunStatus::failed)
            emit failed(tr("Run %1 failed: %2").arg(title(run), translated(states_[run].stage)));
        if (run == current_ && milestone(before) != milestone(states_[run]))
            emit results_changed();
    }
    write_next_model();
    if (to_save_.isEmpty() && !is_active())
        timer_.stop();
    emit changed();
}

} // namespace heatprint
