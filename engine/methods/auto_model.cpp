#include "engine/methods/auto_model.h"

#include "engine/support/eigen.h"

#include <format>

namespace heatprint {
namespace {

class AutoScorer final : public Scorer {
public:
    AutoScorer(const FittedAuto& fitted, const Model& model, StorePtr store)
        : fitted_(fitted), model_(model), store_(std::move(store)),
          space_(*store_, model.features.bins, fitted.axes) {}

    Grid<float> outputs(std::span<const int> graphs, const Task& task) override {
        Grid<float> scores = weigh_features(store_->collection(), graphs, fitted_.wl_spec(model_),
                                            fitted_.wl_keys, fitted_.wl_weights, task);
        fitted_.add_offsets(scores);

        constexpr std::int64_t at_once = 512;
        for (std::int64_t first = 0; first < scores.rows(); first += at_once) {
            const auto some = graphs.subspan(first, std::min(at_once, scores.rows() - first));
            const Grid<float> kernel =
                space_.kernel(hidden(some, task), fitted_.points, fitted_.kernel_weights, task);
            as_matrix(scores).middleRows(first, kernel.rows()) +=
                as_matrix(kernel) * as_matrix(fitted_.alphas);
        }
        return scores;
    }

    Grid<float> hidden(std::span<const int> graphs, const Task& task) override {
        return space_.place(graphs, task.quiet());
    }

    Grid<float> input_gradients(const Grid<float>& histograms, std::span<const float> direction) override {
        const Eigen::VectorXf pulls =
            as_matrix(fitted_.alphas) * Eigen::VectorXf::Map(direction.data(), fitted_.alphas.columns());
        return space_.gradients(histograms, fitted_.points, fitted_.kernel_weights,
                                {pulls.data(), static_cast<std::size_t>(pulls.size())});
    }

private:
    const FittedAuto& fitted_;
    const Model& model_;
    StorePtr store_;
    HistogramSpace space_;
};

} // namespace

std::unique_ptr<Scorer> FittedAuto::scorer(const Model& model, const FeatureCache& cache,
                                           const Resources& /*resources*/) const {
    return std::make_unique<AutoScorer>(*this, model, model.store(cache));
}

void FittedAuto::add_offsets(Grid<float>& scores) const {
    as_matrix(scores).rowwise() += Eigen::RowVectorXf::Map(offsets.data(), std::ssize(offsets));
}

void FittedAuto::write(Archive& archive) const {
    archive.arrays = {{"points", points}, {"alphas", alphas}, {"features", wl_weights}};
    archive.add_row("mix", kernel_weights);
    archive.add_row("offsets", offsets);
    archive.key_lists["feature_keys"] = wl_keys;
    archive.numbers["rounds"] = wl_rounds;
    for (const auto& [family, projection] : axes) {
        archive.add_row(std::format("family.{}.mean", family), projection.mean);
        archive.arrays[std::format("family.{}.axes", family)] = projection.axes;
    }
}

FittedPtr read_auto(const Archive& archive, const Model& model) {
    constexpr int max_families = 64;
    const auto fitted = std::make_shared<FittedAuto>();
    for (int family = 0; family < max_families; ++family) {
        const std::string name = std::format("family.{}.axes", family);
        if (!archive.arrays.contains(name))
            continue;
        const Grid<float>& axes = archive.array(name, {}, FamilyAxes::count);
        fitted->axes[family] = {archive.row(std::format("family.{}.mean", family), axes.rows()), axes};
    }

    const std::int64_t families = std::ssize(fitted->axes);
    fitted->wl_rounds = static_cast<int>(archive.number("rounds", {0, max_wl_rounds}));
    fitted->kernel_weights = archive.row("mix", 2 * families + fitted->wl_rounds + 1);
    fitted->points = archive.array("points", {}, families * FamilyAxes::count);
    fitted->alphas = archive.array("alphas", fitted->points.rows(), model.outputs());
    fitted->wl_keys = archive.keys("feature_keys");
    fitted->wl_weights = archive.array("features", std::ssize(fitted->wl_keys), model.outputs());
    fitted->offsets = archive.row("offsets", model.outputs());
    require_fitting(std::ranges::is_sorted(fitted->wl_keys), "feature_keys");
    return fitted;
}

} // namespace heatprint
