#include "engine/graph/target.h"
#include "engine/io/formats/molecule.h"
#include "engine/io/reader.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <array>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Collection read_table(const std::string& text, const ImportOptions& options = {}) {
    return read_files({{"g.csv", text}}, options);
}

TEST(EdgeLists, ReadWhatTripsOtherTools) {
    for (const auto& [text, expected] :
         {std::pair("0 1\n7 8\n", "4: 0-1 7-8"),
          {"5 400000000", "2: 5-400000000"},
          {"0 0\n0 1\n", "2: 0-1"},
          {"EU NA\nNA SA\n", "3: EU-NA NA-SA"},
          {"\"a\";\"b\"\n\"a\";\"c\"\n\"c\";\"d\"\n", "4: a-b a-c c-d"},
          {"10 -3\n-3 99999999999999999999\n", "3: -3-10 -3-99999999999999999999"},
          {"1\t2\n2 3\n3\t4\n4\t1\n", "4: 1-2 1-4 2-3 3-4"},
          {"1.0,2.0\n2,3\n", "3: 1-2 2-3"},
          {"0 1 2\n1 2 3\n2 3 4\n", "4: 0-1*2 1-2*3 2-3*4"},
          {"from,to\n#cats,#dogs\n# note\n#dogs,Zoë Ng\n", "3: #cats-#dogs #dogs-Zoë Ng"},
          {"0 1 {}\n1 2 {'c': 1, 'weight': 2.5}\n", "3: 0-1 1-2*2.5"},
          {"gene_a,gene_b\nTP53,MDM2\n", "2: TP53-MDM2"},
          {"node1,node2\nnode2,node3\n", "3: node1-node2 node2-node3"},
          {"% konect\n1 2 1500000000\n", "2: 1-2"},
          {",source,target\n0,a,b\n1,b,c\n", "3: a-b b-c"},
          {"Weight,Target,Source\n2,a,b\n", "2: b-a*2"},
          {"edge_id,node1,node2\n0,5,6\n", "2: 5-6"},
          {"from,to,weight\n0,1,1\n1,0,1\n1,1,0\n", "2: 0-1"},
          {"source,target\nCC(=O)O,CC=O\n", "2: CC(=O)O-CC=O"}})
        EXPECT_EQ(outline(read_table(text)), expected) << text;
    EXPECT_EQ(read_table("0 0\n0 1\n").notes.at(0).str(), "Self-loops dropped: 1.");
}

TEST(EdgeLists, ReadTheSameHoweverTheyWereSaved) {
    for (const char* text :
         {"source,target,weight\na,b,0.5\nb,c,1200.5\n",
          "\xEF\xBB\xBFSOURCE;TARGET;WEIGHT\r\na;b;0,5\r\n;;\r\nb;c;1.200,5\r\n",
          "Friends, as of May\nExported,today,\n\nSource\tTarget\tWeight\ra\tb\t0.5\rb\tc\t1200.5",
          "sep=;\nsource;target;weight\na;b;0,5\nb;c;1 200,5\n",
          "# comment\na b 0.5\n\n  b   c 1200.5 # heavy\n", "a b 0,5\nb c 1200,5\n",
          "\"a\", \"b\", \"0.5\",\n\"b\", \"c\", \"1,200.5\",\n", "u|v|strength\na|b|5e-1\nb|c|1200.5\n"})
        EXPECT_EQ(outline(read_table(text)), "3: a-b*0.5 b-c*1200.5") << text;
}

TEST(Tables, NameTheLineAndCauseOfAFaultOrADoubt) {
    for (const auto& [text, expected] :
         {std::pair("0 1\n1 2\n2\n", "line 3: this row has 1 cells"),
          {"source,target\na,b\nc,\n", "line 3: an end of this edge is missing"},
          {"source,target\n(id),(no)\n0,1\n1,2\n2,3\n3,4\n4,5\n", "line 2: only this row has no numbers"},
          {"0,1\n1,NaN\n1,2\n2,3\n3,4\n4,5\n#REF!,2\n", "line 2: an end of this edge is missing"},
          {"a,b\n\"c,d\n", "line 2: a quotation mark is never closed"},
          {"a b 1.5\nb c -2\n", "line 2: a negative or non-finite weight"},
          {"a b 1.5\nb c nan\n", "line 2: a negative or non-finite weight"},
          {"source,target,weight\na,b,1.5\nb,c,heavy\n", "line 3: \"heavy\" is not a number"},
          {"source,target,weight\na,b,\"1,200\"\n", "line 2: in column \"weight\" it is unclear"},
          {"4 3\n1 2\n2 3\n3 4\n", "line 1: this row could be an edge, or the numbers"},
          {"0 1 5\n2 0 3\n1 2 0\n", "could be an adjacency matrix or a list of edges"},
          {"id,label\n1,sick\n", "a table of labels"},
          {"a b {'weight': 2}\n1 2\n3\n", "line 3: this row has 1 cells"},
          {"title\n1,2\n3\n", "line 3: this row has 1 cells"},
          {"6 5\n6 1 0\n5 0 2\n1 1 1\n", "line 2: this row has 3 cells"},
          {"0,1,0,0,0,1\n1,0,1,0,0,0\n", "a matrix must be square"},
          {"smiles,y\nCC,1\nC1CC,0\n", "line 3: \"C1CC\" is not valid SMILES: a ring is never closed"}})
        EXPECT_THAT(failure_of([&] { read_table(text); }), HasSubstr(expected)) << text;
    EXPECT_EQ(outline(read_table("4 3\n1 2\n2 3\n3 4\n", {.header = true})), "4: 1-2 2-3 3-4");
    EXPECT_EQ(outline(read_table("0 1 5\n2 0 3\n1 2 0\n", {.format = "edges"})), "3: 0-1*5 0-2*3");
}

