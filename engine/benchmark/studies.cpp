#include "engine/benchmark/studies.h"

#include "engine/evaluation/edits.h"
#include "engine/graph/random_graphs.h"
#include "engine/io/reader.h"

#include <algorithm>
#include <format>

namespace heatprint {
namespace {

template <class T>
std::vector<T> given_or(const std::vector<T>& given, const std::vector<T>& usual) {
    return given.empty() ? usual : given;
}

Plan table_one(const StudyOptions& options, const Task& task) {
    std::vector<std::string> names{"ShortestPath", "WL", "WL-OA", "1-GNN", "GIN", "1-2-3-GNN"};
    for (const std::string fingerprint : {"NetLSD", "GeoScattering", "FEATHER"})
        for (const char* suffix : {"", "-R", "-G", "-S", "-G-L", "-S-L", "-G-IL", "-S-IL"})
            names.push_back(fingerprint + suffix);
    names.emplace_back(auto_method);
    Plan plan{.methods = named_methods(given_or(options.methods, names))};
    for (const std::string& path :
         given_or(options.paths,
                  {"tu:MUTAG", "tu:NCI1", "tu:PROTEINS", "tu:IMDB-BINARY", "tu:IMDB-MULTI",
                   "tu:deezer_ego_nets", "tu:github_stargazers", "tu:twitch_egos", "tu:reddit_threads"})) {
        // The paper's four large collections, from 9,629 graphs up, have a protocol of their own.
        const bool is_large = open_collection(path, {}, task).size() > 9000;
        plan.sources.push_back(
            {.paths = {path},
             .protocol = {.kind = is_large ? Protocol::holdout : Protocol::cross_validation},
             .metric = is_large ? "auc" : "accuracy"});
    }
    return plan;
}

Plan regular_graphs(const StudyOptions& options, const Task& task) {
    Plan plan{.methods = named_methods(given_or(options.methods, {"Majority", "1-GNN", "GIN", "1-2-3-GNN",
                                                                  "P-GNN", "GeoScattering-G", "Auto"}))};
    for (const int cliques : {3, 4})
        for (const auto& [nodes, degree] : {std::pair(8, 4),
                                            {10, 4},
                                            {12, 4},
                                            {12, 5},
                                            {14, 4},
                                            {14, 6},
                                            {16, 4},
                                            {16, 6},
                                            {18, 5},
                                            {18, 8}})
            if (options.sizes.empty() || std::ranges::find(options.sizes, nodes) != options.sizes.end())
                plan.sources.push_back({.paths = {generator_path({.models = {GraphModel::regular},
                                                                  .graphs = options.graphs.value_or(500),
                                                                  .nodes = nodes,
                                                                  .degree = static_cast<double>(degree),
                                                                  .cliques = cliques,
                                                                  .standardised = true})},
                                        .protocol = {.folds = 5},
                                        .column = std::format("{}-cliques", cliques)});
    for (const Source& source : plan.sources)
        if (range_of(choose_target(open_collection(source.paths[0], {}, task)).values).length() == 0)
            throw Error(source.paths[0],
                        message("all graphs have the same number of cliques; ask for more graphs"));
    if (plan.sources.empty())
        throw Error(message("the study's regular graphs have 8, 10, 12, 14, 16 or 18 nodes"));
    return plan;
}

Source sized(const GeneratorSpec& spec, const ProtocolSpec& protocol) {
    return {.paths = {generator_path(spec)},
            .protocol = protocol,
            .column = std::format("n = {}", spec.nodes),
            .size = static_cast<double>(spec.nodes)};
}

Plan cost(const StudyOptions& options, const Task& /*task*/) {
    Plan plan{.methods = named_methods(given_or(
                  options.methods, {"1-GNN", "GIN", "1-2-3-GNN", "P-GNN", "GeoScattering-G", "FEATHER-G"})),
              .plotted = Measure::epoch_time};
    // Epochs all cost the same, so a few tell what 500 would.
    for (Contender& method : plan.methods)
        if (method.recipe.learner.has(epochs_setting))
            method.recipe.learner.set(epochs_setting, 3);
    for (const int nodes : given_or(options.sizes, {16, 32, 64, 128, 256}))
        plan.sources.push_back(sized({.models = {GraphModel::erdos_renyi},
                                      .graphs = options.graphs.value_or(1000),
                                      .nodes = nodes,
                                      .degree = (nodes - 1) / 5.0,
                                      .standardised = true},
                                     {.kind = Protocol::holdout, .repeats = 1}));
    return plan;
}

Plan communities(const StudyOptions& options, const Task& /*task*/) {
    Plan plan{.methods = named_methods(given_or(options.methods, {"NetLSD", "Wave", "FGSD", "NetSimile"})),
              .plotted = Measure::score};
    for (Contender& method : plan.methods) {
        Recipe& recipe = method.recipe;
        set_protocol(recipe, {.kind = Protocol::random_splits});
        const Normalization divisor =
            recipe.fingerprint.name == "heat" ? Normalization::empty : Normalization::complete;
        if (recipe.is_pooled() && recipe.fingerprint.is_diffusion())
            recipe.learner.set(normalization_setting, static_cast<double>(divisor));
    }
    for (const int nodes : given_or(options.sizes, {64, 128, 256, 512, 1024}))
        plan.sources.push_back(sized({.models = {GraphModel::erdos_renyi, GraphModel::block},
                                      .graphs = options.graphs.value_or(1000),
                                      .nodes = nodes,
                                      .poisson = true,
                                      .degree = 10,
                                      .blocks = 10,
                                      .mixing = options.mixing.value_or(0.6)},
                                     {.kind = Protocol::random_splits}));
    return plan;
}

} // namespace

std::vector<Study> studies() {
    return {{"table1", message("The histogram paper's Table 1"),
             message("31 methods on nine collections, which it downloads. That is days of work for one CPU."),
             table_one},
            {"regular", message("Cliques in regular graphs"),
             message("Table 2: which methods can count what message passing cannot see. Hours on a CPU."),
             regular_graphs},
            {"cost", message("Time and memory by graph size"),
             message("Three epochs on random graphs of 16 to 256 nodes. Hours on a CPU."), cost},
            {"communities", message("Graphs with communities"),
             message("NetLSD's study: block models against chance, by the nearest neighbour. Minutes."),
             communities}};
}

Plan plan_study(const std::string& name, const StudyOptions& options, const Task& task) {
    const auto all = studies();
    const Study& study = all.at(std::ranges::find(all, name, &Study::name) - all.begin());
    Plan plan = study.plan(options, task);
    plan.title = study.title.str();
    // The papers keep no graphs together.
    for (Source& source : plan.sources)
        source.protocol.group = no_group;
    return plan;
}

std::vector<std::string> default_comparison() {
    return {"Majority", "Structure-blind", "WL-OA", "GIN", "FEATHER-G", "Auto"};
}

Contender tuned_method(const std::string& name, Recipe recipe) {
    recipe.tuning.is_seen = method_of(recipe).empty();
    return {name, std::move(recipe)};
}

std::vector<Contender> named_methods(const std::vector<std::string>& names) {
    std::vector<Contender> methods;
    for (const std::string& name : names) {
        const Recipe recipe = named_recipe(name);
        if (std::ranges::find(methods, method_of(recipe), &Contender::name) == methods.end())
            methods.push_back({method_of(recipe), recipe});
    }
    return methods;
}

} // namespace heatprint
