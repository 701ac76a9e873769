#include "app/gui/state/document.h"

#include "engine/evaluation/edits.h"
#include "engine/features/fingerprint/fingerprint.h"
#include "widgets/text.h"

#include <algorithm>
#include <utility>

namespace heatprint {

namespace {

/// Qt, VTK, OpenGL and the views' own copies.
constexpr std::int64_t window_bytes = 350 << 20;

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

void Document::open(const CollectionPtr& collection, const std::string& column, TargetKind kind,
                    const std::optional<Recipe>& recipe, bool recipe_fits) {
    opening_.start(
        [collection, column, kind, protocol = recipe.value_or(recipe_).protocol,
         recipe_fits](const Task& task) {
            return make_cohort(collection, choose_target(*collection, column, kind), protocol.set_aside,
                               recipe_fits ? protocol.group : "", task);
        },
        [this, column, kind, recipe, recipe_fits](Cohort cohort) {
            recipe_ = recipe.value_or(recipe_);
            if (!recipe_fits)
                carry_over(recipe_, *cohort.collection);
            history_.clear();
            grouping_.drop();
            target_ = {column, kind};
            adopt(std::move(cohort));
            emit recipe_changed();
            emit opened();
        });
}

void Document::set_target(const std::string& column, TargetKind kind) {
    target_ = {column, kind};
    rebuild_cohort();
    emit target_changed();
}

void Document::rebuild_cohort() {
    grouping_.start(
        [collection = collection(), target = target_, protocol = recipe_.protocol](const Task& task) {
            return make_cohort(collection, choose_target(*collection, target.first, target.second),
                               protocol.set_aside, protocol.group, task);
        },
        [this](Cohort cohort) { adopt(std::move(cohort)); });
}

void Document::adopt(Cohort cohort) {
    const bool is_new = cohort.collection != collection();
    jobs_.dispose(std::exchange(cohort_, std::make_shared<const Cohort>(std::move(cohort))));
    if (is_new) {
        held_ = budget_.charge(window_bytes + collection()->bytes());
        summary_ = nullptr;
        emit collection_changed();
    }
    emit cohort_changed();
    summarising_.start(
        [own = cohort_](const Task& task) { return summarise(*own->collection, *own->target, task); },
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
        change(recipe);
        recipe.pooled = false;
    });
}

void Document::set_recipe(const Recipe& recipe) {
    const ProtocolSpec before = std::exchange(recipe_, recipe).protocol;
    if (cohort_ && (before.set_aside != recipe.protocol.set_aside || before.group != recipe.protocol.group))
        rebuild_cohort();
    emit recipe_changed();
}

} // namespace heatprint
