#include "app/cli/invocation.h"

#include "engine/io/writers.h"
#include "engine/methods/resources.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace heatprint::cli {
namespace {

constexpr int max_threads = 4096;

std::int64_t parse_bytes(const std::string& text) {
    constexpr std::string_view units = "kmgt";
    const std::string lower = lower_case(text);
    const std::size_t unit = std::min(lower.find_first_of(units), lower.size());
    const auto number = parse_number(trimmed(std::string_view(lower).substr(0, unit)));
    const std::string rest = lower.substr(std::min(unit + 1, lower.size()));
    if (!number || *number < 0 || (!rest.empty() && rest != "b" && rest != "ib"))
        throw UsageError(message("--memory takes a size such as 500M or 2G, not %1", in_quotes(text)));

    const double power = unit == lower.size() ? 0 : 1 + static_cast<double>(units.find(lower[unit]));
    return static_cast<std::int64_t>(std::min(1e18, *number * std::pow(1024, power)));
}

} // namespace

std::vector<Option> Invocation::options() {
    return {{"--seed", &seed_, "Fixes splits and training (default 0)"},
            {"--threads", &threads_, "How many threads to use (default: all)"},
            {"--device", &context_.device, "Where networks run", names_of<Device>()},
            {"--memory", &memory_,
             "For graphs, networks and caches together; caches get what is left (default 2G)"}};
}

std::vector<Option> Invocation::import_options() {
    const Option target{.name = "--target",
                        .value = &targets_,
                        .help = "The graph column to predict; train and benchmark take several",
                        .keeps_commas = true};
    return std::vector{target} + options_of(import_);
}

void Invocation::start() {
    if (threads_ && (*threads_ < 1 || *threads_ > max_threads))
        throw UsageError(message("--threads must be from 1 to %1", max_threads));
    if (threads_)
        thread_limit_ = limit_threads(*threads_);

    if (!memory_.empty())
        context_.memory = parse_bytes(memory_);
    context_.seed = seed_.value_or(0);
    context_.on_progress = [this](const std::string& stage, double fraction) {
        progress_.show(stage, fraction);
    };
    context_.on_note = [this](const std::string& text) { progress_.note(text); };
}

api::Graphs Invocation::open(const std::vector<std::string>& paths,
                             const std::optional<api::Model>& model) const {
    return model ? api::open_for(*model, paths, import_, context_) : api::open(paths, import_, context_);
}

std::optional<api::Model> Invocation::load_model(const std::string& path) const {
    if (path.empty())
        return std::nullopt;
    const api::Model model = api::load(path);
    return model.parts().size() > 1 ? model.only(targets_) : model;
}

std::string Invocation::target() const {
    if (targets_.size() > 1)
        throw UsageError(message("this command takes only one --target"));
    return targets_.empty() ? "" : targets_.front();
}

TargetKind Invocation::target_kind() const {
    return import_.target_kind.empty() ? TargetKind::automatic : named<TargetKind>(import_.target_kind);
}

Column Invocation::target_as_written(const Collection& collection) const {
    const std::string name = target();
    if (target_question(collection, name, target_kind()))
        return require_column(collection.graph_columns, name.empty() ? collection.target : name);
    return choose_target(collection, name, target_kind());
}

void check_output(const std::string& path, const std::vector<std::string>& extensions) {
    const std::string extension = lower_case(std::filesystem::path(path).extension().string());
    if (std::ranges::find(extensions, extension) == extensions.end())
        throw UsageError(message("the output's name must end in one of %1", listed(extensions)));
    check_writable(path);
}

void write_table(const api::Table& table, const std::string& path, Progress& progress) {
    progress.clear();
    if (path.empty())
        table.write(std::cout);
    else
        table.save(path);
}

} // namespace heatprint::cli
