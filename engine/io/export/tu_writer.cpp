#include "engine/io/export/export.h"
#include "engine/io/output_record.h"
#include "engine/io/partial_output.h"
#include "engine/io/writers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

bool holds_numbers(const Column& column, bool whole) {
    return std::ranges::all_of(column.categories, [&](const std::string& text) {
        return whole ? parse_integer(text).has_value() : parse_number(text).has_value();
    });
}

class TuWriter {
public:
    TuWriter(const ExportJob& job, fs::path stem) : job_(job), stem_(std::move(stem)) {}

    std::vector<Message> write() {
        const Collection& collection = job_.collection;
        std::vector<std::int64_t> nodes;
        std::vector<std::int64_t> slots;
        std::ostringstream owners;
        write_part("A", [&](std::ostream& edges) {
            for (std::size_t i = 0; i < job_.graphs.size(); ++i) {
                const Graph graph = collection.graph(job_.graphs[i]);
                const std::size_t first = nodes.size() + 1;
                for (int v = 0; v < graph.size; ++v) {
                    nodes.push_back(graph.first_node + v);
                    owners << i + 1 << '\n';
                    for (std::int64_t slot = graph.offsets[v]; slot < graph.offsets[v + 1]; ++slot)
                        edges << first + v << ", " << first + graph.targets[slots.emplace_back(slot)] << '\n';
                }
            }
        });
        write_part("graph_indicator", [&](std::ostream& out) { out << owners.view(); });

        std::vector<Column> of_graphs = collection.graph_columns;
        if (job_.target != nullptr) {
            std::erase_if(of_graphs, [&](const Column& column) { return column.name == job_.target->name; });
            of_graphs.insert(of_graphs.begin(), *job_.target);
        }
        std::vector<Column> of_edges = collection.edge_columns;
        if (!collection.weights.empty())
            of_edges.insert(of_edges.begin(), {"weight", collection.weights});
        write_columns("graph", "Class", of_graphs, {job_.graphs.begin(), job_.graphs.end()},
                      job_.target != nullptr && job_.target->is_categorical());
        write_columns("node", "Node", collection.node_columns, nodes, true);
        write_columns("edge", "Edge", of_edges, slots, true);
        write_part("label_readme", [&](std::ostream& out) { out << legend_.view(); });
        if (!collection.node_names.empty() || !collection.graph_names.empty())
            lost_.push_back(message("names"));
        return lost_;
    }

private:
    void write_part(const std::string& part, const std::function<void(std::ostream&)>& write) const {
        write_file(fs::path(stem_).concat("_" + part + ".txt"), write);
    }

    static std::string one_line(std::string text) {
        std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
        return text;
    }

    /// The first categorical column is the label, as integers with a legend; numbers are attributes.
    void write_columns(const std::string& kind, const std::string& title, const std::vector<Column>& columns,
                       const std::vector<std::int64_t>& rows, bool has_label) {
        std::vector<Column> attributes;
        for (const Column& column : columns) {
            if (column.is_categorical() && std::exchange(has_label, false))
                write_labels(kind, title, column, rows);
            else if (holds_numbers(column, false))
                attributes.push_back(as_numbers(column));
            else
                lost_.emplace_back(in_quotes(column.name));
        }
        if (attributes.empty())
            return;
        legend_ << (kind == "graph" ? "Graph" : title) << " attributes:\t";
        for (std::size_t i = 0; i < attributes.size(); ++i) {
            std::string name = one_line(attributes[i].name);
            std::ranges::replace(name, ',', ';');
            legend_ << (i == 0 ? "[" : ", ") << name << (i + 1 == attributes.size() ? "]\n\n" : "");
        }
        write_part(kind + "_attributes", [&](std::ostream& out) {
            for (const std::int64_t row : rows)
                for (std::size_t i = 0; i < attributes.size(); ++i)
                    out << (std::isfinite(attributes[i].values[row]) ? cell_text(attributes[i], row) : "nan")
                        << (i + 1 < attributes.size() ? ", " : "\n");
        });
    }

    void write_labels(const std::string& kind, const std::string& title, const Column& column,
                      const std::vector<std::int64_t>& rows) {
        const bool is_spelled = holds_numbers(column, true);
        const auto code = [&](std::size_t category) {
            return is_spelled ? column.categories[category] : std::to_string(category);
        };
        write_part(kind + "_labels", [&](std::ostream& out) {
            for (const std::int64_t row : rows)
                out << (std::isnan(column.values[row]) ? "nan" : code(std::lround(column.values[row])))
                    << '\n';
        });
        if (is_spelled && column.meanings.empty())
            return;
        legend_ << title << " labels, by their integer values:\n";
        for (std::size_t category = 0; category < column.categories.size(); ++category)
            legend_ << '\t' << code(category) << '\t' << one_line(column.titles()[category]) << '\n';
        legend_ << '\n';
    }

    const ExportJob& job_;
    fs::path stem_;
    std::ostringstream legend_;
    std::vector<Message> lost_;
};

} // namespace

std::vector<Message> write_tu(const ExportJob& job, const fs::path& folder) {
    fs::path place = fs::absolute(folder).lexically_normal();
    place = place.has_filename() ? place : place.parent_path();
    if (fs::exists(place) && !(fs::is_directory(place) && fs::is_empty(place)))
        throw Error(folder.string(),
                    message("it exists already, and would not be overwritten; choose a new folder"));
    if (job.collection.graph(job.graphs.back()).size == 0)
        throw Error(folder.string(), message("a TUDataset cannot end in a graph without nodes"));

    const auto check = [&](const std::error_code& error) {
        if (error)
            throw Error(folder.string(), message("cannot write the file (%1)", error.message()));
    };
    const PartialOutput draft(place, [&](const fs::path& path) {
        std::error_code error;
        fs::create_directory(path, error);
        check(error);
    });
    auto lost = TuWriter(job, draft.path() / place.filename()).write();

    OutputRecord(place.parent_path()).update(place.filename().string(), draft.path());
    check(draft.commit());
    return lost;
}

} // namespace heatprint
