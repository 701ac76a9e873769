#include "engine/evaluation/edits.h"
#include "engine/evaluation/splits.h"
#include "engine/storage/recipe_file.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace heatprint::test {
namespace {

using testing::HasSubstr;

Recipe parse_members(const std::string& members) {
    return parse_recipe(R"({"format": "heatprint-recipe", "version": 1, )" + members + "}", "r.json");
}

TEST(Recipes, EveryMethodKeepsItsNameThroughAFile) {
    for (const std::string& method : method_names())
        EXPECT_EQ(method_of(parse_recipe(recipe_text(named_recipe(method)), "")), method);
    const ChannelSpec silverman = named_recipe("feather-s-il").histogram.all;
    EXPECT_EQ(std::pair(silverman.kernel, silverman.placement),
              std::pair(Kernel::silverman, Placement::mixture));
    EXPECT_THAT(failure_of([] { named_recipe("FEATHER-R-L"); }), HasSubstr("there is no method"));
}

TEST(Recipes, KeepEveryEditThroughAFile) {
    Recipe recipe = named_recipe("FEATHER-G-L");
    recipe.training = {7, 8, 0.01, true};
    recipe.protocol = {Protocol::holdout, 3, 2, "subject", "", false};
    edit_bins(recipe, {}, [](ChannelSpec& spec) { spec.range = Range{-0.3, 0.1 + 0.2}; });
    edit_bins(recipe, "clustering/sin/2", [](ChannelSpec& spec) {
        spec = {false, Kernel::silverman, Placement::quantile, 5, 0.7, {}, true, Scaling::log};
    });
    place_by_hand(recipe, "log-degree/cos/1", {2, std::nullopt, 1.0 / 3, 0.02});
    place_by_hand(recipe, "log-degree/cos/1", {2, 7, 0.5, 0.01});
    EXPECT_EQ(parse_recipe(recipe_text(recipe), ""), recipe);
}

TEST(Recipes, OfFormatVersion2HoldTheSpectrumAndTheNormalization) {
    const Recipe recipe = load_recipe(source_path("tests/formats/version-2.json"));
    EXPECT_EQ(recipe.fingerprint.spectrum, Spectrum::interpolate);
    EXPECT_EQ(recipe.fingerprint.ends, 4);
    EXPECT_EQ(recipe.protocol.kind, Protocol::nearest_neighbour);
    EXPECT_EQ(recipe.protocol.normalization, Normalization::complete);
    EXPECT_EQ(parse_recipe(recipe_text(recipe), ""), recipe);
    EXPECT_EQ(load_recipe(source_path("tests/formats/version-1.json")).fingerprint.spectrum,
              Spectrum::automatic);
}

TEST(Recipes, OnlyEditedOnesSetAFifthAside) {
    Recipe recipe = named_recipe("NetLSD-G");
    recipe.training.epochs = 3;
    EXPECT_EQ(tuning_of(recipe), Tuning::none);
    edit_bins(recipe, "retained", [](ChannelSpec& spec) { spec.bins = 8; });
    EXPECT_EQ(tuning_of(recipe), Tuning::fifth_set_aside);
    EXPECT_EQ(recipe_title(recipe).str(), "NetLSD-G, edited");
    edit_bins(recipe, {}, [](ChannelSpec& spec) { spec.bins = 16; });
    edit_bins(recipe, {}, [](ChannelSpec& spec) { spec.kernel = Kernel::silverman; });
    EXPECT_EQ(method_of(recipe), "NetLSD-S");
}

TEST(Recipes, AFifthThatHasBeenInViewIsNoFairTest) {
    Recipe tuned = named_recipe("FEATHER-G");
    tuned.histogram.all.bins = 9;
    Recipe regrouped = tuned;
    regrouped.protocol.group = look_alike_group;
    track_fifth(tuned, regrouped);
    EXPECT_EQ(tuning_of(regrouped), Tuning::on_all_graphs);
    Recipe shown = tuned;
    shown.protocol.set_aside = false;
    track_fifth(tuned, shown);
    track_fifth(shown, tuned);
    EXPECT_EQ(tuning_of(tuned), Tuning::on_all_graphs);
}

TEST(Recipes, TakeDefaultsForWhatAFileLeavesOut) {
    EXPECT_EQ(
        parse_members(R"("fingerprint": {"name": "heat"}, "histogram": {"all": {"kernel": "silverman"}})"),
        named_recipe("NetLSD-S"));
}

TEST(Recipes, NameWhatIsWrongInAFile) {
    for (const auto& [members, expected] :
         {std::pair("\n\"pooled\": tru", "r.json, line 2: this is not valid JSON"),
          {R"("histogram": {"all": {"binz": 3}})", R"(in "histogram": in "all": there is no setting "binz")"},
          {R"("histogram": {"all": {"bins": 2.5}})", "expected a whole number"},
          {R"("histogram": {"all": {"bins": 100000}})", "\"bins\" must lie between 1 and 128"},
          {R"("histogram": {"learnable": true, "all": {"kernel": "rectangular"}})", "cannot be learnable"},
          {R"("fingerprint": {"points": "many"})", "\"points\" has the wrong kind of value"},
          {R"("fingerprint": {"name": "feather", "spectrum": "taylor"})", "only heat and wave"},
          {R"("fingerprint": {"name": "heat", "spectrum": "taylor"}, "pooled": false)", "gives only traces"},
          {R"("fingerprint": {"name": "fgsd"}, "pooled": false)", "describes a whole graph"},
          {R"("version": 4)", "format version 4"}})
        EXPECT_THAT(failure_of([&] { parse_members(members); }), HasSubstr(expected));
}

} // namespace
} // namespace heatprint::test
