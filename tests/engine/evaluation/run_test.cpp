#include "engine/evaluation/edits.h"
#include "engine/features/histogram/placement.h"
#include "engine/support/eigen.h"
#include "tests/engine/runs.h"
#include "tests/support/dense_oracle.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <optional>

namespace heatprint::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

void wait_for_training(const RunQueue& queue, int run, std::int64_t beyond = 0) {
    while (queue.wait(run, 5ms).graphs_trained <= beyond)
        ASSERT_FALSE(queue.state(run).has_ended()) << queue.state(run).stage.str();
}

/// One that would train for minutes.
RunRequest endless_request(Device device) {
    RunRequest request = small_request(sample("motifs:80"), "FEATHER-G", 200);
    request.candidates[0].protocol.repeats = 100;
    request.device = device;
    return request;
}

TEST(Runs, EveryMethodTrains) {
    const CollectionPtr collection = sample("motifs:24");
    for (const std::string& method : method_names()) {
        const RunState state = run_alone(small_request(collection, method, 1));
        ASSERT_EQ(state.status, RunStatus::finished) << method << ": " << state.stage.str();
        const Predictions predictions = gather_predictions(state, false);
        EXPECT_THAT(predictions.graphs, testing::UnorderedElementsAreArray(indices(24))) << method;
        EXPECT_THAT(predictions.values.flat(), testing::Each(testing::AllOf(testing::Ge(0), testing::Le(1))))
            << method;
    }
}

TEST(Runs, LearnClassesAndNumbers) {
    for (const char* method : {"FEATHER", "FEATHER-G", "FEATHER-S-IL"}) {
        EXPECT_GT(
            summarise_folds(run_alone(small_request(sample("networks:240"), method, 14))).at("accuracy").mean,
            0.6)
            << method << ", where chance is 0.25";
        EXPECT_GT(summarise_folds(run_alone(small_request(sample("regular:300"), method, 14))).at("r2").mean,
                  0.5)
            << method;
    }
}

TEST(Runs, TestGraphsAndLabelsChangeNothingFitted) {
    // The last twenty graphs are the test; in the second collection they are other graphs with other
    // attributes and targets.
    const auto make = [](bool altered) {
        const CollectionPtr networks = sample("networks:90");
        std::vector<Shape> shapes;
        Column target{.name = "target"};
        Column mass{.name = "mass"};
        std::vector<std::string_view> parts;
        std::vector<std::string_view> atoms;
        for (int index = 0; index < 70; ++index) {
            const bool differs = altered && index >= 50;
            const Graph graph = networks->graph(differs ? index + 20 : index);
            Shape& shape = shapes.emplace_back(graph.size);
            for (int v = 0; v < graph.size; ++v) {
                for (const int u : graph.neighbours(v))
                    shape.edges.push_back({v, u});
                mass.values.push_back(differs ? 50 : v);
                atoms.emplace_back(differs ? "B" : v % 2 == 0 ? "C" : "N");
            }
            target.values.push_back(differs ? 2 : index % 3);
            parts.emplace_back(index < 50 ? "train" : "test");
        }
        auto collection = std::make_shared<Collection>(*collect(shapes));
        collection->graph_columns = {target, categorical_column("part", parts)};
        collection->node_columns = {mass, categorical_column("atom", atoms)};
        collection->target = "target";
        return collection;
    };
    for (const auto& [method, kind] : {std::pair("FEATHER", TargetKind::classes),
                                       {"FEATHER-G-IL", TargetKind::number},
                                       {"GeoScattering-G", TargetKind::classes}}) {
        std::vector<FoldState> folds;
        for (const bool altered : {false, true}) {
            RunRequest request = small_request(make(altered), method, 2);
            request.target = std::make_shared<Column>(choose_target(*request.collection, "", kind));
            request.candidates[0].fingerprint.signal_names = {"log-degree", "node:mass", "node:atom"};
            request.candidates[0].training.class_weights = true;
            request.candidates[0].protocol = {.kind = Protocol::own_split, .split = "part"};
            folds.push_back(run_alone(request).folds.at(0));
        }
        EXPECT_EQ(folds[0].model->inputs, folds[1].model->inputs) << method;
        EXPECT_TRUE(folds[0].model->bins == folds[1].model->bins) << method;
        EXPECT_TRUE(folds[0].model->weights == folds[1].model->weights) << method;
        EXPECT_EQ(folds[0].model->target_spread.mean, folds[1].model->target_spread.mean) << method;
        EXPECT_FALSE(*folds[0].predictions == *folds[1].predictions) << method;
    }
}

