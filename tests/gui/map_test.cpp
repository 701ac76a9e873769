#include "tests/support/window_driver.h"
#include "widgets/graph_strip.h"
#include "widgets/graph_view.h"
#include "widgets/line_plot.h"
#include "widgets/map_view.h"

#include <QLabel>
#include <QTableView>
#include <QTreeWidget>

#include <algorithm>
#include <cmath>
#include <format>

using namespace heatprint;
using namespace heatprint::test;

class MapTest : public QObject {
    Q_OBJECT

    static std::string edge_list(const Shape& shape) {
        std::string text;
        for (const auto [u, v] : shape.edges)
            text += std::format("{} {}\n", u, v);
        return text;
    }

    /// Graphs 0 to 7 are rings, 8 to 15 stars, and 16 is a single edge.
    static std::string write_folder(const Scratch& scratch) {
        for (int i = 0; i < 17; ++i)
            scratch.write(std::format("shapes/g{:02}.edges", i), edge_list(i < 8    ? cycle_graph(30 + i)
                                                                           : i < 16 ? star_graph(30 + i)
                                                                                    : path_graph(2)));
        return scratch / "shapes";
    }

private slots:
    void finds_groups_the_odd_one_and_neighbours() {
        const Scratch scratch;
        WindowDriver d;
        d.open(write_folder(scratch));
        d.press(Qt::CTRL | Qt::Key_2);
        d.type("clusters", "3");
        auto& map = d.get<MapView>("map");
        const auto clusters = map.chart().colours.values;
        QCOMPARE(map.chart().colours.title, "cluster");
        for (int graph = 0; graph < 17; ++graph)
            QCOMPARE(std::ranges::count(clusters, clusters[graph]), graph < 16 ? 8 : 1);
        QVERIFY(clusters[0] == clusters[7] && clusters[0] != clusters[8]);

        auto& list = d.get<QTreeWidget>("similar");
        QCOMPARE(list.topLevelItem(0)->text(0), "g01");
        d.click("listed", 1);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.topLevelItem(0)).center());
        QCOMPARE(d.workspace.selection.current(), 16);

        d.click("query file");
        d.answer_dialog(scratch.write("query.edges", edge_list(star_graph(42))));
        QCOMPARE(list.topLevelItem(0)->text(0), "g12");
        QCOMPARE(d.get<GraphStrip>("pair").frames().at(0).title, "query, graph 0");
    }

    void hovers_lassoes_and_compares_two() {
        const Scratch scratch;
        WindowDriver d;
        d.open(write_folder(scratch));
        d.press(Qt::CTRL | Qt::Key_2);
        auto& map = d.get<MapView>("map");
        QTest::mouseMove(&map, map.position_of(16).toPoint());
        WindowDriver::wait_until([&] { return !map.tip_thumbnail().isNull(); });

        const QRect box =
            QRectF(map.position_of(8), map.position_of(15)).normalized().toRect().adjusted(-8, -8, 8, 8);
        QTest::mousePress(&map, Qt::LeftButton, {}, box.topLeft());
        for (const QPoint corner : {box.topRight(), box.bottomRight(), box.bottomLeft()})
            QTest::mouseMove(&map, corner);
        QTest::mouseRelease(&map, Qt::LeftButton, {}, box.bottomLeft());
        QCOMPARE(d.workspace.selection.graphs(), (std::vector{8, 9, 10, 11, 12, 13, 14, 15}));
        QCOMPARE(d.get<QTableView>("graphs").selectionModel()->selectedRows().size(), 8);

        QTest::mouseClick(&map, Qt::LeftButton, {}, map.position_of(8).toPoint());
        const int star = d.workspace.selection.current();
        QTest::mouseClick(&map, Qt::LeftButton, Qt::ControlModifier, map.position_of(16).toPoint());
        d.settle();
        d.click("widest");
        // A star of n nodes has the eigenvalues 0, 2 and n − 2 ones; an edge has 0 and 2.
        const double n = d.workspace.document.collection()->graph(star).size;
        double distance = 0;
        double bound = 0;
        for (const double t : log_spaced({0.01, 100}, 250)) {
            const double edge = 1 + std::exp(-2 * t);
            distance = std::hypot(distance, (edge + (n - 2) * std::exp(-t)) / n - edge / 2);
            bound = std::max(bound, std::exp(-2 * (t + 1 / t)) * (n - 2) * std::exp(-t));
        }
        const QString figures = d.get<QLabel>("pair figures").text();
        QVERIFY(figures.contains(QString("are %1 apart").arg(distance, 0, 'g', 3)) &&
                figures.endsWith(QString::number(bound, 'g', 3)));
        QVERIFY(d.get<LinePlot>("pair traces").chart().marker > 10);
        const auto& frames = d.get<GraphStrip>("pair").frames();
        QCOMPARE(frames.at(0).colours.scale.range, frames.at(1).colours.scale.range);
        QVERIFY(std::abs(frames[1].colours.values.at(0) - 0.5) < 1e-6);
    }

    void maps_histograms_and_a_hidden_layer() {
        WindowDriver d({1560, 920});
        d.click("networks");
        d.press(Qt::CTRL | Qt::Key_2);
        auto& map = d.get<MapView>("map");
        d.click("projection", 1);
        QCOMPARE(map.chart().x_label, "UMAP 1");
        d.screenshot("map");
        d.choose("signature", "The recipe");
        QCOMPARE(
            std::ranges::count_if(map.chart().colours.values, [](double value) { return std::isnan(value); }),
            std::ssize(d.workspace.document.cohort()->set_aside));
        d.choose("signature", "Model's hidden layer");
        QVERIFY(map.placeholder().startsWith("Train a histogram method"));
        d.press(Qt::CTRL | Qt::Key_3);
        d.type("folds", "2");
        d.type("epochs", "2");
        d.click("train");
        WindowDriver::wait_until([&] { return !d.workspace.training.is_active(); });
        d.press(Qt::CTRL | Qt::Key_2);
        d.choose("map colour", "error");
        QCOMPARE(d.workspace.mapping.atlas().value->space.points.columns(), 1024);
        QCOMPARE(map.chart().colours.values, d.workspace.prediction.columns().at(1).values);
    }

    void a_large_graph_is_estimated_and_says_so() {
        const Scratch scratch;
        WindowDriver d;
        d.open(scratch.write("ring.edges", edge_list(cycle_graph(60'000))));
        auto& view = d.get<GraphView>("graph");
        const Series& trace = d.get<LinePlot>("trace").chart().series.back();
        QVERIFY(trace.name.contains("estimate ±") && trace.low.back() < trace.y.back());
        d.choose("overlay", "Heat retained");
        QVERIFY(view.colours().title.contains("estimate ±"));
        const double time = std::sqrt(10);
        QVERIFY(
            std::abs(spread_of(view.colours().values).mean / (std::exp(-time) * std::cyl_bessel_i(0, time)) -
                     1) < 0.01);
        d.choose("overlay", "Fingerprint value");
        QCOMPARE(view.colours().values.size(), 60'000U);
        QVERIFY(std::abs(view.colours().values.back() - std::cos(1.255 * std::log(3))) < 1e-6);
    }
};

HEATPRINT_WINDOW_TEST(MapTest)
#include "map_test.moc"
