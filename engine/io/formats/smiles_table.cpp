// A table with a column of SMILES, or a .smi file with one and a name on each line.
#include "engine/io/file_format.h"
#include "engine/io/formats/edge_layout.h"
#include "engine/io/formats/molecule.h"
#include "engine/io/lines.h"

#include <algorithm>
#include <optional>

namespace heatprint {
namespace {

using Sample = std::vector<std::vector<std::string>>;

bool is_smiles(std::string_view text) {
    try {
        return !parse_smiles(text).atoms.empty();
    } catch (const Error&) {
        return false;
    }
}

std::optional<std::size_t> named_column(Cells header) {
    auto found = std::ranges::find(header, "smiles", plain_name);
    if (found == header.end())
        found = std::ranges::find_if(header, [](std::string_view cell) {
            return cell.size() < 30 && plain_name(cell).find("smiles") != std::string::npos;
        });
    return found == header.end() ? std::nullopt : std::optional(found - header.begin());
}

/// Names such as "C" or "NO" are valid too, so some must have rings, branches or bonds.
std::optional<std::size_t> column_by_content(const Sample& rows) {
    const auto body = std::span(rows).subspan(rows.size() > 1 ? 1 : 0);
    for (std::size_t column = 0; !rows.empty() && column < rows.back().size(); ++column) {
        const auto is_valid = [&](const auto& row) { return column < row.size() && is_smiles(row[column]); };
        const auto is_elaborate = [&](const auto& row) {
            const std::string word = row[column].substr(0, row[column].find(' '));
            return word.size() > 4 && word.find_first_of("(=1[") != std::string::npos;
        };
        if (std::ranges::all_of(body, is_valid) && std::ranges::any_of(body, is_elaborate))
            return column;
    }
    return std::nullopt;
}

Rows rows_of(std::string_view text, const std::string& place) {
    return {text, place, [](Cells cells) {
                return named_column(cells).has_value() &&
                       (cells.size() > 1 || cells[0].find(' ') == std::string_view::npos);
            }};
}

bool is_smiles_table(std::string_view text) {
    const Sample rows = rows_of(text, {}).peek(20);
    return !rows.empty() && (named_column(std::vector<std::string_view>(rows[0].begin(), rows[0].end())) ||
                             (!is_edge_header_row(rows[0]) && column_by_content(rows)));
}

void add_smiles(std::string_view smiles, Draft& draft) {
    if (smiles.empty())
        throw draft.error(message("this row has no SMILES"));
    Molecule molecule;
    try {
        molecule = parse_smiles(smiles);
    } catch (const Error& failure) {
        throw draft.error(failure.cause());
    }
    add_molecule(molecule, draft);
}

/// Whatever follows the first blank is the name.
void read_smi(std::string_view text, Draft& draft) {
    for (Lines lines(text, draft.position.place); lines.next();) {
        draft.position.line = lines.number();
        const std::size_t blank = std::min(lines.line().find_first_of(" \t"), lines.line().size());
        const int graph = draft.begin_graph();
        draft.graph_values.set(draft.graph_values.column("smiles", Declared::text), graph,
                               lines.line().substr(0, blank));
        draft.graph_values.set("name", graph, lines.line().substr(blank));
        add_smiles(lines.line(), draft);
    }
}

void read_smiles(std::string_view text, Draft& draft) {
    Rows rows = rows_of(text, draft.position.place);
    const Sample sample = rows.peek(20);
    if (sample.empty())
        return;
    const auto named = named_column(std::vector<std::string_view>(sample[0].begin(), sample[0].end()));
    const auto found = named ? named : column_by_content(sample);
    const std::size_t column = found.value_or(0);
    const bool has_header = draft.options.header.value_or(
        named || (found && (column >= sample[0].size() || !is_smiles(sample[0][column]))));
    Lines first(text, {});
    if (!has_header && first.next() && is_smiles(first.line()) &&
        (rows.separator() != '\t' || sample.back().size() < 3))
        return read_smi(text, draft);

    std::vector<int> columns;
    for (Dictionary taken; const std::string& cell : sample[0]) {
        const std::string fallback = "column " + std::to_string(columns.size() + 1);
        const bool is_own = columns.size() == column;
        columns.push_back(draft.graph_values.column(is_own ? "smiles"
                                                    : has_header && !cell.empty() && taken.add(cell).second
                                                        ? cell
                                                        : fallback,
                                                    is_own ? Declared::text : Declared::nothing));
    }
    if (has_header)
        rows.next();
    while (rows.next()) {
        const Cells cells = rows.cells(std::max(columns.size(), column + 1));
        draft.position.line = rows.line();
        const int graph = draft.begin_graph();
        for (std::size_t i = 0; i < columns.size(); ++i)
            draft.graph_values.set(columns[i], graph, cells[i]);
        add_smiles(cells[column], draft);
    }
}

} // namespace

FileFormat smiles_format() {
    return {"smiles", {".smi", ".smiles", ".ism"}, is_smiles_table, read_smiles};
}

} // namespace heatprint
