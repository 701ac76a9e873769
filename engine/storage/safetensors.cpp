#include "engine/storage/safetensors.h"

#include <boost/hash2/xxhash.hpp>

#include <cmath>
#include <cstring>
#include <ostream>

namespace heatprint {
namespace {

constexpr const char* checksum_name = "checksum";
constexpr const char* metadata_name = "__metadata__";
constexpr std::size_t word_bytes = sizeof(std::uint64_t);
constexpr int max_arrays = 100'000;

void require(bool is_sound) {
    if (!is_sound)
        throw damaged_model();
}

std::string_view bytes_of(const auto& values) {
    const auto bytes = std::as_bytes(std::span(values));
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::uint64_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[offset], word_bytes);
    return word;
}

bool has_right_checksum(std::string_view bytes) {
    boost::hash2::xxhash_64 hash;
    hash.update(bytes.data(), bytes.size() - word_bytes);
    return hash.result() == word_at(bytes, bytes.size() - word_bytes);
}

void read_array(const std::string& name, const Json& about, std::string_view bytes, TensorFile& file) {
    const Json& type = about.at("dtype");
    const std::size_t rows = about.at("shape").at(0);
    require(rows > 0);

    if (type == "U8") {
        require(bytes.size() == rows);
        file.parts.push_back(bytes);
    } else if (type == "U64") {
        require(bytes.size() % word_bytes == 0 && bytes.size() / word_bytes == rows);
        auto& keys = file.archive.key_lists[name];
        keys.resize(rows);
        std::memcpy(keys.data(), bytes.data(), bytes.size());
    } else {
        const std::size_t columns = about.at("shape").at(1);
        require(type == "F32" && columns > 0 && columns <= bytes.size() / rows &&
                rows * columns * sizeof(float) == bytes.size());
        Grid<float> grid(static_cast<std::int64_t>(rows), static_cast<std::int64_t>(columns));
        std::memcpy(grid.data(), bytes.data(), bytes.size());
        require(std::ranges::all_of(grid.flat(), [](float value) { return std::isfinite(value); }));
        file.archive.arrays[name] = std::move(grid);
    }
}

Json parse_header(std::string_view text) {
    try {
        return parse_json(text, "header", max_arrays);
    } catch (const Error&) {
        throw damaged_model();
    }
}

} // namespace

Error damaged_model() {
    return Error(message("the model is damaged or cut short"));
}

void write_tensor_file(const TensorFile& file, std::ostream& out) {
    const std::string record = file.record.dump(-1, ' ', false, Json::error_handler_t::replace);
    Json header{{metadata_name, {{"heatprint", record}}}};
    std::vector<std::string_view> contents;
    std::size_t end = 0;
    const auto declare = [&](const std::string& name, const char* type, const Json& shape,
                             std::size_t bytes) {
        header[name] = {{"dtype", type}, {"shape", shape}, {"data_offsets", {end, end + bytes}}};
        end += bytes;
    };
    const auto add = [&](const std::string& name, const char* type, const Json& shape,
                         std::string_view bytes) {
        declare(name, type, shape, bytes.size());
        contents.push_back(bytes);
    };

    for (const auto& [name, keys] : file.archive.key_lists)
        if (!keys.empty())
            add(name, "U64", Json::array({keys.size()}), bytes_of(keys));
    for (const auto& [name, grid] : file.archive.arrays)
        add(name, "F32", Json::array({grid.rows(), grid.columns()}), bytes_of(grid.flat()));
    for (std::size_t part = 0; part < file.parts.size(); ++part)
        add("model." + std::to_string(part), "U8", Json::array({file.parts[part].size()}), file.parts[part]);
    declare(checksum_name, "U64", Json::array({1}), word_bytes);

    std::string text = header.dump();
    text.resize((text.size() + word_bytes - 1) / word_bytes * word_bytes, ' ');
    const std::array length{std::uint64_t{text.size()}};
    contents.insert(contents.begin(), {bytes_of(length), text});

    boost::hash2::xxhash_64 hash;
    for (const std::string_view bytes : contents) {
        hash.update(bytes.data(), bytes.size());
        out << bytes;
    }
    out << bytes_of(std::array{hash.result()});
}

TensorFile read_tensor_file(std::string_view bytes, const std::function<bool(const Json&)>& check_record) {
    if (bytes.size() <= word_bytes || bytes[word_bytes] != '{')
        throw Error(message("it is not a Heatprint model"));
    const std::uint64_t length = word_at(bytes, 0);
    require(length <= bytes.size() - word_bytes);

    const Json header = parse_header(bytes.substr(word_bytes, length));
    TensorFile file;
    file.record = parse_header(header.at(metadata_name).value("heatprint", "{}"));
    if (check_record(file.record) || header.contains(checksum_name))
        require(has_right_checksum(bytes));

    const std::string_view data = bytes.substr(word_bytes + length);
    std::size_t begin = 0;
    for (const auto& [name, about] : header.items()) {
        if (name == metadata_name)
            continue;
        const std::size_t end = about.at("data_offsets").at(1);
        require(about.at("data_offsets").at(0) == begin && end >= begin && end <= data.size());
        if (name != checksum_name)
            read_array(name, about, data.substr(begin, end - begin), file);
        begin = end;
    }
    require(begin == data.size());
    return file;
}

} // namespace heatprint
