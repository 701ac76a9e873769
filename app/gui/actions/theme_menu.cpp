#include "app/gui/actions/theme_menu.h"

#include "app/gui/application.h"

#include <QActionGroup>
#include <QGuiApplication>
#include <QSettings>
#include <QStyleHints>

#include <algorithm>

namespace heatprint {
namespace {

Qt::ColorScheme chosen() {
    return static_cast<Qt::ColorScheme>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

} // namespace

ThemeMenu::ThemeMenu(QWidget* parent) : QMenu(tr("&Theme"), parent) {
    auto* group = new QActionGroup(this);
    for (const auto& [scheme, text] : {std::pair(Qt::ColorScheme::Unknown, tr("&System")),
                                       {Qt::ColorScheme::Light, tr("&Light")},
                                       {Qt::ColorScheme::Dark, tr("&Dark")}}) {
        QAction* action = group->addAction(addAction(text, this, [scheme] {
            QSettings().setValue("theme", static_cast<int>(scheme));
            Application::apply_chosen_theme();
        }));
        action->setCheckable(true);
    }
    connect(this, &QMenu::aboutToShow, this,
            [this] { actions()[static_cast<int>(chosen())]->setChecked(true); });
}

} // namespace heatprint
