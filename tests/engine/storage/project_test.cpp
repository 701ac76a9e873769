#include "engine/evaluation/run_loop.h"
#include "engine/io/archive.h"
#include "engine/io/file_set.h"
#include "engine/io/reader.h"
#include "engine/io/writers.h"
#include "engine/methods/predictor.h"
#include "engine/storage/project.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

namespace heatprint::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

Project with_a_run(const std::string& method) {
    const RunRequest request = small_request(sample("motifs:24"), method, 2);
    return {.paths = {"sample:motifs:24"},
            .checksums = checksums_of(*request.collection),
            .recipe = request.recipe,
            .runs = {{request, run_alone(request)}}};
}

TEST(Project, KeepsRunsWithCurvesPredictionsAndModels) {
    const Scratch scratch;
    Project project = with_a_run("FEATHER-G-L");
    project.import = {.weights = false,
                      .thinning = Thinning::top_k,
                      .thinning_limit = 3,
                      .node_labels = {"a", "b"},
                      .roles = {{Level::node, "x", Role::number}},
                      .gaps = {"n.d."}};
    project.views = {{"overlay", "2"}};
    project.graphs = {1, 5};
    save_project(project, scratch / "a.heatprint");
    const Project loaded = load_project(scratch / "a.heatprint");
    EXPECT_EQ(
        std::tie(loaded.paths, loaded.import, loaded.checksums, loaded.recipe, loaded.views, loaded.graphs),
        std::tie(project.paths, project.import, project.checksums, project.recipe, project.views,
                 project.graphs));
    ASSERT_EQ(loaded.runs.at(0).state.folds.size(), 2U);
    for (std::size_t i = 0; i < 2; ++i) {
        const FoldState& before = project.runs[0].state.folds[i];
        const FoldState& after = loaded.runs[0].state.folds[i];
        EXPECT_EQ(*after.predictions, *before.predictions);
        EXPECT_EQ(after.score.metrics, before.score.metrics);
        EXPECT_EQ(after.split->validation, before.split->validation);
        EXPECT_EQ(after.epochs.at(1).validation_loss, before.epochs.at(1).validation_loss);
        EXPECT_TRUE(bytes_of(*after.model) == bytes_of(*before.model));
    }
}

TEST(Project, FindsItsDataWhetherThatMovesAlongOrStays) {
    const Scratch scratch;
    const fs::path root = fs::canonical(scratch.path());
    scratch.write("work/data/a.g6", "A_\n");
    scratch.write("elsewhere/labels.csv", "id,class\n");
    save_project({.paths = {root / "work/data/a.g6"},
                  .import = {.label_table = root / "elsewhere/labels.csv"},
                  .recipe = named_recipe("heat")},
                 root / "work/a.heatprint");
    fs::create_directory(root / "deep");
    fs::copy(root / "work", root / "deep/moved", fs::copy_options::recursive);
    const Project loaded = load_project(root / "deep/moved/a.heatprint");
    EXPECT_EQ(loaded.paths.at(0), root / "deep/moved/data/a.g6");
    EXPECT_EQ(loaded.import.label_table, root / "elsewhere/labels.csv");
}

TEST(Project, NoticesWhatHasChangedInTheData) {
    const Collection before = *sample("motifs:8");
    Collection after = before;
    after.graph_columns.push_back({"new", std::vector(8, 1.0)});
    EXPECT_EQ(difference_from(checksums_of(before), after).str(), "");
    after.graph_columns[0].values[3] = missing;
    EXPECT_THAT(difference_from(checksums_of(before), after).str(), HasSubstr(before.graph_columns[0].name));
    EXPECT_THAT(difference_from(checksums_of(before), *renumbered(before, 1)).str(),
                HasSubstr("the graphs have changed"));
}

