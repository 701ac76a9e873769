#include "engine/graph/target.h"
#include "engine/io/catalogue.h"
#include "engine/io/reader.h"
#include "tests/support/fixtures.h"
#include "tests/support/loopback_server.h"

#include <gmock/gmock.h>

#include <atomic>
#include <map>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsNan;

TEST(Folders, TakeClassesFromSubfolders) {
    const Scratch scratch;
    const std::vector files{scratch.write("my data/sick/g2.txt", "a b\n"),
                            scratch.write("my data/sick/g10.dot", "graph { c -- d }"),
                            scratch.write("my data/well/g_a.txt", "1 2\n")};
    scratch.write("my data/README.txt", "All about it");
    scratch.write("my data/plot.png", "\x89PNG");
    for (const Collection& collection : {open_collection(scratch / "my data"), open_together(files)}) {
        EXPECT_EQ(collection.name, "my data");
        EXPECT_EQ(outline(collection), "2: a-b | 2: c-d | 2: 1-2");
        EXPECT_THAT(collection.graph_names, ElementsAre("sick/g2", "sick/g10", "well/g_a"));
        EXPECT_THAT(choose_target(collection).categories, ElementsAre("sick", "well"));
    }
    scratch.write("my data/well/broken.gml", "graph [");
    EXPECT_THAT(failure_of([&] { open_collection(scratch / "my data"); }), HasSubstr("broken.gml"));
}

TEST(Folders, JoinATableOfLabelsByNameOrNumber) {
    const std::map<std::string, std::string> graphs{
        {"s1.txt", "0 1\n"}, {"s2.txt", "0 1\n"}, {"s3.txt", "0 1\n"}};
    for (const auto& [name, text] : {std::pair("labels.csv", "file,label\ns2.txt,b\ns1.txt,a\ns9.txt,a\n"),
                                     {"study.tsv", "age\tsubject\tdiagnosis\n30\tS1\ta\n41\tS2\tb\n"},
                                     {"targets.csv", "id,target\n0,a\n1,b\n2,\n"}}) {
        auto files = graphs;
        files[name] = text;
        const Scratch scratch;
        for (const Collection& collection :
             {read_files(files), read_files(graphs, {.label_table = scratch.write(name, text)})})
            EXPECT_THAT(choose_target(collection).values, ElementsAre(0, 1, IsNan())) << text;
    }
    auto files = graphs;
    files["labels.csv"] = "id,label\n1,a\n2,b\n3,a\n";
    EXPECT_THAT(failure_of([&] { read_files(files); }),
                HasSubstr("labels.csv, line 4: there is no graph with the id \"3\""));
}

TEST(Folders, JoinGephisTablesOfNodesAndEdges) {
    const Collection collection =
        read_files({{"edges.csv", "Source,Target\n2,1\n"},
                    {"nodes.csv", "Id,Label,Party\n1,Ann,red\n2,Bo,blue\n0,Cy,red\n"}});
    EXPECT_EQ(outline(collection), "3: Ann-Bo");
    EXPECT_THAT(collection.node_columns.at(0).values, ElementsAre(1, 1, 0));
}

TEST(Folders, ReadOgbsRawFiles) {
    std::map<std::string, std::string> files{{"raw/num-node-list.csv", "2\n1\n"},
                                             {"raw/num-edge-list.csv", "1\n0\n"},
                                             {"raw/edge.csv.gz", packed(".gz", {{"x", "0,1\n"}})},
                                             {"raw/graph-label.csv", "\n1.5\n"},
                                             {"raw/node-feat.csv", "1,2\n1,3\n1,2\n"}};
    const Collection collection = read_files(files);
    EXPECT_EQ(outline(collection), "2: 0-1 | 1:");
    EXPECT_THAT(choose_target(collection).values, ElementsAre(IsNan(), 1.5));
    EXPECT_THAT(collection.node_columns[0].categories, ElementsAre("1 / 2", "1 / 3"));
    files["raw/edge.csv.gz"] = "0,2\n";
    EXPECT_THAT(failure_of([&] { read_files(files); }),
                HasSubstr("edge.csv, line 1: this edge names a node"));
}

TEST(Catalogue, DownloadsOnceAndKeepsNothingOfABrokenTransfer) {
    const std::string zip = packed(".zip", {{"T/T_A.txt", "1, 2\n"}, {"T/T_graph_indicator.txt", "1\n1\n"}});
    std::atomic<int> requests = 0;
    const LoopbackServer server([&](const std::string& path) {
        ++requests;
        const std::map<std::string, std::string> pages{{"/T.zip", LoopbackServer::ok(zip)},
                                                       {"/cut.zip", LoopbackServer::ok(zip, 100)},
                                                       {"/short.zip", LoopbackServer::ok(zip.substr(0, 100))},
                                                       {"/page.zip", LoopbackServer::ok("<html>")}};
        return pages.contains(path) ? pages.at(path) : "HTTP/1.1 404 Not Found\r\n\r\n";
    });
    const Scratch cache;
    const Catalogue catalogue(server.url(), cache.path());
    for (const auto& [name, cause] : {std::pair("cut", "the download failed"),
                                      {"short", "damaged or cut short"},
                                      {"page", "not an archive"},
                                      {"absent", "no collection of this name"},
                                      {"../T", "not the name of a collection"}})
        EXPECT_THAT(failure_of([&] { std::ignore = catalogue.fetch(name); }), HasSubstr(cause));
    const std::stop_source stop;
    EXPECT_THROW(std::ignore = catalogue.fetch(
                     "T", {stop.get_token(), [&](const Message&, double) { stop.request_stop(); }}),
                 Cancelled);
    EXPECT_TRUE(std::filesystem::is_empty(cache.path()));

    double progress = 0;
    EXPECT_EQ(outline(open_collection(catalogue.fetch(
                  "T", {.on_progress = [&](const Message&, double fraction) { progress = fraction; }}))),
              "2: 0-1");
    EXPECT_EQ(progress, 1);
    const int before = requests;
    EXPECT_EQ(catalogue.fetch("T"), cache / "T.zip");
    EXPECT_EQ(requests, before);
}

} // namespace
} // namespace heatprint::test
