#include "engine/storage/benchmark_folder.h"

#include "engine/io/file_set.h"
#include "engine/io/writers.h"
#include "engine/storage/benchmark_record.h"

namespace heatprint {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t most_bytes = 64 << 20;

auto read_json_file(const fs::path& path, auto read) {
    const Json json = parse_json(read_file(path, most_bytes), path.string());
    try {
        return read(json);
    } catch (const Error& error) {
        throw Error(path.string(), error.cause());
    } catch (const Json::exception&) {
        throw Error(path.string(), message("the file is damaged"));
    }
}

void write_json_file(const fs::path& path, const Json& json) {
    // A folder that cannot be made shows as a file that cannot be written.
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    write_durably(path, [&](std::ostream& out) {
        out << json.dump(1, ' ', false, Json::error_handler_t::replace) << '\n';
    });
}

} // namespace

BenchmarkFolder::BenchmarkFolder(const fs::path& path)
    : path_(fs::weakly_canonical(
          fs::absolute(path.filename() == plan_name ? path / ".." : path).lexically_normal())) {}

bool BenchmarkFolder::is_one(const fs::path& path) {
    std::error_code ignored;
    const fs::path plan = path.filename() == plan_name ? path : path / plan_name;
    return fs::is_regular_file(plan, ignored) && fs::file_size(plan, ignored) < most_bytes &&
           read_file(plan).find(benchmark_format) < 100;
}

Plan BenchmarkFolder::plan() const {
    return read_json_file(path_ / plan_name, [&](const Json& json) { return read_plan(json, path_); });
}

CellResult BenchmarkFolder::result(const std::string& key) const {
    const fs::path file = path_ / "cells" / (key + ".json");
    try {
        return fs::exists(file) ? read_json_file(file, read_cell) : CellResult();
    } catch (const Error& error) {
        return {.failure = error.what()};
    }
}

Benchmark BenchmarkFolder::load() const {
    Benchmark benchmark{plan()};
    for (const Pairing& cell : cells_of(benchmark.plan))
        benchmark.results[cell.key] = result(cell.key);
    return benchmark;
}

void BenchmarkFolder::store(const Plan& plan) const {
    if (std::error_code ignored; fs::exists(path_ / plan_name, ignored) && !is_one(path_))
        throw Error((path_ / plan_name).string(), message("this file exists; choose another name"));
    write_json_file(path_ / plan_name, plan_record(plan, path_));
}

void BenchmarkFolder::store(const std::string& key, const CellResult& result) const {
    write_json_file(path_ / "cells" / (key + ".json"), cell_record(result));
}

void BenchmarkFolder::store(const Benchmark& benchmark) const {
    store(benchmark.plan);
    for (const auto& [key, own] : benchmark.results)
        if (own.folds.size() > result(key).folds.size() || !own.failure.empty())
            store(key, own);
}

} // namespace heatprint
