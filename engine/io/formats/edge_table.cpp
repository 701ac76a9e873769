// Edge lists: SNAP's, CSV with or without a header, Gephi's, and one table for many graphs.
#include "engine/io/file_format.h"
#include "engine/io/formats/edge_layout.h"
#include "engine/io/formats/id_spelling.h"
#include "engine/support/text.h"

namespace heatprint {
namespace {

/// Tools that hold ids as floats write 7 as 7.0.
std::string_view node_name(std::string_view cell) {
    const bool is_float = cell.find('.') != std::string_view::npos &&
                          (cell.ends_with(".0") || cell.find("e+") != std::string_view::npos);
    thread_local std::string whole;
    const auto number = is_float ? parse_integer(cell) : std::nullopt;
    return number ? whole = std::to_string(*number) : cell;
}

class EdgeTable {
public:
    EdgeTable(std::string_view text, Draft& draft)
        : draft_(draft), rows_(text, draft.position.place, is_edge_header),
          layout_(read_edge_layout(rows_, draft)) {
        if (rows_.skipped_titles() > 0)
            draft.note(message("Lines above the table, skipped as titles: %1.", rows_.skipped_titles()));
    }

    void read() {
        layout_.graph != EdgeLayout::absent ? read_many() : read_one();
        spelling_.finish();
    }

private:
    void read_one() {
        draft_.begin_graph();
        while (rows_.next())
            add(current_cells(), rows_.line());
        draft_.sort_numbered_nodes();
    }
    Cells current_cells() {
        return layout_.has_dictionary && rows_.cells().size() > 2 ? rows_.cells()
                                                                  : rows_.cells(layout_.names.size());
    }

    void add(Cells cells, std::int64_t line) {
        draft_.position.line = line;
        const auto [from, to] = std::pair(cells[layout_.ends[0]], cells[layout_.ends[1]]);
        if (from.empty() || to.empty())
            throw draft_.error(message("an end of this edge is missing"));
        spelling_.check(from, to);
        const int first = draft_.node(node_name(from));
        const std::int64_t edge = draft_.add_edge(first, draft_.node(node_name(to)));
        for (std::size_t column = 0; column < layout_.names.size(); ++column)
            if (!layout_.names[column].empty() && !is_about_graph(column))
                draft_.edge_values.set(layout_.names[column], edge, cells[column]);
        for (std::size_t word = 2; layout_.has_dictionary && word + 1 < cells.size(); ++word)
            if (cells[word].ends_with("'weight':"))
                draft_.edge_values.set("weight", edge,
                                       cells[word + 1].substr(0, cells[word + 1].find_last_not_of(",}") + 1));
    }

    [[nodiscard]] bool is_about_graph(std::size_t column) const {
        return column < about_graph_.size() && about_graph_[column] != 0;
    }

    // A graph's rows may lie anywhere. A column that never varies within a graph describes the graph.
    void read_many() {
        const std::size_t width = layout_.names.size();
        Dictionary ids;
        Dictionary texts;
        std::vector<std::vector<int>> codes;
        std::vector<std::vector<std::int64_t>> lines;
        about_graph_.assign(width, 1);
        while (rows_.next()) {
            const Cells cells = rows_.cells(width);
            if (cells[layout_.graph].empty())
                throw rows_.error(message("the graph id is missing"));
            const int graph = ids.add(node_name(cells[layout_.graph])).first;
            codes.resize(ids.size());
            lines.resize(ids.size());
            lines[graph].push_back(rows_.line());
            for (std::size_t column = 0; column < width; ++column) {
                codes[graph].push_back(texts.add(cells[column]).first);
                if (codes[graph].back() != codes[graph][column] || layout_.names[column] == "weight")
                    about_graph_[column] = 0;
            }
        }
        std::vector<std::string_view> cells(width);
        for (int graph = 0; graph < ids.size(); ++graph) {
            const int row = draft_.begin_graph(ids.texts()[graph]);
            for (std::size_t edge = 0; edge < lines[graph].size(); ++edge) {
                for (std::size_t column = 0; column < width; ++column)
                    cells[column] = texts.texts()[codes[graph][edge * width + column]];
                add(cells, lines[graph][edge]);
            }
            for (std::size_t column = 0; column < width; ++column)
                if (!layout_.names[column].empty() && is_about_graph(column))
                    draft_.graph_values.set(layout_.names[column], row, cells[column]);
            draft_.sort_numbered_nodes();
        }
    }

    Draft& draft_;
    Rows rows_;
    EdgeLayout layout_;
    std::vector<char> about_graph_;
    IdSpelling spelling_{draft_.position};
};

} // namespace

FileFormat edge_table_format() {
    return {"edges",
            {".csv", ".tsv", ".txt", ".edges", ".edgelist", ".el", ".ncol", ".tab", ".dat"},
            nullptr,
            [](std::string_view text, Draft& draft) { EdgeTable(text, draft).read(); }};
}

} // namespace heatprint
