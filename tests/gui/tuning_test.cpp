#include "app/gui/application.h"
#include "engine/features/histogram/histogram.h"
#include "engine/storage/recipe_file.h"
#include "tests/support/window_driver.h"
#include "widgets/banner.h"
#include "widgets/column_plot.h"
#include "widgets/contact_sheet.h"
#include "widgets/graph_view.h"
#include "widgets/image_plot.h"

#include <QAbstractItemModelTester>
#include <qcustomplot.h>

#include <algorithm>
#include <memory>
#include <numeric>

using namespace heatprint;
using namespace heatprint::test;

class TuningTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> d_;

    ImagePlot& image() { return d_->get<ImagePlot>("histogram"); }
    ColumnPlot& column() { return d_->get<ColumnPlot>("column"); }
    ContactSheet& sheet() { return d_->get<ContactSheet>("channels"); }
    [[nodiscard]] const Recipe& recipe() const { return d_->workspace.document.recipe(); }
    /// As it is once the sample's classes have fixed the fifth.
    static Recipe opened_with(const char* method) {
        Recipe recipe = named_recipe(method);
        recipe.tuning.strata = "class";
        recipe.tuning.strata_kind = TargetKind::classes;
        return recipe;
    }
    [[nodiscard]] Cell cell() const { return d_->workspace.selection.cell(); }

    /// The selected channel's mean over `graphs`, worked out afresh from the recipe.
    std::vector<double> expected_mean(const std::vector<int>& graphs, bool per_node) {
        const Explorer fresh(d_->workspace.document.cohort(), recipe().fingerprint);
        const Bins bins{{fresh.bins(recipe().histogram).channels[cell().channel]}};
        const Grid<float> all = histograms(fresh.store(), bins, graphs);
        std::vector<double> mean(all.columns(), 0);
        for (std::int64_t i = 0; i < all.rows(); ++i)
            for (std::int64_t j = 0; j < all.columns(); ++j)
                mean[j] += all(i, j) / static_cast<double>(
                                           all.rows() *
                                           (per_node ? fresh.store().collection().graph(graphs[i]).size : 1));
        return mean;
    }

    std::vector<int> visible_of(int group) {
        auto graphs = d_->workspace.document.cohort()->visible;
        std::erase_if(graphs, [&](int graph) { return graph % 4 != group; });
        return graphs;
    }

    /// Also that QCustomPlot has drawn the largest of them in its colour.
    bool plots(const std::vector<double>& expected, int panel = 0) {
        const Grid<float>& cells = image().chart().panels.at(panel).cells;
        const auto [row, column] =
            std::div(static_cast<int>(std::ranges::max_element(cells.flat()) - cells.flat().begin()),
                     static_cast<int>(cells.columns()));
        const QPoint at = image().cell_position(row, column);
        const QImage drawn = image().plot().toPixmap().toImage();
        const QRgb wanted = image().chart().scale.colour(cells(row, column)).rgb();
        bool is_drawn = panel > 0;
        for (int step = -2; step <= 2; ++step)
            is_drawn = is_drawn || drawn.pixel(at + QPoint(step, 0)) == wanted;
        return is_drawn && std::ranges::equal(cells.flat(), expected,
                                              [](double a, double b) { return std::abs(a - b) < 1e-4; });
    }

    void click_row(int row, Qt::KeyboardModifiers modifiers = {}) {
        auto& table = d_->get<QTableView>("graphs");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                          table.visualRect(table.model()->index(row, 0)).center());
        d_->settle();
    }

