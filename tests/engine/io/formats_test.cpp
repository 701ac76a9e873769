#include "engine/graph/target.h"
#include "engine/io/reader.h"
#include "engine/io/writers.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <array>
#include <format>
#include <map>
#include <regex>
#include <sstream>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Example {
    const char* name;
    std::string text;
    const char* expected;
};

const std::string v2000 = "water-ish\n\n\n  3  2  0  0  0  0  0  0  0  0999 V2000\n"
                          "    0.0000    0.0000    0.0000 H   0  0\n    1.0000    0.0000    0.0000 O   0  "
                          "0\n    2.0000    1.0000    0.0000 Cl  0  0\n"
                          "  1  2  1  0\n  2  3  2  0\nM  END\n> <pKa>\n7.5\n\n$$$$\n";
const std::string v3000 = "\n\n\n  0  0  0     0  0            999 V3000\nM  V30 BEGIN CTAB\nM  V30 BEGIN "
                          "ATOM\nM  V30 5 C 0 0 0 0\nM  V30 9 N 1 0 0 0 -\nM  V30 CHG=1\n"
                          "M  V30 END ATOM\nM  V30 BEGIN BOND\nM  V30 1 3 9 5\nM  V30 END BOND\nM  V30 END "
                          "CTAB\nM  END\n> <pKa> (2)\n-1.5\n\n$$$$\n";

const std::vector<Example> examples{
    {"g.graphml", R"(<graphml><key id="w" attr.name="weight" attr.type="double"><default>3</default></key>
<graph><edge source="a" target="b"><data key="w">2</data></edge>
<node id="a"><graph><node id="b"/></graph></node><node id="c"/><edge source="b" target="c"/></graph></graphml>)",
     "3: a-b*2 b-c*3"},
    {"g.gexf", R"(<gexf><graph><nodes><node id="1" label="a"/><node id="2" label="b"/></nodes>
<edges><edge source="2" target="1" weight="2"/></edges></graph></gexf>)",
     "2: a-b*2"},
    {"g.gml",
     "# c\ngraph [\n node [ id 4 label \"a\" graphics [ x 1.5 y 2 fill \"]\" ] ]\n node [ id 9 label \"b\" "
     "]\n edge [ source 9 target 4 weight 2 ]\n]\n",
     "2: a-b*2"},
    {"g.net", "*Vertices 3\n1 \"a\"\n2 \"b\"\n3 \"c d\"\n*Arcs\n1 2 2\n3 2 1\n", "3: a-b*2 b-c d"},
    {"g.dot", "/* c */\nstrict digraph \"G 1\" {\n ä -> {b; \"c d\"} [weight=2]\n e\n}\n",
     "4: ä-b*2 ä-c d*2"},
    {"g.json", R"({"nodes": [{"id": 1}, {"id": 0}, {"id": 5}],
"edges": [{"source": 0, "target": 5, "weight": 2}]})",
     "3: 0-5*2"},
    {"g.json", R"({"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 1, "target": 0}]})",
     "2: a-b"},
    {"g.json",
     R"({"elements": {"nodes": [{"data": {"id": "a"}}, {"data": {"id": "b"}}], "edges": [{"data": {"source": "a", "target": "b"}}]}})",
     "2: a-b"},
    {"g.mtx", "%%MatrixMarket matrix coordinate real general\n% c\n3 3 2\n2 1 -4\n3 3 1\n", "3: 0-1"},
    {"g.mtx", "%%MatrixMarket matrix array real symmetric\n3 3\n0\n0\n5\n0\n1\n0\n", "3: 0-2 1-2"},
    // The examples of the formats' own description.
    {"g.g6", "DQc\n", "5: 0-2 0-4 1-3 3-4"},
    {"g.s6", ">>sparse6<<:Fa@x^\n", "7: 0-1 0-2 1-2 5-6"},
    {"g.txt", "2\n2 1\n5 1 1\n6 1 0\n1 0\n5 0\n", "2: 0-1 | 1:"},
    {"g.sdf", v2000 + v3000, "2: 0-1 | 2: 0-1"}};

TEST(Formats, AreFoundByNameOrContentHoweverTheyWereSaved) {
    for (const auto& [name, text, expected] : examples) {
        SCOPED_TRACE(text);
        const Scratch scratch;
        for (const std::string& path : {scratch.write(name, text), scratch.write("no extension", text),
                                        scratch.write("Ünï code.gz", packed(".gz", {{"x", text}})),
                                        scratch.write("a.zip", packed(".zip", {{name, text}})),
                                        scratch.write("a.tar.xz", packed(".tar.xz", {{name, text}}))})
            EXPECT_EQ(outline(open_collection(path)), expected) << path;
        for (const char* ending : {"\r\n", "\r"})
            EXPECT_EQ(outline(read_files(
                          {{name, "\xEF\xBB\xBF" + std::regex_replace(text, std::regex("\n"), ending)}})),
                      expected);
    }
}

TEST(Formats, RefuseAFileCutInHalf) {
    for (const auto& [name, text, expected] : examples) {
        if (name == std::string("g.net") || name == std::string("g.s6"))
            continue; // Neither says how many edges it has.
        EXPECT_THAT(failure_of([&] { read_files({{name, text.substr(0, text.size() * 3 / 5)}}); }),
                    testing::ContainsRegex("g\\..*line [0-9]"))
            << text;
    }
}

