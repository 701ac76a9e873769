#include "engine/io/file_format.h"

#include "engine/io/file_set.h"
#include "engine/support/text.h"

#include <algorithm>

namespace heatprint {
namespace {

bool claims(const FileFormat& format, const std::string& name) {
    return std::ranges::find(format.extensions,
                             lower_case(std::filesystem::path(name).extension().string())) !=
           format.extensions.end();
}

const FileFormat& choose_format(const std::string& name, std::string_view content, const Draft& draft) {
    const auto& formats = file_formats();
    if (const std::string& id = draft.options.format; !id.empty()) {
        const auto named = std::ranges::find(formats, id, &FileFormat::id);
        return named != formats.end() ? *named : throw Error(message("there is no format %1", in_quotes(id)));
    }
    const auto by_content = [&](const FileFormat& format) {
        return format.recognises != nullptr && format.recognises(content);
    };
    const auto by_name =
        std::ranges::find_if(formats, [&](const FileFormat& format) { return claims(format, name); });
    if (by_name != formats.end() && by_content(*by_name))
        return *by_name;
    // The weak marks of graph6 and tables must not overrule a name such as .sdf, or a damaged file would pass
    // for one.
    const auto tables = by_name == formats.end() || by_name + 1 == formats.end()
                            ? formats.end()
                            : std::ranges::find(formats, "graph6", &FileFormat::id);
    const auto found = std::find_if(formats.begin(), tables, by_content);
    if (found != tables)
        return *found;
    // Plain edge lists are called .net too.
    return by_name != formats.end() && by_name->id != "pajek" ? *by_name : formats.back();
}

} // namespace

// Those with the surest marks come first, and the edge table, which takes what is left, last.
const std::vector<FileFormat>& file_formats() {
    static const std::vector formats{
        npy_format(), graphml_format(), gexf_format(),   matrix_market_format(), node_link_format(),
        sdf_format(), pajek_format(),   dot_format(),    gml_format(),           graph6_format(),
        gin_format(), smiles_format(),  matrix_format(), edge_table_format()};
    return formats;
}

bool has_graph_extension(const std::string& name) {
    return std::ranges::any_of(file_formats(),
                               [&](const FileFormat& format) { return claims(format, name); });
}

void read_graph_file(const std::string& name, const std::string& place, const std::string& graph_name,
                     std::string_view bytes, Draft& draft) {
    draft.begin_file(place, graph_name, bytes.size());
    const FileFormat& format = choose_format(name, without_mark(bytes), draft);
    const int before = draft.graphs();
    format.read(format.is_text ? as_text(bytes, place) : bytes, draft);
    if (draft.graphs() == before)
        throw Error(place, message("it holds no graph"));
}

std::string_view after_comments(std::string_view text, std::string_view comment_marks) {
    while (!(text = trimmed(text)).empty() && comment_marks.find(text.front()) != std::string_view::npos)
        text = {std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }), text.end()};
    return text;
}

} // namespace heatprint
