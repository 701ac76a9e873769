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
        "PATH", MainWindow::tr("A collection's folder, archive or file, or sample:NAME"), "[PATH]");
    parser.process(application);

    Workspace workspace;
    MainWindow window(workspace);
    if (!parser.positionalArguments().isEmpty())
        workspace.document.open(parser.positionalArguments().front());
    window.show();
    return Application::exec();
}
