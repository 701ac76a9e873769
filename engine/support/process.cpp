#include "engine/support/process.h"

#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace heatprint {

int run_program(const std::string& program, const std::vector<std::string>& arguments, bool is_quiet,
                const Task& task) {
    std::vector<char*> words{const_cast<char*>(program.c_str())};
    for (const std::string& argument : arguments)
        words.push_back(const_cast<char*>(argument.c_str()));
    words.push_back(nullptr);
    // posix_spawn cannot tie the child's life to the parent's.
    const pid_t child = fork();
    if (child < 0)
        throw Error(message("%1 could not be started", program));
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (is_quiet)
            dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
        dup2(STDERR_FILENO, STDOUT_FILENO);
        execvp(words[0], words.data());
        _exit(127);
    }
    siginfo_t ending{};
    {
        const std::stop_callback on_stop(task.stop, [child] { kill(child, SIGKILL); });
        // Not yet reaped, so that its number cannot pass to another process before the callback is gone.
        while (waitid(P_PID, child, &ending, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
        }
    }
    waitpid(child, nullptr, 0);
    task.check();
    if (ending.si_code == CLD_EXITED && ending.si_status == 127)
        throw Error(message("%1 could not be started", program));
    return ending.si_status + (ending.si_code == CLD_EXITED ? 0 : 128);
}

std::string command_line_program() {
    return std::filesystem::read_symlink("/proc/self/exe").replace_filename("heatprint-cli");
}

} // namespace heatprint
