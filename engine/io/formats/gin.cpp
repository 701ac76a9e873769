// The text format of GIN and DGCNN: the number of graphs; for each "nodes label"; for each node
// "label degree neighbours… attributes…".
#include "engine/io/file_format.h"
#include "engine/io/formats/words.h"

#include <array>

namespace heatprint {
namespace {

bool is_gin(std::string_view text) {
    Lines lines(text.substr(0, 1 << 20), {});
    std::array<std::vector<std::string_view>, 3> rows;
    for (auto& row : rows) {
        if (!lines.next())
            return false;
        for (Words words(lines); !words.empty();)
            row.push_back(words.next());
    }
    return rows[0].size() == 1 && parse_integer(rows[0][0]) && rows[1].size() == 2 &&
           parse_integer(rows[1][0]) && rows[2].size() >= 2 &&
           parse_integer(rows[2][1]).value_or(INT64_MAX) <= std::ssize(rows[2]) - 2;
}

void read_gin(std::string_view text, Draft& draft) {
    Lines lines(text, draft.position.place);
    const auto next_line = [&] {
        if (!lines.next())
            throw lines.error(message("the file is cut short"));
        draft.position.line = lines.number();
        return Words(lines);
    };
    const std::int64_t graphs = next_line().integer(1, std::ssize(text) / 4);
    const int label = draft.node_values.column("label", Declared::text);
    for (std::int64_t index = 0; index < graphs; ++index) {
        Words heading = next_line();
        const std::int64_t size = heading.integer(0, std::ssize(text) / 4);
        const std::string_view target = heading.next();
        draft.graph_values.set(
            draft.graph_values.column("class",
                                      parse_integer(target) && target.find('.') == std::string_view::npos
                                          ? Declared::text
                                          : Declared::nothing),
            draft.begin_graph(), target);
        const int first = draft.add_nodes(size);
        for (int node = first; node < first + size; ++node) {
            Words words = next_line();
            draft.node_values.set(label, node, words.next());
            for (std::int64_t left = words.integer(0, std::ssize(text)); left > 0; --left)
                draft.add_edge(node, first + static_cast<int>(words.integer(0, size - 1)));
            for (int attribute = 1; !words.empty(); ++attribute)
                draft.node_values.set(
                    draft.node_values.column("attribute " + std::to_string(attribute), Declared::number),
                    node, words.next());
        }
    }
    if (lines.next())
        throw lines.error(message("there is more than the %1 graphs that the first line claims", graphs));
}

} // namespace

FileFormat gin_format() {
    return {"gin", {}, is_gin, read_gin};
}

} // namespace heatprint
