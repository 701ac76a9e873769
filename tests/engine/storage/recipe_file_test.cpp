#include "engine/evaluation/edits.h"
#include "engine/features/fingerprint/fingerprint.h"
#include "engine/methods/learner_kind.h"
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
    for (const auto& [name, text] :
         {std::pair("epochs", "7"), {"batch", "8"}, {"rate", "0.01"}, {"class_weights", "true"}})
        set_parameter(recipe, name, text);
    recipe.protocol = {Protocol::holdout, 3, 2, "subject"};
    recipe.tuning = {false, true, true, "diagnosis", TargetKind::classes};
    edit_bins(recipe, {}, [](ChannelSpec& spec) { spec.range = Range{-0.3, 0.1 + 0.2}; });
    edit_bins(recipe, "clustering/sin/2", [](ChannelSpec& spec) {
        spec = {false, Kernel::silverman, Placement::quantile, 5, 0.7, {}, true, Scaling::log};
    });
    place_by_hand(recipe, "log-degree/cos/1", {2, std::nullopt, 1.0 / 3, 0.02});
    place_by_hand(recipe, "log-degree/cos/1", {2, 7, 0.5, 0.01});
    EXPECT_EQ(parse_recipe(recipe_text(recipe), ""), recipe);
}

/// A value within the limits that is not the default.
double other_value(const Parameter& parameter) {
    return parameter.default_value == parameter.limits.high ? parameter.limits.low : parameter.limits.high;
}

TEST(Recipes, KeepEveryParameterOfEveryLearner) {
    for (const LearnerKind& kind : learner_kinds()) {
        Recipe recipe = named_recipe("FEATHER-G");
        recipe.learner = Learner(kind.name);
        for (const Parameter& parameter : kind.parameters)
            recipe.learner.set(parameter.name, other_value(parameter));

        EXPECT_EQ(recipe.learner.changes().size(), kind.parameters.size()) << kind.name;
        EXPECT_EQ(parse_recipe(recipe_text(recipe), ""), recipe) << kind.name;
    }
}

TEST(Recipes, KeepAParameterOfTheirFingerprint) {
    Recipe recipe = named_recipe("Auto");
    set_parameter(recipe, "last_frequency", "4.5");

    EXPECT_EQ(parse_recipe(recipe_text(recipe), "").fingerprint.parameters,
              (ParameterValues{{"last_frequency", 4.5}}));
    EXPECT_EQ(recipe_title(recipe).str(), "Auto, edited");
    EXPECT_THAT(failure_of([&] { set_parameter(recipe, "rate", "0.1"); }), HasSubstr("rate"));
    EXPECT_THAT(failure_of([&] { set_parameter(recipe, "last_frequency", "-1"); }),
                HasSubstr("must lie between"));
}

TEST(Recipes, OfFormatVersion2HoldTheSpectrumAndTheNormalization) {
    const Recipe recipe = load_recipe(source_path("tests/formats/version-2.json"));
    EXPECT_EQ(recipe.fingerprint.spectrum, Spectrum::interpolate);
    EXPECT_EQ(recipe.fingerprint.ends, 4);
    EXPECT_EQ(recipe.protocol.kind, Protocol::random_splits);
    EXPECT_EQ(recipe.learner.get(normalization_setting), static_cast<double>(Normalization::complete));
    EXPECT_EQ(parse_recipe(recipe_text(recipe), ""), recipe);
    EXPECT_EQ(load_recipe(source_path("tests/formats/version-1.json")).fingerprint.spectrum,
              Spectrum::automatic);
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
          {R"("fingerprint": {"name": "feather", "spectrum": "taylor"})",
           "feather cannot be computed with the spectrum"},
          {R"("fingerprint": {"name": "heat", "spectrum": "taylor"}, "pooled": false)", "gives only traces"},
          {R"("fingerprint": {"name": "fgsd"}, "pooled": false)", "describes a whole graph"},
          {R"("training": {"epoch": 3})", R"(there is no setting "epoch")"},
          {R"("learner": "Auto", "pooled": true)", "Auto needs histograms"},
          {R"("version": 4, "learner": {"name": "WL", "epochs": 3})", R"(there is no setting "epochs")"},
          {R"("version": 4, "fingerprint": {"name": "heat", "last_frequency": 3})",
           R"(there is no setting "last_frequency")"},
          {R"("version": 5)", "format version 5"}})
        EXPECT_THAT(failure_of([&] { parse_members(members); }), HasSubstr(expected));
}

} // namespace
} // namespace heatprint::test
