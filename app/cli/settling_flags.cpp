#include "app/cli/settling_flags.h"

#include "engine/graph/import_options.h"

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

} // namespace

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
