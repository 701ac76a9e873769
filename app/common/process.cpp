#include "app/common/process.h"

#include "app/common/sudden_end.h"

#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace heatprint {
namespace {

/// Starts the program so that SIGTERM ends it, which lets it remove its partial outputs.
/// posix_spawn cannot tie the child's life to the parent's.
pid_t start_child(const std::vector<char*>& words, bool is_quiet) {
    // Until the child has dropped our handler, that would swallow the signal.
    sigset_t termination{};
    sigset_t before{};
    sigemptyset(&termination);
    sigaddset(&termination, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &termination, &before);

    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child != 0) {
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
        return child;
    }

    std::signal(SIGTERM, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &termination, nullptr);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (is_quiet)
        dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    if (getppid() == parent)
        execvp(words[0], words.data());
    _exit(127);
}

} // namespace

int run_program(const std::string& program, const std::vector<std::string>& arguments, bool is_quiet,
                const Task& task) {
    std::vector<char*> words{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments)
        words.push_back(const_cast<char*>(argument.c_str()));
    words.push_back(nullptr);

    const pid_t child = start_child(words, is_quiet);
    if (child < 0)
        throw Error(message("%1 could not be started", program));

    siginfo_t ending{};
    {
        const std::stop_callback on_stop(task.stop, [child] { kill(child, SIGTERM); });
        // Not yet reaped, so that its number cannot pass to another process before the callback is gone.
        while (waitid(P_PID, child, &ending, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
        }
    }
    waitpid(child, nullptr, 0);

    // Ctrl+C reaches the child too, which is no failure of its own.
    halt_if_ending();
    task.check();
    if (ending.si_code == CLD_EXITED && ending.si_status == 127)
        throw Error(message("%1 could not be started", program));
    return ending.si_status + (ending.si_code == CLD_EXITED ? 0 : 128);
}

std::string command_line_program() {
    return std::filesystem::read_symlink("/proc/self/exe").replace_filename("heatprint-cli");
}

} // namespace heatprint
