#include "app/gui/view_settings.h"
#include "engine/evaluation/results.h"
#include "tests/support/window_driver.h"
#include "widgets/banner.h"
#include "widgets/graph_view.h"
#include "widgets/image_plot.h"

#include <QFileDialog>
#include <QMessageBox>

#include <memory>

using namespace heatprint;
using namespace heatprint::test;

class ProjectTest : public QObject {
    Q_OBJECT

    /// Leaves work/p.heatprint, with one run, beside its data in work/DATA.
    static void make_project(WindowDriver& d, const Scratch& scratch) {
        WindowDriver::run_in_shell("mkdir work && heatprint-cli convert sample:motifs:30 -o work/DATA",
                                   scratch.path());
        d.open(scratch / "work/DATA");
        d.type("bins", "6");
        d.press(Qt::CTRL | Qt::Key_3);
        d.type("folds", "2");
        d.type("epochs", "2");
        d.click("train");
        WindowDriver::wait_until([&] { return !d.workspace.training.is_active(); });
        d.press(Qt::CTRL | Qt::Key_S);
        d.answer_dialog(scratch / "work/p");
    }

private slots:
    void reopens_as_it_was_left_after_its_folder_has_moved() {
        const Scratch scratch;
        auto d = std::make_unique<WindowDriver>();
        make_project(*d, scratch);
        d->click("rates");
        d->press(Qt::CTRL | Qt::Key_2);
        d->choose("signature", "FGSD");
        d->choose("map colour", "outlier");
        QTest::keyClick(&d->get("map"), Qt::Key_Plus);
        d->press(Qt::CTRL | Qt::Key_1);
        d->workspace.selection.select_graphs({3, 7}, 7);
        d->type("filter", "nodes > 5");
        d->choose("overlay", "Wave from nodes");
        d->choose("mode", "Class difference");
        d->click("3d");
        for (const auto& [widget, key] : {std::pair("graph", Qt::Key_N),
                                          {"graph", Qt::Key_Left},
                                          {"scale", Qt::Key_PageUp},
                                          {"histogram", Qt::Key_Up}})
            QTest::keyClick(&d->get(widget), key);
        d->press(Qt::CTRL | Qt::Key_S);
        const auto seen = [](WindowDriver& own) {
            const Workspace& all = own.workspace;
            return std::tuple(read_view_settings(own.window), all.document.recipe(), all.selection.graphs(),
                              all.selection.nodes(), all.selection.cell(),
                              own.get<GraphView>("graph").colours().values,
                              own.get<GraphView>("graph").node_position(1).toPoint(),
                              own.get<ImagePlot>("histogram").chart().panels.at(0).cells,
                              own.get<ImagePlot>("confusion").chart().panels.at(0).cells,
                              all.prediction.columns().at(1).values);
        };
        const auto before = seen(*d);
        d = std::make_unique<WindowDriver>();
        std::filesystem::rename(scratch / "work", scratch / "moved");
        d->open(scratch / "moved/p.heatprint");
        QCOMPARE(read_view_settings(d->window), std::get<0>(before));
        QVERIFY(seen(*d) == before);
        QVERIFY(!d->window.isWindowModified());
        d->press(Qt::CTRL | Qt::Key_2);
        QCOMPARE(read_view_settings(d->window).at("map"), std::get<0>(before).at("map"));
        d->press(Qt::CTRL | Qt::Key_4);
        QVERIFY(!d->get<ImagePlot>("explained cells").is_empty());
        WindowDriver::run_in_shell("heatprint figure moved/p.heatprint --view confusion,curves -o a.pdf",
                                   scratch.path());
    }

    void asks_where_data_went_and_whether_changed_data_will_do() {
        const Scratch scratch;
        WindowDriver d;
        make_project(d, scratch);
        std::filesystem::rename(scratch / "work/DATA", scratch / "far");
        d.open(scratch / "work/p.heatprint");
        QVERIFY(d.get<QMessageBox>().text().contains("cannot be read"));
        d.click("locate folder");
        d.answer_dialog(scratch / "far");
        QVERIFY(d.workspace.training.is_about_document() && d.window.isWindowModified());
        d.press(Qt::CTRL | Qt::Key_S);

        WindowDriver::run_in_shell("tac far/DATA_graph_labels.txt > t && mv t far/DATA_graph_labels.txt",
                                   scratch.path());
        d.open(scratch / "work/p.heatprint");
        QVERIFY(d.get<QMessageBox>().text().contains("columns have changed"));
        d.screenshot("changed data", &d.get<QMessageBox>());
        d.click("use changed");
        QVERIFY(best_model(d.workspace.training.state(0)) && d.workspace.prediction.columns().empty());
    }

