#include "app/cli/file_options.h"

#include "engine/io/safe_output.h"

#include <algorithm>
#include <array>
#include <span>

namespace heatprint::cli {
namespace {

constexpr std::array input_options{"PATH",      "MODEL",   "--labels", "--split", "--recipe",
                                   "--recipes", "--model", "--query",  "--to"};
constexpr std::array output_options{"-o,--output", "--save", "--errors", "--predictions"};

std::vector<std::string> paths_of(const std::vector<Option>& options, std::span<const char* const> names) {
    std::vector<std::string> paths;
    for (const Option& option : options) {
        if (std::ranges::find(names, option.name) == names.end() || !option.choices.empty())
            continue;

        if (const auto* one = std::get_if<std::string*>(&option.value))
            paths.push_back(**one);
        if (const auto* several = std::get_if<std::vector<std::string>*>(&option.value))
            paths.insert(paths.end(), (*several)->begin(), (*several)->end());
    }
    std::erase(paths, "");
    return paths;
}

} // namespace

void prepare_files(const std::vector<Option>& options) {
    const auto outputs = paths_of(options, output_options);
    as_usage([&] { require_distinct_outputs(outputs); });
    prepare_outputs(outputs, paths_of(options, input_options));
}

} // namespace heatprint::cli
