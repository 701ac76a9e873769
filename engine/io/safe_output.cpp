#include "engine/io/safe_output.h"

#include "engine/io/output_record.h"
#include "engine/io/reader.h"
#include "engine/io/writers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <regex>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

/// Where a write would land, past any links.
fs::path real_path(const fs::path& path) {
    std::error_code error;
    fs::path real = fs::weakly_canonical(fs::absolute(path), error);
    if (error)
        throw Error(path.string(), error.message());
    return real.has_filename() ? real : real.parent_path();
}

bool is_same_file(const fs::path& first, const fs::path& second) {
    std::error_code absent;
    return fs::equivalent(first, second, absent);
}

fs::path folder_of(const fs::path& file) {
    return fs::absolute(file).parent_path();
}

std::string plain_file_name(const fs::path& file) {
    return lower_case(without_compression(file.filename()).string());
}

bool are_tu_parts(const std::string& picked, const std::string& other) {
    static const std::regex part("(.*_)(a|graph_indicator|(graph|node|edge)_(labels|attributes))\\.txt");
    std::smatch match;
    return std::regex_match(picked, match, part) &&
           (other == "readme.txt" || (other.starts_with(match.str(1)) && other.ends_with(".txt")));
}

bool are_karate_club_parts(const fs::path& graphs, const fs::path& table) {
    if (graphs.extension() != ".json" || table.extension() != ".csv")
        return false;

    const std::string stem = table.stem().string();
    return stem.find("target") != std::string::npos || stem.find("label") != std::string::npos ||
           graphs.stem() == stem || graphs.stem() == stem + "edges" || graphs.stem() == stem + "graphs";
}

/// Whether opening the file `input` may also read the file of this name beside it.
bool is_companion(const fs::path& input, const fs::path& name) {
    const std::string picked = plain_file_name(input);
    const std::string other = plain_file_name(name);
    const auto is_read_by = [&](const Reader& reader) { return !reader.find(FileSet(input, {})).empty(); };

    if (are_tu_parts(picked, other))
        return is_read_by(tu_reader());
    if (are_karate_club_parts(picked, other) || are_karate_club_parts(other, picked))
        return is_read_by(karate_club_reader());

    static const std::regex ogb_part("(edge|graph-label|.*-list|.*-feat)\\.csv");
    return std::regex_match(picked, ogb_part) && std::regex_match(other, ogb_part) &&
           is_read_by(ogb_reader());
}

bool lists_file(const FileSet& files, const fs::path& file) {
    return std::ranges::any_of(
        files.names(), [&](const std::string& name) { return is_same_file(files.place(name), file); });
}

/// Whether the file `output`, which exists, is read when `input` is opened.
bool is_read_with(const fs::path& output, const fs::path& input) {
    if (is_same_file(output, input))
        return true;
    if (fs::is_directory(input))
        return lists_file(FileSet(input, {}), output);

    std::error_code unlisted;
    for (const fs::directory_entry& sibling : fs::directory_iterator(folder_of(input), unlisted))
        if (is_same_file(sibling.path(), output) && is_companion(input, sibling.path()))
            return lists_file(FileSet(input, {}), output);
    return false;
}

/// Whether opening `input` would come across `output`, once that is written.
bool lies_among(const fs::path& output, const fs::path& input) {
    if (!fs::is_directory(input))
        return is_same_file(output.parent_path(), folder_of(input)) && is_companion(input, output);

    const fs::path folder = real_path(input);
    return output != folder && std::ranges::mismatch(folder, output).in1 == folder.end();
}

void require_replaceable(const std::string& output, const std::vector<std::string>& inputs) {
    if (std::error_code absent; !fs::is_regular_file(output, absent))
        return;

    for (const std::string& input : inputs)
        if (is_read_with(output, input))
            throw Error(output,
                        message("writing it would replace input from %1; choose another name", input));
    refuse_read_only(output);
}

} // namespace

void require_distinct_outputs(const std::vector<std::string>& outputs) {
    for (std::size_t i = 0; i < outputs.size(); ++i)
        for (std::size_t earlier = 0; earlier < i; ++earlier)
            if (real_path(outputs[i]) == real_path(outputs[earlier]) ||
                is_same_file(outputs[i], outputs[earlier]))
                throw Error(outputs[i], message("two outputs cannot be the same file"));
}

void prepare_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs) {
    auto on_disk = inputs;
    std::erase_if(on_disk, [](const std::string& input) {
        std::error_code absent;
        return !fs::exists(input, absent);
    });

    require_distinct_outputs(outputs);
    for (const std::string& output : outputs)
        require_replaceable(output, on_disk);

    for (const std::string& output : outputs) {
        const fs::path real = real_path(output);
        const auto holds_it = [&](const std::string& input) { return lies_among(real, input); };
        if (fs::is_directory(real.parent_path()) && std::ranges::any_of(on_disk, holds_it))
            OutputRecord(real.parent_path()).track(real.filename().string());
    }
}

} // namespace heatprint
