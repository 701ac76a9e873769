#include "app/gui/figures/figure_files.h"
#include "app/gui/pages.h"
#include "engine/graph/generators.h"
#include "tests/support/window_driver.h"
#include "widgets/card.h"
#include "widgets/graph_view.h"
#include "widgets/image_plot.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QTabWidget>

#include <QPushButton>
#include <QStandardPaths>

#include <malloc.h>

#include <algorithm>
#include <memory>

using namespace heatprint;
using namespace heatprint::test;

/// Clicks and types at random without waiting for any job. HEATPRINT_ACTIONS asks for a longer run.
class RandomUseTest : public QObject {
    Q_OBJECT

    Random random_{qEnvironmentVariableIntValue("HEATPRINT_ACTIONS") + 1U};

    int below(qsizetype count) {
        return std::uniform_int_distribution(0, static_cast<int>(count) - 1)(random_);
    }

    void act_on(QWidget& widget) {
        const QList<Qt::Key> keys{Qt::Key_Up,    Qt::Key_Down, Qt::Key_Down, Qt::Key_Left,
                                  Qt::Key_Right, Qt::Key_End,  Qt::Key_Home, Qt::Key_N};
        const auto point = [&] { return QPoint(below(widget.width()), below(widget.height())); };
        auto* list = qobject_cast<QAbstractItemView*>(&widget);
        if (qobject_cast<QComboBox*>(&widget) != nullptr || below(3) == 0)
            QTest::keyClick(&widget, keys[below(keys.size())]);
        else if (qobject_cast<View*>(&widget) != nullptr && below(2) == 0)
            WindowDriver::drag(widget, point(), point(), below(2) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        else
            QTest::mouseClick(list != nullptr ? list->viewport() : &widget, Qt::LeftButton, {}, point());
    }

    static std::unique_ptr<WindowDriver> open_window() {
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
        auto d = std::make_unique<WindowDriver>();
        d->click("motifs");
        d->workspace.document.edit({}, [](Recipe& recipe) {
            recipe.learner.set(epochs_setting, 2);
            recipe.protocol.folds = 2;
        });
        return d;
    }

    void export_a_figure(WindowDriver& d, const Scratch& scratch) {
        if (const QList<Card*> cards = d.get<Pages>().open_cards(); !cards.isEmpty())
            for (const FigureFile& file : figure_files(QString::fromStdString(scratch / "figure.") +
                                                           QStringList{"pdf", "svg", "png", "csv"}[below(4)],
                                                       {cards[below(cards.size())]->picture()}, {}))
                file.render()();
    }

private slots:
    void nothing_crashes_or_goes_stale() {
        const Scratch scratch;
        const QStringList paths{"sample:motifs:40",
                                "sample:networks:30",
                                "sample:regular:30",
                                "sample:karate",
                                QString::fromStdString(scratch.write("odd.g6", "?\n@\nA?\nDQc\n")),
                                QString::fromStdString(scratch.write_toy())};
        const QString project = QString::fromStdString(scratch / "random.heatprint");
        std::unique_ptr<WindowDriver> driver;
        std::vector<double> megabytes;
        for (int step = std::max(500, qEnvironmentVariableIntValue("HEATPRINT_ACTIONS")); step > 0; --step) {
            if (!driver || below(400) == 0) {
                driver.reset();
                megabytes.push_back(static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6);
                driver = open_window();
            }
            WindowDriver& d = *driver;
            QList<QWidget*> controls = d.window.centralWidget()->findChildren<QWidget*>();
            controls.removeIf([](const QWidget* widget) {
                return !widget->isVisible() || !widget->isEnabled() || widget->focusPolicy() == Qt::NoFocus ||
                       widget->size().isEmpty() || widget->objectName() == "help";
            });
            const int choice = below(100);
            if (choice < 2)
                d.workspace.importer.open({paths[below(paths.size())]});
            else if (choice < 6)
                d.get<QTabWidget>("pages").setCurrentIndex(std::max(0, below(6) - 1));
            else if (choice < 10)
                d.workspace.document.history().undo();
            else if (choice == 99)
                d.workspace.project.save(project);
            else if (choice == 97)
                export_a_figure(d, scratch);
            else if (choice == 98)
                d.workspace.project.open(project);
            else if (choice < 12 && d.workspace.jobs.oldest() != nullptr)
                d.workspace.jobs.oldest()->cancel();
            else if (QWidget& control = *controls[below(controls.size())];
                     qobject_cast<QPushButton*>(&control) == nullptr ||
                     static_cast<QPushButton&>(control).menu() == nullptr)
                act_on(control);
            QTest::qWait(below(8));
            for (QDialog* dialog : d.window.findChildren<QDialog*>())
                dialog->reject();
        }

        // After the first windows, the libraries' own caches are full.
        qInfo() << "MB in use after each close:" << megabytes;
        QVERIFY(megabytes.size() < 6 || megabytes.back() < megabytes[4] + 100);
        WindowDriver& d = *driver;
        d.settle();
        d.workspace.importer.open({paths.front()});
        d.settle();
        d.choose("preset", "FEATHER-G");
        d.choose("mode", "This graph");
        const Exploration::Current& current = *d.workspace.exploration.current();
        QCOMPARE(current.explorer->cohort().collection, d.workspace.document.collection());
        QVERIFY(std::ranges::equal(
            d.get<ImagePlot>("histogram").chart().panels.at(0).cells.flat(),
            current.bins.part(std::span(current.histogram), d.workspace.selection.cell().channel)));
        QCOMPARE(std::ssize(d.get<GraphView>("graph").colours().values), current.nodes->rows());
    }
};

HEATPRINT_WINDOW_TEST(RandomUseTest)
#include "random_use_test.moc"
