#include "engine/storage/model_file.h"

#include "engine/io/file_set.h"
#include "engine/io/writers.h"
#include "engine/methods/learner_kind.h"
#include "engine/storage/migrations.h"
#include "engine/storage/recipe_record.h"
#include "engine/storage/safetensors.h"
#include "engine/storage/schema_record.h"
#include "engine/support/text.h"

#include <format>
#include <sstream>

namespace heatprint {
namespace {

constexpr const char* format = "heatprint-model";
constexpr int version = 3;

void require(bool is_sound) {
    if (!is_sound)
        throw damaged_model();
}

void signal_fields(auto& field, auto& signal) {
    field("name", signal.name);
    field("label", signal.category);
    field("centre", signal.centre);
    field("scale", signal.scale);
    field("heavy_tails", signal.has_heavy_tails);
}

void channel_fields(auto& field, auto& bins) {
    field("channel", bins.channel);
    field("kernel", bins.kernel);
    field("scaling", bins.scaling);
    field("clamps", bins.clamps);
}

void model_fields(auto& field, auto& model) {
    field("origin", model.origin);
    field("target", model.target.name);
    field("classes", model.target.categories);
    field("meanings", model.target.meanings);
    field("mean", model.target_spread.mean);
    field("deviation", model.target_spread.deviation);
    field("weighted", model.is_weighted);
    field("label_columns", model.features.label_columns);
}

Grid<float> two_rows(const std::vector<float>& first, const std::vector<float>& second) {
    Grid<float> grid(2, std::ssize(first));
    std::ranges::copy(second, std::ranges::copy(first, grid.data()).out);
    return grid;
}

/// Adds the channel's arrays to `arrays`.
Json channel_record(const ChannelBins& bins, Weights& arrays) {
    const std::string prefix = std::format("bins.{}.", bins.channel);
    arrays[prefix + "centres"] = bins.centres;
    arrays[prefix + "widths"] = bins.widths;
    arrays[prefix + "range"] = two_rows(bins.low, bins.high);
    for (std::size_t point = 0; point < bins.ranks.size(); ++point)
        arrays[std::format("{}ranks.{}", prefix, point)] =
            two_rows(bins.ranks[point].values, bins.ranks[point].ranks);

    JsonWriter writer;
    channel_fields(writer, bins);
    writer("ranked", !bins.ranks.empty());
    return writer.object;
}

/// Moves the channel's arrays out of `arrays`.
ChannelBins take_channel(const Json& record, Weights& arrays) {
    ChannelBins bins;
    JsonReader reader(record);
    channel_fields(reader, bins);

    const auto take = [&](const std::string& name) {
        auto node = arrays.extract(std::format("bins.{}.{}", bins.channel, name));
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

    bins.centres = take("centres");
    bins.widths = take("widths");
    take_rows("range", bins.low, bins.high);
    require(bins.count() <= max_bins && bins.widths.rows() == bins.count() &&
            bins.widths.columns() == bins.points() && std::ssize(bins.low) == bins.points());

    bins.ranks.resize(record.at("ranked") ? bins.points() : 0);
    for (std::size_t point = 0; point < bins.ranks.size(); ++point)
        take_rows(std::format("ranks.{}", point), bins.ranks[point].values, bins.ranks[point].ranks);
    return bins;
}

TensorFile read_file_of_any_version(std::string_view bytes) {
    TensorFile file = read_tensor_file(bytes, [](const Json& record) {
        check_format(record, format, version);
        return record["version"] == version;
    });
    if (file.record["version"] == version)
        file.archive.numbers =
            file.record.value("numbers", Json::object()).get<std::map<std::string, double>>();
    else
        migrate_model(file.record, file.archive);
    return file;
}

Model read_model(TensorFile file) {
    const Json& record = file.record;
    Model model{read_method(record.at("method"))};
    JsonReader reader(record);
    model_fields(reader, model);
    if (record.contains("schema"))
        model.schema = read_schema(record["schema"]);

    for (const Json& signal : record.at("signals")) {
        JsonReader signal_reader(signal);
        signal_fields(signal_reader, model.features.inputs.emplace_back());
    }
    for (const Json& channel : record.at("channels"))
        model.features.bins.channels.push_back(take_channel(channel, file.archive.arrays));

    const Learner& learner = model.method.learner();
    const bool has_bins = !model.features.bins.channels.empty();
    require(has_bins == (learner.feature_type() == FeatureType::histograms));
    require(model.target.titles().size() == model.target.categories.size());
    model.fitted = learner.kind().read(file.archive, model);
    return model;
}

std::vector<ModelPtr> parse_models(std::string_view bytes) {
    TensorFile file = read_file_of_any_version(bytes);
    if (file.parts.empty())
        return {std::make_shared<const Model>(read_model(std::move(file)))};

    std::vector<ModelPtr> models;
    models.reserve(file.parts.size());
    for (const std::string_view part : file.parts)
        models.push_back(std::make_shared<const Model>(parse_model(part)));
    return models;
}

void write_models(const std::vector<ModelPtr>& models, std::ostream& out) {
    if (models.size() == 1)
        return write_model(*models.front(), out);

    TensorFile file;
    file.record = {{"format", format}, {"version", version}};
    std::vector<std::ostringstream> parts(models.size());
    for (std::size_t index = 0; index < models.size(); ++index) {
        write_model(*models[index], parts[index]);
        file.parts.push_back(parts[index].view());
        file.record["targets"].push_back(models[index]->target.name);
    }
    write_tensor_file(file, out);
}

} // namespace

void write_model(const Model& model, std::ostream& out) {
    TensorFile file;
    model.fitted->write(file.archive);

    JsonWriter writer{{{"format", format}, {"version", version}, {"method", method_record(model.method)}}};
    model_fields(writer, model);
    file.record = std::move(writer.object);
    if (model.schema)
        file.record["schema"] = schema_record(*model.schema);
    file.record["numbers"] = file.archive.numbers;

    file.record["signals"] = Json::array();
    for (const Signal& input : model.features.inputs) {
        JsonWriter signal;
        signal_fields(signal, input);
        file.record["signals"].push_back(signal.object);
    }
    file.record["channels"] = Json::array();
    for (const ChannelBins& bins : model.features.bins.channels)
        file.record["channels"].push_back(channel_record(bins, file.archive.arrays));

    write_tensor_file(file, out);
}

Model parse_model(std::string_view bytes) {
    return read_model(read_file_of_any_version(bytes));
}

void save_models(const std::vector<ModelPtr>& models, const std::filesystem::path& path) {
    write_durably(path, [&](std::ostream& out) { write_models(models, out); });
}

std::vector<ModelPtr> load_models(const std::filesystem::path& path) {
    const std::string bytes = read_file(path);
    try {
        return parse_models(bytes);
    } catch (const Error& error) {
        throw Error(path.string(), error.cause());
    } catch (const Json::exception&) {
        throw Error(path.string(), message("it is not a Heatprint model, or it is damaged"));
    }
}

ModelPtr find_model(const std::vector<ModelPtr>& models, const std::string& target) {
    for (const ModelPtr& model : models)
        if (model->target.name == target)
            return model;
    for (const ModelPtr& model : models)
        if (lower_case(model->target.name) == lower_case(target))
            return model;
    return nullptr;
}

} // namespace heatprint
