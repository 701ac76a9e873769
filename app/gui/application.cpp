#include "app/gui/application.h"

#include "widgets/theme.h"
#include "widgets/vtk_canvas.h"

#include <QIcon>
#include <QLibraryInfo>
#include <QSettings>
#include <QStyleHints>

#include <algorithm>
#include <clocale>

namespace heatprint {

Application::Application(int& argc, char** argv)
    : QApplication((VtkCanvas::prepare_surface_format(), argc), argv) {
    setOrganizationName("heatprint");
    setApplicationName("heatprint");
    setApplicationDisplayName("Heatprint");
    setApplicationVersion(HEATPRINT_VERSION);
    setDesktopFileName("heatprint");
    setWindowIcon(QIcon(":/heatprint.svg"));
    setStyle("Fusion");
    // Numbers have a decimal point in every language: labels end up in figures and tables, and
    // libraries read files with the C locale's functions.
    std::setlocale(LC_NUMERIC, "C");
    QLocale::setDefault(QLocale::c());
    apply_chosen_theme();
    connect(styleHints(), &QStyleHints::colorSchemeChanged, this, &Application::apply_chosen_theme);
}

void Application::apply_chosen_language() {
    const QString chosen = QSettings().value("language").toString();
    // Only the first choice: English has no catalogue, and would lose to any second.
    const QLocale locale(chosen.isEmpty() ? QLocale::system().uiLanguages().value(0) : chosen);
    removeTranslator(&ours_);
    removeTranslator(&qt_);
    if (!ours_.load(locale, "heatprint", "_", ":/i18n"))
        return;
    if (qt_.load(QLocale(ours_.language()), "qtbase", "_",
                 QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        installTranslator(&qt_);
    installTranslator(&ours_);
}

void Application::apply_chosen_theme() {
    apply_theme(static_cast<Qt::ColorScheme>(std::clamp(QSettings().value("theme").toInt(), 0, 2)));
}

} // namespace heatprint