TEST(EdgeLists, RefuseIdsThatASpreadsheetFormattedInOnlySomeCells) {
    for (const char* text : {"from;to\n1234;5\n1,234;6\n", "from,to\n1.23E+05,5\n123456,6\n"})
        EXPECT_THAT(failure_of([&] { read_table(text); }), HasSubstr("line 3: the node"));
    EXPECT_EQ(read_table("from;to\n1,234;5\n1,234;6\n").node_count(), 3);
}

TEST(EdgeTables, HoldManyGraphsWithTheirLabels) {
    const Collection collection =
        read_table("graph_id,src,dst,label\nx,1,2,sick\ny,1,2,Well\nx,2,3,sick\nz,5,6,well\n");
    EXPECT_EQ(outline(collection), "3: 1-2 2-3 | 2: 1-2 | 2: 5-6");
    EXPECT_THAT(collection.graph_names, ElementsAre("x", "y", "z"));
    EXPECT_THAT(choose_target(collection).values, ElementsAre(0, 1, 1));
    EXPECT_EQ(outline(read_table("7 0 1\n8 0 2\n", {.graph_column = "1"})), "2: 0-1 | 2: 0-2");
}

TEST(Matrices, ReadWithOrWithoutNames) {
    for (const char* text : {"0,2,0\n2,0,1\n0,1,0\n", "1 2 0\n2 1 1\n0 1 1\n",
                             ",0,1,2\n0,0,2,0\n1,2,0,1\n2,0,1,0\n", "0;2,0;0\n2;0;1\n0;1;0\n"})
        EXPECT_EQ(outline(read_table(text)), "3: 0-1*2 1-2") << text;
    for (const char* text : {";a;b;c\na;;2;\nb;2;;1\nc;;1;0\n", "a,b,c\n0,2,0\n2,0,1\n0,1,0\n",
                             "\"a\" \"b\" \"c\"\n\"a\" 0 2 0\n\"b\" 2 0 1\n\"c\" 0 1 0\n"})
        EXPECT_EQ(outline(read_table(text)), "3: a-b*2 b-c") << text;
}

TEST(Matrices, OfCorrelationsAreThinnedByARule) {
    const std::string text = "1,0.9,-0.8,0.1\n0.9,1,0.5,0.2\n-0.8,0.5,1,0.3\n0.1,0.2,0.3,1\n";
    using enum NegativeWeights;
    EXPECT_THROW(read_table(text), UnusableWeights);
    EXPECT_EQ(read_table(text, {.weights = false}).edge_count(), 6);
    EXPECT_EQ(
        outline(read_table(text, {.negative = drop, .thinning = Thinning::threshold, .thinning_limit = 0.5})),
        "4: 0-1*0.9 1-2*0.5");
    EXPECT_EQ(outline(read_table(
                  text, {.negative = absolute, .thinning = Thinning::density, .thinning_limit = 1.0 / 3})),
              "4: 0-1*0.9 0-2*0.8");
    EXPECT_EQ(
        outline(read_table(
            text, {.weights = false, .negative = drop, .thinning = Thinning::top_k, .thinning_limit = 1})),
        "4: 0-1 1-2 2-3");
}

TEST(Smiles, GiveHeavyAtomsAndBonds) {
    const Collection collection =
        read_files({{"m.smi", "[2H]OC(=O)[C@@H](Cl)Br acid one\nc1cc[se]c1.[Na+]\nC%10CC=%10\n"}});
    EXPECT_EQ(outline(collection), "6: 0-1 1-2 1-3 3-4 3-5 | 6: 0-1 0-4 1-2 2-3 3-4 | 3: 0-1 0-2 1-2");
    EXPECT_THAT(collection.node_columns[0].categories, ElementsAre("Br", "C", "Cl", "Na", "O", "Se"));
    const Column& bonds = collection.edge_columns[0];
    EXPECT_THAT((std::array{bonds.text(0), bonds.text(2), bonds.text(10), bonds.text(21)}),
                ElementsAre("single", "double", "aromatic", "double"));
    EXPECT_EQ(require_column(collection.graph_columns, "name").text(0), "acid one");
    EXPECT_EQ(outline(read_files({{"m.smi", "CC\nCO\n"}})), "2: 0-1 | 2: 0-1") << "these are graph6 too";
    for (const char* wrong : {"C(", "C)", "=C", "C=", "C==C", "[Xx]", "[C", "C11", "Q"})
        EXPECT_THROW(parse_smiles(wrong), Error) << wrong;
}

TEST(Smiles, TablesKeepTheirColumnsAndOnlyFailOnABadOneWhenItIsUsed) {
    const Collection collection =
        read_table("Results\n\nName;Canonical SMILES;IC50;measured "
                   "logS\nethanol;CCO;1,5;-0,25\nurea;NC(N)=O;>10;0,75\nethyne;C#C;2,5;\n");
    EXPECT_EQ(outline(collection), "3: 0-1 1-2 | 4: 0-1 1-2 1-3 | 2: 0-1");
    EXPECT_THAT(choose_target(collection).values, ElementsAre(-0.25, 0.75, testing::IsNan()));
    EXPECT_THAT(failure_of([&] { choose_target(collection, "IC50"); }),
                HasSubstr("g.csv, line 5: \">10\" is not a number"));
}

} // namespace
} // namespace heatprint::test