TEST(Runs, ASeedFixesTheResultAloneBesideAnotherRunAndWithoutCaches) {
    for (const char* method : {"FEATHER-G", "FEATHER-G-L"}) {
        RunRequest request = small_request(sample("motifs:90"), method, 3);
        const Predictions alone = gather_predictions(run_alone(request), false);
        RunQueue queue;
        RunRequest other = endless_request(Device::cpu);
        other.final_epochs = 100'000; // Takes all threads, where each fold of ours takes fewer.
        wait_for_training(queue, queue.submit(other));
        request.budget = MemoryBudget(0);
        EXPECT_TRUE(gather_predictions(queue.wait(queue.submit(request)), false) == alone) << method;
        request.seed = 1;
        EXPECT_FALSE(gather_predictions(queue.wait(queue.submit(request)), false) == alone) << method;
    }
}

TEST(Runs, KeepTheBestEpochAndStopTwentyAfterIt) {
    const RunRequest request = small_request(sample("networks:40"), "NetLSD-G", 200);
    for (const FoldState& fold : run_alone(request).folds) {
        EXPECT_EQ(std::ranges::min_element(fold.epochs, {}, &Epoch::validation_loss) - fold.epochs.begin(),
                  fold.best_epoch);
        EXPECT_EQ(std::ssize(fold.epochs), std::min(200, fold.best_epoch + 21));
        EXPECT_EQ(fold.predictions->graphs, fold.split->test);
    }
}

TEST(Runs, AGridsWinnerHasTheLowestValidationLoss) {
    RunRequest request = small_request(sample("motifs:80"), "FEATHER-G", 4);
    const auto candidates = expand_grid(request.candidates[0], {.bins = {1, 8}, .rates = {1e-9, 1e-3}});
    request.candidates = candidates;
    const RunState searched = run_alone(request);
    std::vector<RunState> singles;
    for (const Recipe& candidate : candidates) {
        request.candidates = {candidate};
        singles.push_back(run_alone(request));
    }
    for (int fold = 0; fold < 2; ++fold) {
        const auto best = std::ranges::min_element(
            singles, {}, [&](const RunState& state) { return state.folds[fold].best_loss(); });
        EXPECT_EQ(searched.folds[fold].candidate, best - singles.begin());
        EXPECT_TRUE(*searched.folds[fold].predictions == *best->folds[fold].predictions);
    }
}

TEST(Runs, ADivergingLossEndsThatRunAndNoOther) {
    RunRequest request = small_request(sample("regular:80"), "FEATHER-G", 30);
    RunQueue queue;
    const int sound = queue.submit(request);
    request.candidates[0].training.rate = 1e12;
    const RunState diverged = queue.wait(queue.submit(request));
    EXPECT_EQ(diverged.status, RunStatus::failed);
    EXPECT_THAT(diverged.stage.str(), HasSubstr("lower the learning rate"));
    EXPECT_EQ(queue.wait(sound).status, RunStatus::finished);
}

class OnDevice : public testing::TestWithParam<Device> {
protected:
    void SetUp() override {
        if (GetParam() == Device::cuda && neural_module().gpu_memory() == 0)
            GTEST_SKIP() << "there is no GPU";
    }
};
INSTANTIATE_TEST_SUITE_P(, OnDevice, testing::Values(Device::cpu, Device::cuda),
                         [](const auto& about) { return name_of(about.param); });

