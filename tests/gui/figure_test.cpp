#include "engine/io/file_set.h"
#include "engine/io/table.h"
#include "tests/support/window_driver.h"
#include "widgets/graph_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QMimeData>
#include <QSettings>
#include <QXmlStreamReader>

#include <cmath>
#include <format>

using namespace heatprint;
using namespace heatprint::test;

class FigureTest : public QObject {
    Q_OBJECT

    /// Its texts; empty if it is not well formed.
    static QStringList texts_of(const std::string& svg) {
        QStringList texts;
        QXmlStreamReader xml(QByteArray::fromStdString(read_file(svg)));
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts.append(xml.readElementText().trimmed());
        return xml.hasError() ? QStringList() : texts;
    }

    static void close_dialog(WindowDriver& d) {
        QTest::keyClick(&d.get<QDialog>(), Qt::Key_Escape);
        WindowDriver::wait_until([&] { return d.window.findChild<QDialog*>() == nullptr; });
    }

private slots:
    void init() { QSettings().clear(); }

    void composes_kept_panels_at_a_physical_size() {
        const Scratch scratch;
        WindowDriver d;
        d.click("karate");
        d.press(Qt::CTRL | Qt::Key_E);
        d.click("keep figure");
        QTest::keyClick(&d.get("scale"), Qt::Key_End);
        d.press(Qt::CTRL | Qt::Key_E);
        auto& panels = d.get<QListWidget>("panels");
        QTest::keyClick(&panels, Qt::Key_End);
        QTest::keyClick(&panels, Qt::Key_Space);
        d.choose("figure preset", "Two columns");
        d.click("figure background", 1);
        d.screenshot("export", &d.get<QDialog>());
        d.click("copy figure");
        const QImage copied = QApplication::clipboard()->image();
        QCOMPARE(copied.width(), 2102);
        QCOMPARE(copied.pixelColor(0, 0).alpha(), 0);
        d.click("save figure");
        d.answer_dialog(scratch / "both.svg");
        const QStringList texts = texts_of(scratch / "both.svg");
        for (const char* wanted : {"a", "b", "heat at t = 3.16", "heat at t = 100"})
            QVERIFY2(texts.contains(wanted), wanted);
        QVERIFY(read_file(scratch / "both.svg").find(R"(width="178mm")") != std::string::npos);
    }

    void exports_numbers_frames_everything_and_a_report() {
        const Scratch scratch;
        WindowDriver d;
        d.open(scratch.write("<b>&x.csv", "source,target\n=a,<i>\n<i>,c\n"));
        d.export_figure("graph", scratch / "n.csv", "save numbers");
        const Table table = parse_table(read_file(scratch / "n.csv"), "");
        QCOMPARE(table.rows.at(1).at(0), "'=a");
        // From the middle of a path of three, heat at the middle is (1 + e^(−2t)) / 2.
        QVERIFY(std::abs(std::stod(table.rows.at(2).back()) - (1 + std::exp(-2 * std::sqrt(10))) / 2) < 1e-6);

        d.press(Qt::CTRL | Qt::Key_E);
        d.type("frame count", "3");
        d.click("save frames");
        d.answer_dialog(scratch / "f.svg");
        QVERIFY(texts_of(scratch / "f-002.svg").contains("heat at t = 1"));
        QVERIFY(texts_of(scratch / "f-003.svg").contains("<b>&x, graph 0"));

        d.pick_from_menu("File", "Export All Figures");
        d.answer_dialog(scratch / "all.pdf");
        for (const char* view : {"graph", "trace", "histogram", "channels", "column"})
            QVERIFY2(std::filesystem::exists(scratch / std::format("all-{}.pdf", view)), view);

        d.pick_from_menu("File", "Export HTML Report");
        d.answer_dialog(scratch / "r.html");
        const QString html = QString::fromStdString(read_file(scratch / "r.html"));
        QCOMPARE(html.count("data:image/svg+xml"), 5);
        QVERIFY(html.contains("&lt;b&gt;&amp;x") && !html.contains("<b>") && html.contains("FEATHER-G"));
        QVERIFY(!html.contains(QString::fromStdString(scratch.path())));
    }

