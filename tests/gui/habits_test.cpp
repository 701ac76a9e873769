#include "app/gui/application.h"
#include "engine/io/file_set.h"
#include "tests/support/window_driver.h"
#include "widgets/banner.h"

#include <QAccessible>
#include <QDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSplitter>

#include <algorithm>
#include <future>
#include <memory>
#include <mutex>
#include <ranges>

using namespace heatprint;
using namespace heatprint::test;

class HabitsTest : public QObject {
    Q_OBJECT

    /// Asked last, so it hears only of texts that have no translation.
    struct Misses : QTranslator {
        QString translate(const char* context, const char* text, const char* /*comment*/,
                          int /*count*/) const override {
            const std::scoped_lock lock(mutex);
            if (*context != 'Q')
                texts.insert(QString("%1: %2").arg(context, text));
            return {};
        }
        [[nodiscard]] bool isEmpty() const override { return false; }

        mutable std::mutex mutex;
        mutable QSet<QString> texts;
    };

    static void speak(const QString& language) {
        QSettings().setValue("language", language);
        static_cast<Application*>(QCoreApplication::instance())->apply_chosen_language();
    }

    static void close_dialog(WindowDriver& d) {
        QTest::keyClick(&d.get<QDialog>(), Qt::Key_Escape);
        WindowDriver::wait_until([&] { return d.window.findChild<QDialog*>() == nullptr; });
    }

private slots:
    void cleanup() {
        speak("en");
        QSettings().clear();
    }

    void remembers_files_layout_and_preferences() {
        const Scratch scratch;
        auto d = std::make_unique<WindowDriver>();
        d->open(scratch.write_toy());
        d->press(Qt::CTRL | Qt::Key_Comma);
        d->type("preferred threads", "1");
        d->type("preferred memory", "0");
        d->choose("preferred device", "CPU");
        d->screenshot("preferences", &d->get<QDialog>());
        close_dialog(*d);
        const auto divider = [&] { return qobject_cast<QSplitter*>(d->get("pages").parentWidget()); };
        WindowDriver::drag(*divider()->handle(1), {2, 100}, {12, 100});
        const QList<int> sizes = divider()->sizes();
        d->window.close();
        d.reset();

        d = std::make_unique<WindowDriver>();
        QCOMPARE(thread_count(), 1);
        QCOMPARE(d->workspace.training.device(), Device::cpu);
        QVERIFY(!d->workspace.document.budget().reserve(1));
        for (QMenu* menu : d->window.findChildren<QMenu*>())
            if (menu->title().startsWith("Open Recen"))
                menu->actions().front()->trigger();
        d->settle();
        QCOMPARE(d->workspace.document.collection()->name, "TOY");
        QCOMPARE(divider()->sizes(), sizes);
    }

    void every_control_has_an_accessible_name() {
        WindowDriver d;
        d.click("motifs");
        d.press(Qt::CTRL | Qt::Key_E);
        QStringList nameless;
        for (QWidget* widget : d.window.findChildren<QWidget*>()) {
            const bool is_inner = widget->objectName().startsWith("qt_") ||
                                  widget->inherits("QComboBoxListView") || widget->inherits("QTabBar");
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !is_inner &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless.append(widget->metaObject()->className() +
                                (" in " + widget->parentWidget()->objectName()));
        }
        QCOMPARE(nameless.join(", "), "");
    }

    void helps_in_place_and_names_its_papers() {
        WindowDriver d;
        d.click("motifs");
        QTest::mouseClick(d.get("column").parentWidget()->findChild<QWidget*>("help"), Qt::LeftButton);
        QWidget* bubble = QApplication::activePopupWidget();
        QVERIFY(bubble != nullptr && d.get("column").whatsThis().contains("fuzzy bin"));
        d.screenshot("help", bubble);
        bubble->close();
        d.pick_from_menu("Help", "About");
        const auto texts = d.get("about").findChildren<QPlainTextEdit*>();
        for (const char* wanted :
             {"Hearing the Shape of a Graph", "QCustomPlot: GPL", "GNU GENERAL PUBLIC LICENSE"})
            QVERIFY2(
                std::ranges::any_of(
                    texts, [&](const QPlainTextEdit* own) { return own->toPlainText().contains(wanted); }),
                wanted);
        QVERIFY(!QApplication::windowIcon().pixmap(32).isNull());
        d.screenshot("about", &d.get<QDialog>());
    }

    void translates_on_two_threads_at_once() {
        speak("de");
        const auto count_english = [] {
            return std::ranges::count_if(std::views::iota(0, 200'000), [](int) {
                return QCoreApplication::translate("RunCharts", "epoch") != "Epoche";
            });
        };
        auto elsewhere = std::async(std::launch::async, count_english);
        QCOMPARE(count_english() + elsewhere.get(), 0);
    }

    void speaks_other_languages_but_writes_the_same_numbers() {
        const Scratch scratch;
        Misses misses;
        QApplication::installTranslator(&misses);
        QStringList tables;
        for (const auto& [language, line] :
             {std::pair("en", "line 2"), {"de", "Zeile 2"}, {"zh_CN", "第 2 行"}}) {
            speak(language);
            misses.texts.clear();
            WindowDriver d;
            d.click("motifs");
            d.workspace.document.edit({}, [](Recipe& recipe) {
                recipe.learner.set(epochs_setting, 2);
                recipe.protocol.folds = 2;
            });
            d.export_figure("graph", scratch / (language + std::string(".csv")), "save numbers");
            tables.append(QString::fromStdString(read_file(scratch / (language + std::string(".csv"))))
                              .section('\n', 1));
            d.click("train");
            WindowDriver::wait_until([&] { return !d.workspace.training.is_active(); });
            for (int page = 0; page < 4; ++page) {
                d.press(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page));
                d.screenshot(QString("%1 %2").arg(language).arg(page));
            }
            QCOMPARE(d.window.width(), 1366);
            const std::string folder = scratch.write_toy();
            scratch.write("TOY/TOY_A.txt", "1, 2\n3, 4\n");
            d.open(folder);
            QVERIFY2(d.get<Banner>().text().contains(line), qPrintable(d.get<Banner>().text()));
            if (language != std::string_view("en"))
                QCOMPARE(QStringList(misses.texts.values()).join('\n'), "");
        }
        QCOMPARE(tables.count(tables.front()), 3);
    }
};

HEATPRINT_WINDOW_TEST(HabitsTest)
#include "habits_test.moc"
