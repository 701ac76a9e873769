#include "app/cli/invocation.h"
#include "app/cli/settling_flags.h"
#include "engine/graph/target.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <format>
#include <iostream>
#include <memory>

namespace heatprint::cli {
namespace {

std::vector<std::string> column_names(const std::vector<Column>& columns) {
    std::vector<std::string> names;
    std::ranges::transform(columns, std::back_inserter(names), &Column::name);
    return names;
}

nlohmann::ordered_json roles_of(const Schema& schema) {
    auto roles = nlohmann::ordered_json::array();
    for (const ColumnRole& column : schema.columns)
        roles.push_back({{"level", name_of(column.level)},
                         {"name", column.name},
                         {"role", name_of(column.role)},
                         {"reason", column.reason.str()}});
    return roles;
}

void print_roles(const Schema& schema) {
    constexpr std::size_t max_width = 30;
    std::size_t width = 0;
    for (const ColumnRole& column : schema.columns)
        width = std::max(width, std::min(column.name.size(), max_width));

    std::string_view label = "roles";
    for (const ColumnRole& column : schema.columns) {
        const std::string reason = column.reason.empty() ? "" : ": " + column.reason.str();
        std::cout << std::format("{:<15}{:<7}{:<{}}  {}{}\n", label, name_of(column.level), column.name,
                                 width, name_of(column.role), reason);
        label = "";
    }
}

/// Weights that no heat kernel could use do not keep the edges from being counted.
CollectionPtr open_for_counting(const std::vector<std::string>& paths, Invocation& invocation) {
    api::Context context = invocation.context();
    context.on_note = nullptr;
    api::ImportOptions options = invocation.import();
    try {
        return api::open(paths, options, context).collection();
    } catch (const UnusableWeights& refusal) {
        invocation.progress().note(
            message("Counted without weights. %1%2", refusal.cause(), flags_that_settle(refusal)));
        options.weights = "off";
        return api::open(paths, options, context).collection();
    }
}

class Info final : public Command {
public:
    [[nodiscard]] std::string name() const override { return "info"; }
    [[nodiscard]] std::string help() const override {
        return "Count a collection's graphs, nodes, edges and classes, and show its columns' roles";
    }
    std::vector<Option> options() override { return {path_option(paths_), {"--json", &json_, "Print JSON"}}; }

    void run(Invocation& invocation) override {
        const CollectionPtr collection = open_for_counting(paths_, invocation);
        invocation.progress().clear();

        const Column target = invocation.target_as_written(*collection);
        std::vector<std::string> questions;
        if (const auto question = target_question(*collection, invocation.target(), invocation.target_kind()))
            questions.push_back(question->what() + flags_that_settle(*question));

        std::vector<int> sizes(target.categories.size(), 0);
        const auto labelled = labelled_rows(target);
        if (target.is_categorical())
            for (const int graph : labelled)
                ++sizes[std::lround(target.values[graph])];
        std::vector<std::string> notes;
        for (const Message& note : collection->notes)
            notes.push_back(note.str());

        const nlohmann::ordered_json facts{{"name", collection->name},
                                           {"graphs", collection->size()},
                                           {"nodes", collection->node_count()},
                                           {"edges", collection->edge_count()},
                                           {"weighted", !collection->weights.empty()},
                                           {"target", target.name},
                                           {"labelled", labelled.size()},
                                           {"classes", target.categories.size()},
                                           {"class_names", target.categories},
                                           {"class_sizes", sizes},
                                           {"graph_columns", column_names(collection->graph_columns)},
                                           {"node_columns", column_names(collection->node_columns)},
                                           {"edge_columns", column_names(collection->edge_columns)},
                                           {"schema", roles_of(collection->schema)},
                                           {"notes", notes},
                                           {"questions", questions}};
        if (json_)
            std::cout << text_of(facts, 2) << '\n';
        else
            print(facts, collection->schema);
    }

private:
    static std::string text_of(const nlohmann::ordered_json& value, int indent = -1) {
        return value.dump(indent, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
    }

    static void print(const nlohmann::ordered_json& facts, const Schema& schema) {
        for (const auto& [key, value] : facts.items()) {
            std::vector<std::string> parts;
            for (const auto& part : value)
                parts.push_back(part.is_string() ? part.get<std::string>() : text_of(part));
            std::string label = key;
            std::ranges::replace(label, '_', ' ');

            if (key == "schema") {
                print_roles(schema);
            } else if (key == "notes" || key == "questions") {
                for (const std::string& line : parts)
                    std::cout << (key == "notes" ? "" : "To be settled before training: ") << line << '\n';
            } else if (!listed(parts).empty()) {
                std::cout << std::format("{:<15}{}\n", label, listed(parts));
            }
        }
    }

    std::vector<std::string> paths_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> info_command() {
    return std::make_unique<Info>();
}

} // namespace heatprint::cli
