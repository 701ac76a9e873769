#include "engine/storage/benchmark_folder.h"

#include "engine/benchmark/table_text.h"
#include "engine/io/file_set.h"
#include "engine/io/output_record.h"
#include "engine/io/writers.h"
#include "engine/storage/benchmark_keys.h"
#include "engine/storage/benchmark_record.h"

namespace heatprint {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t max_bytes = 64 << 20;

struct TableFile {
    const char* name;
    std::string_view beginning;
};
constexpr std::array<TableFile, 3> table_files{
    {{"table.csv", "collection,method,metric,mean,std,folds,planned_folds,"},
     {"table.md", "| Method | "},
     {"table.tex", "% Needs \\usepackage{booktabs}.\n% "}}};

auto read_json_file(const fs::path& path, auto read) {
    const Json json = parse_json(read_file(path, max_bytes), path.string());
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
    return fs::is_regular_file(plan, ignored) && fs::file_size(plan, ignored) < max_bytes &&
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

void BenchmarkFolder::begin(Plan plan) const {
    plan.keys = cell_keys(plan);
    store(plan);

    // Another version may have gone on under these keys.
    for (const Pairing& cell : cells_of(plan))
        if (is_outdated(cell, result(cell.key)))
            store(cell.key, {});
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

void BenchmarkFolder::check_tables() const {
    const OutputRecord record(path_);
    for (const auto& [name, beginning] : table_files) {
        const fs::path file = path_ / name;
        if (std::error_code absent; !fs::exists(file, absent))
            continue;

        const OutputRecord::Status status = record.status(name);
        if (status == OutputRecord::Status::edited)
            throw Error(
                file.string(),
                message("it has changed since the benchmark wrote it; rename it, or choose another folder"));

        // Format version 1 kept no record, and a copy of the folder may lack it.
        if (status == OutputRecord::Status::unknown &&
            !(is_one(path_) && first_bytes(file, beginning.size()) == beginning))
            throw Error(file.string(),
                        message("no benchmark wrote this file; rename it, or choose another folder"));
        refuse_read_only(file);
    }
}

void BenchmarkFolder::store_tables(const Standings& table) const {
    check_tables();

    OutputRecord record(path_);
    for (const TableFile& file : table_files) {
        record.track(file.name);
        save_table(table, path_ / file.name);
    }
}

} // namespace heatprint
