#pragma once

#include "app/gui/state/document.h"
#include "app/gui/state/selection.h"
#include "engine/analysis/probe.h"

#include <QTimer>

#include <optional>

namespace heatprint {

/// The recipe on screen applied to the collection: bins, the current graph's histogram, the
/// classes' survey and the probe. Each follows the one before it, in the background.
class Exploration : public QObject {
    Q_OBJECT
public:
    struct Current {
        ExplorerPtr explorer;
        Bins bins; ///< For every channel, on or off.
        int graph = 0;
        NodeValues nodes; ///< Of a large graph, only a sample.
        std::vector<float> histogram;
        Message caveat;
    };

    Exploration(JobRunner& jobs, const Document& document, Selection& selection);

    /// Null until the first result for a collection, and after a failure.
    [[nodiscard]] const Current* current() const { return current_ ? &*current_ : nullptr; }
    [[nodiscard]] const QString& failure() const { return failure_; }
    /// For the bins of a moment ago while the next is under way. Null if none fits their shape.
    [[nodiscard]] const Survey* survey() const { return if_fitting(survey_); }
    [[nodiscard]] const Survey* selection_mean() const { return if_fitting(selection_mean_); }
    [[nodiscard]] const std::optional<Probe>& probe() const { return probe_; }
    /// Among the channels that are switched on; nothing without a survey of several groups.
    [[nodiscard]] std::optional<Cell> best_cell() const;
    [[nodiscard]] bool is_enabled(int channel) const;
    [[nodiscard]] std::string channel_key() const;
    [[nodiscard]] bool is_settled() const { return !probe_delay_.isActive(); }

    /// The selected channel at `point`, at every node of the current graph; empty until it is known.
    /// For a large graph, only the selected point is worked out, and only while a view wants it.
    [[nodiscard]] std::vector<float> node_values(int point) const;

    /// Selects the cell as soon as the fingerprint is known, and as nearly as that allows.
    void wish_for(Cell cell);
    void want_selection_mean(bool wanted);
    void want_node_values(bool wanted);

signals:
    void changed();

private:
    [[nodiscard]] const Survey* if_fitting(const Survey& survey) const;
    void follow_recipe();
    void update_current();
    void adopt(Current current);
    void update_survey(bool quick);
    void update_selection_mean();
    void update_probe();
    void update_node_values();
    [[nodiscard]] bool is_heavy() const { return document_.collection()->has_large_graph(); }

    JobRunner& jobs_;
    const Document& document_;
    Selection& selection_;
    Job placing_;
    Job surveying_;
    Job averaging_;
    Job probing_;
    Job streaming_;
    QTimer probe_delay_;
    Recipe followed_;
    std::optional<Current> current_;
    QString failure_;
    Survey survey_;
    Survey selection_mean_;
    std::optional<Probe> probe_;
    std::optional<Cell> wished_cell_;
    std::vector<float> streamed_;
    std::tuple<const Explorer*, int, int, int> streamed_for_; ///< With the graph, channel and point.
    bool wants_node_values_ = false;
    bool is_survey_due_ = false;
    bool is_survey_current_ = false;
    bool wants_selection_mean_ = false;
    /// Until the user picks a cell of a new fingerprint, the best one is chosen for them.
    bool seeks_best_cell_ = false;
};

} // namespace heatprint
