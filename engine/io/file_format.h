#pragma once

#include "engine/io/draft.h"

namespace heatprint {

/// A format in which one file holds one or more whole graphs. To add one, write a file in
/// formats/ and list it in file_formats().
struct FileFormat {
    std::string id;
    std::vector<std::string> extensions;
    /// Whether the content is surely of this format; null if it has no such mark.
    bool (*recognises)(std::string_view content);
    void (*read)(std::string_view content, Draft& draft);
    bool is_text = true; ///< In UTF-8. Other formats get the bytes as they are.
};

FileFormat npy_format();
FileFormat graphml_format();
FileFormat gexf_format();
FileFormat matrix_market_format();
FileFormat node_link_format();
FileFormat sdf_format();
FileFormat pajek_format();
FileFormat dot_format();
FileFormat gml_format();
FileFormat graph6_format();
FileFormat gin_format();
FileFormat smiles_format();
FileFormat matrix_format();
FileFormat edge_table_format();

const std::vector<FileFormat>& file_formats();
/// Whether some format has the name's extension.
bool has_graph_extension(const std::string& name);

/// Finds the format from the name and content, unless the draft's options give it, and reads the
/// file. Its graphs are called `graph_name` unless that is empty.
void read_graph_file(const std::string& name, const std::string& place, const std::string& graph_name,
                     std::string_view bytes, Draft& draft);

/// The text from its first line that is neither blank nor begins with one of `comment_marks`.
std::string_view after_comments(std::string_view text, std::string_view comment_marks);

} // namespace heatprint
