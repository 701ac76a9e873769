#include "engine/io/reader.h"
#include "tests/support/loopback_server.h"
#include "tests/support/window_driver.h"
#include "widgets/banner.h"
#include "widgets/graph_view.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

using namespace heatprint;
using namespace heatprint::test;

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void asks_what_to_do_with_correlations() {
        const Scratch scratch;
        for (const char* name : {"brains/patient/s1.csv", "brains/control/s2.csv"})
            scratch.write(name, "1,0.9,-0.8,0.1\n0.9,1,0.5,0.2\n-0.8,0.5,1,0.3\n0.1,0.2,0.3,1\n");
        WindowDriver d;
        d.open(scratch / "brains");
        QVERIFY(!d.get<QPushButton>("import open").isEnabled());
        QVERIFY(d.get<QPlainTextEdit>("import report").toPlainText().contains("s2.csv, line 1: a negative"));
        QVERIFY(d.get<QPlainTextEdit>("import beginning").toPlainText().startsWith("1,0.9"));
        d.choose("import negative", "Take absolute values");
        d.choose("import thinning", "From a weight of");
        d.type("import limit", "0.6");
        QCOMPARE(d.get<QLabel>("import counts").text(), "Graphs: 2   Nodes: 8   Edges: 4");
        d.screenshot("import", &d.get<QDialog>());
        d.click("import open");
        QCOMPARE(outline(*d.workspace.document.collection()), "4: 0-1*0.9 0-2*0.8 | 4: 0-1*0.9 0-2*0.8");
        QCOMPARE(d.workspace.document.cohort()->target->text(0), "control");

        d.pick_from_menu("File", "Import Options");
        d.choose("import weights", "Ignore");
        d.click("import open");
        QCOMPARE(outline(*d.workspace.document.collection()), "4: 0-1 0-2 | 4: 0-1 0-2");
    }

    void asks_for_the_target_and_the_node_labels_only_when_there_is_a_choice() {
        const Scratch scratch;
        WindowDriver d;
        d.open(scratch.write("one.csv", "smiles,toxic\nCCO,0\nc1ccccc1,1\n"));
        QVERIFY(d.window.findChild<QDialog*>() == nullptr);
        d.open(scratch.write("two.csv", "smiles,toxic,rings\nCCO,0,0\nc1ccccc1,1,1\nC1CC1C1CC1,0,2\n"));
        d.choose("import target", "rings, as a number");
        d.click("import open");
        QCOMPARE(d.workspace.document.cohort()->target->name, "rings");
        QVERIFY(!d.workspace.document.cohort()->target->is_categorical());

        d.open(scratch.write(
            "g.json",
            R"({"nodes": [{"id": "<i>a", "job": "cook", "town": "Ulm"}, {"id": "b", "job": "vet", "town": "Rio"}], "links": []})"));
        auto& list = d.get<QListWidget>("import node labels");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_End}) {
            QTest::keyClick(&list, key);
            QTest::keyClick(&list, Qt::Key_Space);
            d.settle();
        }
        d.click("import open");
        auto& view = d.get<GraphView>("graph");
        QTest::keyClick(&view, Qt::Key_N);
        QVERIFY(view.hover_text().startsWith("Node <i>a (cook / Ulm)"));
    }

    void exports_the_selection() {
        const Scratch scratch;
        WindowDriver d;
        d.click("motifs");
        d.type("filter", "class = ring, nodes < 20");
        auto& table = d.get<QTableView>("graphs");
        QTest::keyClick(&table, Qt::Key_A, Qt::ControlModifier);
        d.pick_from_menu("File", "Export Graphs");
        d.answer_dialog(scratch / "rings");
        const Collection exported = open_collection(scratch / "rings.graphml");
        QCOMPARE(exported.size(), table.model()->rowCount());
        QCOMPARE(exported.graph_columns.at(0).categories, std::vector<std::string>{"ring"});
    }

    void downloads_from_the_catalogue() {
        const Scratch cache;
        const std::string zip =
            packed(".zip", {{"MUTAG/MUTAG_A.txt", "1, 2\n"}, {"MUTAG/MUTAG_graph_indicator.txt", "1\n1\n"}});
        const LoopbackServer server([&](const std::string& path) {
            return LoopbackServer::ok(zip, path == "/MUTAG.zip" ? zip.size() : 50);
        });
        qputenv("HEATPRINT_CATALOGUE", server.url());
        qputenv("HEATPRINT_CACHE", cache.path().string());
        WindowDriver d;
        for (const char* name : {"MUTAG", "NCI1"}) {
            d.pick_from_menu("File", "Download a Benchmark");
            d.screenshot("catalogue", &d.get<QDialog>());
            d.type("catalogue name", name);
            QCOMPARE(d.workspace.document.collection()->name, "MUTAG");
        }
        QVERIFY(d.get<Banner>().text().contains("NCI1.zip: the download failed"));
    }
};

HEATPRINT_WINDOW_TEST(ImportTest)
#include "import_test.moc"
