#include "app/gui/application.h"
#include "app/gui/main_window.h"

#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace heatprint;
    const Application application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        MainWindow::tr("See what tells your graphs apart, tune it, and train on it."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "PATH",
        MainWindow::tr("A file, folder or archive, several files, sample:NAME, or tu:NAME to download"),
        "[PATH…]");
    parser.process(application);

    Workspace workspace;
    MainWindow window(workspace);
    if (!parser.positionalArguments().isEmpty())
        workspace.importer.open(parser.positionalArguments());
    window.show();
    return Application::exec();
}
