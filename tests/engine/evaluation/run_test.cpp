#include "engine/evaluation/edits.h"
#include "engine/features/histogram/placement.h"
#include "engine/methods/network.h"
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
    request.recipe.protocol.repeats = 100;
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
        EXPECT_GT(mean_score(small_request(sample("networks:240"), method, 14), "accuracy"), 0.6)
            << method << ", where chance is 0.25";
        EXPECT_GT(mean_score(small_request(sample("regular:300"), method, 14), "r2"), 0.5) << method;
    }
}

TEST(Runs, ASeedFixesTheResultAloneBesideAnotherRunAndWithoutCaches) {
    for (const char* method : {"FEATHER-G", "FEATHER-G-L"}) {
        RunRequest request = small_request(sample("motifs:90"), method, 3);
        const Predictions alone = gather_predictions(run_alone(request), false);
        RunQueue queue;
        RunRequest other = endless_request(Device::cpu);
        other.is_final = true; // Takes all threads, where each fold of ours takes fewer.
        other.has_fixed_epochs = true;
        other.recipe.learner.set(epochs_setting, 100'000);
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
    request.grid = {.bins = {1, 8}, .rates = {1e-9, 1e-3}};
    const auto candidates = request.candidates();
    const RunState searched = run_alone(request);

    request.grid = {};
    std::vector<RunState> singles;
    for (const Recipe& candidate : candidates) {
        request.recipe = candidate;
        singles.push_back(run_alone(request));
    }
    for (int fold = 0; fold < 2; ++fold) {
        const auto best = std::ranges::min_element(
            singles, {}, [&](const RunState& state) { return state.folds[fold].best_loss(); });
        EXPECT_EQ(searched.folds[fold].candidate, best - singles.begin());
        EXPECT_TRUE(*searched.folds[fold].predictions == *best->folds[fold].predictions);
    }
}

TEST(Runs, SayWhatEachModelWasFittedFor) {
    const RunRequest request = small_request(sample("motifs:40"), "FEATHER-G", 2);
    const RunState tested = finished(request);
    EXPECT_EQ(best_model(tested)->origin, ModelOrigin::fold);
    EXPECT_EQ(best_model(finished(final_request(request, tested)))->origin, ModelOrigin::final_fit);

    RunRequest endless = final_request(request, tested);
    endless.recipe.learner.set(epochs_setting, 100'000);
    RunQueue queue;
    wait_for_training(queue, queue.submit(endless));
    queue.stop(0);
    EXPECT_EQ(best_model(queue.wait(0))->origin, ModelOrigin::unfinished);
}

TEST(Runs, ADivergingLossEndsThatRunAndNoOther) {
    RunRequest request = small_request(sample("regular:80"), "FEATHER-G", 30);
    RunQueue queue;
    const int sound = queue.submit(request);
    request.recipe.learner.set(rate_setting, 1e12);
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
        EXPECT_GT(state.scores.metrics.at("accuracy").mean, 0.95);
    }
}

// The GPU's layout shares no histogram code with the fused kernels, and takes its gradients from
// LibTorch, so the same steps must move the bins alike. Resident and streamed data must agree too.
TEST_P(OnDevice, TheGpuLayoutTrainsAsTheCpuLayoutDoes) {
    const CollectionPtr collection = sample("networks:44");
    Recipe recipe = small_request(collection, "FEATHER-G", 1).recipe;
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