    void a_project_of_the_first_version_opens_whole() {
        WindowDriver d;
        d.open(source_path("tests/formats/version-1.heatprint"));
        QCOMPARE(d.get<Banner>().text(), "");
        QVERIFY(d.workspace.training.is_about_document() && !d.window.isWindowModified());
        QVERIFY(d.text("result").contains("constant guess") && d.text("result").contains("without groups"));

        const Grid<float>& counts = d.get<ImagePlot>("confusion").chart().panels.at(0).cells;
        const Column& target = *d.workspace.document.cohort()->target;
        for (const int truth : {0, 1})
            QCOMPARE(counts(truth, 0) + counts(truth, 1), std::ranges::count(target.values, truth));
    }

    void exports_spare_the_project_and_a_loaded_recipe() {
        const Scratch scratch;
        WindowDriver d;
        make_project(d, scratch);
        const auto save_over = [&](const char* menu, const char* item, const char* name) {
            d.get<Banner>().hide();
            d.pick_from_menu(menu, item);
            d.get<QFileDialog>().setOption(QFileDialog::DontConfirmOverwrite);
            d.answer_dialog(scratch / name);
            return d.get<Banner>().text();
        };
        QCOMPARE(save_over("File", "Save Recipe", "mine.json"), "");
        d.pick_from_menu("File", "Load Recipe");
        d.answer_dialog(scratch / "mine.json");

        for (const char* name : {"work/p.heatprint", "mine.json"})
            QVERIFY2(save_over("Model", "Export Predictions", name).contains("would replace input"), name);
        QCOMPARE(save_over("File", "Save Project As", "work/p.heatprint"), "");
        QCOMPARE(save_over("File", "Save Recipe", "mine.json"), "");
        QCOMPARE(load_project(scratch / "work/p.heatprint").runs.size(), 1U);
    }

    void closing_asks_about_unsaved_work() {
        const Scratch scratch;
        WindowDriver d;
        make_project(d, scratch);
        d.press(Qt::CTRL | Qt::Key_1);
        d.type("bins", "9");
        d.press(Qt::CTRL | Qt::Key_Q);
        d.click("stay");
        QVERIFY(d.window.isVisible());
        d.press(Qt::CTRL | Qt::Key_Q);
        d.click("save");
        WindowDriver::wait_until([&] { return !d.window.isVisible(); });
        QCOMPARE(load_project(scratch / "work/p.heatprint").recipe.histogram.all.bins, 9);
    }

    void the_same_data_keeps_its_runs_and_another_window_its_work() {
        const Scratch scratch;
        WindowDriver d;
        make_project(d, scratch);
        d.open(scratch / "work/DATA");
        QVERIFY(d.workspace.training.is_about_document());
        Project elsewhere = load_project(scratch / "work/p.heatprint");
        elsewhere.runs.push_back(elsewhere.runs.front());
        save_project(elsewhere, scratch / "work/p.heatprint");
        save_project(elsewhere, scratch / "work/p.v2.heatprint");
        d.press(Qt::CTRL | Qt::Key_S);
        d.click("save elsewhere");
        d.answer_dialog(scratch / "work/p.v2");
        d.click("stay");
        for (const char* name : {"work/p.heatprint", "work/p.v2.heatprint"})
            QCOMPARE(load_project(scratch / name).runs.size(), 2U);
    }

    void a_project_on_its_way_gives_way_to_newer_work() {
        const Scratch scratch;
        WindowDriver d;
        make_project(d, scratch);
        const QString path = d.workspace.project.path();
        d.workspace.project.open(path);
        d.click("train");
        QCOMPARE(d.workspace.training.size(), 2);
        d.workspace.project.open(path);
        d.open(scratch.write_toy());
        QCOMPARE(d.workspace.document.collection()->name, "TOY");
        d.workspace.importer.open({"sample:motifs:20000"});
        d.workspace.project.open(path);
        d.settle();
        QVERIFY(d.workspace.training.is_about_document());
    }

    void other_data_is_never_saved_over_a_project_and_a_failed_save_keeps_the_window() {
        const Scratch scratch;
        WindowDriver d;
        make_project(d, scratch);
        d.open(scratch.write_toy());
        QCOMPARE(d.workspace.project.path(), "");
        d.pick_from_menu("File", "Save Project As");
        d.answer_dialog(scratch / "work/q");
        QVERIFY(!load_project(scratch / "work/q.heatprint").runs.at(0).is_on_data);
        d.press(Qt::CTRL | Qt::Key_3);
        d.click("remove");
        std::filesystem::remove_all(scratch / "work");
        d.press(Qt::CTRL | Qt::Key_Q);
        d.click("save");
        QVERIFY(d.window.isVisible() && d.get<Banner>().text().contains("cannot write"));
    }
};

HEATPRINT_WINDOW_TEST(ProjectTest)
#include "project_test.moc"
