#include "engine/io/tu_legend.h"

#include "engine/io/lines.h"

#include <set>

namespace heatprint {

TuLegend parse_tu_legend(std::string_view readme) {
    TuLegend legend;
    TuLegend::Meanings* section = nullptr;
    for (Lines lines(readme, {}); lines.next();) {
        const std::string_view line = lines.line();
        const std::string lower = lower_case(line);
        const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
        if (section != nullptr && parse_integer(line.substr(0, gap)) && gap < line.size())
            section->emplace(line.substr(0, gap), trimmed(line.substr(gap)));
        else if (lower.starts_with("node labels"))
            section = &legend.node_labels;
        else if (lower.starts_with("edge labels"))
            section = &legend.edge_labels;
        else if (lower.starts_with("class labels"))
            section = &legend.classes;
        else if (lower != "component 0:")
            section = nullptr;

        const std::size_t open = line.find('[');
        const std::size_t kind = lower.find(" attributes:");
        if (kind < open && open != std::string_view::npos && line.ends_with(']'))
            for (const std::string_view name : split(line.substr(open + 1, line.size() - open - 2), ","))
                legend.attributes[lower.substr(0, kind)].emplace_back(name);
    }
    return legend;
}

void apply_legend(const TuLegend::Meanings& meanings, Column& column) {
    std::vector<std::string> titles;
    for (const std::string& category : column.categories)
        if (const auto found = meanings.find(category); found != meanings.end())
            titles.push_back(found->second);
    if (std::set(titles.begin(), titles.end()).size() == column.categories.size())
        column.meanings = std::move(titles);
}

} // namespace heatprint
