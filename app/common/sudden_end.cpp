#include "app/common/sudden_end.h"

#include "engine/io/partial_output.h"
#include "engine/support/machine.h"
#include "engine/support/task.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <exception>
#include <semaphore.h>
#include <string_view>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>

namespace heatprint {
namespace {

constexpr int no_cause = 0;
constexpr int lack_of_memory = -1;

/// One of the two above, or a signal's number. The first cause stands.
std::atomic<int> cause = no_cause;
sem_t cause_known;
const char* program = "";
std::thread::id main_thread;
std::terminate_handler default_terminate = nullptr;

void print(std::string_view text) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
}

void announce(int new_cause) {
    if (int none = no_cause; cause.compare_exchange_strong(none, new_cause))
        sem_post(&cause_known);
}

[[noreturn]] void end_program() {
    if (cause == lack_of_memory) {
        print(program);
        print(": there is not enough memory\n");
        std::_Exit(EXIT_FAILURE);
    }

    // By the signal itself, which is how a shell knows to stop a loop of commands.
    sigset_t only{};
    sigemptyset(&only);
    sigaddset(&only, cause);
    std::signal(cause, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
    std::raise(cause);
    std::_Exit(128 + cause);
}

/// Runs on a thread of its own, since a signal handler may not take a lock.
void clean_up_at_the_end() {
    while (sem_wait(&cause_known) != 0) {
    }
    abandon_partial_outputs();
    end_program();
}

/// For a thread that cannot go on. It may hold a lock that cleaning up needs, so it does not wait for long.
[[noreturn]] void give_up(int new_cause) {
    announce(new_cause);
    for (unsigned seconds = 2; seconds > 0;)
        seconds = sleep(seconds);
    end_program();
}

bool has_room_for(std::size_t bytes) {
    void* const probe = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return probe != MAP_FAILED && munmap(probe, bytes) == 0;
}

/// Whether a thread's stack or a library's kernels might have found no room.
bool is_memory_exhausted() {
    return !has_room_for(256 << 20);
}

/// LIBSVM uses what malloc returns unchecked, and igraph and OpenMP abort.
void on_crash(int signal) {
    give_up(errno == ENOMEM || is_memory_exhausted() ? lack_of_memory : signal);
}

void on_terminate() {
    try {
        if (const std::exception_ptr failure = std::current_exception())
            std::rethrow_exception(failure);
    } catch (const std::exception& failure) {
        if (is_lack_of_memory(failure))
            give_up(lack_of_memory);
    } catch (...) {
        default_terminate();
    }
    if (is_memory_exhausted())
        give_up(lack_of_memory);
    default_terminate();
}

/// GNU OpenMP calls exit when it cannot start a thread, and MKL when it cannot load its kernels.
void on_program_exit() {
    abandon_partial_outputs();
    if (std::this_thread::get_id() != main_thread && is_memory_exhausted()) {
        cause = lack_of_memory;
        end_program();
    }
}

/// TBB waits for itself for ever if memory runs out while it starts, so it starts while there is some.
void start_thread_pool() {
    if (!has_room_for(8 << 20))
        throw std::bad_alloc();
    on_this_thread([] {});
}

/// Leaves alone a signal that is ignored, as under nohup, or that a sanitizer handles.
void handle(int signal, void (*handler)(int)) {
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL)
        return;

    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
}

} // namespace

void handle_sudden_ends(const char* program_name) {
    program = program_name;
    main_thread = std::this_thread::get_id();
    sem_init(&cause_known, 0, 0);
    try {
        std::thread(clean_up_at_the_end).detach();
        start_thread_pool();
    } catch (const std::exception&) {
        cause = lack_of_memory;
        end_program();
    }

    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        handle(signal, announce);
    for (const int signal : {SIGABRT, SIGSEGV})
        handle(signal, on_crash);
    default_terminate = std::set_terminate(on_terminate);
    std::atexit(on_program_exit);
}

void halt_if_ending() {
    while (cause != no_cause)
        pause();
}

} // namespace heatprint
