#include "engine/storage/benchmark_record.h"

#include "engine/storage/benchmark_keys.h"
#include "engine/storage/data_record.h"
#include "engine/storage/migrations.h"
#include "engine/storage/predictions_record.h"
#include "engine/storage/recipe_record.h"

namespace heatprint {
namespace {

namespace fs = std::filesystem;

constexpr int version = 2;

void plan_fields(auto& field, auto& plan) {
    field("title", plan.title);
    field("seed", plan.seed);
    field("device", plan.device);
    field("plotted", plan.plotted);
}

void source_fields(auto& field, auto& source) {
    field("column", source.column);
    field("target", source.target);
    field("target_kind", source.target_kind);
    field("metric", source.metric);
    field("checksum", source.checksum);
    field("folds", source.folds);
}

void fold_fields(auto& field, auto& fold) {
    field("train", fold.train);
    field("test", fold.test);
    field("epochs", fold.epochs);
    field("seconds", fold.seconds);
    field("epoch_seconds", fold.epoch_seconds);
    field("preparation_seconds", fold.preparation_seconds);
    field("peak_bytes", fold.peak_bytes);
    field("peak_gpu_bytes", fold.peak_gpu_bytes);
}

Metrics read_metrics(const Json& record) {
    Metrics metrics;
    for (const auto& [name, value] : record.items())
        metrics[name] = number_or_missing(value);
    return metrics;
}

} // namespace

Json plan_record(const Plan& plan, const fs::path& folder) {
    JsonWriter all{{{"format", benchmark_format}, {"version", version}}};
    plan_fields(all, plan);
    for (const Source& source : plan.sources) {
        JsonWriter own{{{"size", source.size}, {"protocol", protocol_record(source.protocol)}}};
        source_fields(own, source);
        write_data_record(source.paths, source.import, source.protocol.split, folder, own.object);
        all.object["sources"].push_back(own.object);
    }
    for (const Contender& method : plan.methods)
        all.object["methods"].push_back({{"name", method.name}, {"recipe", recipe_record(method.recipe)}});
    all("keys", plan.keys);
    return std::move(all.object);
}

Plan read_plan(const Json& stored, const fs::path& folder) {
    check_format(stored, benchmark_format, version);
    const Json json = stored["version"] == 1 ? migrate_plan(stored, folder) : stored;

    Plan plan;
    JsonReader all(json);
    plan_fields(all, plan);
    for (const Json& record : json.at("sources")) {
        Source& source = plan.sources.emplace_back(Source{.protocol = read_protocol(record.at("protocol")),
                                                          .size = number_or_missing(record.at("size"))});
        JsonReader own(record);
        source_fields(own, source);
        read_data_record(record, folder, source.paths, source.import, source.protocol.split);
    }
    for (const Json& record : json.at("methods"))
        plan.methods.push_back({record.at("name"), read_recipe(record.at("recipe"))});
    if (plan.sources.empty() || plan.methods.empty())
        throw Error(message("it names no data"));

    all("keys", plan.keys);
    if (plan.keys.size() != plan.sources.size() * plan.methods.size() ||
        !std::ranges::all_of(plan.keys, is_safe_key))
        throw Error(message("the file is damaged"));
    return plan;
}

Json cell_record(const CellResult& result) {
    Json json{
        {"failure", result.failure}, {"too_large", result.is_too_large},        {"revision", result.revision},
        {"pooled", result.pooled},   {"constant_guess", result.constant_guess}, {"folds", Json::array()}};
    for (const auto& [index, fold] : result.folds) {
        JsonWriter own{{{"fold", index}, {"metrics", fold.metrics}}};
        fold_fields(own, fold);
        if (fold.predictions)
            own.object["predictions"] = predictions_record(*fold.predictions);
        json["folds"].push_back(own.object);
    }
    return json;
}

CellResult read_cell(const Json& json) {
    CellResult result{.failure = json.at("failure"),
                      .is_too_large = json.at("too_large"),
                      .revision = json.value("revision", ""),
                      .pooled = read_metrics(json.value("pooled", Json::object())),
                      .constant_guess = read_metrics(json.value("constant_guess", Json::object()))};
    for (const Json& record : json.at("folds")) {
        FoldResult& fold = result.folds[record.at("fold")];
        JsonReader own(record);
        fold_fields(own, fold);
        fold.metrics = read_metrics(record.at("metrics"));
        if (record.contains("predictions"))
            fold.predictions = read_predictions(record["predictions"]);
    }
    return result;
}

Json benchmark_record(const Benchmark& benchmark, const fs::path& folder) {
    Json json = plan_record(benchmark.plan, folder);
    for (const Pairing& cell : cells_of(benchmark.plan))
        json["cells"].push_back(cell_record(benchmark.results.at(cell.key)));
    return json;
}

Benchmark read_benchmark_record(const Json& record, const fs::path& folder) {
    Benchmark benchmark{read_plan(record, folder)};
    for (std::size_t i = 0; const Pairing& cell : cells_of(benchmark.plan))
        benchmark.results[cell.key] = read_cell(record.at("cells").at(i++));
    return benchmark;
}

} // namespace heatprint
