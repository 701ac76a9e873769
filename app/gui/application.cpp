#include "app/gui/application.h"

#include "app/gui/actions/theme_menu.h"
#include "widgets/vtk_canvas.h"

namespace heatprint {

Application::Application(int& argc, char** argv)
    : QApplication((VtkCanvas::prepare_surface_format(), argc), argv) {
    setOrganizationName("heatprint");
    setApplicationName("heatprint");
    setApplicationDisplayName("Heatprint");
    setApplicationVersion(HEATPRINT_VERSION);
    setStyle("Fusion");
    ThemeMenu::apply_chosen();
}

} // namespace heatprint
