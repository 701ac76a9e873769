#include "engine/analysis/cohort.h"
#include "engine/evaluation/edits.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"

#include <gmock/gmock.h>

namespace heatprint::test {
namespace {

TEST(TheFifth, IsSetAsideOnlyForEditedRecipes) {
    Recipe recipe = named_recipe("NetLSD-G");
    recipe.learner.set(epochs_setting, 3);
    EXPECT_EQ(tuning_of(recipe), Tuning::none);
    edit_bins(recipe, "retained", [](ChannelSpec& spec) { spec.bins = 8; });
    EXPECT_EQ(tuning_of(recipe), Tuning::fifth_set_aside);
    EXPECT_EQ(recipe_title(recipe).str(), "NetLSD-G, edited");
    edit_bins(recipe, {}, [](ChannelSpec& spec) { spec.bins = 16; });
    edit_bins(recipe, {}, [](ChannelSpec& spec) { spec.kernel = Kernel::silverman; });
    EXPECT_EQ(method_of(recipe), "NetLSD-S");
}

TEST(TheFifth, IsNoFairTestOnceItHasBeenInView) {
    Recipe tuned = named_recipe("FEATHER-G");
    tuned.histogram.all.bins = 9;
    Recipe regrouped = tuned;
    regrouped.protocol.group = "subject";
    track_fifth(tuned, regrouped);
    EXPECT_EQ(tuning_of(regrouped), Tuning::on_all_graphs);
    Recipe shown = tuned;
    shown.tuning.sets_aside = false;
    track_fifth(tuned, shown);
    track_fifth(shown, tuned);
    EXPECT_EQ(tuning_of(tuned), Tuning::on_all_graphs);
}

TEST(TheFifth, TestsOneRecipeAndIsSpentOnTheNextEdit) {
    Recipe scored = named_recipe("FEATHER-G");
    scored.histogram.all.bins = 9;
    const auto after_edit = [&](const std::function<void(Recipe&)>& edit) {
        Recipe edited = scored;
        edit(edited);
        track_fifth(scored, edited);
        return edited;
    };
    const auto more_bins = [](Recipe& recipe) { recipe.histogram.all.bins = 10; };
    EXPECT_EQ(tuning_of(after_edit(more_bins)), Tuning::fifth_set_aside) << "before its score is known";

    scored.tuning.is_scored = true;
    EXPECT_EQ(tuning_of(after_edit([](Recipe& recipe) { recipe.protocol.folds = 3; })),
              Tuning::fifth_set_aside);
    EXPECT_EQ(tuning_of(scored, true), Tuning::on_all_graphs) << "a grid would try other recipes";
    EXPECT_EQ(tuning_of(after_edit(more_bins)), Tuning::on_all_graphs);
    EXPECT_EQ(tuning_of(after_edit([](Recipe& recipe) { recipe.learner.set(epochs_setting, 7); })),
              Tuning::on_all_graphs);

    Recipe undone = scored;
    track_fifth(after_edit(more_bins), undone);
    EXPECT_EQ(tuning_of(undone), Tuning::on_all_graphs);
}

TEST(TheFifth, StaysTheSameAfterAChangeOfTarget) {
    Column diagnosis = classes_in_turn("diagnosis", 100, {"sick", "well"});
    std::fill_n(diagnosis.values.begin(), 20, missing);
    const Column age{"age", evenly_spaced({20, 70}, 100)};
    const CollectionPtr collection = collect(noise_graphs(100, 1), {}, {diagnosis, age});

    TuningHistory history;
    const auto fifth = make_cohort(collection, diagnosis, history).set_aside;
    EXPECT_EQ(fifth.size(), 20U) << "with a fifth of those that only a later target labels";
    EXPECT_NE(make_cohort(collection, age, history).set_aside, fifth);

    fix_fifth(history, diagnosis);
    fix_fifth(history, age);
    EXPECT_EQ(make_cohort(collection, age, history).set_aside, fifth);

    RunRequest request{collection, std::make_shared<Column>(age), named_recipe("FEATHER-G")};
    request.recipe.tuning = history;
    request.tuning = Tuning::fifth_set_aside;
    EXPECT_EQ(planned_splits(request).back().test, fifth);
}

} // namespace
} // namespace heatprint::test
