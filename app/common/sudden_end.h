#pragma once

namespace heatprint {

/// Call it first in main. Ctrl+C, SIGTERM and SIGHUP then remove partial outputs before they end the
/// program, whatever it is doing. A lack of memory that no code can catch, in a library or one of its
/// threads, ends it with a message after the program's name, and status 1.
void handle_sudden_ends(const char* program_name);

/// Does not return if a signal is about to end the program.
void halt_if_ending();

} // namespace heatprint
