#include "app/cli/progress.h"

#include <indicators/progress_bar.hpp>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <utility>

namespace heatprint::cli {

using namespace std::chrono_literals;

void Progress::show(const std::string& text, double fraction) {
    static const bool is_terminal = isatty(fileno(stderr)) != 0;
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (now - last_ < (is_terminal ? 100ms : 5s))
        return;
    last_ = now;
    const long percent = std::clamp(std::lround(100 * fraction), 0L, 99L);
    if (!is_terminal) {
        std::cerr << percent << "% " << text << '\n';
        return;
    }
    namespace option = indicators::option;
    std::cerr << "\r\033[K";
    indicators::ProgressBar(option::BarWidth{20}, option::ShowPercentage{true}, option::PostfixText{text},
                            option::Stream{std::cerr})
        .set_progress(percent);
    visible_ = true;
}

void Progress::clear() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(visible_, false))
        std::cerr << "\r\033[K";
}

void Progress::note(const Message& text) {
    if (text.empty())
        return;
    clear();
    std::cerr << text.str() << '\n';
}

Task Progress::task() {
    return {.on_progress = [this](const Message& stage, double fraction) { show(stage.str(), fraction); }};
}

} // namespace heatprint::cli