TEST_P(OnDevice, RunsQueuePauseResumeAndStop) {
    RunQueue queue(2);
    for (int run = 0; run < 4; ++run)
        queue.submit(endless_request(GetParam()));
    wait_for_training(queue, 0);
    wait_for_training(queue, 1);
    EXPECT_EQ(queue.state(2).status, RunStatus::queued);

    queue.pause(0);
    wait_for_training(queue, 2, 400);
    const RunState paused = queue.state(0);
    wait_for_training(queue, 2, queue.state(2).graphs_trained + 400);
    EXPECT_EQ(queue.state(0).graphs_trained, paused.graphs_trained);
    EXPECT_EQ(queue.state(0).seconds, paused.seconds);
    queue.resume(0);
    wait_for_training(queue, 0, paused.graphs_trained);

    queue.pause(1);
    for (const int run : {3, 2, 1, 0}) {
        queue.stop(run);
        const RunState state = queue.wait(run);
        EXPECT_EQ(state.status, RunStatus::stopped);
        EXPECT_EQ(best_model(state) != nullptr, run != 3);
    }
}

TEST_P(OnDevice, FixedAndLearnableBinsFindAMotif) {
    for (const char* method : {"FEATHER-G", "FEATHER-G-L"}) {
        RunRequest request = small_request(sample("motifs"), method, 10);
        request.device = GetParam();
        const RunState state = run_alone(request);
        ASSERT_EQ(state.status, RunStatus::finished) << state.stage.str();
        EXPECT_EQ(state.device, GetParam());
        EXPECT_GT(summarise_folds(state).at("accuracy").mean, 0.95);
    }
}

// The GPU's layout shares no histogram code with the fused kernels, and takes its gradients from
// LibTorch, so the same steps must move the bins alike. Resident and streamed data must agree too.
TEST_P(OnDevice, TheGpuLayoutTrainsAsTheCpuLayoutDoes) {
    const CollectionPtr collection = sample("networks:44");
    Recipe recipe = small_request(collection, "FEATHER-G", 1).candidates[0];
    edit_bins(recipe, "log-degree/cos/1", [](ChannelSpec& spec) {
        spec = {.kernel = Kernel::silverman, .bins = 9, .scaling = Scaling::log};
    });
    edit_bins(recipe, "log-degree/sin/1",
              [](ChannelSpec& spec) { spec = {.placement = Placement::quantile, .scaling = Scaling::unit}; });
    const auto store =
        std::make_shared<FingerprintStore>(fit_fingerprint(collection, recipe.fingerprint, {}));
    const Bins start = fit_bins(*store, recipe.histogram, indices(44));
    for (const bool learnable : {false, true}) {
        const auto train = [&](Device device, std::optional<std::int64_t> bytes) {
            NetworkSetup setup{.source = std::make_shared<HistogramSource>(store, start),
                               .outputs = 4,
                               .learnable = learnable,
                               .batch = 8,
                               .device = device,
                               .device_bytes = bytes};
            for (int graph = 0; graph < 44; ++graph)
                setup.targets.push_back(static_cast<float>(graph % 4));
            const auto network = neural_module().make_network(setup);
            Grid<float> outputs = network->train(indices(44), 1e-5, {});
            return std::pair(std::move(outputs), network->bins());
        };
        const auto [expected_outputs, expected_bins] = train(Device::cpu, std::nullopt);
        EXPECT_EQ(expected_bins == start, !learnable);
        for (const std::int64_t bytes : {0, 1 << 30}) {
            const auto [outputs, bins] = train(GetParam(), bytes);
            const double tolerance = GetParam() == Device::cpu ? 0.02 : 0.2;
            EXPECT_LT(worst_error(outputs.flat(), expected_outputs.flat()), tolerance);
            for (const int channel : {0, 1, 2}) {
                for (const auto field : {&ChannelBins::centres, &ChannelBins::widths}) {
                    const auto expected = as_matrix(expected_bins.channels[channel].*field);
                    EXPECT_LE((as_matrix(bins.channels[channel].*field) - expected).norm(),
                              5 * tolerance * (as_matrix(start.channels[channel].*field) - expected).norm());
                }
            }
        }
    }
}

} // namespace
} // namespace heatprint::test
