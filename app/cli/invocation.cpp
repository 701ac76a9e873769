#include "app/cli/invocation.h"

#include "engine/evaluation/edits.h"
#include "engine/graph/target.h"
#include "engine/io/reader.h"
#include "engine/io/writers.h"
#include "engine/storage/recipe_file.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>

namespace heatprint::cli {
namespace {

std::int64_t parse_bytes(const std::string& text) {
    const std::string lower = lower_case(text);
    const std::size_t unit = std::min(lower.find_first_of("kmgt"), lower.size());
    const auto number = parse_number(trimmed(std::string_view(lower).substr(0, unit)));
    const std::string rest = lower.substr(std::min(unit + 1, lower.size()));
    if (!number || *number < 0 || (!rest.empty() && rest != "b" && rest != "ib"))
        throw UsageError(message("--memory takes a size such as 500M or 2G, not %1", in_quotes(text)));
    const double power =
        unit == lower.size() ? 0 : 1 + static_cast<double>(std::string_view("kmgt").find(lower[unit]));
    return static_cast<std::int64_t>(std::min(1e18, *number * std::pow(1024, power)));
}

} // namespace

std::vector<Option> Invocation::options() {
    return {{"--seed", &seed_, "Fixes splits and training (default 0)"},
            {"--threads", &threads_, "How many threads to use (default: all)"},
            {"--device", &device_, "Where networks run", names_of<Device>()},
            {"--memory", &memory_,
             "For graphs, networks and caches together; caches get what is left (default 2G)"}};
}

std::vector<Option> Invocation::import_options() {
    return std::vector<Option>{{"--target", &target_, "The graph column to predict"},
                               {"--target-kind", &target_kind_, "Whether the target is a class or a number",
                                names_of<TargetKind>()}} +
           import_arguments_.options();
}

void Invocation::start() {
    if (threads_ && (*threads_ < 1 || *threads_ > 4096))
        throw UsageError(message("--threads must be from 1 to 4096"));
    if (threads_)
        thread_limit_ = limit_threads(*threads_);
    if (!memory_.empty())
        budget_ = MemoryBudget(parse_bytes(memory_));
    import_ = import_arguments_.import(target_kind());
}

CollectionPtr Invocation::open(const std::vector<std::string>& paths, bool quietly) {
    auto collection = std::make_shared<const Collection>(open_together(paths, import_, progress_.task()));
    held_.push_back(budget_.charge(collection->bytes()));
    progress_.clear();
    if (!quietly)
        for (const Message& note : collection->notes)
            progress_.note(note);
    return collection;
}

Column Invocation::target(const Collection& collection) const {
    return choose_target(collection, target_, target_kind());
}

Option path_option(std::vector<std::string>& paths) {
    return {"PATH", &paths, "A file, folder or archive, several files, sample:NAME, or tu:NAME to download"};
}

Option output_option(std::string& path, const std::string& help) {
    return {"-o,--output", &path, help, {}, true};
}

void check_graph_number(const Collection& collection, int graph) {
    if (graph < 0 || graph >= collection.size())
        throw Error(collection.name, message("graph %1 is out of range: the collection has graphs 0 to %2",
                                             graph, collection.size() - 1));
}

std::string check_output(const std::string& path, const std::vector<std::string>& extensions) {
    std::string extension = lower_case(std::filesystem::path(path).extension().string());
    if (std::ranges::find(extensions, extension) == extensions.end())
        throw UsageError(message("the output's name must end in one of %1", listed(extensions)));
    check_writable(path);
    return extension;
}

std::vector<Option> SpectrumOptions::options() {
    return {{"--spectrum", &spectrum_,
             "How heat and waves are computed (default auto: exact, but estimated in large components)",
             names_of<Spectrum>()},
            {"--eigenvalues", &ends_, "How many interpolate takes from each end (default 150)"}};
}

void SpectrumOptions::apply(FingerprintSpec& spec) const {
    // Whatever has no spectrum to choose is exact anyway.
    if (!spectrum_.empty() && (spec.is_diffusion() || spectrum_ != "exact"))
        spec.spectrum = named<Spectrum>(spectrum_);
    spec.ends = ends_.value_or(spec.ends);
}

std::vector<Option> FingerprintOptions::options() {
    return std::vector<Option>{
               {"--fingerprint", &name_, "Which fingerprint", fingerprint_names(), true},
               {"--times", &times_, "Times for heat or wave, in place of the usual 250"},
               {"--signals", &signal_names_, "log-degree, clustering, eccentricity or node:COLUMN"}} +
           spectrum_.options();
}

FingerprintSpec FingerprintOptions::spec() const {
    FingerprintSpec spec = fingerprint_kind(name_).defaults;
    if (!times_.empty() && !spec.is_diffusion())
        throw UsageError(message("--times is for heat and wave only"));
    spec.times = times_;
    if (!signal_names_.empty())
        spec.signal_names = signal_names_;
    spectrum_.apply(spec);
    as_usage([&] { validate(spec); });
    return spec;
}

std::vector<Option> RecipeOptions::options() {
    return std::vector<Option>{{"--method", &method_,
                                "Auto; NetLSD, Wave, GeoScattering, FEATHER or Fused, alone or with -R, -G, "
                                "-S, -G-L, -S-L, -G-I, -S-I, -G-IL or -S-IL; a fingerprint's name, for its "
                                "pooled form; or to train, ShortestPath, WL, WL-OA, 1-GNN, GIN, 1-2-3-GNN, "
                                "P-GNN, Majority or Structure-blind (default " +
                                    usual_ + ")"},
                               {"--recipe", &file_, "A recipe file, as the window saves it, or its JSON"},
                               {"--scaling", &scaling_, "How counts are scaled", names_of<Scaling>()}} +
           spectrum_.options();
}

Recipe RecipeOptions::recipe(const std::string& instead) const {
    if (!method_.empty() && is_from_file())
        throw UsageError(message("give --method or --recipe, not both"));
    Recipe recipe = is_from_file() ? recipe_from(file_) : as_usage([&] {
        return named_recipe(!method_.empty() ? method_ : instead.empty() ? usual_ : instead);
    });
    spectrum_.apply(recipe.fingerprint);
    as_usage([&] { validate(recipe); });
    if (!scaling_.empty())
        edit_bins(recipe, {}, [&](ChannelSpec& spec) { spec.scaling = named<Scaling>(scaling_); });
    return recipe;
}

} // namespace heatprint::cli
