#include "engine/benchmark/table_text.h"

#include "engine/io/writers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>

#include <sstream>

namespace heatprint {
namespace {

using Entry = Standings::Entry;
using Rows = std::vector<std::vector<std::string>>;

struct Markup {
    std::string (*text)(std::string_view);
    const char* plus_minus;
    const char* bold_begin;
    const char* bold_end;
    const char* star;
};

std::string markdown_text(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        if (std::string_view("\\`*_[]<>|&~$#").find(letter) != std::string_view::npos)
            safe += '\\';
        safe += letter == '\n' || letter == '\r' ? ' ' : letter;
    }
    return safe;
}

std::string latex_text(std::string_view text) {
    const std::map<char, const char*> commands{{'\\', "\\textbackslash{}"},
                                               {'~', "\\textasciitilde{}"},
                                               {'^', "\\textasciicircum{}"},
                                               {'<', "\\textless{}"},
                                               {'>', "\\textgreater{}"},
                                               {'|', "\\textbar{}"},
                                               {'[', "{[}"},
                                               {'*', "{*}"},
                                               {'\n', " "},
                                               {'\r', " "}};
    std::string safe;
    for (const char letter : text) {
        if (std::string_view("&%$#_{}").find(letter) != std::string_view::npos)
            safe += '\\';
        safe += commands.contains(letter) ? commands.at(letter) : std::string(1, letter);
    }
    return safe;
}

constexpr Markup markdown{markdown_text, " ± ", "**", "**", "\\*"};
constexpr Markup latex{latex_text, " $\\pm$ ", "\\textbf{", "}", "$^*$"};

std::string score_text(const Entry& entry, const Markup& markup) {
    if (entry.done == 0 || std::isnan(entry[Measure::score])) {
        if (entry.is_too_large)
            return "out of memory";
        return entry.failure.empty() ? "" : "failed";
    }

    std::string text = std::format("{}{:.3f}{}", entry.is_best ? markup.bold_begin : "",
                                   entry[Measure::score], entry.is_best ? markup.bold_end : "");
    if (entry.done > 1)
        text += std::format("{}{:.3f}{}", markup.plus_minus, entry.deviation,
                            entry.is_behind() ? markup.star : "");
    return entry.is_complete() ? text : std::format("{} ({} of {})", text, entry.done, entry.folds);
}

Rows rows_of(const Standings& table, Measure measure, const Markup& markup) {
    Rows rows{{measure == Measure::score ? "Method" : measure_title(measure).str()}};
    for (const auto& column : table.columns)
        rows[0].push_back(markup.text(column.name));
    const bool has_means = measure == Measure::score && !table.means.empty();
    if (has_means)
        rows[0].emplace_back("Mean");
    for (std::size_t method = 0; method < table.methods.size(); ++method) {
        auto& row = rows.emplace_back(1, markup.text(table.methods[method]));
        for (const Entry& entry : table.entries[method]) {
            if (measure == Measure::score)
                row.push_back(score_text(entry, markup));
            else
                row.push_back(entry.is_complete() ? cost_text(entry[measure]) : "");
        }
        if (has_means)
            row.push_back(std::isnan(table.means[method]) ? "" : std::format("{:.3f}", table.means[method]));
    }
    return rows;
}

std::string joined(const std::vector<std::string>& cells, const char* between) {
    return std::accumulate(
        cells.begin() + 1, cells.end(), cells.front(),
        [&](const std::string& line, const std::string& cell) { return line + between + cell; });
}

using Json = nlohmann::ordered_json;

Json cell_records(const Standings& table) {
    Json cells = Json::array();
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        for (std::size_t method = 0; method < table.methods.size(); ++method) {
            const Entry& entry = table.entries[method][column];
            Json& cell = cells.emplace_back(Json{{"collection", table.columns[column].name},
                                                 {"method", table.methods[method]},
                                                 {"metric", table.columns[column].metric},
                                                 {"mean", entry[Measure::score]},
                                                 {"std", entry.deviation},
                                                 {"folds", entry.done},
                                                 {"planned_folds", entry.folds},
                                                 {"p_against_best", entry.p}});
            for (std::size_t cost = 1; cost < entry.measures.size(); ++cost)
                cell[spellings<Measure>[cost]] = std::round(1e6 * entry[static_cast<Measure>(cost)]) / 1e6;
            cell["failure"] = entry.failure;
        }
    }
    return cells;
}

} // namespace

std::string json_table(const Standings& table) {
    return cell_records(table).dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string csv_table(const Standings& table) {
    std::ostringstream out;
    for (const Json& record : cell_records(table)) {
        std::vector<std::string> names;
        std::vector<std::string> cells;
        for (const auto& [name, value] : record.items()) {
            names.push_back(name);
            cells.push_back(value.is_string() ? value.get<std::string>() : number_text(value.get<double>()));
        }
        if (out.view().empty())
            write_csv_row(out, names);
        write_csv_row(out, cells);
    }
    return out.str();
}

std::string markdown_table(const Standings& table, bool with_costs) {
    std::string text;
    for (std::size_t index = 0; index < (with_costs ? spellings<Measure>.size() : 1); ++index) {
        const auto measure = static_cast<Measure>(index);
        if (measure == Measure::long_run_time && std::isnan(table.columns[0].size))
            continue;
        Rows rows = rows_of(table, measure, markdown);
        if (index > 0 && std::ranges::all_of(std::span(rows).subspan(1), [](const auto& row) {
                return std::ranges::count(row, "") + 1 == std::ssize(row);
            }))
            continue;
        rows.emplace(rows.begin() + 1, rows[0].size(), "---");
        text += index > 0 ? "\n" : "";
        for (const auto& row : rows)
            text += "| " + joined(row, " | ") + " |\n";
        for (const Message& note : index == 0 ? table.notes : std::vector<Message>())
            text += "\n" + markdown_text(note.str()) + "\n";
    }
    return text;
}

std::string latex_table(const Standings& table) {
    const Rows rows = rows_of(table, Measure::score, latex);
    std::string text = "% Needs \\usepackage{booktabs}.\n";
    for (const Message& note : table.notes)
        text += "% " + latex_text(note.str()) + "\n";
    text += "\\begin{tabular}{l" + std::string(rows[0].size() - 1, 'c') + "}\n\\toprule\n";
    for (const auto& row : rows)
        text += joined(row, " & ") + (&row == rows.data() ? " \\\\\n\\midrule\n" : " \\\\\n");
    return text + "\\bottomrule\n\\end{tabular}\n";
}

void save_table(const Standings& table, const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (extension != ".csv" && extension != ".md" && extension != ".tex")
        throw Error(message("the output's name must end in one of %1", ".csv, .md, .tex"));
    write_file(path, [&](std::ostream& out) {
        if (extension == ".csv")
            out << csv_table(table);
        else if (extension == ".md")
            out << markdown_table(table);
        else
            out << latex_table(table);
    });
}

} // namespace heatprint
