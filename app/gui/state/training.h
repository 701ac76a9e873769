#pragma once

#include "app/gui/state/document.h"
#include "engine/evaluation/run_queue.h"

#include <QTimer>

namespace heatprint {

/// The window's runs: submits them to the engine's queue, and watches their progress.
class Training : public QObject {
    Q_OBJECT
public:
    Training(JobRunner& jobs, const Document& document);

    /// Several `candidates` are a grid search.
    void start(std::vector<Recipe> candidates, Tuning tuning);
    /// Saves the run's model. A finished protocol first gets a final model, fitted on all labelled graphs.
    void save_model(int run, const QString& path);
    RunQueue& queue() { return queue_; }

    void set_device(Device device) { device_ = device; }
    void set_seed(std::uint64_t seed) { seed_ = seed; }

    [[nodiscard]] int size() const { return static_cast<int>(states_.size()); }
    [[nodiscard]] const RunRequest& request(int run) const { return queue_.request(run); }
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
    /// Another run is on show, or more of its folds have finished.
    void results_changed();
    void saved(const QString& path);
    void failed(const QString& cause);

private:
    int submit(RunRequest request);
    void poll();
    void write_next_model();

    const Document& document_;
    RunQueue queue_;
    std::vector<RunState> states_;
    QList<std::pair<int, QString>> to_save_;
    Job saving_;
    QTimer timer_;
    Device device_ = Device::automatic;
    std::uint64_t seed_ = 0;
    int current_ = -1;
};

} // namespace heatprint
