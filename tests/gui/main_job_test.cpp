#include "engine/evaluation/results.h"
#include "engine/io/file_set.h"
#include "engine/io/table.h"
#include "tests/support/window_driver.h"
#include "widgets/banner.h"
#include "widgets/card.h"
#include "widgets/column_plot.h"
#include "widgets/graph_view.h"
#include "widgets/image_plot.h"
#include "widgets/line_plot.h"
#include "widgets/vtk_canvas.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTabWidget>
#include <QTableView>
#include <QToolButton>

#include <algorithm>

using namespace heatprint;
using namespace heatprint::test;

class MainJobTest : public QObject {
    Q_OBJECT

    static void export_every_view(WindowDriver& d, const Scratch& scratch) {
        for (Card* card : d.window.findChildren<Card*>()) {
            // A class may have no typical structure; the stories export those.
            if (!card->isVisible() || card->view().objectName() == "structures")
                continue;
            const QString folder =
                qEnvironmentVariable("HEATPRINT_SCREENSHOTS", QString::fromStdString(scratch.path()));
            const std::string path = (folder + "/figure " + card->view().objectName()).toStdString();
            for (const char* suffix : {".png", ".pdf", ".svg", ".csv"}) {
                std::filesystem::remove(path + suffix);
                d.export_figure(card->view().objectName(), path + suffix,
                                suffix == std::string_view(".csv") ? "save numbers" : "save figure");
            }
            QVERIFY(parse_table(read_file(path + ".csv"), "").rows.size() > 3);
            const std::string svg = read_file(path + ".svg");
            QVERIFY2(svg.find("<text") != std::string::npos && svg.find("<image") == std::string::npos,
                     path.c_str());
            const QImage image(QString::fromStdString(path + ".png"));
            QCOMPARE(image.width(), 1004); // 85 mm at 300 dpi.
            QSet<QRgb> colours;
            for (int y = image.height() / 5; y < image.height(); y += 3)
                for (int x = 0; x < image.width(); x += 3)
                    colours.insert(image.pixel(x, y));
            QVERIFY2(colours.size() > 30, path.c_str());
            const std::string pdf = read_file(path + ".pdf");
            QVERIFY2(pdf.starts_with("%PDF") && pdf.find("/FontDescriptor") != std::string::npos &&
                         pdf.find("/Subtype /Image") == std::string::npos,
                     path.c_str());
        }
    }

