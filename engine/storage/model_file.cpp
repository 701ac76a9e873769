#include "engine/io/file_set.h"
#include "engine/io/json_fields.h"
#include "engine/io/writers.h"
#include "engine/methods/model.h"
#include "engine/storage/recipe_file.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <format>
#include <utility>

namespace heatprint {
namespace {

constexpr const char* format = "heatprint-model";
constexpr int version = 2;
constexpr const char* keys_name = "feature_keys";
constexpr std::size_t length_bytes = sizeof(std::uint64_t);

void require(bool sound) {
    if (!sound)
        throw Error(message("the model is damaged or cut short"));
}

Grid<float> two_rows(const std::vector<float>& first, const std::vector<float>& second) {
    Grid<float> grid(2, std::ssize(first));
    std::ranges::copy(second, std::ranges::copy(first, grid.data()).out);
    return grid;
}

Json describe_model(const Model& model) {
    Json json{{"format", format},
              {"version", version},
              {"recipe", recipe_text(model.recipe)},
              {"target", model.target.name},
              {"classes", model.target.categories},
              {"meanings", model.target.meanings},
              {"mean", model.target_spread.mean},
              {"deviation", model.target_spread.deviation},
              {"weighted", model.weighted},
              {"label_column", model.label_column},
              {"signals", Json::array()},
              {"channels", Json::array()}};
    for (const Signal& input : model.inputs)
        json["signals"].push_back({{"name", input.name},
                                   {"label", input.category},
                                   {"mean", input.mean},
                                   {"deviation", input.deviation}});
    for (const ChannelBins& own : model.bins.channels)
        json["channels"].push_back({{"channel", own.channel},
                                    {"kernel", name_of(own.kernel)},
                                    {"scaling", name_of(own.scaling)},
                                    {"clamps", own.clamps},
                                    {"ranked", !own.ranks.empty()}});
    return json;
}

Weights bin_arrays(const Bins& bins) {
    Weights arrays;
    for (const ChannelBins& own : bins.channels) {
        const std::string prefix = std::format("bins.{}.", own.channel);
        arrays[prefix + "centres"] = own.centres;
        arrays[prefix + "widths"] = own.widths;
        arrays[prefix + "range"] = two_rows(own.low, own.high);
        for (std::size_t point = 0; point < own.ranks.size(); ++point)
            arrays[std::format("{}ranks.{}", prefix, point)] =
                two_rows(own.ranks[point].values, own.ranks[point].ranks);
    }
    return arrays;
}

/// Moves the channel's arrays out of `arrays`.
ChannelBins take_channel(const Json& json, Weights& arrays) {
    ChannelBins own{.channel = json.at("channel"),
                    .kernel = named<Kernel>(json.at("kernel")),
                    .scaling = named<Scaling>(json.at("scaling")),
                    .clamps = json.at("clamps")};
    const auto take = [&](const std::string& name) {
        auto node = arrays.extract(std::format("bins.{}.{}", own.channel, name));
        require(!node.empty());
        return std::move(node.mapped());
    };
    const auto take_rows = [&](const std::string& name, std::vector<float>& first,
                               std::vector<float>& second) {
        const Grid<float> grid = take(name);
        require(grid.rows() == 2);
        first.assign(grid.row(0).begin(), grid.row(0).end());
        second.assign(grid.row(1).begin(), grid.row(1).end());
    };
    own.centres = take("centres");
    own.widths = take("widths");
    take_rows("range", own.low, own.high);
    require(own.count() <= max_bins && own.widths.rows() == own.count() &&
            own.widths.columns() == own.points() && std::ssize(own.low) == own.points());
    own.ranks.resize(json.at("ranked") ? own.points() : 0);
    for (std::size_t point = 0; point < own.ranks.size(); ++point)
        take_rows(std::format("ranks.{}", point), own.ranks[point].values, own.ranks[point].ranks);
    return own;
}

void read_arrays(const Json& header, std::string_view data, Model& model) {
    std::size_t end = 0;
    for (const auto& [name, about] : header.items()) {
        if (name == "__metadata__")
            continue;
        const std::size_t rows = about.at("shape").at(0);
        if (name == keys_name) {
            require(about.at("dtype") == "U64" && end == 0 && rows > 0 &&
                    rows <= data.size() / sizeof(std::uint64_t));
            model.feature_keys.resize(rows);
            end = rows * sizeof(std::uint64_t);
            std::memcpy(model.feature_keys.data(), data.data(), end);
            require(std::ranges::is_sorted(model.feature_keys));
            continue;
        }
        const std::size_t columns = about.at("shape").at(1);
        require(about.at("dtype") == "F32" && about.at("data_offsets").at(0) == end && rows > 0 &&
                columns > 0 && columns <= (data.size() - end) / sizeof(float) / rows);
        Grid<float>& grid =
            model.weights[name] = {static_cast<std::int64_t>(rows), static_cast<std::int64_t>(columns)};
        std::memcpy(grid.data(), &data[end], grid.flat().size_bytes());
        end += grid.flat().size_bytes();
        require(std::ranges::all_of(grid.flat(), [](float value) { return std::isfinite(value); }));
    }
}

} // namespace

Model parse_model(std::string_view bytes) {
    if (bytes.size() <= length_bytes || bytes[length_bytes] != '{')
        throw Error(message("it is not a Heatprint model"));
    std::uint64_t length = 0;
    std::memcpy(&length, bytes.data(), length_bytes);
    require(length <= bytes.size() - length_bytes);
    const Json header = parse_json(bytes.substr(length_bytes, length), "header", 2 * max_fingerprint_width);
    const Json json = parse_json(header.at("__metadata__").value("heatprint", "{}"), "header");
    check_format(json, format, version);

    Model model{.recipe = parse_recipe(json.at("recipe").get<std::string>(), "recipe"),
                .target = {.name = json.at("target"),
                           .categories = json.at("classes"),
                           .meanings = json.at("meanings")},
                .target_spread = {json.at("mean"), json.at("deviation")},
                .weighted = json.at("weighted"),
                .label_column = json.value("label_column", "")};
    read_arrays(header, bytes.substr(length_bytes + length), model);
    for (const Json& input : json.at("signals"))
        model.inputs.push_back(
            {input.at("name"), input.at("label"), input.at("mean"), input.at("deviation")});
    for (const Json& channel : json.at("channels"))
        model.bins.channels.push_back(take_channel(channel, model.weights));
    require(model.recipe.reads_histograms() != model.bins.channels.empty() &&
            model.recipe.protocol.kind != Protocol::nearest_neighbour &&
            model.target.titles().size() == model.target.categories.size());
    return model;
}

void save_model(const Model& model, const std::filesystem::path& path) {
    write_durably(path, [&](std::ostream& out) { write_model(model, out); });
}

void write_model(const Model& model, std::ostream& out) {
    Weights arrays = bin_arrays(model.bins);
    arrays.insert(model.weights.begin(), model.weights.end());
    Json header{{"__metadata__", {{"heatprint", describe_model(model).dump()}}}};
    const auto keys = std::as_bytes(std::span(model.feature_keys));
    std::size_t end = keys.size();
    if (end > 0)
        header[keys_name] = {
            {"dtype", "U64"}, {"shape", {model.feature_keys.size()}}, {"data_offsets", {0, end}}};
    for (const auto& [name, grid] : arrays) {
        const std::size_t begin = std::exchange(end, end + grid.flat().size_bytes());
        header[name] = {
            {"dtype", "F32"}, {"shape", {grid.rows(), grid.columns()}}, {"data_offsets", {begin, end}}};
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const auto length = std::bit_cast<std::array<char, length_bytes>>(std::uint64_t{text.size()});
    out.write(length.data(), length.size()) << text;
    out.write(reinterpret_cast<const char*>(keys.data()), std::ssize(keys));
    for (const auto& [name, grid] : arrays)
        write_floats(out, grid.flat());
}

Model load_model(const std::filesystem::path& path) {
    const std::string bytes = read_file(path);
    try {
        return parse_model(bytes);
    } catch (const Error& error) {
        throw Error(path.string(), error.cause());
    } catch (const Json::exception&) {
        throw Error(path.string(), message("it is not a Heatprint model"));
    }
}

} // namespace heatprint
