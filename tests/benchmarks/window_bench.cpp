// window_bench PATH: prints how many milliseconds the real window takes to answer, as JSON.
#include "engine/graph/generators.h"
#include "tests/support/window_driver.h"
#include "widgets/column_plot.h"
#include "widgets/graph_view.h"
#include "widgets/image_plot.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSlider>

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
                                d.workspace.graph.retained().value;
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
}

} // namespace

int main(int argc, char** argv) {
    const QString path = argc > 1 ? argv[1] : "sample:networks";
    return run_window_test(argc, argv, [&] {
        QJsonObject result;
        auto d = std::make_unique<WindowDriver>();
        StallWatch stalls;
        time_slider(*d, result);
        result["first graph: longest stall"] = stalls.take();
        time_collection(*d, "sample:motifs:200000", "200,000 graphs", stalls, result);
        time_collection(*d, path, "collection", stalls, result);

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
