#include "tests/cli/cli.h"

#include <nlohmann/json.hpp>

#include <csignal>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace heatprint::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::HasSubstr;

/// Paths in one folder and cycles in another.
void write_classes(const Scratch& scratch) {
    for (int nodes = 4; nodes < 10; ++nodes) {
        std::string edges = "source,target\n";
        for (int node = 1; node < nodes; ++node)
            edges += std::format("{},{}\n", node - 1, node);
        scratch.write(std::format("data/path/p{}.csv", nodes), edges);
        scratch.write(std::format("data/cycle/c{}.csv", nodes), edges + std::format("0,{}\n", nodes - 1));
    }
}

bool has_partial_output(const fs::path& folder) {
    return std::ranges::any_of(fs::directory_iterator(folder),
                               [](const auto& entry) { return entry.path().extension() == ".part"; });
}

/// Sends the signal once the command has begun its output in `folder`. Returns the status from waitpid.
int interrupt(const std::string& arguments, const fs::path& folder, int signal) {
    const std::string command =
        std::format("cd '{}' && exec '{}' {}", folder.string(), command_line_program(), arguments);
    const pid_t child = fork();
    if (child == 0) {
        std::signal(signal, SIG_DFL);
        execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
        _exit(127);
    }

    // The check that an output can be written also makes one, but only for an instant.
    int status = 0;
    for (int sightings = 0; sightings < 3; sightings = has_partial_output(folder) ? sightings + 1 : 0) {
        if (waitpid(child, &status, WNOHANG) == child)
            return status;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    kill(child, signal);
    waitpid(child, &status, 0);
    return status;
}

TEST_F(Cli, NoOutputReplacesAnInput) {
    write_classes(scratch);
    const std::string edges = read_file(scratch / "data/path/p4.csv");
    scratch.write("kept.csv", edges);
    for (const char* command :
         {"clusters kept.csv -o ./kept.csv", "convert kept.csv -o kept.csv",
          "clusters data -o data/path/p4.csv", "clusters data --labels kept.csv -o kept.csv",
          "neighbours data --query kept.csv -o kept.csv", "distances data --to kept.csv -o kept.csv",
          "predict kept.csv data -o kept.csv", "clusters data --model kept.csv -o kept.csv",
          "train data --split kept.csv --save kept.csv", "train data --recipe kept.csv --save kept.csv",
          "embed kept.csv --fingerprint heat -o a.npy --errors kept.csv"}) {
        EXPECT_EQ(run(command), 1) << command;
        EXPECT_THAT(err, HasSubstr("would replace input")) << command;
    }
    EXPECT_EQ(read_file(scratch / "kept.csv"), edges);
    EXPECT_EQ(read_file(scratch / "data/path/p4.csv"), edges);

    EXPECT_EQ(run("embed data --fingerprint heat -o a.npy --errors a.npy"), 2);
    EXPECT_THAT(err, HasSubstr("two outputs"));
}

TEST_F(Cli, OutputsInADataFolderNeverBecomeItsData) {
    write_classes(scratch);
    for (const char* command :
         {"clusters data -o data/clusters.csv", "neighbours data -o data/near.csv",
          "embed data --fingerprint heat -o data/heat.csv --errors data/errors.npy",
          "distances data -o data/path/distances.csv", "kernel data --method WL -o data/gram.npy",
          "train data --method WL --folds 2 --save data/m", "predict data/m data -o data/labels.csv",
          "convert data -o data/all.graphml", "benchmark data --methods Majority --folds 2 -o data/B"})
        for (const char* turn : {"first", "again"})
            ASSERT_EQ(run(command), 0) << command << ", " << turn << ": " << err;
    ASSERT_EQ(run("convert data -o data/copy"), 0) << err;

    ASSERT_EQ(run("info data --json"), 0) << err;
    EXPECT_EQ(json::parse(out)["graphs"], 12);
    EXPECT_EQ(json::parse(out)["class_names"], json({"cycle", "path"}));
    EXPECT_THAT(out, HasSubstr("skipped as Heatprint's own outputs"));

    for (const char* named : {"data/copy", "data/all.graphml"}) {
        ASSERT_EQ(run(std::format("info {} --json", named)), 0) << err;
        EXPECT_EQ(json::parse(out)["graphs"], 12);
    }
    ASSERT_EQ(run("info data --labels data/clusters.csv --target cluster --json"), 0) << err;
    EXPECT_EQ(json::parse(out)["target"], "cluster");
}

TEST_F(Cli, ASignalLeavesNoPartialOutput) {
    for (const auto& [signal, command] :
         {std::pair(SIGINT, "embed generate:regular:graphs=400:nodes=1000 --fingerprint heat -o a.npy"),
          std::pair(SIGTERM, "generate regular --graphs 4000 --nodes 300 --cliques 0 -o G")}) {
        const Scratch folder;
        const int status = interrupt(command, folder.path(), signal);
        EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == signal) << command << ": " << status;
        EXPECT_TRUE(fs::is_empty(folder.path())) << command;
    }
}

TEST_F(Cli, RunningOutOfMemoryIsAMessage) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "a sanitizer needs all the address space";
#endif
    int refusals = 0;
    for (int megabytes = 80; megabytes <= 200; megabytes += 2) {
        const int status = run("embed sample:motifs:40 --fingerprint feather -o a.npy",
                               std::format("ulimit -v {} && timeout 60", 1024 * megabytes));
        const bool ends_before_main = refusals == 0 && !err.starts_with("heatprint-cli: ");
        if (status == 0 || ends_before_main)
            continue;
        ++refusals;
        EXPECT_EQ(status, 1) << megabytes;
        EXPECT_THAT(err, HasSubstr("not enough memory")) << megabytes;
        EXPECT_FALSE(has_partial_output(scratch.path())) << megabytes;
    }
    EXPECT_GT(refusals, 0);
}

} // namespace
} // namespace heatprint::test
