#include "app/gui/state/document.h"

#include "engine/evaluation/edits.h"
#include "engine/evaluation/tuning.h"
#include "engine/graph/by_schema.h"
#include "widgets/text.h"

#include <filesystem>
#include <utility>

namespace heatprint {

namespace {

/// Qt, VTK, OpenGL and the views' own copies.
constexpr std::int64_t window_bytes = 350 << 20;

bool has_columns_of(const ProtocolSpec& protocol, const Collection& collection) {
    const ProtocolSpec general = for_other_data(protocol);
    const auto has = [&](const std::string& name) {
        return find_column(collection.graph_columns, name) != nullptr;
    };
    std::error_code absent;
    return (protocol.group == general.group || has(protocol.group)) &&
           (protocol.split.empty() || has(protocol.split) || std::filesystem::exists(protocol.split, absent));
}

Recipe recipe_for(const Collection& collection, Document::Relation relation, const Recipe& earlier) {
    Recipe recipe = earlier;
    if (relation != Document::Relation::same_data)
        carry_over(recipe, collection);
    if (relation == Document::Relation::same_files) {
        recipe.tuning = earlier.tuning;
        if (has_columns_of(earlier.protocol, collection))
            recipe.protocol = earlier.protocol;
    }
    return recipe;
}

bool has_strata_of(const TuningHistory& history, const Collection& collection) {
    try {
        choose_target(collection, history.strata, history.strata_kind);
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool hide_same_graphs(const Recipe& first, const Recipe& second, const Schema& schema) {
    return first.tuning.sets_aside == second.tuning.sets_aside &&
           first.tuning.strata == second.tuning.strata &&
           first.tuning.strata_kind == second.tuning.strata_kind &&
           grouping_of(first.protocol, schema) == grouping_of(second.protocol, schema);
}

} // namespace

class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, const QString& description, Recipe after)
        : QUndoCommand(description), document_(document), before_(document.recipe_), after_(std::move(after)),
          gesture_(document.gesture_) {}

