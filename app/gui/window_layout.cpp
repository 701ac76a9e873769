#include "app/gui/window_layout.h"

#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace heatprint {
namespace {

/// A divider goes by the first named widget in each of its parts, since their order in the window varies.
QString key_of(const QSplitter& splitter) {
    QString key = "layout/divider";
    for (int part = 0; part < splitter.count(); ++part) {
        QStringList names;
        for (const QWidget* own : splitter.widget(part)->findChildren<QWidget*>())
            if (!own->objectName().isEmpty() && !own->objectName().startsWith("qt_"))
                names.append(own->objectName());
        names.sort();
        key += "-" + names.value(names.size() - 1).remove(' ');
    }
    return key;
}

} // namespace

void store_layout(const QMainWindow& window) {
    QSettings settings;
    settings.setValue("layout/geometry", window.saveGeometry());
    for (const QSplitter* splitter : window.findChildren<QSplitter*>())
        settings.setValue(key_of(*splitter), splitter->saveState());
}

void restore_layout(QMainWindow& window) {
    const QSettings settings;
    constexpr QSize usual(1560, 920);
    constexpr QSize title_bar(0, 48);
    const QSize room = window.screen()->availableSize() - title_bar;
    window.resize(usual.boundedTo(room));
    window.restoreGeometry(settings.value("layout/geometry").toByteArray());
    for (QSplitter* splitter : window.findChildren<QSplitter*>())
        splitter->restoreState(settings.value(key_of(*splitter)).toByteArray());
}

} // namespace heatprint