    void copied_commands_give_the_same_figure_and_run() {
        const Scratch scratch;
        WindowDriver::run_in_shell("heatprint-cli convert sample:motifs:30 -o DATA", scratch.path());
        std::filesystem::rename(scratch / "DATA", scratch / "it's $HOME");
        WindowDriver d;
        d.open(scratch / "it's $HOME");
        d.workspace.selection.select_graphs({4}, 4);
        d.type("bins", "6");
        d.choose("overlay", "Wave from nodes");
        d.choose("mode", "Class means");
        QTest::keyClick(&d.get("graph"), Qt::Key_N);
        QTest::keyClick(&d.get("scale"), Qt::Key_PageDown);
        d.settle();
        for (const char* view : {"graph", "histogram", "column"}) {
            d.export_figure(view, scratch / (view + std::string(".png")));
            QTest::mouseClick(d.get(view).parentWidget()->findChild<QWidget*>("export"), Qt::LeftButton);
            d.settle();
            d.click("copy figure command");
            close_dialog(d);
            WindowDriver::run_in_shell(QApplication::clipboard()->text().replace("figure.pdf", "figure.csv"),
                                       scratch.path());
            d.export_figure(view, scratch / (view + std::string(".csv")), "save numbers");
            QCOMPARE(read_file(scratch / "figure.csv"), read_file(scratch / (view + std::string(".csv"))));
        }

        d.press(Qt::CTRL | Qt::Key_3);
        d.type("folds", "2");
        d.type("epochs", "3");
        d.type("seed", "7");
        for (const char* preset : {"", "NetLSD"}) {
            if (*preset != '\0')
                d.choose("preset", preset);
            d.click("train");
            WindowDriver::wait_until([&] { return !d.workspace.training.is_active(); });
            d.click("copy run command");
            const QString json =
                WindowDriver::run_in_shell(QApplication::clipboard()->text() + " --json", scratch.path());
            QCOMPARE(QJsonDocument::fromJson(json.toUtf8())["folds"][1]["auc"].toDouble(),
                     d.workspace.training.state(d.workspace.training.current())
                         .folds.at(1)
                         .score.metrics.at("auc"));
        }
    }

    void a_legend_of_many_classes_wraps_and_is_drawn_again() {
        const Scratch scratch;
        for (int graph = 0; graph < 36; ++graph)
            scratch.write(std::format("data/kind number {}/{}.edges", graph % 6, graph),
                          std::format("0 1\n1 2\n{} 3\n", graph % 3));
        WindowDriver d;
        d.open(scratch / "data");
        for (const char* name : {"a", "b"}) {
            d.press(Qt::CTRL | Qt::Key_2);
            d.press(Qt::CTRL | Qt::Key_1);
            d.export_figure("trace", scratch / (name + std::string(".svg")));
            QCOMPARE(texts_of(scratch / (name + std::string(".svg"))).filter("kind number").size(), 6);
        }
    }

    void the_figure_command_needs_no_display() {
        const Scratch scratch;
        const auto figure = [&](const QString& arguments, int status = 0) {
            return WindowDriver::run_in_shell("heatprint figure sample:motifs:30 " + arguments,
                                              scratch.path(), status);
        };
        figure("--view heat,trace,histogram,map,curves,confusion --graph 2 --time 10 --epochs 2 --folds 2 "
               "--preset page -o a.svg");
        const QStringList texts = texts_of(scratch / "a.svg");
        for (const char* wanted : {"g", "heat retained at t = 10", "time t", "count", "epoch", "predicted"})
            QVERIFY2(texts.contains(wanted), wanted);
        figure("--view scales --split --width 40 --dpi 254 -o a.png");
        const QImage image(QString::fromStdString(scratch / "a.png"));
        QCOMPARE(image.width(), 400);
        for (int y = 0; y < image.height(); ++y)
            QVERIFY(image.pixelColor(0, y) == Qt::white && image.pixelColor(399, y) == Qt::white);
        QVERIFY(figure("--view heat --graph 30 -o b.pdf", 1).contains("graph 30 is out of range"));
        QVERIFY(figure("--view warmth -o b.pdf", 2).contains("warmth"));
        QVERIFY(figure("--view heat --width 1 -o b.pdf", 2).contains("width"));
        QVERIFY(!std::filesystem::exists(scratch / "b.pdf"));
    }
};

HEATPRINT_WINDOW_TEST(FigureTest)
#include "figure_test.moc"
