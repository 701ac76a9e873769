#include "engine/io/output_marks.h"

#include "engine/io/file_format.h"
#include "engine/support/text.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <regex>

namespace heatprint {
namespace {

constexpr std::array<std::string_view, 4> result_headers{"graph,cluster,outlier,outlier rank,x,y",
                                                         "graph,rank,neighbour,distance",
                                                         "true,predicted,graphs", "graph,node,evidence"};

std::string extension_of(const std::string& name) {
    return lower_case(std::filesystem::path(name).extension().string());
}

bool is_result_table(std::string_view head) {
    const std::string_view header = head.substr(0, head.find('\n'));
    if (std::ranges::find(result_headers, header) != result_headers.end() ||
        header.starts_with("collection,method,metric,mean,std,folds,planned_folds,"))
        return true;

    const auto is_prediction = [](std::string_view cell) {
        return cell == "prediction" || cell.ends_with(" prediction") || cell.ends_with(" prediction\"");
    };
    return header.starts_with("graph,") && std::ranges::any_of(split(header, ","), is_prediction);
}

/// NumPy ends a shape without that comma and space.
bool is_result_array(std::string_view head) {
    return head.starts_with("\x93NUMPY") &&
           head.substr(0, head.find('\n', 10)).find(", ), }") != std::string_view::npos;
}

bool is_stored_json(std::string_view head) {
    const std::string_view start = head.substr(0, 64);
    return start.starts_with('{') && (start.find("\"heatprint-recipe\"") != std::string_view::npos ||
                                      start.find("\"heatprint-benchmark\"") != std::string_view::npos);
}

/// What `train` prints as JSON.
bool is_report(std::string_view head) {
    return head.starts_with("{\n  \"method\": ") && head.find("\n  \"protocol\": ") != std::string_view::npos;
}

bool is_model(std::string_view head) {
    constexpr std::size_t length_bytes = 8;
    return head.size() > length_bytes &&
           head.substr(length_bytes).starts_with(R"({"__metadata__":{"heatprint")");
}

} // namespace

bool may_have_output_mark(const std::string& name) {
    const std::string extension = extension_of(name);
    return extension == ".csv" || extension == ".json" || extension == ".npy" || !has_graph_extension(name);
}

bool has_output_mark(const std::string& name, std::string_view head) {
    const bool is_project = head.starts_with("PK") && extension_of(name) == ".heatprint";
    return is_project || is_result_table(head) || is_result_array(head) || is_stored_json(head) ||
           is_report(head) || is_model(head);
}

bool is_benchmark_part(std::string_view name) {
    static const std::regex part(
        R"(table\.(csv|md|tex)|cells/[^/]+-[0-9a-f]{16}\.json|slurm/(cell\.sh|[0-9_]+\.log))");
    return std::regex_match(name.begin(), name.end(), part);
}

} // namespace heatprint
