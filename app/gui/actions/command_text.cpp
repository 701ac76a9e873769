#include "app/gui/actions/command_text.h"

#include "app/gui/figures/figure_files.h"
#include "engine/methods/learner_kind.h"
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
    words.add("--label-key", options.label_key);
    for (const RoleChoice& choice : options.roles)
        words.add("--role", role_choice_text(choice));
    for (const std::string& gap : options.gaps)
        words.add("--missing", gap);
    words.add_if(options.na != NaMeaning::automatic, "--na", name_of(options.na));
    words.add_if(options.letter_case != LetterCase::automatic, "--letter-case", name_of(options.letter_case));
}

TargetKind kind_of(const Column& target) {
    return target.is_categorical() ? TargetKind::classes : TargetKind::number;
}

void add_target(const Column& target, const Collection& collection, Words& words) {
    if (target.name.empty())
        return;

    const bool has_several = collection.schema.names(Level::graph, Role::target).size() > 1;
    words.add_if(target.name != collection.target || has_several, "--target", target.name);

    const bool is_default_kind = collection.schema.import.whole_numbers == TargetKind::automatic &&
                                 !target_question(collection, target.name) &&
                                 kind_of(choose_target(collection, target.name)) == kind_of(target);
    words.add_if(!is_default_kind, "--target-kind", name_of(kind_of(target)));
}

void add_protocol(const ProtocolSpec& protocol, Words& words) {
    words.add_if(protocol.kind != Protocol::cross_validation, "--protocol", name_of(protocol.kind));
    words.add_if(protocol.kind == Protocol::own_split, "--split", protocol.split);
    words.add_if(protocol.folds != ProtocolSpec().folds, "--folds", std::to_string(protocol.folds));
    words.add_if(protocol.repeats.has_value(), "--repeats", std::to_string(protocol.rounds()));
    words.add("--group", protocol.group);
}

std::string value_text(const Parameter& parameter, double value) {
    if (parameter.type == Parameter::Type::flag)
        return value != 0 ? "true" : "false";
    if (parameter.type == Parameter::Type::choice)
        return parameter.choices[qRound(value)];
    return parameter.type == Parameter::Type::whole ? std::to_string(qRound64(value)) : number_text(value);
}

void add_settings(const Learner& learner, const SearchGrid& grid, Words& words) {
    for (const auto& [name, value] : learner.changes()) {
        const std::string text = value_text(*find_parameter(learner.parameters(), name), value);
        if (name == rate_setting)
            words.add_if(grid.rates.empty(), "--rate", text);
        else if (name == epochs_setting || name == batch_setting)
            words.add("--" + name, text);
        else if (name == class_weights_setting)
            words.emplace_back("--class-weights");
        else
            words.add("--set", std::format("{}={}", name, text));
    }
}

/// Whether its name alone gives the same histograms, and hides the same fifth, for this target.
bool is_plain_method(const Recipe& recipe, const Column& target) {
    const TuningHistory& tuning = recipe.tuning;
    const bool has_default_fifth =
        tuning.sets_aside && recipe.protocol.group.empty() &&
        recipe.protocol.kind != Protocol::random_splits &&
        (tuning.strata.empty() || (tuning.strata == target.name && tuning.strata_kind == kind_of(target)));
    return !method_of(recipe).empty() && has_default_fifth &&
           recipe.fingerprint.spectrum == Spectrum::automatic;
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
    if (request.is_final)
        throw Error(message("For a final model, add --save to the command of the run that it came from."));
    Words words{"heatprint-cli", "train"};
    for (const QString& path : workspace.importer.paths())
        words.push_back(path.toStdString());
    add_import(workspace.importer.options(), words);
    add_target(*request.target, *request.collection, words);
    const Recipe& recipe = request.recipe;
    if (const std::string method = method_of(recipe); method.empty()) {
        words.add("--recipe", recipe_text(recipe, true));
    } else {
        words.add("--method", method);
        words.add_if(recipe.reads_fingerprint() && recipe.fingerprint.spectrum != Spectrum::automatic,
                     "--spectrum", name_of(recipe.fingerprint.spectrum));
        words.add_if(recipe.is_nearest() && recipe.protocol.kind != Protocol::random_splits, "--learner",
                     std::string(nearest_learner));
        add_protocol(recipe.protocol, words);
        add_settings(recipe.learner, request.grid, words);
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
        const Column& target = *workspace.document.cohort()->target;
        add_target(target, *workspace.document.collection(), words);
        if (const Recipe& recipe = workspace.document.recipe(); is_plain_method(recipe, target))
            words.add_if(method_of(recipe) != default_method, "--method", method_of(recipe));
        else
            words.add("--recipe", recipe_text(recipe, true));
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
