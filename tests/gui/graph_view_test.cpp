#include "engine/features/fingerprint/pooling.h"
#include "tests/support/window_driver.h"
#include "widgets/graph_strip.h"
#include "widgets/graph_view.h"
#include "widgets/line_plot.h"

#include <QSlider>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

using namespace heatprint;
using namespace heatprint::test;

class GraphViewTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> d_;

    GraphView& view() { return d_->get<GraphView>("graph"); }
    QSlider& slider() { return d_->get<QSlider>("scale"); }
    QPoint at(int node) { return view().node_position(node).toPoint(); }

    /// Whether the nodes show one column of a fingerprint of the first graph.
    bool shows(const std::string& name, const std::vector<double>& times, int column = 0) {
        FingerprintSpec spec = fingerprint_kind(name).defaults;
        spec.times = times;
        const CollectionPtr collection = d_->workspace.document.collection();
        const auto expected =
            fit_fingerprint(collection, spec, {})->nodes(collection->graph(0), {}).column(column);
        return std::ranges::equal(view().colours().values, expected,
                                  [](double a, double b) { return std::abs(a - b) < 1e-6; });
    }

private slots:
    void init() {
        d_ = std::make_unique<WindowDriver>();
        d_->click("karate");
    }
    void cleanup() { d_.reset(); }

    void slider_trace_and_strip_set_the_scale() {
        d_->choose("overlay", "Heat retained");
        QTest::keyClick(&slider(), Qt::Key_Home);
        QVERIFY(shows("heat", {0.01}));
        d_->click("four scales");
        auto& strip = d_->get<GraphStrip>("strip");
        QTest::mouseClick(&strip, Qt::LeftButton, {}, {strip.width() * 3 / 8, 30});
        QVERIFY(shows("heat", {1}));
        QCOMPARE(strip.frames().at(1).colours.values, view().colours().values);

        auto& trace = d_->get<LinePlot>("trace");
        WindowDriver::drag(trace, trace.rect().center(), {trace.width() - 1, 50});
        QVERIFY(shows("heat", {100}));
        QCOMPARE(trace.chart().marker, 100);
        QVERIFY(std::abs(trace.chart().series.back().y.back() - 1.0 / 34) < 1e-6);
        QVERIFY(view().colours().scale.range.high < 0.2);
        d_->click("fixed range");
        QVERIFY(view().colours().scale.range.high > 0.98);

        d_->choose("overlay", "Wave at source");
        QVERIFY(shows("wave", {2 * std::numbers::pi}));
        QTest::mouseClick(&d_->get("play"), Qt::LeftButton);
        WindowDriver::wait_until(
            [&] { return slider().value() > 3 && slider().value() < slider().maximum(); });
        QVERIFY(shows("wave", {2 * std::numbers::pi * slider().value() / slider().maximum()}));
    }

    void overlays_show_fingerprints_and_labels() {
        d_->choose("overlay", "Fingerprint value");
        QTest::keyClick(&slider(), Qt::Key_End);
        QCOMPARE(d_->workspace.selection.cell().point, 24);
        QVERIFY(shows("feather", {}, 24));
        d_->choose("overlay", "Node club");
        QCOMPARE(view().colours().text(33), "Officer");
        QVERIFY(!slider().isEnabled());
        const QImage plain = view().grab().toImage();
        d_->click("labels");
        QVERIFY(view().grab().toImage() != plain);
        d_->screenshot("node labels");
    }

    void heat_spreads_from_clicked_nodes() {
        QTest::mouseClick(&view(), Qt::LeftButton, {}, at(16));
        QTest::mouseClick(&view(), Qt::LeftButton, Qt::ControlModifier, at(26));
        d_->settle();
        QCOMPARE(d_->workspace.selection.nodes(), (std::vector{16, 26}));
        QTest::keyClick(&slider(), Qt::Key_End);
        // In the end node v holds √(dᵥ dₛ) / Σd of the heat from s; both sources have degree 2.
        QVERIFY(std::abs(view().colours().values[33] - std::sqrt(17 * 2) / 156) < 1e-5);
        QTest::mouseMove(&view(), at(33));
        WindowDriver::wait_until([&] { return !view().hover_text().isEmpty(); });
        QCOMPARE(view().hover_text(), "Node 33 (Officer): 0.03738");
        d_->click("four scales");
        d_->screenshot("karate");
        QTest::keyClick(&view(), Qt::Key_N);
        QCOMPARE(d_->workspace.selection.nodes(), std::vector{27});
        QTest::keyClick(&view(), Qt::Key_Escape);
        QVERIFY(d_->workspace.selection.nodes().empty());
    }

    void boxes_pans_zooms_fits_and_turns() {
        const QRect box(1, 1, view().width() / 2, view().height() - 2);
        WindowDriver::drag(view(), box.topLeft(), box.bottomRight(), Qt::ShiftModifier);
        auto inside = indices(34);
        std::erase_if(inside, [&](int node) { return view().node_position(node).x() > box.right(); });
        QVERIFY(inside.size() > 3 && inside.size() < 31);
        QCOMPARE(d_->workspace.selection.nodes(), inside);

        const QPoint first = at(0);
        const QPoint last = at(33);
        WindowDriver::drag(view(), {5, 5}, {45, 25});
        QCOMPARE(at(0), first + QPoint(40, 20));
        const QPointF pointer = view().node_position(0);
        QWheelEvent wheel(pointer, view().mapToGlobal(pointer), {}, {0, 480}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view(), &wheel);
        QVERIFY(QLineF(view().node_position(0), pointer).length() < 0.1);
        QVERIFY(QLineF(at(0), at(33)).length() > 1.9 * QLineF(first, last).length());
        d_->click("fit");
        QCOMPARE(at(33), last);

        d_->click("3d");
        QVERIFY(std::ranges::any_of(view().scene().nodes,
                                    [](const QVector3D& node) { return std::abs(node.z()) > 0.5F; }));
        const QPoint apart = at(0) - at(33);
        WindowDriver::drag(view(), {5, 5}, {85, 5});
        QVERIFY(at(0) - at(33) != apart);
        d_->screenshot("three dimensions");
    }
};

HEATPRINT_WINDOW_TEST(GraphViewTest)
#include "graph_view_test.moc"
