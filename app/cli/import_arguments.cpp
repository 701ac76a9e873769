#include "app/cli/import_arguments.h"

#include "engine/io/file_format.h"

#include <algorithm>

namespace heatprint::cli {
namespace {

struct Flag {
    std::string name;
    std::string value;
};

/// Each answer to a question sets one option.
Flag flag_of(const ImportOptions& answer) {
    if (answer.weights)
        return {"--weights", *answer.weights ? "on" : "off"};
    if (answer.negative != NegativeWeights::refuse)
        return {"--negative", name_of(answer.negative)};
    if (answer.header)
        return {"--header", *answer.header ? "yes" : "no"};
    if (!answer.label_key.empty())
        return {"--label-key", answer.label_key};
    if (!answer.roles.empty())
        return {"--role", role_choice_text(answer.roles.front())};
    if (!answer.gaps.empty())
        return {"--missing", answer.gaps.front()};
    if (answer.na != NaMeaning::automatic)
        return {"--na", name_of(answer.na)};
    if (answer.letter_case != LetterCase::automatic)
        return {"--letter-case", name_of(answer.letter_case)};
    if (answer.whole_numbers != TargetKind::automatic)
        return {"--target-kind", name_of(answer.whole_numbers)};
    return {"--format", answer.format};
}

std::string shell_word(const std::string& text) {
    if (text.find_first_of(" \t\"'\\<>|&;()*?$`#!") == std::string::npos)
        return text;

    std::string quoted = "'";
    for (const char letter : text)
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return quoted + "'";
}

/// The parser splits lists at commas, but a column's name may hold some: a role ends with its "=ROLE".
std::vector<RoleChoice> parse_roles(const std::vector<std::string>& pieces) {
    std::vector<RoleChoice> choices;
    std::string text;
    for (const std::string& piece : pieces) {
        text += (text.empty() ? "" : ",") + piece;
        if (piece.find('=') != std::string::npos || &piece == &pieces.back()) {
            choices.push_back(as_usage([&] { return parse_role_choice(text); }));
            text.clear();
        }
    }
    return choices;
}

} // namespace

std::vector<Option> ImportArguments::options() {
    std::vector<std::string> formats;
    std::ranges::transform(file_formats(), std::back_inserter(formats), &FileFormat::id);
    return {
        {"--role", &roles_,
         "[graph:|node:|edge:]COLUMN=ROLE, where ROLE is id, target, group, split, category, number, "
         "position, "
         "weight or unused; may be repeated"},
        {"--weights", &weights_, "Whether to use edge weights", {"on", "off"}},
        {"--weight-column", &import_.weight_column, "The edge attribute that is the weight"},
        {"--negative", &negative_, "What to do with negative weights", names_of<NegativeWeights>()},
        {"--threshold", &threshold_, "Keep the edges of at least this weight"},
        {"--density", &density_, "Keep the heaviest edges, up to this share of all pairs"},
        {"--top-k", &top_k_, "Keep each node's k heaviest edges"},
        {"--node-labels", &import_.node_labels, "Node attributes to combine into the label"},
        {"--labels", &import_.label_table, "A table of graph labels, joined by name or id"},
        {"--label-key", &import_.label_key,
         "That table's column that names the graphs, or row to join by order"},
        {"--missing", &import_.gaps, "Further texts that stand for no value, such as n.d."},
        {"--na", &na_, "Whether NA among text is a gap or text like the rest", names_of<NaMeaning>()},
        {"--letter-case", &letter_case_, "Whether labels that differ only in letter case are one class",
         names_of<LetterCase>()},
        {"--format", &import_.format, "The files' format, where it cannot be told", formats},
        {"--header", &header_, "Whether a table's first row names its columns", {"yes", "no"}},
        {"--graph-column", &import_.graph_column, "An edge table's column of graph ids, by name or number"}};
}

ImportOptions ImportArguments::import(TargetKind target_kind) const {
    ImportOptions options = import_;
    const auto thin = [&](Thinning thinning, std::optional<double> limit) {
        if (!limit)
            return;
        if (options.thinning != Thinning::none)
            throw UsageError(message("give only one of --threshold, --density and --top-k"));
        options.thinning = thinning;
        options.thinning_limit = *limit;
    };
    thin(Thinning::threshold, threshold_);
    thin(Thinning::density, density_);
    thin(Thinning::top_k, top_k_);

    if (!weights_.empty())
        options.weights = weights_ == "on";
    if (!header_.empty())
        options.header = header_ == "yes";
    options.negative = named<NegativeWeights>(negative_);
    options.na = named<NaMeaning>(na_);
    options.letter_case = named<LetterCase>(letter_case_);
    options.whole_numbers = target_kind;
    options.roles = parse_roles(roles_);
    return options;
}

std::string flags_that_settle(const std::exception& failure) {
    const auto* question = dynamic_cast<const ChoiceNeeded*>(&failure);
    if (question == nullptr || question->answers.empty())
        return {};

    std::vector<Flag> flags;
    std::ranges::transform(question->answers, std::back_inserter(flags), flag_of);
    const bool is_one_option =
        std::ranges::count(flags, flags.front().name, &Flag::name) == std::ssize(flags);

    std::string text;
    for (const Flag& flag : flags) {
        const bool is_first = text.empty();
        if (!is_first)
            text += &flag == &flags.back() ? " or " : ", ";
        if (is_first || !is_one_option)
            text += flag.name + " ";
        text += shell_word(flag.value);
    }
    return " (" + text + ")";
}

} // namespace heatprint::cli
