// An input is a set of files: a record separator (0x1E) between them, and each one's name on its
// first line. The first byte chooses the options. See docs/architecture.md for how to run it.
#include "engine/io/reader.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

using namespace heatprint;

namespace {

void require(bool holds) {
    if (!holds)
        std::abort();
}

void check_sound(const Collection& collection) {
    for (const auto& [columns, rows] : {std::pair(&collection.graph_columns, std::int64_t{collection.size()}),
                                        {&collection.node_columns, collection.node_count()},
                                        {&collection.edge_columns, 2 * collection.edge_count()}})
        for (const Column& column : *columns)
            require(std::ssize(column.values) == rows &&
                    (!column.is_categorical() ||
                     range_of(column.values).high < static_cast<double>(column.titles().size())));
    require(std::ranges::all_of(collection.weights,
                                [](double weight) { return weight > 0 && std::isfinite(weight); }));
    for (int index = 0; index < collection.size(); ++index) {
        const Graph graph = collection.graph(index);
        for (int v = 0; v < graph.size; ++v)
            for (const int u : graph.neighbours(v))
                require(u >= 0 && u < graph.size && u != v &&
                        std::ranges::binary_search(graph.neighbours(u), v));
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 2)
        return 0;
    std::map<std::string, std::string> files;
    for (std::string_view rest(reinterpret_cast<const char*>(data) + 1, size - 1); !rest.empty();) {
        const std::string_view part = rest.substr(0, rest.find('\x1E'));
        const std::size_t name_end = std::min(part.find('\n'), part.size());
        files[std::string(part.substr(0, name_end))] = part.substr(std::min(name_end + 1, part.size()));
        rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    }
    const ImportOptions options{.weights = data[0] % 2 == 1 ? std::optional(true) : std::nullopt,
                                .negative = static_cast<NegativeWeights>(data[0] / 2 % 3),
                                .thinning =
                                    data[0] < 128 ? Thinning::none : static_cast<Thinning>(data[0] / 8 % 4),
                                .thinning_limit = 1};
    try {
        on_this_thread([&] { check_sound(read_collection(FileSet(files), options)); });
    } catch (const Error&) {
        return 0; // A refusal with its cause is a right answer.
    }
    return 0;
}