    static void wait_for_run(WindowDriver& d, int run) {
        WindowDriver::wait_until(
            [&] { return d.workspace.training.size() > run && d.workspace.training.state(run).has_ended(); });
        d.settle();
    }

private slots:
    void opens_explores_trains_explains_and_exports() {
        const Scratch scratch;
        WindowDriver d({1560, 920});
        d.screenshot("start");
        if (const std::string mutag = data_path("tu/MUTAG"); mutag.empty()) {
            qInfo("MUTAG is absent, so a sample stands in for it");
            d.click("motifs");
        } else {
            d.click("open");
            d.answer_dialog(mutag + "/MUTAG_A.txt");
        }
        const CollectionPtr collection = d.workspace.document.collection();
        const Column& target = *d.workspace.document.cohort()->target;
        auto& table = d.get<QTableView>("graphs");
        QCOMPARE(table.model()->rowCount(), collection->size());
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(3, 1)).center());
        d.settle();
        QCOMPARE(std::ssize(d.get<GraphView>("graph").colours().values), collection->graph(3).size);
        d.choose("mode", "Class means");
        d.click("contrast");
        d.screenshot("explore");
        d.click("four scales");
        export_every_view(d, scratch);

        d.press(Qt::CTRL | Qt::Key_3);
        d.type("folds", "5");
        d.type("epochs", "40");
        d.click("train");
        auto& loss = d.get<LinePlot>("loss");
        auto& confusion = d.get<ImagePlot>("confusion");
        WindowDriver::wait_until([&] { return !loss.is_empty() && !confusion.is_empty(); });
        QVERIFY(!d.workspace.training.state(0).has_ended());
        wait_for_run(d, 0);
        const RunState state = d.workspace.training.state(0);
        QCOMPARE(state.status, RunStatus::finished);
        QVERIFY(state.scores.metrics.at("accuracy").mean > 0.75);
        double first_losses = 0;
        for (const FoldState& fold : state.folds)
            first_losses += fold.epochs.front().validation_loss;
        QCOMPARE(loss.chart().series.back().y.front(), first_losses / 5);
        const Grid<float> counts = confusion.chart().panels[0].cells;
        QCOMPARE(counts(0, 0) + counts(0, 1), std::ranges::count(target.values, 0));
        QCOMPARE(counts(1, 0) + counts(1, 1), std::ranges::count(target.values, 1));

        QTest::mouseClick(&confusion, Qt::LeftButton, {}, confusion.cell_position(1, 1));
        QCOMPARE(std::ssize(d.workspace.selection.graphs()), counts(1, 1));
        QCOMPARE(table.selectionModel()->selectedRows().size(), counts(1, 1));
        d.screenshot("train");
        export_every_view(d, scratch);
        d.click("rates");
        QCOMPARE(confusion.chart().panels[0].cells(0, 0), counts(0, 0) / (counts(0, 0) + counts(0, 1)));
        d.click("curve", 1);
        QCOMPARE(d.get<LinePlot>("outcome").chart().y_label, "precision");

        QCOMPARE(table.model()->headerData(3, Qt::Horizontal), "error");
        table.scrollTo(table.model()->index(0, 3));
        QTest::mouseClick(table.horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {table.columnViewportPosition(3) + 20, 8});
        QCOMPARE(table.model()->index(0, 0).data().toInt(),
                 std::ranges::max(indices(collection->size()), {}, [&](int graph) {
                     return d.workspace.prediction.columns()[1].values[graph];
                 }));

        d.press(Qt::CTRL | Qt::Key_4);
        QCOMPARE(std::ssize(d.get<GraphView>("explained graph").colours().values),
                 collection->graph(d.workspace.selection.current()).size);
        d.screenshot("explain");
        const Grid<float> own_cells = d.get<ImagePlot>("explained cells").chart().panels.at(0).cells;
        d.click("explained scope", 1);
        QVERIFY(d.get<ImagePlot>("explained cells").chart().panels.at(0).cells != own_cells);
        export_every_view(d, scratch);

        d.press(Qt::CTRL | Qt::Key_3);
        d.click("save model");
        d.answer_dialog(scratch / "final");
        WindowDriver::wait_until([&] { return std::filesystem::exists(scratch / "final.model"); });
        QCOMPARE(std::ssize(d.workspace.training.state(1).folds.at(0).split->train), collection->size());
        d.open(scratch.write_toy());
        d.pick_from_menu("Model", "Predict with a Saved Model");
        d.answer_dialog(scratch / "final.model");
        d.pick_from_menu("Model", "Export Predictions");
        d.answer_dialog(scratch / "toy.csv");
        QCOMPARE(parse_table(read_file(scratch / "toy.csv"), "").rows.size(), 3);
        QCOMPARE(d.get<Banner>().text(), "");
    }

    void vtk_draws_each_node_in_its_colour() {
        if (!VtkCanvas::is_supported())
            QSKIP("there is no OpenGL");
        WindowDriver d;
        d.click("karate");
        auto& view = d.get<GraphView>("graph");
        const QImage frame = view.grab().toImage();
        for (int node = 0; node < 34; ++node) {
            const QColor drawn =
                frame.pixelColor((view.node_position(node) * frame.devicePixelRatio()).toPoint());
            const QColor wanted = view.colours().colour(node);
            QVERIFY(std::abs(drawn.red() - wanted.red()) + std::abs(drawn.green() - wanted.green()) +
                        std::abs(drawn.blue() - wanted.blue()) <
                    6);
        }
    }

    void bad_input_leaves_the_open_collection() {
        const Scratch scratch;
        WindowDriver d;
        d.click("motifs");
        const std::string folder = scratch.write_toy();
        scratch.write("TOY/TOY_A.txt", "1, 2\n3, 4\n");
        d.open(folder);
        QVERIFY(d.get<Banner>().text().contains("TOY_A.txt, line 2: this edge joins"));
        QCOMPARE(d.workspace.document.collection()->size(), 300);
        QVERIFY(!d.get<GraphView>("graph").is_empty());
        scratch.write_toy();
        scratch.write("TOY/TOY_graph_labels.txt", "<b>1</b>\n<b>1</b>\n");
        d.open(folder);
        d.click("train");
        QVERIFY(d.get<Banner>().text().contains("only one class, \"<b>1</b>\""));
        QCOMPARE(d.get<Banner>().findChild<QLabel*>()->textFormat(), Qt::PlainText);
    }

    void pauses_resumes_and_stops_while_bins_move_in_view() {
        WindowDriver d;
        d.click("networks");
        d.choose("preset", "FEATHER-G-L");
        d.click("train");
        const Training& training = d.workspace.training;
        d.press(Qt::CTRL | Qt::Key_1);
        const ColumnChart& column = d.get<ColumnPlot>("column").chart();
        WindowDriver::wait_until([&] { return column.learnt.has_value(); });
        const Grid<float> first = column.learnt->centres;
        QVERIFY(first != column.bins.centres);
        WindowDriver::wait_until([&] { return column.learnt->centres != first; });
        d.screenshot("learning bins");

        d.press(Qt::CTRL | Qt::Key_3);
        d.click("pause");
        WindowDriver::wait_until([&] { return training.state(0).status == RunStatus::paused; });
        d.click("pause");
        WindowDriver::wait_until([&] { return training.state(0).status == RunStatus::running; });
        d.click("stop");
        wait_for_run(d, 0);
        QCOMPARE(training.state(0).status, RunStatus::stopped);
        QVERIFY(d.get<QPushButton>("save model").isEnabled());
        d.click("train"); // The window then closes in mid-run.
    }

    void queues_recipes_and_a_grid_for_a_number() {
        WindowDriver d;
        d.click("regular");
        d.type("points", "6");
        d.press(Qt::CTRL | Qt::Key_3);
        d.type("epochs", "6");
        d.choose("protocol", "Holdout, 65:15:20");
        d.type("repeats", "2");
        d.click("train");
        const auto submit = [&] {
            QTest::mouseClick(d.get<QDialogButtonBox>().button(QDialogButtonBox::Ok), Qt::LeftButton);
            WindowDriver::wait_until([&] { return d.window.findChild<QDialogButtonBox*>() == nullptr; });
        };
        d.click("queue");
        d.get<QDialog>().findChild<QTabWidget*>()->setCurrentIndex(1);
        QTest::keyClicks(&d.get("grid widths"), "0.5");
        submit();
        wait_for_run(d, 1);
        QCOMPARE(d.workspace.training.request(1).candidates().size(), 3);
        const QString result = d.get<QLabel>("result").text();
        QVERIFY(d.workspace.training.state(0).set_aside_scores.metrics.contains("mae"));
        QVERIFY2(result.contains("MAE") && result.contains("may flatter it") &&
                     result.contains("Most folds chose"),
                 qPrintable(result));
        QCOMPARE(d.get<LinePlot>("loss").chart().series.back().name, "1. FEATHER-G, edited");
        QCOMPARE(d.get<LinePlot>("outcome").chart().series.back().x.size(),
                 gather_predictions(d.workspace.training.state(1), false).graphs.size());
        d.screenshot("regression");

        d.click("queue");
        for (const char* method : {"NetLSD", "FEATHER"})
            d.get<QListWidget>("recipes")
                .findItems(method, Qt::MatchExactly)
                .at(0)
                ->setCheckState(Qt::Checked);
        submit();
        wait_for_run(d, 3);
        QCOMPARE(d.workspace.training.title(3), "4. NetLSD");
        QVERIFY(d.get<QLabel>("result").text().contains("on all labelled graphs"));
    }
};

HEATPRINT_WINDOW_TEST(MainJobTest)
#include "main_job_test.moc"
