#include "app/cli/option_lists.h"

#include "engine/evaluation/protocol.h"
#include "engine/features/fingerprint/fingerprint.h"
#include "engine/features/histogram/spec.h"
#include "engine/io/file_format.h"

#include <algorithm>
#include <format>

namespace heatprint::cli {
namespace {

std::vector<Option> adjustment_options(api::Adjustments& adjustments) {
    return {
        {"--spectrum", &adjustments.spectrum,
         "How heat and waves are computed (default auto: exact, but estimated in large components)",
         names_of<Spectrum>()},
        {"--eigenvalues", &adjustments.eigenvalues, "How many interpolate takes from each end (default 150)"},
        {"--set", &adjustments.settings,
         "NAME=VALUE, for any setting that the learner or fingerprint declares"}};
}

} // namespace

Option path_option(std::vector<std::string>& paths) {
    return {"PATH", &paths, "A file, folder or archive, several files, sample:NAME, or tu:NAME to download"};
}

Option output_option(std::string& path, const std::string& help) {
    return {"-o,--output", &path, help, {}, true};
}

std::vector<Option> options_of(api::ImportOptions& import) {
    std::vector<std::string> formats;
    std::ranges::transform(file_formats(), std::back_inserter(formats), &FileFormat::id);
    return {
        {"--target-kind", &import.target_kind, "Whether the target is a class or a number",
         names_of<TargetKind>()},
        {.name = "--role",
         .value = &import.roles,
         .help = "[graph:|node:|edge:]COLUMN=ROLE, where ROLE is id, target, group, split, category, number, "
                 "position, weight or unused; may be repeated",
         .keeps_commas = true},
        {"--weights", &import.weights, "Whether to use edge weights", {"on", "off"}},
        {"--weight-column", &import.weight_column, "The edge attribute that is the weight"},
        {"--negative", &import.negative, "What to do with negative weights", names_of<NegativeWeights>()},
        {"--threshold", &import.threshold, "Keep the edges of at least this weight"},
        {"--density", &import.density, "Keep the heaviest edges, up to this share of all pairs"},
        {"--top-k", &import.top_k, "Keep each node's k heaviest edges"},
        {"--node-labels", &import.node_labels, "Node attributes to combine into the label"},
        {"--labels", &import.labels, "A table of graph labels, joined by name or id"},
        {"--label-key", &import.label_key,
         "That table's column that names the graphs, or row to join by order"},
        {.name = "--missing",
         .value = &import.missing,
         .help = "A further text that stands for no value, such as n.d.; may be repeated",
         .keeps_commas = true},
        {"--na", &import.na, "Whether NA among text is a gap or text like the rest", names_of<NaMeaning>()},
        {"--letter-case", &import.letter_case, "Whether labels that differ only in letter case are one class",
         names_of<LetterCase>()},
        {"--format", &import.format, "The files' format, where it cannot be told", formats},
        {"--header", &import.header, "Whether a table's first row names its columns", {"yes", "no"}},
        {"--graph-column", &import.graph_column, "An edge table's column of graph ids, by name or number"}};
}

std::vector<Option> options_of(api::ProtocolOptions& protocol) {
    return {{"--protocol", &protocol.protocol, "How graphs are split (default cv)", names_of<Protocol>()},
            {"--folds", &protocol.folds, "For cross-validation (default 10)"},
            {"--repeats", &protocol.repeats, "Of the protocol (default 1; 5 for holdout, 100 for 1nn)"},
            {"--normalization", &protocol.normalization, "Of the traces that 1nn compares (default none)",
             names_of<Normalization>()},
            {"--group", &protocol.group,
             "A column whose equal values stay together, as look-alikes do; none for the papers' protocol"},
            {"--split", &protocol.split, "Your own split: a column, an OGB split folder or a JSON file"},
            {"--epochs", &protocol.epochs, "At most this many (default 200)"},
            {"--batch", &protocol.batch, "Graphs in a step (default 32, and 5 for P-GNN)"},
            {"--class-weights", &protocol.class_weights, "Weigh classes by the inverse of their size"}};
}

std::vector<Option> options_of(api::FingerprintOptions& fingerprint) {
    return std::vector<Option>{
               {"--fingerprint", &fingerprint.name, "Which fingerprint", fingerprint_names()},
               {"--times", &fingerprint.times, "Times for heat or wave, in place of the default 250"},
               {"--signals", &fingerprint.signals,
                "log-degree, clustering, eccentricity, edge-weight or node:COLUMN"}} +
           adjustment_options(fingerprint.adjustments);
}

std::vector<Option> options_of(api::MethodOptions& method, std::string_view by_default) {
    const std::string help = std::format("Auto; NetLSD, Wave, GeoScattering, FEATHER or Fused, alone or with "
                                         "-R, -G, -S, -G-L, -S-L, -G-I, -S-I, "
                                         "-G-IL or -S-IL; a fingerprint's name, for its pooled form; or to "
                                         "train, ShortestPath, WL, WL-OA, 1-GNN, "
                                         "GIN, 1-2-3-GNN, P-GNN, Majority or Structure-blind (default {})",
                                         by_default);
    return std::vector<Option>{
               {"--method", &method.name, help},
               {"--recipe", &method.recipe, "A recipe file, as the window saves it, or its JSON"},
               {"--scaling", &method.scaling, "How counts are scaled", names_of<Scaling>()}} +
           adjustment_options(method.adjustments);
}

std::vector<Option> options_of(api::SignatureOptions& signature, std::string& model) {
    return std::vector<Option>{{"--fingerprint", &signature.fingerprint,
                                "Compare by this fingerprint, pooled (default heat)", fingerprint_names()},
                               {"--normalization", &signature.normalization,
                                "The divisor of a heat or wave trace (default empty)",
                                names_of<Normalization>()},
                               {"--model", &model, "Compare by this model's hidden layer"}} +
           options_of(signature.method, "heat");
}

} // namespace heatprint::cli
