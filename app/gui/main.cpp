#include "app/common/sudden_end.h"
#include "app/gui/application.h"
#include "app/gui/figures/figure_program.h"
#include "app/gui/main_window.h"

#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace heatprint;
    handle_sudden_ends("heatprint");
    const bool draws_figure = argc > 1 && argv[1] == std::string_view("figure");
    if (draws_figure)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    Application application(argc, argv);
    if (draws_figure)
        return run_figure_program(QStringList{"heatprint figure"} + Application::arguments().mid(2));
    application.apply_chosen_language();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("See what tells your graphs apart, tune it, and train on it.") + "\n" +
        MainWindow::tr("For figures with no display, see heatprint figure --help."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "PATH",
        MainWindow::tr(
            "A project; or a file, folder or archive, several files, sample:NAME, or tu:NAME to download"),
        "[PATH…]");
    parser.process(application);

    Workspace workspace;
    MainWindow window(workspace);
    window.show();
    window.start_with(parser.positionalArguments());
    return Application::exec();
}
