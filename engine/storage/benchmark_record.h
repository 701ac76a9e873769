#pragma once

#include "engine/benchmark/benchmark.h"
#include "engine/io/json_fields.h"

#include <filesystem>

namespace heatprint {

// A benchmark as JSON, described in docs/stored-files.md. `folder` is where the JSON lies.

constexpr const char* benchmark_format = "heatprint-benchmark";

Json plan_record(const Plan& plan, const std::filesystem::path& folder);
Plan read_plan(const Json& stored, const std::filesystem::path& folder);
Json cell_record(const CellResult& result);
CellResult read_cell(const Json& json);
/// Both in one piece, for a project.
Json benchmark_record(const Benchmark& benchmark, const std::filesystem::path& folder);
Benchmark read_benchmark_record(const Json& record, const std::filesystem::path& folder);

} // namespace heatprint
