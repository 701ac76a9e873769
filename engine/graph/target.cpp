#include "engine/graph/target.h"

#include "engine/graph/column_names.h"
#include "engine/graph/letter_case.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace heatprint {
namespace {

/// A run of at most so many whole numbers, from −1, 0 or 1, is taken for codes of classes.
constexpr std::size_t max_plain_codes = 6;
/// Likewise, in a column called "label".
constexpr std::size_t max_label_codes = 10;

/// Whether the file leaves it open if the column's numbers are codes or amounts.
bool holds_bare_numbers(const Column& column) {
    return column.is_kind_guessed && column.is_categorical() && parse_number(column.categories.back());
}

/// TargetKind::automatic if it is a real question.
TargetKind kind_of_bare_numbers(const Column& column) {
    const std::size_t count = column.categories.size();
    if (count <= 2 || is_class_name(column.name))
        return TargetKind::classes;

    const double low = parse_number(column.categories.front()).value_or(0);
    const double high = parse_number(column.categories.back()).value_or(0);
    const bool is_run = std::abs(low) <= 1 && high - low + 1 == static_cast<double>(count);
    const bool is_label = plain_name(column.name).ends_with("label");
    if (is_run && count <= (is_label ? max_label_codes : max_plain_codes))
        return TargetKind::classes;

    const bool seldom_repeats = count > max_plain_codes && 2 * count > labelled_rows(column).size();
    return seldom_repeats ? TargetKind::number : TargetKind::automatic;
}

/// TargetKind::automatic if it is a real question.
TargetKind kind_of(const Column& column, TargetKind asked, const ImportOptions& options) {
    if (asked != TargetKind::automatic)
        return asked;
    if (!column.is_categorical())
        return TargetKind::number;
    if (!column.slip && !holds_bare_numbers(column))
        return TargetKind::classes;
    if (options.whole_numbers != TargetKind::automatic || column.slip)
        return options.whole_numbers;
    return kind_of_bare_numbers(column);
}

/// Text that is most likely numbers with units or bounds, such as "12%" or ">1": most of its many values hold
/// digits, and they seldom repeat or some are plain fractions.
bool looks_like_amounts(const Column& column) {
    const auto has_digit = [](const std::string& text) {
        return text.find_first_of("0123456789") != std::string::npos;
    };
    const auto is_fraction = [](const std::string& text) {
        return parse_number(text) && !parse_integer(text);
    };
    const auto& texts = column.categories;
    if (!column.is_kind_guessed || holds_bare_numbers(column) || texts.size() <= max_plain_codes ||
        2 * std::ranges::count_if(texts, has_digit) <= std::ssize(texts))
        return false;
    return 2 * texts.size() > labelled_rows(column).size() || std::ranges::any_of(texts, is_fraction);
}

ChoiceNeeded amounts_question(const Column& column, const Collection& collection) {
    const Message cause =
        message("column %1 holds %2 different texts such as %3, which look like amounts; write "
                "plain numbers, or say that they are classes",
                in_quotes(column.name), column.categories.size(), in_quotes(column.categories.back()));
    return ChoiceNeeded(Error(collection.source_of_labels(), cause),
                        {{.whole_numbers = TargetKind::classes}});
}

ChoiceNeeded slip_question(const Column& column, const std::string& text, TargetKind kind) {
    const Message slip = slip_error(column).cause();
    if (kind != TargetKind::automatic)
        return ChoiceNeeded(Error(message("%1; mend it, or take it as a gap", slip)), {{.gaps = {text}}});
    return ChoiceNeeded(Error(message("%1; mend it, take it as a gap, or take every value as a class", slip)),
                        {{.gaps = {text}}, {.whole_numbers = TargetKind::classes}});
}

std::optional<ChoiceNeeded> spelling_question(const Column& column, const Collection& collection) {
    const ImportOptions& options = collection.schema.import;
    const std::string& file = collection.source_of_labels();

    const auto na = std::ranges::find_if(column.categories, is_na);
    if (options.na == NaMeaning::automatic && column.is_kind_guessed && na != column.categories.end())
        return ChoiceNeeded(Error(file, message("in column %1, %2 could be a class like the others, or stand "
                                                "for no value; say which",
                                                in_quotes(column.name), in_quotes(*na))),
                            {{.na = NaMeaning::text}, {.na = NaMeaning::gap}});

    auto spellings = unclear_spellings(column);
    if (options.letter_case != LetterCase::automatic || spellings.empty())
        return std::nullopt;
    std::ranges::transform(spellings, spellings.begin(), in_quotes);
    return ChoiceNeeded(
        Error(file, message("in column %1, the spellings %2 could be one class or several; say which",
                            in_quotes(column.name), listed(spellings))),
        {{.letter_case = LetterCase::merge}, {.letter_case = LetterCase::keep}});
}

/// Null if there is no name and no default.
const Column* target_column(const Collection& collection, const std::string& name) {
    if (name.empty() && collection.target.empty())
        return nullptr;
    return &require_column(collection.graph_columns, name.empty() ? collection.target : name);
}

} // namespace

