#pragma once

#include <QApplication>
#include <QTranslator>

#include <mutex>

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
    /// Qt 6.11's own gives no answer while another thread is asking, which leaves that text in English.
    class Translator final : public QTranslator {
        QString translate(const char* context, const char* text, const char* comment,
                          int count) const override {
            const std::scoped_lock lock(mutex_);
            return QTranslator::translate(context, text, comment, count);
        }
        mutable std::mutex mutex_;
    };

    Translator ours_;
    Translator qt_;
};

} // namespace heatprint