TEST(Formats, KeepLabelsAttributesAndCoordinates) {
    const Collection xml = read_files(
        {{"g.graphml",
          R"(<graphml><key id="k" attr.name="ok" attr.type="boolean"/><key id="c" for="node" attr.name="colour"/>
<graph><node id="a"><data key="k">1</data><data key="c">red</data></node><node id="b"><data key="k">False</data><data key="c">red</data></node></graph></graphml>)"}},
        {.node_labels = {"colour", "ok"}});
    EXPECT_THAT((std::array{xml.node_columns[0].text(0), xml.node_columns[0].text(1)}),
                ElementsAre("red / true", "red / false"));
    const Collection gml = read_files({{"g.gml", examples[2].text}});
    EXPECT_EQ(gml.node_columns[gml.coordinates.at(0)].values[0], 1.5);
    const Collection sdf = read_files({{"g.sdf", v2000 + v3000}});
    EXPECT_THAT(sdf.node_columns[sdf.coordinates.at(0)].values, ElementsAre(1, 2, 0, 1));
    EXPECT_THAT(choose_target(sdf).values, ElementsAre(7.5, -1.5));
    EXPECT_THAT((std::array{sdf.graph_name(0), sdf.edge_columns[0].text(0), sdf.edge_columns[0].text(2)}),
                ElementsAre("water-ish", "double", "triple"));
    EXPECT_THAT(failure_of([] { read_files({{"g.mtx", examples[8].text}}, {.weights = true}); }),
                HasSubstr("g.mtx, line 4: a negative"));
}

TEST(Formats, NumPyArraysAreMatricesOrStacksOfThem) {
    const auto array = [](const std::vector<std::int64_t>& shape, const std::vector<float>& values) {
        std::ostringstream out;
        write_npy_header(out, shape);
        write_floats(out, values);
        return std::map<std::string, std::string>{{"a.npy", out.str()}};
    };
    EXPECT_EQ(outline(read_files(array({2, 2, 2}, {0, 0.5, 0.5, 0, 1, 0, 0, 1}))), "2: 0-1*0.5 | 2:");
    EXPECT_THAT(failure_of([&] { read_files(array({90000, 90000}, {1})); }),
                HasSubstr("more than the file holds"));
}

TEST(Formats, NameTheLineOfAFault) {
    for (const auto& [name, text, expected] : std::vector<Example>{
             {"g.graphml",
              "<graphml><graph>\n<node id='a'/>\n<edge source='a' target='z'/></graph></graphml>",
              "line 3: an edge names node \"z\""},
             {"g.gexf", "<gexf><graph><nodes><node id='a'/>\n<node id='a'/></nodes></graph></gexf>",
              "line 2: node \"a\" is listed twice"},
             {"g.json",
              "{\"nodes\": [{\"id\": \"[a\"}],\n\"links\": [\n{\"source\": \"[a\", \"target\": \"z\"}]}",
              "line 3: an edge names node \"z\""},
             {"g.dot", "graph {\n a -- b\n b -- = c\n c -- d\n}", "line 3: this is not valid DOT"},
             {"g.txt", "1\n2 0\n0 1 1\n0 1 2\n", "line 4: expected a whole number from 0 to 1"},
             {"g.g6", "DQc\nDQ\n", "line 2: the line's length does not fit"}})
        EXPECT_THAT(failure_of([&] { read_files({{name, text}}); }), HasSubstr(expected));
}

TEST(Limits, RefuseClaimsThatAFileCannotBack) {
    std::string many;
    for (int i = 0; i < 3000; ++i)
        many += std::format(" n{}", i);
    std::string deep;
    for (int i = 0; i < 500; ++i)
        deep = "<a>" + std::move(deep) + "</a>";
    for (const auto& [name, text, expected] : std::vector<Example>{
             {"g.net", "*Vertices 2000000000\n", "line 1: it claims 2000000000 nodes"},
             {"g.mtx", "%%MatrixMarket matrix coordinate pattern general\n400000000 400000000 1\n1 2\n",
              "line 2: it claims 400000000 nodes"},
             {"g.mtx", "%%MatrixMarket matrix coordinate pattern general\n4 4 9000000000\n",
              "more than the file could hold"},
             {"g.s6", ":~~~~~~~~\n", "it claims 68719476735 nodes"},
             {"g.json", "{\"nodes\": " + std::string(100000, '['), "nests deeper"},
             {"g.graphml", "<graphml>" + deep + "</graphml>", "nests deeper"},
             {"g.gml", "graph " + std::string(1000, '['), "nests deeper"},
             {"g.dot", "graph " + std::string(1000, '{'), "nests deeper"},
             {"g.dot", std::format("graph {{ {{{0}}} -- {{{0}}} }}", many), "subgraphs imply more than"}})
        EXPECT_THAT(failure_of([&] { read_files({{name, text}}); }), HasSubstr(expected));
}

TEST(Limits, ArchivesWriteNothingAndXmlLoadsNoEntity) {
    const Scratch scratch;
    EXPECT_EQ(outline(open_collection(scratch.write("in/a.zip", packed(".zip", {{"../out.txt", "0 1\n"}})))),
              "2: 0-1");
    EXPECT_FALSE(std::filesystem::exists(scratch / "out.txt"));
    const std::string secret = scratch.write("secret", "hunter2");
    const Collection xml = read_files(
        {{"g.graphml",
          std::format(
              R"(<!DOCTYPE g [<!ENTITY x SYSTEM "file://{}">]><graphml><graph><node id="&x;"/></graph></graphml>)",
              secret)}});
    EXPECT_THAT(xml.node_names, ElementsAre("&x;"));
}

TEST(Limits, EachNodeMayHaveALabelOfItsOwn) {
    std::string text = "1\n50000 0\n";
    for (int node = 0; node < 50000; ++node)
        text += std::format("{} 1 {}\n", node, (node + 1) % 50000);
    const Collection collection = read_files({{"g.txt", text}});
    ASSERT_EQ(collection.node_columns.size(), 1U);
    EXPECT_EQ(collection.node_columns[0].categories.size(), 50000U);
}

} // namespace
} // namespace heatprint::test
