#include "engine/evaluation/search_grid.h"

#include "engine/evaluation/edits.h"

#include <algorithm>
#include <utility>

namespace heatprint {
namespace {

constexpr std::size_t max_candidates = 200;

void check_grid(const Recipe& base, const SearchGrid& grid) {
    const Message name = method_title(base);
    const bool varies_bins = !grid.kernels.empty() || !grid.bins.empty() || !grid.widths.empty();
    if (varies_bins && !base.reads_histograms())
        throw Error(message("%1 has no bins", name));
    if (!grid.rates.empty() && !base.learner.has(rate_setting))
        throw Error(
            message("%1 has no learning rate; that is for networks, such as FEATHER-G", recipe_title(base)));
    if (grid.size() > 1 && !base.learner.has(epochs_setting))
        throw Error(message("%1 has no validation loss for a grid search to choose by", recipe_title(base)));
    if (grid.size() > max_candidates)
        throw Error(message("a grid may have at most %1 combinations", max_candidates));
}

} // namespace

std::size_t SearchGrid::size() const {
    std::size_t count = 1;
    for (const std::size_t values : {kernels.size(), bins.size(), widths.size(), rates.size()})
        count *= std::max<std::size_t>(1, values);
    return count;
}

std::vector<Recipe> expand_grid(const Recipe& base, const SearchGrid& grid) {
    check_grid(base, grid);

    std::vector<Recipe> recipes{base};
    const auto vary = [&](const auto& values, auto set) {
        if (values.empty())
            return;
        for (const Recipe& recipe : std::exchange(recipes, {}))
            for (const auto value : values)
                set(recipes.emplace_back(recipe), value);
    };
    const auto bin_setting = [](auto field) {
        return [field](Recipe& recipe, auto value) {
            edit_bins(recipe, {}, [&](ChannelSpec& spec) { spec.*field = value; });
        };
    };
    vary(grid.kernels, bin_setting(&ChannelSpec::kernel));
    vary(grid.bins, bin_setting(&ChannelSpec::bins));
    vary(grid.widths, bin_setting(&ChannelSpec::width));
    vary(grid.rates, [](Recipe& recipe, double rate) { recipe.learner.set(rate_setting, rate); });

    for (const Recipe& recipe : recipes)
        validate(recipe);
    return recipes;
}

Message grid_point_title(const Recipe& recipe) {
    Message title = recipe.learner.name();
    if (recipe.reads_histograms()) {
        const ChannelSpec& all = recipe.histogram.all;
        const std::array kernels{message("rectangular"), message("gaussian"), message("silverman")};
        title = message("%1 %2 bins of width %3", all.bins, kernels.at(static_cast<std::size_t>(all.kernel)),
                        all.width);
    }

    const bool has_set_rate = recipe.learner.changes().contains(rate_setting);
    if (has_set_rate || (recipe.learner.has(rate_setting) && !recipe.reads_histograms()))
        return message("%1, rate %2", title, recipe.learner.get(rate_setting));
    return title;
}

} // namespace heatprint