TEST(Project, AFullDiskLeavesTheOldFileWhole) {
    const Scratch scratch;
    const Project project = with_a_run("FEATHER-G");
    save_project({.paths = {"old"}, .recipe = project.recipe}, scratch / "a.heatprint");
    const std::string old = read_file(scratch / "a.heatprint");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    for (const rlim_t room : {0, 100, 100'000}) {
        const rlimit full{room, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        const std::string failure = failure_of([&] { save_project(project, scratch / "a.heatprint"); });
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_THAT(failure, HasSubstr("a.heatprint: cannot write the file (File too large)"));
        EXPECT_EQ(read_file(scratch / "a.heatprint"), old);
        EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
    }
    std::ignore = std::signal(SIGXFSZ, handler);
}

TEST(Project, RefusesNewerDamagedAndForeignFiles) {
    const Scratch scratch;
    save_project(with_a_run("FEATHER"), scratch / "a.heatprint");
    const std::string bytes = read_file(scratch / "a.heatprint");
    const auto failure = [&](const std::string& content) {
        return failure_of([&] { load_project(scratch.write("b.heatprint", content)); });
    };
    const auto edited = [&](const std::string& from, const std::string& to) {
        auto files = unpack(bytes, "", {});
        files["project.json"].replace(files["project.json"].find(from), from.size(), to);
        return packed(".zip", files);
    };
    EXPECT_THAT(failure(edited(R"("version":2)", R"("version":3)")),
                HasSubstr("format version 3, and this Heatprint reads up to version 2"));
    EXPECT_THAT(failure(edited(R"("test":[)", R"("test":[24,)")), HasSubstr("damaged"));
    EXPECT_THAT(failure(edited(R"("runs")", R"("walks")")), HasSubstr("damaged"));
    EXPECT_THAT(failure("0 1\n"), HasSubstr("not a Heatprint project"));
    for (const std::size_t length : {std::size_t{0}, std::size_t{40}, bytes.size() / 2})
        EXPECT_THAT(failure(bytes.substr(0, length)), HasSubstr("b.heatprint"));
    std::string flipped = bytes;
    flipped[bytes.find("models/1.model") - 100] ^= 1;
    EXPECT_THAT(failure(flipped), HasSubstr("b.heatprint"));
}

TEST(Project, AnInterruptedGridSearchGoesOnToTheSameResult) {
    const Scratch scratch;
    RunRequest request = small_request(sample("motifs:24"), "FEATHER-G", 2);
    request.grid = {.bins = {4, 8}};
    const auto one_lane = limit_threads(1);
    std::vector<RunState> moments;
    RunState whole;
    execute_run(request, {}, [&](const std::function<void(RunState&)>& change) {
        change(whole);
        moments.push_back(whole);
    });
    for (int finished = 1; finished < 4; ++finished) {
        const RunState moment = *std::ranges::find(moments, finished, [](const RunState& own) {
            return own.winners.empty() ? 0 : own.winners[0].tried + own.winners[1].tried;
        });
        save_project({.paths = {"data"}, .recipe = named_recipe("heat"), .runs = {{request, moment}}},
                     scratch / "a.heatprint");
        SavedRun saved = load_project(scratch / "a.heatprint").runs.at(0);
        saved.request.collection = request.collection;
        RunQueue queue;
        const RunState resumed = queue.wait(queue.submit(saved.request, saved.state));
        EXPECT_EQ(gather_predictions(resumed, false), gather_predictions(whole, false));
        EXPECT_EQ(resumed.graphs_trained, whole.graphs_trained) << "a finished fold was trained again";
    }
}

TEST(Project, FormatVersion1StillOpens) {
    const Project project = load_project(source_path("tests/formats/version-1.heatprint"));
    const auto collection = std::make_shared<const Collection>(open_together(project.paths, project.import));
    EXPECT_EQ(difference_from(project.checksums, *collection).str(), "");
    EXPECT_EQ(method_of(project.recipe), "NetLSD");
    EXPECT_EQ(project.views.at("pages"), "2");
    const FoldState& fold = project.runs.at(0).state.folds.at(1);
    EXPECT_EQ(fold.model->origin, ModelOrigin::fold);
    const Predictions now = Predictor(fold.model, collection).predict(fold.split->test);
    EXPECT_THAT(std::vector(now.values.flat().begin(), now.values.flat().end()),
                testing::Pointwise(testing::DoubleNear(1e-3), fold.predictions->values.flat()));
}

} // namespace
} // namespace heatprint::test
