#include "app/cli/file_options.h"
#include "app/cli/invocation.h"
#include "app/cli/settling_flags.h"
#include "app/common/sudden_end.h"

#include <CLI/CLI.hpp>

#include <array>
#include <iostream>

namespace heatprint::cli {
namespace {

constexpr int failure_status = 1;
constexpr int usage_status = 2;

void add_option(CLI::App& parser, const Option& option, const std::string& group) {
    CLI::Option* added = std::visit(
        [&]<class T>(T* value) {
            if constexpr (std::is_same_v<T, bool>)
                return parser.add_flag(option.name, *value, option.help);
            else
                return parser.add_option(option.name, *value, option.help);
        },
        option.value);

    const bool is_argument = !option.name.starts_with('-');
    const bool is_list = added->get_expected_max() > 1;
    if (is_list && !is_argument)
        added->allow_extra_args(false);
    if (is_list && !is_argument && !option.keeps_commas)
        added->delimiter(',');
    added->group(group)->required(option.required || (is_argument && !option.may_be_absent));
    if (!option.choices.empty())
        added->check(CLI::IsMember(option.choices));
}

bool is_usage_error(const std::exception& failure) {
    return dynamic_cast<const UsageError*>(&failure) != nullptr ||
           dynamic_cast<const api::InvalidOption*>(&failure) != nullptr;
}

int run(int argc, char** argv) {
    CLI::App parser("Heatprint: fingerprints, fuzzy histograms and models for collections of graphs.",
                    "heatprint-cli");
    parser.set_version_flag("--version", HEATPRINT_VERSION);
    parser.require_subcommand(1);
    Invocation invocation;
    for (const Option& option : invocation.options() + invocation.import_options())
        add_option(parser, option, "");
    const std::array commands{info_command(),      embed_command(),      nodes_command(),
                              histogram_command(), neighbours_command(), clusters_command(),
                              distances_command(), train_command(),      predict_command(),
                              benchmark_command(), study_command(),      kernel_command(),
                              generate_command(),  convert_command()};
    for (const auto& command : commands) {
        CLI::App& own = *parser.add_subcommand(command->name(), command->help());
        for (const Option& option : command->options())
            add_option(own, option, "OPTIONS");
        for (const Option& option : invocation.options())
            add_option(own, option, "SHARED OPTIONS");
        for (const Option& option : invocation.import_options())
            add_option(own, option, "IMPORT OPTIONS");
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : usage_status;
    }
    invocation.start();
    for (const auto& command : commands) {
        if (parser.got_subcommand(command->name())) {
            prepare_files(command->options() + invocation.import_options());
            command->run(invocation);
        }
    }
    if (!std::cout.flush())
        throw Error(message("the result could not be written to standard output"));
    return 0;
}

} // namespace
} // namespace heatprint::cli

int main(int argc, char** argv) {
    using namespace heatprint::cli;
    heatprint::handle_sudden_ends("heatprint-cli");
    try {
        return run(argc, argv);
    } catch (const std::exception& failure) {
        std::cerr << "heatprint-cli: " << heatprint::describe(failure).str() << flags_that_settle(failure)
                  << '\n';
        return is_usage_error(failure) ? usage_status : failure_status;
    }
}