    void undo() override { document_.set_recipe(before_); }
    void redo() override { document_.set_recipe(after_); }
    [[nodiscard]] int id() const override { return gesture_; }
    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Edit*>(later)->after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    Recipe before_;
    Recipe after_;
    int gesture_;
};

Document::Document(JobRunner& jobs)
    : jobs_(jobs), opening_(jobs, tr("Opening")), grouping_(jobs, tr("Grouping")),
      summarising_(jobs, tr("Summarising")) {}

Document::Grouping Document::group(const CollectionPtr& collection, const TargetChoice& choice, Recipe recipe,
                                   const Task& task) {
    auto question = target_question(*collection, choice.column, choice.kind);
    Column target{.values = std::vector(collection->size(), missing)};
    if (!question)
        target = choose_target(*collection, choice.column, choice.kind);

    if (!recipe.tuning.strata.empty() && !has_strata_of(recipe.tuning, *collection))
        recipe.tuning.strata.clear();
    fix_fifth(recipe.tuning, target);

    Cohort cohort = make_cohort(collection, std::move(target), recipe.tuning, recipe.protocol, task);
    return {std::move(cohort), std::move(recipe), std::move(question)};
}

void Document::open(const CollectionPtr& collection, const TargetChoice& target, Relation relation,
                    const std::optional<Recipe>& recipe) {
    opening_.start(
        [collection, target, fitting = recipe_for(*collection, relation, recipe.value_or(recipe_))](
            const Task& task) { return group(collection, target, fitting, task); },
        [this, collection, target, relation, recipe](Grouping grouping) {
            const bool is_read_again = relation != Relation::other_data && !recipe;
            const bool is_spent = is_read_again && spends_fifth(grouping.cohort);
            if (!is_read_again)
                fifth_.clear();

            // The recipe may have been edited meanwhile.
            recipe_ = recipe_for(*collection, relation, recipe.value_or(recipe_));
            recipe_.tuning.is_seen = recipe_.tuning.is_seen || is_spent;
            history_.clear();
            grouping_.drop();
            target_ = target;
            adopt(std::move(grouping));
            emit recipe_changed();
            emit opened();
        });
}

// Import options are tuned like any setting, so they too must not follow from the fifth's score.
bool Document::spends_fifth(const Cohort& read_again) const {
    if (recipe_.tuning.is_scored && !is_read_like(read_again.collection->schema, collection()->schema))
        return true;

    const bool is_tuned = recipe_.tuning.is_scored || method_of(recipe_).empty();
    return is_tuned && !fifth_.empty() && !read_again.set_aside.empty() && read_again.set_aside != fifth_;
}

void Document::set_target(const TargetChoice& target) {
    target_ = target;
    rebuild_cohort();
    emit target_changed();
}

void Document::rebuild_cohort() {
    grouping_.start([collection = collection(), target = target_,
                     recipe = recipe_](const Task& task) { return group(collection, target, recipe, task); },
                    [this](Grouping grouping) {
                        adopt(std::move(grouping));
                        emit recipe_changed();
                    });
}

void Document::adopt(Grouping grouping) {
    Cohort& cohort = grouping.cohort;
    recipe_.tuning.strata = grouping.recipe.tuning.strata;
    recipe_.tuning.strata_kind = grouping.recipe.tuning.strata_kind;
    question_ = std::move(grouping.question);
    if (cohort.has_groups() || !recipe_.tuning.sets_aside)
        fifth_ = cohort.set_aside;

    const bool is_new = cohort.collection != collection();
    jobs_.dispose(std::exchange(cohort_, std::make_shared<const Cohort>(std::move(cohort))));
    if (!hide_same_graphs(recipe_, grouping.recipe, collection()->schema))
        rebuild_cohort();
    if (is_new) {
        held_ = budget_.charge(window_bytes + collection()->bytes());
        summary_ = nullptr;
        emit collection_changed();
    }
    emit cohort_changed();

    summarising_.start(
        [shown = cohort_](const Task& task) { return summarise(*shown->collection, *shown->target, task); },
        [this](Summary summary) {
            summary_ = std::make_shared<const Summary>(std::move(summary));
            emit summary_changed();
        });
}

void Document::edit(const QString& description, const std::function<void(Recipe&)>& change) {
    Recipe after = recipe_;
    try {
        change(after);
        follow_learner(recipe_, after);
        track_fifth(recipe_, after);
        validate(after);
    } catch (const Error& error) {
        after = recipe_;
        emit failed(translated(error.cause()));
    }
    if (after != recipe_)
        history_.push(new Edit(*this, description, std::move(after)));
    else
        emit recipe_changed(); // Puts the control that asked back as it was.
}

void Document::edit_histogram(const QString& description, const std::function<void(Recipe&)>& change) {
    edit(description, [&](Recipe& recipe) {
        if (recipe.is_pooled())
            use_histograms(recipe);
        change(recipe);
    });
}

void Document::set_recipe(Recipe recipe) {
    track_fifth(recipe_, recipe);
    const Recipe before = std::exchange(recipe_, std::move(recipe));
    if (cohort_ && !hide_same_graphs(before, recipe_, collection()->schema))
        rebuild_cohort();
    emit recipe_changed();
}

void Document::mark_fifth_scored(Recipe tested) {
    tested.tuning.is_scored = true;
    Recipe shown = recipe_;
    track_fifth(tested, shown);
    set_tuning(shown.tuning);
}

void Document::mark_fifth_seen() {
    TuningHistory tuning = recipe_.tuning;
    tuning.is_seen = true;
    set_tuning(tuning);
}

void Document::set_tuning(const TuningHistory& tuning) {
    if (recipe_.tuning == tuning)
        return;
    recipe_.tuning = tuning;
    emit recipe_changed();
    emit fifth_used();
}

} // namespace heatprint
