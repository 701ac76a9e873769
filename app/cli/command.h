#pragma once

#include "engine/support/names.h"

#include <functional>
#include <memory>
#include <optional>
#include <variant>

namespace heatprint::cli {

/// A mistake in how the program was called, as opposed to a failure of the job.
struct UsageError : Error {
    using Error::Error;
};

/// Runs `check`, whose failure is the caller's mistake.
auto as_usage(auto check) {
    try {
        return check();
    } catch (const Error& error) {
        throw UsageError(error.cause());
    }
}

/// One option or, if its name has no dash, one required argument. Only main.cpp sees the parser.
struct Option {
    std::string name;
    std::variant<bool*, std::string*, std::optional<int>*, std::optional<double>*, std::vector<int>*,
                 std::vector<double>*, std::vector<std::string>*>
        value;
    std::string help;
    std::vector<std::string> choices;
    bool required = false;
    bool may_be_absent = false; ///< For an argument.
    bool keeps_commas =
        false; ///< For a list whose items may hold commas, and which is given by repeating the option.
};

class Invocation;

/// To add a command, derive from this in a file of its own and list it in main.cpp.
class Command {
public:
    virtual ~Command() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual std::string help() const = 0;
    virtual std::vector<Option> options() = 0;
    virtual void run(Invocation& invocation) = 0;
};

std::unique_ptr<Command> info_command();
std::unique_ptr<Command> embed_command();
std::unique_ptr<Command> nodes_command();
std::unique_ptr<Command> histogram_command();
std::unique_ptr<Command> neighbours_command();
std::unique_ptr<Command> clusters_command();
std::unique_ptr<Command> distances_command();
std::unique_ptr<Command> train_command();
std::unique_ptr<Command> predict_command();
std::unique_ptr<Command> convert_command();
std::unique_ptr<Command> kernel_command();
std::unique_ptr<Command> benchmark_command();
std::unique_ptr<Command> study_command();
std::unique_ptr<Command> generate_command();

} // namespace heatprint::cli
