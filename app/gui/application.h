#pragma once

#include <QApplication>
#include <QTranslator>

namespace heatprint {

/// The application as the window needs it, for the program and for tests alike.
class Application : public QApplication {
public:
    Application(int& argc, char** argv);

    /// The chosen language or the system's, for all that is made from now on.
    void apply_chosen_language();
    /// Light or dark, or as the system.
    static void apply_chosen_theme();

private:
    QTranslator ours_;
    QTranslator qt_;
};

} // namespace heatprint
