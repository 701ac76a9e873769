#pragma once

#include "engine/support/names.h"

#include <array>
#include <optional>

namespace heatprint {

enum class NegativeWeights : std::uint8_t { refuse, drop, absolute };
template <>
inline constexpr std::array spellings<NegativeWeights>{"refuse", "drop", "absolute"};

/// Which of a dense weighted graph's edges to keep. Edges that tie at the limit all stay.
enum class Thinning : std::uint8_t { none, threshold, density, top_k };
template <>
inline constexpr std::array spellings<Thinning>{"none", "threshold", "density", "top-k"};

/// What a column has a value for.
enum class Level : std::uint8_t { graph, node, edge };
template <>
inline constexpr std::array spellings<Level>{"graph", "node", "edge"};

/// `category` and `number` are the inputs.
enum class Role : std::uint8_t { id, target, category, number, weight, position, time, group, split, unused };
template <>
inline constexpr std::array spellings<Role>{"id",       "target", "category", "number", "weight",
                                            "position", "time",   "group",    "split",  "unused"};

enum class TargetKind : std::uint8_t { automatic, classes, number };
template <>
inline constexpr std::array spellings<TargetKind>{"auto", "class", "number"};

/// What "NA" means in a column of text. Among numbers it is always a gap.
enum class NaMeaning : std::uint8_t { automatic, gap, text };
template <>
inline constexpr std::array spellings<NaMeaning>{"auto", "gap", "text"};

/// What becomes of graph labels that differ only in letter case. `merge` takes the lower-case spelling.
enum class LetterCase : std::uint8_t { automatic, merge, keep };
template <>
inline constexpr std::array spellings<LetterCase>{"auto", "merge", "keep"};

/// A role that the user gives a column.
struct RoleChoice {
    std::optional<Level> level; ///< Needed only where the name and the role leave it open.
    std::string column;
    Role role = Role::unused;

    bool operator==(const RoleChoice&) const = default;
};

/// From "[LEVEL:]COLUMN=ROLE", and back.
RoleChoice parse_role_choice(std::string_view text);
std::string role_choice_text(const RoleChoice& choice);

/// Values of ImportOptions::label_key that name no column: the table's rows are in the graphs'
/// order; or the key is whichever column names the most graphs, even by mere numbers.
constexpr std::string_view row_key = "row";
constexpr std::string_view best_fit_key = "best-fit";

/// The choices that a file may leave open. The defaults follow the file.
struct ImportOptions {
    std::optional<bool> weights;
    std::string weight_column;
    NegativeWeights negative = NegativeWeights::refuse; ///< Non-finite ones go unless this refuses.
    Thinning thinning = Thinning::none;
    double thinning_limit = 0;  ///< The least weight, the share of all pairs, or the edges for each node.
    std::string format;         ///< A FileFormat's id.
    std::optional<bool> header; ///< Whether an edge table's first row names its columns.
    std::string graph_column;   ///< An edge table's column of graph ids, by name or by number from 1.
    std::vector<std::string> node_labels; ///< Node columns to combine into the one label.
    std::string label_table;              ///< The path of a table to join to the graphs.
    std::string label_key;                ///< Its column that names the graphs, by name or by number from 1.
    std::vector<RoleChoice> roles;        ///< Of two for one column, the later wins.
    std::vector<std::string> gaps;        ///< Further texts that stand for no value, such as "n.d.".
    NaMeaning na = NaMeaning::automatic;
    LetterCase letter_case = LetterCase::automatic;
    /// The kind of a target that holds a few whole numbers, or numbers mixed with text.
    TargetKind whole_numbers = TargetKind::automatic;

    bool operator==(const ImportOptions&) const = default;
};

/// `options` with every member that `answer` sets. Lists of roles and gaps are added to.
ImportOptions with_answer(ImportOptions options, const ImportOptions& answer);

/// What a node column called "label" is renamed to when others combine into the label.
constexpr std::string_view displaced_label = "label in the file";

/// A question that ImportOptions can settle.
struct ChoiceNeeded : Error {
    explicit ChoiceNeeded(const Error& question, std::vector<ImportOptions> possible_answers = {})
        : Error(question), answers(std::move(possible_answers)) {}

    /// Each sets only what answers the question. Empty where an option that was given is at fault.
    std::vector<ImportOptions> answers;
};

/// The choice is what to do with negative or non-finite weights.
struct UnusableWeights : ChoiceNeeded {
    using ChoiceNeeded::ChoiceNeeded;
};

} // namespace heatprint
