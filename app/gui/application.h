#pragma once

#include <QApplication>

namespace heatprint {

/// The application as the window needs it, for the program and for tests alike.
class Application : public QApplication {
public:
    Application(int& argc, char** argv);
};

} // namespace heatprint
