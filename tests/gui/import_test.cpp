#include "engine/io/reader.h"
#include "tests/support/loopback_server.h"
#include "tests/support/window_driver.h"
#include "widgets/banner.h"
#include "widgets/graph_view.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTreeWidget>

#include <format>

using namespace heatprint;
using namespace heatprint::test;

class ImportTest : public QObject {
    Q_OBJECT

    /// Sixty chains of carbon, whose `size` is a count with a slip, `tier` one of twelve numbers, and `kind`
    /// a class.
    static std::string write_table(const Scratch& scratch) {
        std::string text = "smiles,size,tier,kind\n";
        for (int row = 0; row < 60; ++row)
            text += std::format("{},{},{},{}\n", std::string(row + 2, 'C'),
                                row == 7 ? "n.d." : std::to_string(row + 20), row % 12,
                                row % 2 == 0 ? "even" : "odd");
        return scratch.write("chains.csv", text);
    }

    static QTreeWidgetItem& row_of(WindowDriver& d, const QString& column) {
        return *d.get<QTreeWidget>("import columns").findItems(column, Qt::MatchExactly).at(0);
    }

    static void choose_role(WindowDriver& d, const QString& column, const QString& role) {
        auto& table = d.get<QTreeWidget>("import columns");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.indexFromItem(&row_of(d, column), 2)).center());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu->actions())
            if (action->text() == role)
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        d.settle();
    }

private slots:
    void shows_and_changes_the_roles_of_columns() {
        const Scratch scratch;
        std::string graphs;
        for (int graph = 0; graph < 20; ++graph)
            graphs += std::format(
                R"({}{{"graph": {{"label": "{}"}}, "links": [{{"source": 0, "target": 1}}], )"
                R"("nodes": [{{"id": 0, "site": {}, "charge": 0.5}}, {{"id": 1, "site": {}, "charge": {}.25}}]}})",
                graph == 0 ? "[" : ",", "ab"[graph % 2], graph / 3, graph / 3, graph % 7);
        WindowDriver d;
        d.open(scratch.write("g.json", graphs + "]"));
        QVERIFY(d.text("summary").endsWith("Unused columns: site"));

        d.pick_from_menu("File", "Import Options");
        const QSize size = d.get<QDialog>().size();
        QVERIFY(size.width() <= 1366 && size.height() <= 700);
        QCOMPARE(row_of(d, "label").text(2), "Target");
        QCOMPARE(row_of(d, "charge").text(2), "Number input");
        QVERIFY(!row_of(d, "site").text(3).isEmpty());
        choose_role(d, "site", "Category input");
        choose_role(d, "charge", "Unused");
        QCOMPARE(row_of(d, "charge").text(3), "by choice");
        d.click("import open");
        QCOMPARE(d.workspace.document.collection()->schema.names(Level::node, Role::category),
                 std::vector<std::string>{"site"});
        QVERIFY(d.text("summary").endsWith("Unused columns: charge"));

        d.pick_from_menu("File", "Import Options");
        choose_role(d, "charge", "Automatic");
        QCOMPARE(row_of(d, "charge").text(2), "Number input");
    }

    void asks_about_a_target_in_the_dialog() {
        const Scratch scratch;
        WindowDriver d;
        d.open(write_table(scratch));
        d.choose("import target", "size");
        QVERIFY(d.text("import question").contains("n.d."));
        d.screenshot("import question", &d.get<QDialog>());
        d.click("import question 0");
        QCOMPARE(d.text("import question"), "");
        d.click("import ask again");
        d.click("import question 0");

        d.choose("import target", "tier");
        QVERIFY(d.text("import question").contains("classes or amounts"));
        d.click("import question 1");
        QCOMPARE(d.get<QComboBox>("import target").currentText(), "tier, as a number");
        d.click("import open");
        const Column& target = *d.workspace.document.cohort()->target;
        QVERIFY(target.name == "tier" && !target.is_categorical() && d.text("question").isEmpty());
    }

    void opens_with_a_question_and_asks_it_in_the_window() {
        const Scratch scratch;
        WindowDriver d;
        const auto target = [&] { return *d.workspace.document.cohort()->target; };
        d.open(write_table(scratch));
        d.choose("import target", "tier");
        d.click("import open");
        QCOMPARE(d.workspace.document.collection()->size(), 60);
        d.click("train");
        QVERIFY(d.workspace.training.size() == 0 && d.text("question").contains("classes or amounts"));
        d.click("question 0");
        QCOMPARE(target().categories.size(), 12U);

        d.choose("target", "size");
        QVERIFY(d.text("question").contains("n.d.") && target().name.empty());
        d.click("question 0");
        QVERIFY(target().name == "size" && !target().is_categorical() && d.text("question").isEmpty());
        QCOMPARE(labelled_rows(target()).size(), 59U);
    }

    void asks_how_a_table_of_labels_is_joined() {
        const Scratch scratch;
        WindowDriver d;
        d.open(scratch.write("four.g6", "A_\nBw\nC~\nDQc\n"));
        d.pick_from_menu("File", "Import Options");
        d.click("import table");
        d.answer_dialog(scratch.write("labels.csv", "scan_order,label\n2,a\n3,a\n0,b\n1,b\n"));
        QVERIFY(!d.get<QPushButton>("import open").isEnabled());
        QCOMPARE(d.get<QPushButton>("import question 0").text(), "Join by row");
        d.click("import question 0");
        d.click("import open");
        QCOMPARE(d.workspace.document.cohort()->target->text(0), "a");

        d.pick_from_menu("File", "Import Options");
        d.choose("import label key", "Column scan_order");
        d.click("import open");
        QCOMPARE(d.workspace.document.cohort()->target->text(0), "b");
    }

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
