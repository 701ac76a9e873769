#include "tests/support/window_driver.h"

#include "app/gui/pages.h"
#include "widgets/card.h"
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QProcess>
#include <QSettings>
#include <QStatusBar>

namespace heatprint::test {

WindowDriver::WindowDriver(QSize size) {
    window.resize(size);
    window.show();
    window.activateWindow();
    wait_until([&] { return window.isActiveWindow(); });
    settle();
}

void WindowDriver::wait_until(const std::function<bool()>& condition) {
#ifdef __SANITIZE_ADDRESS__
    constexpr std::chrono::minutes patience(12);
#else
    constexpr std::chrono::minutes patience(2);
#endif
    if (!QTest::qWaitFor(condition, patience))
        throw std::runtime_error("the window never got there");
}

void WindowDriver::settle() const {
    int calm = 0;
    wait_until([&] {
        calm = workspace.jobs.is_idle() && workspace.exploration.is_settled() ? calm + 1 : 0;
        return calm > 3;
    });
}

void WindowDriver::finish_training() const {
    wait_until([&] { return !workspace.training.is_active(); });
    settle();
}

void WindowDriver::shorten_training() {
    press(Qt::CTRL | Qt::Key_3);
    type("folds", "2");
    if (get("epochs").isEnabled())
        type("epochs", "2");
}

QString WindowDriver::text(const QString& label) {
    const auto& found = get<QLabel>(label);
    return found.isVisible() ? found.text() : QString();
}

void WindowDriver::open(const std::string& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QString::fromStdString(path))});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop(QPointF(50, 50), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    settle();
}

void WindowDriver::click(const QString& button) {
    auto& found = get<QAbstractButton>(button);
    if (!found.isVisible() || !found.isEnabled())
        throw std::runtime_error("cannot click " + button.toStdString());
    QTest::mouseClick(&found, Qt::LeftButton, {}, {8, found.height() / 2});
    settle();
}

void WindowDriver::click(const QString& choice, int index) {
    QTest::mouseClick(get(choice).findChildren<QAbstractButton*>().at(index), Qt::LeftButton);
    settle();
}

void WindowDriver::choose(const QString& combo, const QString& text) {
    auto& box = get<QComboBox>(combo);
    const int row = box.findText(text);
    if (row < 0)
        throw std::runtime_error("no entry " + text.toStdString());
    QTest::keyClick(&box, Qt::Key_Space);
    QTest::keyClick(box.view(), Qt::Key_Home);
    while (box.view()->currentIndex().row() < row)
        QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
}

void WindowDriver::type(const QString& field, const QString& text) {
    QWidget& widget = get(field);
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&widget, Qt::Key_Delete);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
    settle();
}

void WindowDriver::press(const QKeySequence& shortcut) {
    window.activateWindow();
    wait_until([&] { return window.isActiveWindow(); });
    window.setFocus();
    QTest::keySequence(&window, shortcut);
    settle();
}

void WindowDriver::pick_from_menu(const QString& menu, const QString& item) {
    const auto named = [](const QWidget& owner, const QString& text) {
        for (QAction* action : owner.actions())
            if (action->text().remove('&').startsWith(text) && action->isEnabled())
                return action;
        throw std::runtime_error("no menu entry " + text.toStdString());
    };
    QAction* title = named(*window.menuBar(), menu);
    QTest::mouseClick(window.menuBar(), Qt::LeftButton, {}, window.menuBar()->actionGeometry(title).center());
    QMenu& list = *title->menu();
    QTest::mouseClick(&list, Qt::LeftButton, {}, list.actionGeometry(named(list, item)).center());
    settle();
}

void WindowDriver::answer_dialog(const std::string& path) {
    auto& dialog = get<QFileDialog>();
    auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
    field->setText(QString::fromStdString(path));
    QTest::keyClick(field, Qt::Key_Return);
    wait_until([&] { return window.findChild<QFileDialog*>() == nullptr; });
    settle();
}

void WindowDriver::export_figure(const QString& view, const std::string& path, const QString& button) {
    QTest::mouseClick(get<Pages>().card(view)->findChild<QWidget*>("export"), Qt::LeftButton);
    settle();
    click(button);
    answer_dialog(path);
    wait_until([&] { return window.findChild<QDialog*>() == nullptr; });
}

QString WindowDriver::run_in_shell(const QString& command, const std::string& folder, int status) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", QCoreApplication::applicationDirPath() + ":" + environment.value("PATH"));
    environment.remove("DISPLAY");
    QProcess shell;
    shell.setProcessEnvironment(environment);
    shell.setWorkingDirectory(QString::fromStdString(folder));
    shell.start("sh", {"-c", command});
    shell.waitForFinished(120'000);
    const QString complaint = shell.readAllStandardError();
    if (shell.exitCode() != status)
        throw std::runtime_error((command + " ended otherwise: " + complaint).toStdString());
    return status == 0 ? shell.readAllStandardOutput() : complaint;
}

void WindowDriver::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 5;
    QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
    for (int step = 1; step <= steps; ++step) {
        const QPointF at = from + (to - from) * step / steps;
        QMouseEvent move(QEvent::MouseMove, at, widget.mapToGlobal(at), Qt::NoButton, Qt::LeftButton,
                         modifiers);
        QApplication::sendEvent(&widget, &move);
        QTest::qWait(10);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
}

void WindowDriver::screenshot(const QString& name, QWidget* dialog) {
    if (const QString folder = qEnvironmentVariable("HEATPRINT_SCREENSHOTS"); !folder.isEmpty()) {
        window.statusBar()->clearMessage();
        QTest::qWait(300);
        (dialog != nullptr ? dialog : &window)->grab().save(folder + "/" + name + ".png");
    }
}

int run_window_test(int argc, char** argv, const std::function<int()>& test) {
    // A test that starts itself again hands its folder on.
    const Scratch scratch;
    const QByteArray home =
        qEnvironmentVariable("HEATPRINT_TEST_HOME", QString::fromStdString(scratch.path())).toUtf8();
    for (const char* variable : {"HEATPRINT_TEST_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const Application application(argc, argv);
    return test();
}

} // namespace heatprint::test