private slots:
    void init() {
        d_ = std::make_unique<WindowDriver>();
        d_->click("networks");
    }
    void cleanup() { d_.reset(); }

    void fits_a_small_screen() { QCOMPARE(d_->window.size(), QSize(1366, 768)); }

    void the_histogram_follows_every_control() {
        const auto follows = [&] { return plots(expected_mean({0}, false)); };
        QVERIFY(follows());
        d_->click("kernel", 2);
        QCOMPARE(method_of(recipe()), "FEATHER-S");
        QVERIFY(follows());
        for (const auto& [field, text] : {std::pair("bins", "9"),
                                          {"width", "0,8"},
                                          {"points", "11"},
                                          {"steps", "2"},
                                          {"last point", "4"},
                                          {"range low", "0.5"}}) {
            d_->type(field, text);
            QVERIFY2(follows(), field);
        }
        QCOMPARE(recipe().histogram.all,
                 (ChannelSpec{.kernel = Kernel::silverman, .bins = 9, .width = 0.8, .range = Range{0.5, 1}}));
        QVERIFY(column().chart().warning.contains("outside the range"));
        d_->screenshot("warning");
        for (const auto& [combo, text] : {std::pair("placement", "Mixture"),
                                          {"placement", "Quantile"},
                                          {"scaling", "Logarithm"},
                                          {"fingerprint", "Scattering"},
                                          {"fingerprint", "Heat (NetLSD)"}}) {
            d_->choose(combo, text);
            QVERIFY2(follows(), text);
        }
        d_->click("shared");
        QVERIFY(recipe().histogram.all.shared && follows());
        d_->type("first point", "-1");
        QVERIFY(d_->get<Banner>().text().contains("Times must lie between"));
        QCOMPARE(d_->get<QLineEdit>("first point").text(), "0.01");
    }

    void shows_selections_classes_and_their_difference() {
        click_row(1);
        click_row(6, Qt::ShiftModifier);
        QCOMPARE(d_->workspace.selection.graphs(), (std::vector{1, 2, 3, 4, 5, 6}));
        d_->choose("mode", "Selection's mean");
        auto selected = d_->workspace.selection.graphs();
        std::erase_if(selected, [&](int graph) {
            return std::ranges::binary_search(d_->workspace.document.cohort()->set_aside, graph);
        });
        QVERIFY(plots(expected_mean(selected, true)));

        d_->choose("mode", "Class means");
        QCOMPARE(d_->get<QLabel>("subject").text(), "320 graphs");
        for (int group = 0; group < 4; ++group)
            QVERIFY(plots(expected_mean(visible_of(group), true), group));
        d_->screenshot("four classes");
        d_->click("shares");
        QVERIFY(plots(expected_mean(visible_of(0), false)));
        d_->choose("mode", "Class difference");
        d_->choose("first class", "hubs");
        d_->choose("second class", "random");
        auto difference = expected_mean(visible_of(1), false);
        std::ranges::transform(difference, expected_mean(visible_of(2), false), difference.begin(),
                               std::minus());
        QVERIFY(plots(difference));
        QCOMPARE(image().chart().scale.range.low, -image().chart().scale.range.high);
        d_->click("set aside");
        QCOMPARE(d_->get<QLabel>("subject").text(), "400 graphs");
        QSettings().setValue("theme", static_cast<int>(Qt::ColorScheme::Dark));
        Application::apply_chosen_theme();
        d_->screenshot("dark");
        QTRY_COMPARE(image().grab().toImage().pixelColor(1, 1), Theme::dark().surface);
        QSettings().remove("theme");
        Application::apply_chosen_theme();
    }

    void ranks_switches_and_adds_channels() {
        QVERIFY(std::ranges::is_sorted(sheet().tiles(), std::greater(), &ChannelTile::score));
        QCOMPARE(cell().channel, sheet().tiles().front().channel);
        QCOMPARE(d_->get<QToolButton>("separation").text(),
                 QString::number(sheet().tiles().front().score, 'f', 2));
        QVERIFY(d_->get<QLabel>("probe").text().toDouble() >
                d_->get<QLabel>("size only").text().toDouble() + 0.4);
        d_->click("ranked");
        QCOMPARE(sheet().tiles().at(9).name, "clustering, cos, 3 steps");

        auto* list = sheet().findChild<QListWidget*>();
        QTest::keyClick(list, Qt::Key_Home);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, sheet().tile_rect(1).center());
        QCOMPARE(cell().channel, 1);
        d_->click("scope", 1);
        d_->type("bins", "5");
        QCOMPARE(std::pair(recipe().histogram.of("clustering/cos/1").bins, recipe().histogram.all.bins),
                 std::pair(5, 16));
        QVERIFY(plots(expected_mean({0}, false)));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          ContactSheet::switch_rect(sheet().tile_rect(2)).center());
        QVERIFY(!recipe().histogram.of("log-degree/sin/1").enabled);
        d_->settle();
        QTest::keyClick(list, Qt::Key_Space);
        QVERIFY(recipe().histogram.of("log-degree/sin/1").enabled);

        d_->open("sample:motifs");
        QMenu& menu = *d_->get<QPushButton>("signals").menu();
        menu.popup({});
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(menu.actions().back()).center());
        d_->settle();
        QCOMPARE(sheet().tiles().size(), 40);
        QCOMPARE(sheet().tiles().at(3).name, "part motif, cos, 1 step");
    }

    void links_cells_and_nodes() {
        QTest::mouseClick(&image(), Qt::LeftButton, {}, image().cell_position(12, 7));
        QTest::keyClick(&image(), Qt::Key_Right);
        QCOMPARE(std::pair(cell().bin, cell().point), std::pair(12, 8));
        d_->click("separation");
        auto& view = d_->get<GraphView>("graph");
        const auto& weights = view.colours().values;
        const double count = image().chart().panels[0].cells(cell().bin, cell().point);
        QVERIFY(count > 0.1 && std::abs(std::accumulate(weights.begin(), weights.end(), 0.0) - count) < 1e-4);
        QCOMPARE(qobject_cast<QCPBars*>(column().plot().plottable(0))->dataMainValue(cell().bin), count);

        QTest::mouseClick(&view, Qt::LeftButton, {}, view.node_position(4).toPoint());
        QCOMPARE(column().chart().selected_rug, std::vector{(*d_->workspace.exploration.current()->nodes)(
                                                    4, cell().channel * 25 + cell().point)});
        QCOMPARE(image().chart().tracks.size(), 1);
    }

    void a_drag_is_one_step_of_undo() {
        d_->choose("mode", "Class means");
        const auto placed = [&] {
            return recipe().histogram.of(d_->workspace.exploration.channel_key()).placed.at(0);
        };
        WindowDriver::drag(column(), column().handle_position(0.6), column().handle_position(0.3));
        d_->settle();
        QVERIFY(placed().bin == 12 && std::abs(placed().centre - 0.3) < 0.02);
        QVERIFY(plots(expected_mean(visible_of(0), true)));
        WindowDriver::drag(column(), column().handle_position(0.3), column().handle_position(0.4),
                           Qt::ShiftModifier);
        d_->settle();
        QVERIFY(std::abs(placed().width - (1.0 / 30 + 0.1)) < 0.02);
        d_->type("bin centre", "0.25");
        QCOMPARE(placed().centre, 0.25);
        QTest::keyClick(&column(), Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(placed().centre < 0.25);
        auto& slider = d_->get<QSlider>("width slider");
        WindowDriver::drag(slider, {slider.width() / 3 + 2, slider.height() / 2},
                           {slider.width() * 2 / 3, slider.height() / 2});
        QVERIFY(recipe().histogram.all.width > 0.6);
        QCOMPARE(d_->workspace.document.history().count(), 5);

        const Recipe edited = recipe();
        for (int step = 0; step < 5; ++step)
            d_->press(QKeySequence::Undo);
        QCOMPARE(recipe(), opened_with("FEATHER-G"));
        QVERIFY(plots(expected_mean(visible_of(0), true)));
        for (int step = 0; step < 5; ++step)
            d_->press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(recipe(), edited);
        d_->click("train");
        QCOMPARE(d_->workspace.training.request(0).candidates(), std::vector{edited});

        WindowDriver::wait_until([&] { return !d_->workspace.training.state(0).folds.empty(); });
        QCOMPARE(d_->workspace.training.state(0).folds.back().split->test,
                 d_->workspace.document.cohort()->set_aside);
    }

    void keeps_recipes_in_files_and_presets() {
        const Scratch scratch;
        d_->type("bins", "7");
        const Recipe edited = recipe();
        d_->pick_from_menu("File", "Save Recipe");
        d_->answer_dialog(scratch / "mine");
        QCOMPARE(load_recipe(scratch / "mine.json"), edited);
        d_->click("keep preset");
        QTest::keyClicks(d_->get<QInputDialog>().findChild<QLineEdit*>(), "Seven");
        QTest::keyClick(&d_->get<QInputDialog>(), Qt::Key_Return);
        d_->choose("preset", "NetLSD-R");
        QCOMPARE(recipe(), opened_with("NetLSD-R"));
        d_->choose("preset", "Seven");
        QCOMPARE(recipe(), edited);
        d_->choose("preset", "GeoScattering");
        d_->pick_from_menu("File", "Load Recipe");
        d_->answer_dialog(scratch / "mine.json");
        QCOMPARE(recipe(), edited);
    }

    void filters_and_sorts_the_table() {
        auto& table = d_->get<QTableView>("graphs");
        const QAbstractItemModelTester tester(table.model());
        const Collection& collection = *d_->workspace.document.collection();
        auto& classes = d_->get<QListWidget>("classes");
        QTest::mouseClick(classes.viewport(), Qt::LeftButton, {},
                          classes.visualItemRect(classes.item(1)).center());
        d_->type("filter", "nodes > 50");
        auto expected = indices(400);
        std::erase_if(expected,
                      [&](int graph) { return graph % 4 != 1 || collection.graph(graph).size <= 50; });
        QCOMPARE(table.model()->rowCount(), std::ssize(expected));
        QTest::mouseClick(table.horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {table.columnViewportPosition(2) + 15, 8});
        click_row(0);
        QCOMPARE(d_->workspace.selection.current(),
                 std::ranges::min(expected, {}, [&](int graph) { return collection.graph(graph).size; }));
        QTest::keyClick(&table, Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(d_->workspace.selection.graphs(), expected);
        QVERIFY(d_->get<QLabel>("summary").text().startsWith("Nodes: 30 to 60"));
    }

    void groups_a_number_by_its_quantiles() {
        d_->open("sample:regular");
        d_->choose("mode", "Class means");
        QCOMPARE(image().chart().panels.size(), 4);
        QVERIFY(d_->get<QLabel>("probe").text().toDouble() > 0.8);
    }
};

HEATPRINT_WINDOW_TEST(TuningTest)
#include "tuning_test.moc"
