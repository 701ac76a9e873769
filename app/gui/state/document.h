#pragma once

#include "app/gui/state/jobs.h"
#include "engine/analysis/cohort.h"
#include "engine/evaluation/recipe.h"
#include "engine/graph/summary.h"
#include "engine/graph/target.h"
#include "engine/support/memory_budget.h"

#include <QUndoStack>

#include <optional>

namespace heatprint {

/// What the user wants predicted. An empty `column` is the collection's default.
struct TargetChoice {
    std::string column;
    TargetKind kind = TargetKind::automatic;
};

/// The open collection, its target, and the recipe with its history of edits.
class Document : public QObject {
    Q_OBJECT
public:
    /// What a collection is to the recipe that it opens with. `same_files` were read in another way.
    enum class Relation : std::uint8_t { other_data, same_files, same_data };

    explicit Document(JobRunner& jobs);

    /// The `recipe`, by default the one on screen, loses whatever names columns that are not there.
    void open(const CollectionPtr& collection, const TargetChoice& target, Relation relation,
              const std::optional<Recipe>& recipe = {});
    void abandon_opening() { opening_.drop(); }
    [[nodiscard]] const TargetChoice& target() const { return target_; }
    void set_target(const TargetChoice& target);
    /// What must be answered about the target. Until then the cohort has none.
    [[nodiscard]] const std::optional<ChoiceNeeded>& question() const { return question_; }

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

    /// The graphs that are set aside, also while a target has no classes to hide them from.
    [[nodiscard]] const std::vector<int>& fifth() const { return fifth_; }
    // What has been seen cannot be undone, so neither of these is a step in the history.
    /// The fifth is being tested with this recipe, which need not be the one on screen.
    void mark_fifth_scored(Recipe tested);
    void mark_fifth_seen();

signals:
    /// Emitted before cohort_changed.
    void collection_changed();
    void cohort_changed();
    /// Follows all other signals of a new collection.
    void opened();
    void target_changed();
    void summary_changed();
    void recipe_changed();
    /// The fifth has been scored or seen, without any edit.
    void fifth_used();
    void failed(const QString& cause);

private:
    class Edit;

    struct Grouping {
        Cohort cohort;
        Recipe recipe; ///< With the strata that the fifth was dealt by.
        std::optional<ChoiceNeeded> question;
    };

    static Grouping group(const CollectionPtr& collection, const TargetChoice& choice, Recipe recipe,
                          const Task& task);
    [[nodiscard]] bool spends_fifth(const Cohort& read_again) const;
    void set_recipe(Recipe recipe);
    void set_tuning(const TuningHistory& tuning);
    void adopt(Grouping grouping);
    void rebuild_cohort();

    JobRunner& jobs_;
    Job opening_;
    Job grouping_;
    Job summarising_;
    CohortPtr cohort_;
    std::vector<int> fifth_;
    std::shared_ptr<const Summary> summary_;
    TargetChoice target_;
    std::optional<ChoiceNeeded> question_;
    MemoryBudget budget_;
    std::shared_ptr<void> held_;
    Recipe recipe_ = named_recipe(default_method);
    QUndoStack history_;
    int gesture_ = -1;
    int gestures_ = 0;
};

} // namespace heatprint
