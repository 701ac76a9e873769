#include "engine/graph/summary.h"

#include "engine/graph/traversal.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

namespace heatprint {
namespace {

void count_look_alikes(const std::vector<int>& groups, const Column& target, Summary& summary,
                       Column& look_alikes) {
    std::unordered_map<int, std::vector<int>> members;
    for (int graph = 0; graph < std::ssize(groups); ++graph)
        members[groups[graph]].push_back(graph);
    summary.distinct = static_cast<int>(members.size());
    double labelled = 0;
    double explainable = 0;
    for (const auto& [first, graphs] : members) {
        std::map<double, int> votes;
        int commonest = 0;
        for (const int graph : graphs) {
            look_alikes.values[graph] = static_cast<double>(graphs.size() - 1);
            if (!std::isnan(target.values[graph])) {
                commonest = std::max(commonest, ++votes[target.values[graph]]);
                ++labelled;
            }
        }
        explainable += commonest;
        if (graphs.size() > 1)
            (votes.size() > 1 ? summary.conflicting : summary.agreeing) += static_cast<int>(graphs.size());
    }
    summary.accuracy_ceiling = target.is_categorical() ? explainable / labelled : missing;
}

} // namespace

Summary summarise(const Collection& collection, const Column& target, const Task& task) {
    Summary summary;
    Column components{.name = "components", .values = std::vector<double>(collection.size())};
    Column look_alikes{.name = "look-alikes", .values = components.values};
    std::vector<int> sizes(collection.size());
    for_each_graph(collection, indices(collection.size()), task, message("Counting components"),
                   [&](std::int64_t index, const Task&) {
                       const Graph graph = collection.graph(index);
                       sizes[index] = graph.size;
                       components.values[index] = static_cast<double>(Traversal(graph).components().size());
                   });
    std::ranges::sort(sizes);
    summary.smallest = sizes.front();
    summary.median = sizes[sizes.size() / 2];
    summary.largest = sizes.back();
    summary.disconnected =
        static_cast<int>(std::ranges::count_if(components.values, [](double n) { return n > 1; }));
    for (std::int64_t node = 0; node < collection.node_count(); ++node)
        summary.isolated_nodes += collection.offsets[node] == collection.offsets[node + 1] ? 1 : 0;
    count_look_alikes(look_alike_groups(collection, task), target, summary, look_alikes);
    summary.columns = {std::move(components), std::move(look_alikes)};
    return summary;
}

} // namespace heatprint
