// window_bench [--large | --many | --start] PATH: prints how long the real window takes to answer, as JSON.
#include "engine/graph/generators.h"
#include "tests/support/window_driver.h"
#include "widgets/column_plot.h"
#include "widgets/graph_view.h"
#include "widgets/image_plot.h"
#include "widgets/map_view.h"

#include <QAbstractButton>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSlider>
#include <QTabWidget>
#include <sys/resource.h>

#include <algorithm>
#include <format>
#include <iostream>
#include <memory>
#include <utility>

using namespace heatprint;
using namespace heatprint::test;

namespace {

/// Runs `action`, then the event loop until `done` holds.
double milliseconds(const std::function<void()>& action, const std::function<bool()>& done) {
    QElapsedTimer clock;
    clock.start();
    action();
    while (!done())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double median(int times, const std::function<double(int)>& measure) {
    std::vector<float> values(times);
    for (int i = 0; i < times; ++i)
        values[i] = static_cast<float>(measure(i));
    std::ranges::sort(values);
    return quantile(values, 0.5);
}

/// The longest gap between the ticks of a fast timer.
class StallWatch {
public:
    StallWatch() {
        QObject::connect(&timer_, &QTimer::timeout,
                         [this] { longest_ = std::max(longest_, clock_.restart()); });
        clock_.start();
        timer_.start(2);
    }
    double take() { return static_cast<double>(std::exchange(longest_, 0)); }

private:
    QTimer timer_;
    QElapsedTimer clock_;
    qint64 longest_ = 0;
};

void time_slider(WindowDriver& d, QJsonObject& result) {
    const Scratch scratch;
    Random random(1);
    std::string edges;
    for (const auto [u, v] : small_world(1000, 3, 0.03, random))
        edges += std::format("{}[{}, {}]", edges.empty() ? "" : ",", u, v);
    d.open(scratch.write("graphs.json", R"({"0": [)" + edges + "]}"));
    d.choose("overlay", "Heat retained");
    auto& view = d.get<GraphView>("graph");
    const auto slide = [&](bool draws) {
        return median(41, [&](int step) {
            const QString before = view.colours().title;
            return milliseconds(
                [&] {
                    QTest::keyClick(&d.get<QSlider>("scale"),
                                    step % 2 == 0 ? Qt::Key_PageDown : Qt::Key_PageUp);
                },
                [&] {
                    for (int turn = 0; draws && turn < 2; ++turn)
                        QApplication::processEvents();
                    return view.colours().title != before;
                });
        });
    };
    result["slider to new data, 1,000 nodes"] = slide(false);
    result["slider to a drawn frame, 1,000 nodes"] = slide(true);
}

void time_collection(WindowDriver& d, const QString& path, const QString& name, StallWatch& stalls,
                     QJsonObject& result) {
    const Exploration& exploration = d.workspace.exploration;
    const CollectionPtr before = d.workspace.document.collection();
    stalls.take();
    result[name + ": open to heat and histogram"] =
        milliseconds([&] { d.workspace.importer.open({path}); },
                     [&] {
                         return d.workspace.document.collection() != before &&
                                exploration.current() != nullptr && d.workspace.graph.scene().value &&
                                d.workspace.graph.heat().value;
                     });
    d.settle();
    d.choose("mode", "Class means");
    const auto answer = [&](const std::function<void()>& edit) {
        const ChannelSurveyPtr old = exploration.survey()->channels[d.workspace.selection.cell().channel];
        const double taken = milliseconds(edit, [&] {
            return exploration.survey()->channels[d.workspace.selection.cell().channel] != old;
        });
        d.settle();
        return taken;
    };
    auto& column = d.get<ColumnPlot>("column");
    QTest::mousePress(&column, Qt::LeftButton, {}, column.handle_position(0.6));
    result[name + ": bin drag to class means"] = median(5, [&](int step) {
        return answer([&] { QTest::mouseMove(&column, column.handle_position(0.5 - 0.05 * step)); });
    });
    QTest::mouseRelease(&column, Qt::LeftButton);
    result[name + ": width of all channels to class means"] = median(3, [&](int) {
        return answer([&] { QTest::keyClick(&d.get<QSlider>("width slider"), Qt::Key_Right); });
    });
    d.type("filter", "nodes > 20");
    result[name + ": longest stall"] = stalls.take();
    d.choose("preset", "FEATHER-G");
    d.type("filter", "");
}

void time_map(WindowDriver& d, const QString& name, StallWatch& stalls, QJsonObject& result) {
    auto& map = d.get<MapView>("map");
    const auto is_drawn = [&] { return !map.is_empty(); };
    const auto frame = [](const std::function<void()>& action) {
        return milliseconds(
            [&] {
                action();
                for (int turn = 0; turn < 3; ++turn)
                    QApplication::processEvents();
            },
            [] { return true; });
    };
    d.settle();
    stalls.take();
    result[name + ": map by PCA"] =
        milliseconds([&] { d.get<QTabWidget>("pages").setCurrentIndex(1); }, is_drawn);
    result[name + ": then clusters and outliers"] =
        milliseconds([] {}, [&] { return d.workspace.mapping.clusters() && d.workspace.mapping.outliers(); });
    result[name + ": map by UMAP"] =
        milliseconds([&] { d.get("projection").findChildren<QAbstractButton*>().at(1)->click(); }, is_drawn);
    d.settle();
    d.screenshot("map of " + name);
    result[name + ": map frame"] = median(21, [&](int step) {
        return frame([&] { QTest::keyClick(&map, step % 2 == 0 ? Qt::Key_Left : Qt::Key_Right); });
    });
    result[name + ": lasso of half the map"] = frame([&] {
        QTest::mousePress(&map, Qt::LeftButton, {}, {1, 1});
        for (const QPoint corner :
             {QPoint(map.width() / 2, 1), {map.width() / 2, map.height() - 2}, {1, map.height() - 2}})
            QTest::mouseMove(&map, corner);
        QTest::mouseRelease(&map, Qt::LeftButton);
    });
    d.settle();
    result[name + ": longest stall on the map"] = stalls.take();
    d.click("projection", 0);
    d.get<QTabWidget>("pages").setCurrentIndex(0);
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1e3;
}

QJsonObject time_large_graph(const QString& path) {
    QJsonObject result;
    WindowDriver d;
    StallWatch stalls;
    auto& view = d.get<GraphView>("graph");
    const CurrentGraph& graph = d.workspace.graph;
    const auto seconds = [](const std::function<bool()>& done) { return milliseconds([] {}, done) / 1e3; };
    d.workspace.importer.open({path});
    result["1. first coloured picture, s"] = seconds([&] { return !view.colours().values.empty(); });
    d.screenshot("large first");
    result["2. then trace, histogram and refined layout, s"] =
        seconds([&] { return d.workspace.jobs.is_idle(); });
    d.screenshot("large refined");
    QTest::keyClick(&d.get("overlay"), Qt::Key_Up);
    result["3. heat retained, first estimate, s"] = seconds([&] { return graph.heat().value != nullptr; });
    result["4. then refined, s"] = seconds([&] { return !graph.heat().value->can_refine(); });
    d.screenshot("large retained");
    result["5. slider to a drawn frame, ms"] = median(5, [&](int) {
        return milliseconds(
            [&] {
                QTest::keyClick(&d.get("scale"), Qt::Key_PageDown);
                view.repaint();
            },
            [] { return true; });
    });
    result["6. longest stall, ms"] = stalls.take();
    result["7. peak memory, MB"] = peak_megabytes();
    return result;
}

/// The moment when the window has first been drawn, in seconds since 1970.
QJsonObject first_frame() {
    Workspace workspace;
    MainWindow window(workspace);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        throw Error(message("the window did not appear"));
    window.repaint();
    return {{"time", static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1e3}};
}

/// Opens a collection, waits for all that the Explore page computes, and trains for one epoch.
QJsonObject explore_and_train(const QString& path) {
    WindowDriver d;
    d.workspace.importer.open({path});
    milliseconds([] {}, [&] { return d.workspace.document.cohort() && d.workspace.jobs.is_idle(); });
    d.workspace.document.edit({}, [](Recipe& recipe) {
        recipe.learner.set(epochs_setting, 1);
        recipe.protocol.folds = 2;
    });
    const Training& training = d.workspace.training;
    milliseconds([&] { d.workspace.training.start(d.workspace.document.recipe()); },
                 [&] { return !training.is_active(); });
    return {{"graphs_per_second", training.state(0).graphs_per_second()}, {"peak_mb", peak_megabytes()}};
}

} // namespace

int main(int argc, char** argv) {
    const QString path = argc > 1 ? argv[argc - 1] : "sample:networks";
    const QString mode = argc > 2 ? argv[1] : "";
    return run_window_test(argc, argv, [&] {
        if (!mode.isEmpty()) {
            std::cout << QJsonDocument(mode == "--large"  ? time_large_graph(path)
                                       : mode == "--many" ? explore_and_train(path)
                                                          : first_frame())
                             .toJson()
                             .toStdString();
            return 0;
        }
        QJsonObject result;
        auto d = std::make_unique<WindowDriver>();
        StallWatch stalls;
        time_slider(*d, result);
        result["first graph: longest stall"] = stalls.take();
        time_collection(*d, "sample:motifs:200000", "200,000 graphs", stalls, result);
        time_map(*d, "200,000 graphs", stalls, result);
        time_collection(*d, path, "collection", stalls, result);
        time_map(*d, "collection", stalls, result);

        const Training& training = d->workspace.training;
        const auto train = [&] {
            d->click("train");
            WindowDriver::wait_until(
                [&] { return training.state(training.current()).graphs_trained > 10'000; });
        };
        train();
        result["training: longest stall"] = stalls.take();
        result["stop"] = milliseconds([&] { QTest::mouseClick(&d->get("stop"), Qt::LeftButton); },
                                      [&] { return training.state(0).has_ended(); });
        train();
        result["close in mid-run"] = milliseconds([&] { d.reset(); }, [] { return true; });
        std::cout << QJsonDocument(result).toJson().toStdString();
        return 0;
    });
}
