// A project is a zip archive of project.json and the models, described in docs/stored-files.md.
#include "engine/io/writers.h"
#include "engine/io/zip_file.h"
#include "engine/storage/benchmark_record.h"
#include "engine/storage/data_record.h"
#include "engine/storage/migrations.h"
#include "engine/storage/model_file.h"
#include "engine/storage/recipe_record.h"
#include "engine/storage/run_record.h"

#include <format>
#include <map>
#include <sstream>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

constexpr const char* format = "heatprint-project";
constexpr int version = 2;
constexpr const char* index_name = "project.json";

void plain_fields(auto& field, auto& project) {
    field("checksums", project.checksums);
    field("target", project.target);
    field("target_kind", project.target_kind);
    field("graph", project.graph);
    field("graphs", project.graphs);
    field("nodes", project.nodes);
    field("cell", project.cell);
    field("views", project.views);
    field("shown_run", project.shown_run);
    field("applied_name", project.applied_name);
    field("origin", project.origin);
    field("benchmark_runs", project.benchmark_runs);
}

fs::path folder_of(const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(path)).parent_path();
}

Project read_project(const fs::path& path, const Task& task) {
    std::string index;
    std::map<std::string, ModelPtr> models;
    // A model's fault waits until the project's own version has been looked at.
    Message fault = message("the project is damaged");
    read_zip(path, task, [&](const std::string& name, std::string_view bytes) {
        try {
            if (name == index_name)
                index = bytes;
            else if (name.ends_with(".model"))
                models[name] = std::make_shared<const Model>(parse_model(bytes));
        } catch (const std::exception& failure) {
            fault = describe(failure);
        }
    });
    if (index.empty())
        throw Error(message("it is not a Heatprint project, or it is cut short"));
    const Json json = parse_json(index, index_name, 20'000);
    check_format(json, format, version);
    const ModelReader fetch = [&](const std::string& name) {
        return models[name] ? models[name] : throw Error(fault);
    };
    const fs::path folder = folder_of(path);
    Project project{.recipe = read_recipe(json.at("recipe"))};
    JsonReader plain(json);
    plain_fields(plain, project);
    read_data_record(json, folder, project.paths, project.import, project.recipe.protocol.split);
    for (const Json& record : json.at("runs"))
        project.runs.push_back(read_run_record(json["version"] == 1 ? migrate_run(record) : record, fetch));
    if (json.contains("applied_model"))
        project.applied_model = fetch(json["applied_model"]);
    if (json.contains("benchmark"))
        project.benchmark = std::make_shared<Benchmark>(read_benchmark_record(json["benchmark"], folder));
    return project;
}

} // namespace

void save_project(const Project& project, const fs::path& path, const Task& task) {
    const fs::path folder = folder_of(path);
    JsonWriter plain{{{"format", format}, {"version", version}}};
    plain_fields(plain, project);
    Json json = std::move(plain.object);
    write_data_record(project.paths, project.import, project.recipe.protocol.split, folder, json);
    if (project.benchmark)
        json["benchmark"] = benchmark_record(*project.benchmark, folder);
    json["recipe"] = recipe_record(project.recipe);
    json["runs"] = Json::array();
    write_durably(path, [&](std::ostream& out) {
        write_zip(out, [&](const ZipAdder& add) {
            int models = 0;
            const ModelWriter store = [&](const Model& model) {
                task.check();
                std::ostringstream bytes;
                write_model(model, bytes);
                std::string name = std::format("models/{}.model", models++);
                add(name, bytes.view());
                return name;
            };
            for (const SavedRun& run : project.runs)
                json["runs"].push_back(run_record(run, store));
            if (project.applied_model)
                json["applied_model"] = store(*project.applied_model);
            add(index_name, json.dump(-1, ' ', false, Json::error_handler_t::replace));
        });
    });
}

Project load_project(const fs::path& path, const Task& task) {
    try {
        return read_project(path, task);
    } catch (const Error& error) {
        throw Error(path.string(), error.cause());
    } catch (const Json::exception&) {
        throw Error(path.string(), message("the project is damaged"));
    }
}

} // namespace heatprint
