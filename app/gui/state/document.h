#pragma once

#include "app/gui/state/jobs.h"
#include "engine/analysis/cohort.h"
#include "engine/graph/summary.h"
#include "engine/graph/target.h"

#include "engine/evaluation/recipe.h"
#include "engine/support/memory_budget.h"

#include <QUndoStack>

#include <optional>

namespace heatprint {

/// The open collection, its target, and the recipe with its history of edits.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(JobRunner& jobs);

    /// An empty `column` is the collection's own target. The `recipe`, by default the one on screen, loses
    /// whatever names other data's columns, unless it is known to fit.
    void open(const CollectionPtr& collection, const std::string& column = {},
              TargetKind kind = TargetKind::automatic, const std::optional<Recipe>& recipe = {},
              bool recipe_fits = false);
    [[nodiscard]] const std::pair<std::string, TargetKind>& target() const { return target_; }
    void abandon_opening() { opening_.drop(); }
    void set_target(const std::string& column, TargetKind kind);

    /// These are null until a collection is open, and the summary a little longer.
    [[nodiscard]] CollectionPtr collection() const { return cohort_ ? cohort_->collection : nullptr; }
    [[nodiscard]] const CohortPtr& cohort() const { return cohort_; }
    [[nodiscard]] const Summary* summary() const { return summary_.get(); }
    [[nodiscard]] const MemoryBudget& budget() const { return budget_; }

    [[nodiscard]] const Recipe& recipe() const { return recipe_; }
    /// One step that can be undone. A change that makes the recipe invalid is refused with its cause.
    void edit(const QString& description, const std::function<void(Recipe&)>& change);
    /// An edit of the bins, which a pooled recipe thereby starts to use.
    void edit_histogram(const QString& description, const std::function<void(Recipe&)>& change);
    /// The edits between these two calls, such as those of one drag, make a single step.
    void begin_gesture() { gesture_ = ++gestures_; }
    void end_gesture() { gesture_ = -1; }
    QUndoStack& history() { return history_; }

signals:
    /// Emitted before cohort_changed.
    void collection_changed();
    void cohort_changed();
    /// Follows all other signals of a new collection.
    void opened();
    void target_changed();
    void summary_changed();
    void recipe_changed();
    void failed(const QString& cause);

private:
    class Edit;
    void set_recipe(const Recipe& recipe);
    void adopt(Cohort cohort);
    void rebuild_cohort();

    JobRunner& jobs_;
    Job opening_;
    Job grouping_;
    Job summarising_;
    CohortPtr cohort_;
    std::shared_ptr<const Summary> summary_;
    std::pair<std::string, TargetKind> target_;
    MemoryBudget budget_;
    std::shared_ptr<void> held_;
    Recipe recipe_ = named_recipe(default_method);
    QUndoStack history_;
    int gesture_ = -1;
    int gestures_ = 0;
};

} // namespace heatprint
