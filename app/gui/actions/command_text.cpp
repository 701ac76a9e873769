#include "app/gui/actions/command_text.h"

#include "app/gui/figures/figure_files.h"
#include "engine/methods/learner.h"
#include "engine/storage/recipe_file.h"
#include "engine/support/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <format>

namespace heatprint {
namespace {

struct Words : std::vector<std::string> {
    using std::vector<std::string>::vector;

    /// Joined by an equals sign, a value may begin with a dash.
    void add(const std::string& option, const std::string& value) {
        if (value.starts_with('-'))
            push_back(option + "=" + value);
        else if (!value.empty())
            insert(end(), {option, value});
    }
    void add_if(bool wanted, const std::string& option, const std::string& value) {
        add(option, wanted ? value : "");
    }
};

std::string joined(const std::ranges::range auto& values, auto text) {
    std::string all;
    for (const auto& value : values)
        all += (all.empty() ? "" : ",") + text(value);
    return all;
}

std::string numbers(const std::ranges::range auto& values) {
    return joined(values, [](auto value) { return std::format("{}", value); });
}

void add_import(const ImportOptions& options, Words& words) {
    words.add_if(options.weights.has_value(), "--weights", options.weights.value_or(false) ? "on" : "off");
    words.add("--weight-column", options.weight_column);
    words.add_if(options.negative != NegativeWeights::refuse, "--negative", name_of(options.negative));
    words.add_if(options.thinning != Thinning::none, "--" + name_of(options.thinning),
                 number_text(options.thinning_limit));
    words.add("--format", options.format);
    words.add_if(options.header.has_value(), "--header", options.header.value_or(false) ? "yes" : "no");
    words.add("--graph-column", options.graph_column);
    for (const std::string& column : options.node_labels)
        words.add("--node-labels", column);
    words.add("--labels", options.label_table);
}

void add_target(const Column& target, const Collection& collection, Words& words) {
    words.add_if(target.name != collection.target, "--target", target.name);
    words.add_if(!target.name.empty() &&
                     choose_target(collection, target.name).is_categorical() != target.is_categorical(),
                 "--target-kind", target.is_categorical() ? "class" : "number");
}

void add_protocol(const Recipe& recipe, Words& words) {
    const ProtocolSpec& protocol = recipe.protocol;
    const TrainingSpec& training = recipe.training;
    words.add_if(protocol.kind != Protocol::cross_validation, "--protocol", name_of(protocol.kind));
    words.add_if(protocol.kind == Protocol::own_split, "--split", protocol.split);
    words.add_if(protocol.folds != ProtocolSpec().folds, "--folds", std::to_string(protocol.folds));
    words.add_if(protocol.repeats.has_value(), "--repeats", std::to_string(protocol.rounds()));
    words.add_if(protocol.kind == Protocol::nearest_neighbour &&
                     protocol.normalization != Normalization::none,
                 "--normalization", name_of(protocol.normalization));
    words.add("--group", protocol.group);
    words.add_if(training.epochs != TrainingSpec().epochs, "--epochs", std::to_string(training.epochs));
    words.add_if(training.batch.has_value(), "--batch", std::to_string(training.batch.value_or(0)));
    words.add_if(training.rate && learner_of(recipe).is_neural, "--rate",
                 number_text(training.rate.value_or(0)));
    if (training.class_weights)
        words.emplace_back("--class-weights");
}

} // namespace

QString shell_text(const std::vector<std::string>& words) {
    static const QRegularExpression plain("\\A[A-Za-z0-9_@%+=:,./-]+\\z");
    QStringList quoted;
    for (const std::string& word : words) {
        QString own = QString::fromStdString(word);
        quoted.append(plain.match(own).hasMatch() ? own : "'" + own.replace("'", R"('\'')") + "'");
    }
    return quoted.join(' ');
}

QString run_command(const Workspace& workspace) {
    const Training& training = workspace.training;
    const RunRequest& request = training.request(training.current());
    if (!training.is_about_document())
        throw Error(message("This run was trained on other data than is open now."));
    if (request.final_epochs)
        throw Error(message("For a final model, add --save to the command of the run that it came from."));
    Words words{"heatprint-cli", "train"};
    for (const QString& path : workspace.importer.paths())
        words.push_back(path.toStdString());
    add_import(workspace.importer.options(), words);
    add_target(*request.target, *request.collection, words);
    const Recipe& recipe = request.grid_base ? *request.grid_base : request.candidates.front();
    if (const std::string method = method_of(recipe); method.empty()) {
        words.add("--recipe", recipe_text(recipe, true));
    } else {
        words.add("--method", method);
        words.add_if(recipe.fingerprint.spectrum != Spectrum::automatic, "--spectrum",
                     name_of(recipe.fingerprint.spectrum));
        Recipe own = recipe;
        own.training.rate = request.grid.rates.empty() ? own.training.rate : std::nullopt;
        add_protocol(own, words);
    }
    words.add("--kernel", joined(request.grid.kernels, [](Kernel kernel) { return name_of(kernel); }));
    words.add("--bins", numbers(request.grid.bins));
    words.add("--width", numbers(request.grid.widths));
    words.add("--rate", numbers(request.grid.rates));
    words.add_if(request.seed != 0, "--seed", std::to_string(request.seed));
    words.add_if(request.device != Device::automatic, "--device", name_of(request.device));
    return shell_text(words);
}

QString figure_command(const Workspace& workspace, const QStringList& views, const ViewSettings& settings,
                       const FigureStyle& style, bool is_split) {
    Words words{"heatprint", "figure"};
    if (const CollectionPtr& query = workspace.mapping.similar().to.collection;
        query && query != workspace.document.collection() && views.join(' ').contains("pair"))
        throw Error(message("No command compares a graph from another file."));
    const bool is_saved = !workspace.project.path().isEmpty() && !workspace.project.is_modified();
    const bool shows_benchmark = views.contains("cost") || views.contains("memory");
    const QString folder = workspace.benchmarking.own_folder();
    if (shows_benchmark && !(is_saved && folder.isEmpty())) {
        if (folder.isEmpty() || views.count("cost") + views.count("memory") < views.size())
            throw Error(
                message("Save the project first: this figure depends on a run or on import options."));
        words.push_back(folder.toStdString());
    } else if (is_saved) {
        words.push_back(workspace.project.path().toStdString());
        words.add_if(workspace.training.current() >= 0, "--run",
                     std::to_string(workspace.training.saved_number(workspace.training.current())));
    } else {
        const bool shows_model = std::ranges::any_of(views, [&](const QString& view) {
            return needs_run(view) ||
                   ((view == "map" || view.startsWith("pair")) && workspace.prediction.model());
        });
        if (shows_model || workspace.importer.options() != ImportOptions())
            throw Error(
                message("Save the project first: this figure depends on a run or on import options."));
        for (const QString& path : workspace.importer.paths())
            words.push_back(path.toStdString());
        add_target(*workspace.document.cohort()->target, *workspace.document.collection(), words);
        const Recipe& recipe = workspace.document.recipe();
        const bool is_named = !method_of(recipe).empty() && recipe.protocol.set_aside &&
                              recipe.protocol.group.empty() &&
                              recipe.fingerprint.spectrum == Spectrum::automatic;
        is_named ? words.add_if(method_of(recipe) != default_method, "--method", method_of(recipe))
                 : words.add("--recipe", recipe_text(recipe, true));
    }
    const Selection& selection = workspace.selection;
    words.add("--view", views.join(',').toStdString());
    words.add("--graph", std::to_string(selection.current()));
    words.add_if(selection.graphs().size() > 1, "--graphs", numbers(selection.graphs()));
    words.add("--nodes", numbers(selection.nodes()));
    words.add("--cell",
              numbers(std::array{selection.cell().channel, selection.cell().point, selection.cell().bin}));
    for (const auto& [name, value] : settings)
        words.add("--set", std::format("{}={}", name, value));
    words.add("--width", number_text(style.width));
    words.add_if(style.height > 0, "--height", number_text(style.height));
    words.add("--font-size", number_text(style.font_size));
    words.add_if(style.dpi != FigureStyle().dpi, "--dpi", number_text(style.dpi));
    words.add_if(style.columns > 0, "--columns", std::to_string(style.columns));
    words.add_if(style.map.has_value(), "--colour-map", name_of(style.map.value_or(ColourMap::heat)));
    for (const auto& [is_on, flag] :
         {std::pair(style.is_clear, "--clear"), {!style.has_titles, "--no-titles"}, {is_split, "--split"}})
        if (is_on)
            words.emplace_back(flag);
    words.add("-o", "figure.pdf");
    return shell_text(words);
}

} // namespace heatprint
