#include "engine/evaluation/edits.h"
#include "engine/evaluation/folds.h"
#include "engine/io/reader.h"
#include "engine/storage/project.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace heatprint::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<int> all_of(const Split& split) {
    std::vector<int> all;
    for (const auto* part : {&split.train, &split.validation, &split.test})
        all.insert(all.end(), part->begin(), part->end());
    std::ranges::sort(all);
    return all;
}

RunRequest request_for(const CollectionPtr& collection, const Column& target, const ProtocolSpec& protocol) {
    RunRequest request{.collection = collection,
                       .target = std::make_shared<Column>(target),
                       .recipe = named_recipe("FEATHER-G")};
    set_protocol(request.recipe, protocol);
    return request;
}

/// Checks that each part holds, with any graph, the one that comes `step` later in a ring of `count`.
void expect_kept_together(const std::vector<Split>& splits, int step, int count) {
    for (const Split& split : splits)
        for (const auto* part : {&split.train, &split.validation, &split.test})
            for (const int graph : *part)
                ASSERT_THAT(*part, Contains((graph + step) % count));
}

/// The originals, and then copies of them all, each with its nodes in another order.
std::vector<Shape> with_copies(const std::vector<Shape>& originals, int times) {
    std::vector<Shape> shapes;
    for (int time = 0; time < times; ++time)
        shapes.insert(shapes.end(), originals.begin(), originals.end());
    return shapes_of(*renumbered(*collect(shapes), 1));
}

TEST(Splits, CrossValidationIsStratifiedAndTestsEachGraphOnceARound) {
    const CollectionPtr collection = sample("networks:203");
    Column target = choose_target(*collection);
    std::fill_n(target.values.begin() + 200, 3, missing);
    const auto splits = planned_splits(request_for(collection, target, {.repeats = 2}));
    ASSERT_EQ(splits.size(), 20U);
    std::vector<int> tested(200, 0);
    for (const Split& split : splits) {
        EXPECT_EQ(all_of(split), indices(200));
        EXPECT_EQ(std::ranges::count_if(split.test, [](int graph) { return graph % 4 == 1; }), 5);
        EXPECT_NEAR(static_cast<double>(split.validation.size()), 18, 2);
        for (const int graph : split.test)
            ++tested[graph];
    }
    EXPECT_THAT(tested, Each(2));
    EXPECT_NE(splits[0], splits[10]);
}

TEST(Splits, HoldoutIsFiveTimes65To15To20) {
    const CollectionPtr collection = sample("motifs:200");
    const auto splits = planned_splits(
        request_for(collection, choose_target(*collection), {Protocol::holdout, 10, {}, "none"}));
    ASSERT_EQ(splits.size(), 5U);
    for (const Split& split : splits)
        EXPECT_THAT((std::array{split.train.size(), split.validation.size(), split.test.size()}),
                    ElementsAre(130, 30, 40));
}

TEST(Splits, GroupsStayOnOneSideAndTheSetAsideFifthOutOfTheFolds) {
    std::vector<Shape> shapes;
    Column subject{.name = "subject"};
    for (int graph = 0; graph < 120; ++graph) {
        shapes.push_back(path_graph(2 + graph % 40));
        subject.values.push_back(graph % 40);
    }
    const CollectionPtr collection = collect(shapes, {}, {subject});
    const Column target = choose_target(*sample("motifs:120"));

    for (const char* group : {"subject", "wl-hash", ""}) {
        RunRequest request = request_for(collection, target, {.folds = 4, .group = group});
        request.tuning = Tuning::fifth_set_aside;
        request.seed = 3;
        const auto splits = planned_splits(request);

        ASSERT_EQ(splits.size(), 5U);
        EXPECT_EQ(splits.back().test, set_aside_fifth(*collection, target, {}, find_groups(request)));
        EXPECT_EQ(all_of(splits.front()), all_of({splits.back().train, splits.back().validation}));
        expect_kept_together(splits, 40, 120);
    }
}

TEST(Splits, KeepCopiesTogetherAlsoAcrossTheValuesOfAGroupColumn) {
    // Each subject has two neighbours in the list, so no graph shares one with its copy.
    Column subject{.name = "subject"};
    for (int graph = 0; graph < 120; ++graph)
        subject.values.push_back(std::floor(graph / 2.0));
    const auto shapes = with_copies(noise_graphs(60, 1), 2);
    const Column target = classes_in_turn("class", 120, {"a", "b", "a", "a", "b", "b", "b"});
    const CollectionPtr plain = collect(shapes, {}, {subject});
    const CollectionPtr with_role = collect(shapes, {}, {subject}, {.roles = {{{}, "subject", Role::group}}});

    for (const Protocol kind : {Protocol::cross_validation, Protocol::holdout}) {
        expect_kept_together(planned_splits(request_for(plain, target, {kind, 3})), 60, 120);

        const auto grouped = planned_splits(request_for(plain, target, {kind, 3, {}, "subject"}));
        expect_kept_together(grouped, 60, 120);
        for (const Split& split : grouped)
            for (const auto* part : {&split.train, &split.validation, &split.test})
                for (const int graph : *part)
                    ASSERT_THAT(*part, Contains(graph ^ 1));
        EXPECT_EQ(planned_splits(request_for(with_role, target, {kind, 3})), grouped);
    }

    RunRequest for_use = request_for(plain, target, {});
    for_use.is_final = true;
    EXPECT_FALSE(planned_splits(for_use).at(0).validation.empty());
    expect_kept_together(planned_splits(for_use), 60, 120);
}

