#include "app/gui/actions/theme_menu.h"

#include "widgets/theme.h"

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
            apply_chosen();
        }));
        action->setCheckable(true);
        action->setChecked(scheme == chosen());
    }
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &ThemeMenu::apply_chosen);
}

void ThemeMenu::apply_chosen() {
    apply_theme(chosen());
}

} // namespace heatprint
