#include "app/gui/state/training.h"

#include "app/common/allocator.h"
#include "engine/evaluation/folds.h"
#include "engine/evaluation/results.h"
#include "engine/methods/predictor.h"
#include "engine/storage/model_file.h"
#include "widgets/text.h"

#include <algorithm>
#include <utility>

namespace heatprint {
namespace {

bool is_varied(const SearchGrid& grid) {
    return !grid.kernels.empty() || !grid.bins.empty() || !grid.widths.empty() || !grid.rates.empty();
}

} // namespace

Training::Training(JobRunner& jobs, Document& document)
    : jobs_(jobs), document_(document), saving_(jobs, tr("Saving the model")) {
    timer_.setInterval(200);
    connect(&timer_, &QTimer::timeout, this, &Training::poll);
}

void Training::start(Recipe recipe, const SearchGrid& grid) {
    if (!document_.cohort())
        return;
    if (const auto& question = document_.question())
        return emit failed(translated(question->cause()));
    try {
        validate(recipe);
        check_trainable(*document_.collection(), *document_.cohort()->target);
    } catch (const Error& error) {
        emit failed(translated(error.cause()));
        return;
    }
    expand_grid(recipe, grid);

    track_fifth(document_.recipe(), recipe);
    const RunRequest request{.collection = document_.collection(),
                             .target = document_.cohort()->target,
                             .recipe = recipe,
                             .grid = grid,
                             .tuning = tuning_of(recipe, is_varied(grid)),
                             .device = device_,
                             .seed = seed_,
                             .budget = document_.budget()};
    note_use_of_fifth(request);
    set_current(submit(request));
    emit started();
}

void Training::note_use_of_fifth(const RunRequest& request) {
    if (request.tuning == Tuning::none)
        return;

    // After a grid, even the recipe that it began from would be the second to be tested.
    if (request.tuning == Tuning::on_all_graphs || is_varied(request.grid))
        document_.mark_fifth_seen();
    else
        document_.mark_fifth_scored(request.recipe);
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
    tune_allocator_for(request.recipe.learner);
    const int run = queue_->submit(std::move(request), std::move(earlier));
    states_.push_back(queue_->state(run));
    timer_.start();
    emit changed();
    emit advanced();
    return run;
}

bool Training::can_fit_final(int run) const {
    return states_[run].status == RunStatus::finished && !request(run).is_final &&
           request(run).collection->size() > 0;
}

void Training::save_model(int run, const QString& path) {
    if (can_fit_final(run))
        to_save_.append({submit(final_request(request(run), states_[run])), path, true});
    else
        to_save_.append({run, path});
    timer_.start();
}

void Training::write_next_model() {
    const auto next = std::ranges::find_if(
        to_save_, [&](const ModelToSave& entry) { return states_[entry.run].has_ended(); });
    if (next == to_save_.end() || saving_.is_busy())
        return;

    const ModelToSave due = to_save_.takeAt(next - to_save_.begin());
    const RunState& ended = states_[due.run];
    const ModelPtr model =
        due.must_finish && ended.status != RunStatus::finished ? nullptr : best_model(ended);
    saving_.start(
        [model, file = due.path.toStdString()](const Task&) {
            if (!model)
                throw Error(file, message("the run ended before it had a model to save"));
            save_models({model}, file);
            return origin_note(*model);
        },
        [this, path = due.path](const Message& note) {
            emit saved(path);
            if (!note.empty())
                emit noted(tr("Saved %1. %2").arg(path, translated(note)));
        });
}

bool Training::may_have_learnt_from(const ModelPtr& model, const std::vector<int>& graphs) const {
    const auto is_among = [&](int graph) { return std::ranges::binary_search(graphs, graph); };
    for (int run = 0; run < size(); ++run) {
        if (request(run).collection != document_.collection())
            continue;
        for (const FoldState& fold : states_[run].folds)
            if (fold.model == model)
                return std::ranges::any_of(fold.split->train, is_among) ||
                       std::ranges::any_of(fold.split->validation, is_among);
    }
    return !graphs.empty();
}

QString Training::title(int run) const {
    QString name = translated(recipe_title(request(run).recipe));
    if (request(run).is_final)
        name = tr("%1, final").arg(name);
    else if (is_varied(request(run).grid))
        name = tr("%1, grid").arg(name);
    return tr("%1. %2").arg(run + 1).arg(name);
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