TEST(Splits, AreTheSameForEveryMethod) {
    const CollectionPtr collection = collect(with_copies(noise_graphs(30, 1), 2));
    RunRequest request = request_for(collection, classes_in_turn("class", 60, {"a", "b"}), {.folds = 3});
    const auto expected = planned_splits(request);

    for (const std::string& method : method_names()) {
        adopt_features(request.recipe, named_recipe(method));
        EXPECT_EQ(planned_splits(request), expected) << method;
    }
}

TEST(Splits, OfTheUserStayAsGivenEvenWhereTheyPartCopies) {
    const auto shapes = with_copies(noise_graphs(20, 1), 3);
    const Column target = classes_in_turn("class", 60, {"a", "b"});
    const ProtocolSpec protocol{.kind = Protocol::own_split, .split = "part"};
    const auto all = indices(60);
    const auto graphs = [&](int begin, int end) {
        return std::vector(all.begin() + begin, all.begin() + end);
    };

    EXPECT_THAT(
        planned_splits(request_for(collect(shapes, {}, {split_column(30, 10, 20)}), target, protocol)),
        ElementsAre(Split{graphs(0, 30), graphs(30, 40), graphs(40, 60)}));

    // The validation part that it lacks is ours to make, and so keeps copies together.
    const Split completed =
        planned_splits(request_for(collect(shapes, {}, {split_column(40, 0, 20)}), target, protocol)).at(0);
    EXPECT_EQ(completed.test, graphs(40, 60));
    EXPECT_FALSE(completed.validation.empty());
    expect_kept_together({{completed.train, completed.validation}}, 20, 40);
}

TEST(Splits, WithoutGroupsAreThoseOfEarlierVersions) {
    const Project project = load_project(source_path("tests/formats/version-1.heatprint"));
    const SavedRun& run = project.runs.at(0);
    const auto collection = std::make_shared<const Collection>(open_together(project.paths, project.import));

    EXPECT_EQ(run.request.recipe.protocol.group, no_group);
    EXPECT_THAT(planned_splits(request_for(collection, *run.request.target, {.folds = 2, .group = "none"})),
                ElementsAre(*run.state.folds.at(0).split, *run.state.folds.at(1).split));
}

TEST(Splits, KeepAutoFromRecognisingCopiesOfNoise) {
    const CollectionPtr collection =
        collect(with_copies(noise_graphs(60, 1), 4), {}, {classes_in_turn("label", 240, {"a", "b"})});
    RunRequest request = small_request(collection, "Auto", 8);
    request.recipe.protocol.folds = 4;

    const RunState honest = finished(request);
    EXPECT_NEAR(honest.scores.metrics.at("accuracy").mean, 0.5, 0.17);
    EXPECT_LT(learning_curves(honest, &Epoch::validation_score).together.back().mean, 0.7)
        << "its curve leaves out whole groups";

    request.recipe.protocol.group = no_group;
    EXPECT_GT(mean_score(request, "accuracy"), 0.9);
}

TEST(Splits, AreSharedBySeveralTargetsWithGaps) {
    const CollectionPtr collection = collect(noise_graphs(90, 1));
    Column toxic = classes_in_turn("toxic", 90, {"no", "yes"});
    Column mass{.name = "mass", .values = evenly_spaced({1, 2}, 90)};
    std::fill_n(toxic.values.begin(), 30, missing);
    std::fill_n(mass.values.begin() + 24, 20, missing);

    std::map<int, int> fold_of;
    for (const Column& target : {toxic, mass}) {
        RunRequest request = request_for(collection, target, {.folds = 3});
        request.strata = std::make_shared<Column>(joint_strata({toxic, mass}));

        std::vector<int> tested;
        for (int fold = 0; const Split& split : planned_splits(request)) {
            EXPECT_EQ(all_of(split), labelled_rows(target));
            for (const int graph : split.test)
                EXPECT_EQ(fold_of.try_emplace(graph, fold).first->second, fold) << graph;
            tested.insert(tested.end(), split.test.begin(), split.test.end());
            ++fold;
        }
        EXPECT_THAT(tested, testing::UnorderedElementsAreArray(labelled_rows(target)));
    }
}

TEST(Splits, ComeFromAColumnAFolderOrAFile) {
    Collection collection = *sample("motifs:4");
    collection.graph_columns.push_back(categorical_column("part", {"Test", "train", "valid", "train"}));
    const Scratch scratch;
    scratch.write("ogb/train.csv", "1\r\n3\r\n");
    scratch.write("ogb/valid.csv", "2\n");
    scratch.write("ogb/test.csv", "0\n");
    scratch.write("folds.json",
                  R"([{"test": [0], "model_selection": [{"train": [1, 3], "validation": [2]}]}])");
    for (const std::string& source : {std::string("part"), scratch / "ogb", scratch / "folds.json"})
        EXPECT_THAT(read_splits(collection, source), ElementsAre(Split{{1, 3}, {2}, {0}}));
    scratch.write("ogb/test.csv", "0\n3\n");
    EXPECT_THAT(failure_of([&] { read_splits(collection, scratch / "ogb"); }),
                HasSubstr("graph 3 is listed twice"));
    scratch.write("ogb/test.csv", "4\n");
    EXPECT_THAT(failure_of([&] { read_splits(collection, scratch / "ogb"); }),
                HasSubstr("graph 4 is out of range"));
}

TEST(Splits, RefuseTooFewGraphs) {
    const CollectionPtr collection = sample("motifs:6");
    EXPECT_THAT(failure_of([&] { planned_splits(request_for(collection, choose_target(*collection), {})); }),
                HasSubstr("6 labelled graphs are too few"));
}

} // namespace
} // namespace heatprint::test
