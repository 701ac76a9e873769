#include "app/gui/figures/figure_files.h"
#include "engine/io/file_set.h"
#include "tests/support/window_driver.h"
#include "widgets/image_plot.h"
#include "widgets/line_plot.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QTableWidget>

#include <memory>

namespace heatprint::test {

class CompareTest : public QObject {
    Q_OBJECT

    static void toggle(WindowDriver& d, const QString& method) {
        auto& list = d.get<QListWidget>("compared methods");
        list.setCurrentItem(list.findItems(method, Qt::MatchExactly).at(0));
        QTest::keyClick(&list, Qt::Key_Space);
    }

    static void wait_for_all(WindowDriver& d) {
        WindowDriver::wait_until([&] { return d.get<QLabel>("comparison status").text() == "Finished"; });
        d.settle();
    }

private slots:
    void compares_a_tuned_recipe_and_carries_on_in_a_moved_project() {
        const Scratch scratch;
        WindowDriver::run_in_shell("mkdir work && heatprint-cli convert sample:networks:60 -o work/DATA",
                                   scratch.path());
        auto d = std::make_unique<WindowDriver>();
        d->open(scratch / "work/DATA");
        d->type("bins", "6");
        d->press(Qt::CTRL | Qt::Key_3);
        d->type("folds", "3");
        d->type("epochs", "4");
        d->press(Qt::CTRL | Qt::Key_5);
        d->screenshot("compare-empty");
        toggle(*d, "FEATHER-G");
        d->click("compare");
        WindowDriver::wait_until([&] {
            return d->workspace.benchmarking.standings() &&
                   d->workspace.benchmarking.standings()->entries[0][0].is_complete();
        });
        const double seconds = d->workspace.benchmarking.standings()->entries[0][0][Measure::total_time];
        d->click("stop comparing");
        d->click("stop comparing");
        d->press(Qt::CTRL | Qt::Key_S);
        d->answer_dialog(scratch / "work/p");
        d.reset();

        std::filesystem::rename(scratch / "work", scratch / "moved");
        d = std::make_unique<WindowDriver>();
        d->open(scratch / "moved/p.heatprint");
        wait_for_all(*d);
        d->screenshot("compare");
        // The form has the same ticks again, so this finds nothing to fit.
        d->click("compare");
        wait_for_all(*d);
        const Standings& table = *d->workspace.benchmarking.standings();
        QCOMPARE(table.methods, (std::vector<std::string>{"FEATHER-G, edited", "Auto", "Structure-blind",
                                                          "WL-OA", "GIN", "Majority"}));
        QCOMPARE(table.entries[0][0][Measure::total_time], seconds);
        QVERIFY(d->get<QTableWidget>("standings").item(5, 0)->text().startsWith("0.250 ± 0.000"));
        QCOMPARE(d->get<LinePlot>("cost").chart().series.at(1).y.at(0), table.entries[1][0][Measure::score]);
        d->click("export table");
        d->answer_dialog(scratch / "t");
        const std::string latex = read_file(scratch / "t.tex");
        QVERIFY(latex.find("Majority & 0.250 $\\pm$ 0.000") != std::string::npos);
        QVERIFY(latex.find("tuned by hand") != std::string::npos);
        QCOMPARE(tuning_of(d->workspace.document.recipe()), Tuning::on_all_graphs);

        WindowDriver::run_in_shell("heatprint-cli benchmark sample:motifs:20 --methods WL --folds 2 -o other",
                                   scratch.path());
        d->open(scratch / "other");
        d->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(d->workspace.benchmarking.standings()->methods.size(), 1U);
        QCOMPARE(load_project(scratch / "moved/p.heatprint").benchmark->plan.methods.size(), 6U);
    }

    void names_every_dot_in_a_crowd() {
        LineChart chart;
        for (int i = 0; i < 12; ++i)
            chart.series.push_back({.name = QString("crowded method %1").arg(i),
                                    .colour = Qt::blue,
                                    .style = Series::Style::named_dot,
                                    .x = {i == 0 ? 0 : 1 + 0.001 * i},
                                    .y = {i == 0 ? 0.0 : 1.0}});
        LinePlot plot("crowd");
        plot.show_chart(chart);
        const Scratch scratch;
        for (const FigureFile& file :
             figure_files(QString::fromStdString(scratch / "crowd.svg"), {plot.picture()}, {}))
            file.render()();
        QCOMPARE(QString::fromStdString(read_file(scratch / "crowd.svg")).count("crowded method"), 12);
    }

    void opens_a_merged_folder_without_any_collection() {
        const Scratch scratch;
        WindowDriver::run_in_shell(
            "heatprint-cli study cost --graphs 30 --sizes 16,32,64 --methods GIN,Auto -o R && "
            "heatprint figure R --view cost,memory --set 'cost measure=peak_mb' -o f.csv",
            scratch.path());
        WindowDriver d;
        d.open(scratch / "R");
        wait_for_all(d);
        d.screenshot("cost-study");
        QVERIFY(d.get("standings").isVisible());
        QCOMPARE(d.get<LinePlot>("memory").chart().series.at(0).x, (std::vector{16.0, 32.0, 64.0}));
        d.export_figure("cost", scratch / "cost.svg");
        QVERIFY(read_file(scratch / "cost.svg").find("Seconds for an epoch") != std::string::npos);
    }

    void generates_graphs_and_explains_auto() {
        WindowDriver d;
        d.pick_from_menu("File", "Generate Graphs…");
        auto& dialog = d.get<QDialog>();
        d.screenshot("generate", &dialog);
        d.type("generated graphs", "60");
        d.settle();
        QCOMPARE(d.workspace.document.collection()->size(), 60);
        d.click("train auto");
        WindowDriver::wait_until([&] { return !d.workspace.training.is_active(); });
        d.settle();
        d.screenshot("auto");
        QCOMPARE(method_of(d.workspace.document.recipe()), "FEATHER-G");
        QCOMPARE(d.workspace.training.title(0), "1. Auto");
        QVERIFY(!d.get<LinePlot>("loss").is_empty());
        d.press(Qt::CTRL | Qt::Key_4);
        d.screenshot("auto-explained");
        QVERIFY(!d.get<ImagePlot>("explained cells").is_empty());
        d.choose("preset", "WL");
        QVERIFY(!d.get("bins").isEnabled());
        d.click("train");
        WindowDriver::wait_until([&] { return !d.workspace.training.is_active(); });
        d.press(Qt::CTRL | Qt::Key_4);
        QVERIFY(d.get<ImagePlot>("explained cells").placeholder().contains("WL has no histogram cells"));
    }
};

} // namespace heatprint::test

HEATPRINT_WINDOW_TEST(heatprint::test::CompareTest)
#include "compare_test.moc"
