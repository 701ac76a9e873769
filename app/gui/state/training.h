#pragma once

#include "app/gui/state/document.h"
#include "engine/evaluation/run_queue.h"
#include "engine/storage/project.h"

#include <QTimer>

#include <algorithm>
#include <set>

namespace heatprint {

/// The window's runs: submits them to the engine's queue, and watches their progress.
class Training : public QObject {
    Q_OBJECT
public:
    Training(JobRunner& jobs, Document& document);

    /// Throws if the `grid` to search is not valid. The document learns what the run shows of the fifth.
    void start(Recipe recipe, const SearchGrid& grid = {});
    /// In place of all runs. Those that had not ended go on.
    void restore(std::vector<SavedRun> runs, int current);
    /// A run that has ended keeps its number, but is no longer listed or saved.
    void remove(int run);
    [[nodiscard]] bool is_removed(int run) const { return removed_.contains(run); }
    /// Its number, from 1, once the project has been saved and opened.
    [[nodiscard]] int saved_number(int run) const {
        return 1 + run - static_cast<int>(std::distance(removed_.begin(), removed_.lower_bound(run)));
    }
    [[nodiscard]] bool is_active() const { return !std::ranges::all_of(states_, &RunState::has_ended); }
    /// Whether the run's protocol has finished, and its graphs are at hand to fit a final model on.
    [[nodiscard]] bool can_fit_final(int run) const;
    /// Saves a final model if one can be fitted, and otherwise the best that the run has.
    void save_model(int run, const QString& path);
    /// False only for a run's model that is known to have left out all of the open collection's `graphs`.
    [[nodiscard]] bool may_have_learnt_from(const ModelPtr& model, const std::vector<int>& graphs) const;
    RunQueue& queue() { return *queue_; }
    void set_device(Device device);
    [[nodiscard]] Device device() const { return device_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    void set_seed(std::uint64_t seed) { seed_ = seed; }

    [[nodiscard]] int size() const { return static_cast<int>(states_.size()); }
    [[nodiscard]] const RunRequest& request(int run) const { return queue_->request(run); }
    [[nodiscard]] const RunState& state(int run) const { return states_[run]; }
    [[nodiscard]] QString title(int run) const;
    /// The run on show; −1 before the first.
    [[nodiscard]] int current() const { return current_; }
    void set_current(int run);
    /// Whether the run on show was trained on the collection that is open.
    [[nodiscard]] bool is_about_document() const;

signals:
    void changed();
    void started();
    /// A run has come, gone or ended, or has finished a fold.
    void advanced();
    /// The runs that views know by their numbers are gone.
    void cleared();
    /// Another run is on show, or more of its folds have finished.
    void results_changed();
    void saved(const QString& path);
    /// The model that was saved is no final one.
    void noted(const QString& text);
    void failed(const QString& cause);

private:
    struct ModelToSave {
        int run = 0;
        QString path;
        bool must_finish = false; ///< The run is the final fit that the user was promised.
    };

    void note_use_of_fifth(const RunRequest& request);
    int submit(RunRequest request, RunState earlier = {});
    void poll();
    void write_next_model();

    JobRunner& jobs_;
    Document& document_;
    std::shared_ptr<RunQueue> queue_ = std::make_shared<RunQueue>();
    std::set<int> removed_;
    std::vector<RunState> states_;
    QList<ModelToSave> to_save_;
    Job saving_;
    QTimer timer_;
    Device device_ = Device::automatic;
    std::uint64_t seed_ = 0;
    int current_ = -1;
};

} // namespace heatprint
