#include "app/cli/invocation.h"

#include "engine/evaluation/edits.h"
#include "engine/graph/target.h"
#include "engine/io/file_format.h"
#include "engine/io/reader.h"
#include "engine/io/writers.h"
#include "engine/storage/recipe_file.h"
#include "engine/support/text.h"

#include <algorithm>
#include <array>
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
    std::vector<std::string> formats;
    std::ranges::transform(file_formats(), std::back_inserter(formats), &FileFormat::id);
    return {
        {"--target", &target_, "The graph column to predict"},
        {"--target-kind", &target_kind_, "Whether the target is a class or a number", names_of<TargetKind>()},
        {"--weights", &weights_, "Whether to use edge weights", {"on", "off"}},
        {"--weight-column", &import_.weight_column, "The edge attribute that is the weight"},
        {"--negative", &negative_, "What to do with negative weights", names_of<NegativeWeights>()},
        {"--threshold", &threshold_, "Keep the edges of at least this weight"},
        {"--density", &density_, "Keep the heaviest edges, up to this share of all pairs"},
        {"--top-k", &top_k_, "Keep each node's k heaviest edges"},
        {"--node-labels", &import_.node_labels, "Node attributes to combine into the label"},
        {"--labels", &import_.label_table, "A table of graph labels, joined by name or id"},
        {"--format", &import_.format, "The files' format, where it cannot be told", formats},
        {"--header", &header_, "Whether a table's first row names its columns", {"yes", "no"}},
        {"--graph-column", &import_.graph_column, "An edge table's column of graph ids, by name or number"}};
}

void Invocation::start() {
    if (threads_ && (*threads_ < 1 || *threads_ > 4096))
        throw UsageError(message("--threads must be from 1 to 4096"));
    if (threads_)
        thread_limit_ = limit_threads(*threads_);
    if (!memory_.empty())
        budget_ = MemoryBudget(parse_bytes(memory_));
    if (std::ranges::count(std::array{threshold_.has_value(), density_.has_value(), top_k_.has_value()},
                           true) > 1)
        throw UsageError(message("give only one of --threshold, --density and --top-k"));
    import_.thinning = threshold_ ? Thinning::threshold
                       : density_ ? Thinning::density
                       : top_k_   ? Thinning::top_k
                                  : Thinning::none;
    import_.thinning_limit = threshold_.value_or(density_.value_or(top_k_.value_or(0)));
    import_.negative = named<NegativeWeights>(negative_);
    import_.header = header_.empty() ? std::nullopt : std::optional(header_ == "yes");
    import_.weights = weights_.empty() ? std::nullopt : std::optional(weights_ == "on");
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
