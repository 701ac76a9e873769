#pragma once

#include "app/gui/application.h"
#include "app/gui/main_window.h"
#include "tests/support/fixtures.h"

#include <QTest>

class QAbstractButton;

namespace heatprint::test {

/// The real window, worked by mouse and keys as a user would.
class WindowDriver {
public:
    explicit WindowDriver(QSize size = {1366, 768});

    Workspace workspace;
    MainWindow window{workspace};

    /// Throws if there is none of that name.
    template <class Widget = QWidget>
    Widget& get(const QString& name = {}) {
        auto* found = window.findChild<Widget*>(name.isEmpty() ? QAnyStringView() : QAnyStringView(name));
        return found != nullptr ? *found : throw std::runtime_error("no widget " + name.toStdString());
    }

    /// Runs the event loop until `condition` holds; throws after two minutes.
    static void wait_until(const std::function<bool()>& condition);
    /// Until no background job is left, training apart.
    void settle() const;

    /// Until every run has ended, and all that follows is done.
    void finish_training() const;
    /// Turns to the Train page, and asks for two folds, and two epochs of a learner that has them.
    void shorten_training();

    [[nodiscard]] QString text(const QString& label);

    /// By dropping it on the window.
    void open(const std::string& path);
    void click(const QString& button);
    void click(const QString& choice, int index);
    /// From a combo box's list.
    void choose(const QString& combo, const QString& text);
    /// Replaces a field's text and presses Enter.
    void type(const QString& field, const QString& text);
    void press(const QKeySequence& shortcut);
    void pick_from_menu(const QString& menu, const QString& item);
    /// Types a path into the file dialog that is open.
    void answer_dialog(const std::string& path);
    /// Through the card's dialog, and one of its buttons.
    void export_figure(const QString& view, const std::string& path, const QString& button = "save figure");
    /// With the two programs on the path and no display. Throws unless it ends with `status`; returns
    /// its output, or after a failure its complaint.
    static QString run_in_shell(const QString& command, const std::string& folder, int status = 0);
    static void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// Only if HEATPRINT_SCREENSHOTS names a folder.
    void screenshot(const QString& name, QWidget* dialog = nullptr);
};

/// Gives a test an application whose settings are its own.
int run_window_test(int argc, char** argv, const std::function<int()>& test);

} // namespace heatprint::test

#define HEATPRINT_WINDOW_TEST(Test)                                                                          \
    int main(int argc, char** argv) {                                                                        \
        return heatprint::test::run_window_test(argc, argv, [&] {                                            \
            Test test;                                                                                       \
            return QTest::qExec(&test, argc, argv);                                                          \
        });                                                                                                  \
    }