std::optional<ChoiceNeeded> target_question(const Collection& collection, const std::string& name,
                                            TargetKind kind) {
    const Column* column = target_column(collection, name);
    if (column == nullptr)
        return std::nullopt;

    const ImportOptions& options = collection.schema.import;
    const bool is_kind_open = kind == TargetKind::automatic && options.whole_numbers == TargetKind::automatic;
    kind = kind_of(*column, kind, options);
    const bool knows_texts = column->is_categorical() || !column->written.empty();
    if (column->slip && (kind != TargetKind::classes || !knows_texts))
        return slip_question(*column, column->slip->text, kind);
    if (is_kind_open && kind == TargetKind::classes && looks_like_amounts(*column))
        return amounts_question(*column, collection);
    if (kind == TargetKind::classes)
        return spelling_question(*column, collection);
    if (kind == TargetKind::number)
        return std::nullopt;

    return ChoiceNeeded(Error(collection.source_of_labels(),
                              message("column %1 holds %2 different whole numbers from %3 to %4, which could "
                                      "be classes or amounts; say which",
                                      in_quotes(column->name), column->categories.size(),
                                      column->categories.front(), column->categories.back())),
                        {{.whole_numbers = TargetKind::classes}, {.whole_numbers = TargetKind::number}});
}

Column choose_target(const Collection& collection, const std::string& name, TargetKind kind) {
    const Column* column = target_column(collection, name);
    if (column == nullptr)
        return {.values = std::vector(collection.size(), missing)};
    if (const auto question = target_question(collection, name, kind))
        throw ChoiceNeeded(*question);

    const bool has_classes = kind_of(*column, kind, collection.schema.import) == TargetKind::classes;
    if (!has_classes || !column->slip)
        column->require_sound();
    return has_classes ? as_categories(*column) : as_numbers(*column);
}

std::vector<Column> choose_targets(const Collection& collection, const std::vector<std::string>& names,
                                   TargetKind kind, bool all) {
    std::vector<std::string> wanted = names;
    if (all)
        std::ranges::copy(target_candidates(collection), std::back_inserter(wanted));
    if (wanted.empty())
        wanted = collection.schema.names(Level::graph, Role::target);
    if (wanted.empty())
        return {choose_target(collection, {}, kind)};

    std::vector<Column> targets;
    for (const std::string& name : wanted) {
        Column target = choose_target(collection, name, kind);
        if (std::ranges::find(targets, target.name, &Column::name) == targets.end())
            targets.push_back(std::move(target));
    }
    return targets;
}

std::vector<std::string> target_candidates(const Collection& collection) {
    std::vector<std::string> names;
    for (const ColumnRole& column : collection.schema.columns)
        if (column.can_be_target)
            names.push_back(column.name);
    return names;
}

Column target_groups(const Column& target, int groups) {
    if (target.is_categorical())
        return target;
    std::vector<double> sorted;
    for (const int row : labelled_rows(target))
        sorted.push_back(target.values[row]);
    std::ranges::sort(sorted);

    // Equal values stay together, so heavy ties give fewer groups.
    Column result{.name = target.name, .values = target.values};
    std::vector<double> tops;
    auto first = sorted.begin();
    for (int group = 1; group <= groups && first != sorted.end(); ++group) {
        const double top = sorted[(sorted.size() * group - 1) / groups];
        if (top < *first)
            continue;
        tops.push_back(top);
        result.categories.push_back(*first == top ? std::format("{:.3g}", top)
                                                  : std::format("{:.3g} … {:.3g}", *first, top));
        first = std::ranges::upper_bound(sorted, top);
    }
    for (double& value : result.values)
        if (!std::isnan(value))
            value = static_cast<double>(std::ranges::lower_bound(tops, value) - tops.begin());
    return result;
}

std::vector<int> labelled_rows(const Column& column) {
    auto rows = indices(std::ssize(column.values));
    std::erase_if(rows, [&](int row) { return std::isnan(column.values[row]); });
    return rows;
}

} // namespace heatprint
