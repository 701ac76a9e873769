// Auto: a Gaussian process on a weighted sum of kernels, those of BlendSpace and WL-OA's for each
// round. The weights are learnt from the training graphs' marginal likelihood, which needs no
// validation graphs, so these train too. Classes are regressed as indicators.
#include "engine/features/gram.h"
#include "engine/features/histogram/placement.h"
#include "engine/methods/blend_space.h"
#include "engine/methods/learner.h"
#include "engine/numerics/calibration.h"
#include "engine/numerics/gaussian_process.h"
#include "engine/numerics/principal_axes.h"
#include "engine/support/eigen.h"
#include "engine/support/stopwatch.h"

#include <algorithm>
#include <cmath>
#include <memory>

namespace heatprint {
namespace {

constexpr int most_steps = 8;
constexpr std::size_t most_weighing_graphs = 1500;
/// The solve is cubic, so more graphs are shared among several processes, whose answers are averaged.
constexpr std::size_t most_process_graphs = 8192;
constexpr std::size_t most_processes = 4;
constexpr std::int64_t wl_kernels = usual_wl_rounds + 1;

FeatureSpec wl_spec(const Model& model) {
    return {.kernel = GraphKernel::wl_oa, .label_column = model.label_column};
}

class BlendScorer final : public Scorer {
public:
    BlendScorer(const Model& model, StorePtr store)
        : model_(model), store_(std::move(store)), space_(model, *store_),
          mix_(model.array("mix", 1, space_.kernels() + wl_kernels)),
          points_(model.array("points", {}, space_.width())),
          alphas_(model.array("alphas", points_.rows(), model.outputs())),
          colours_(model.array("features", std::ssize(model.feature_keys), model.outputs())),
          offsets_(model.array("offsets", 1, model.outputs())) {}

    Grid<float> outputs(std::span<const int> graphs, const Task& task) override {
        Grid<float> scores = weigh_features(store_->collection(), graphs, wl_spec(model_),
                                            model_.feature_keys, colours_, task);
        as_matrix(scores).rowwise() += as_matrix(offsets_).row(0);
        constexpr std::int64_t at_once = 512;
        for (std::int64_t first = 0; first < scores.rows(); first += at_once) {
            const auto some = graphs.subspan(first, std::min(at_once, scores.rows() - first));
            const Grid<float> kernel = space_.kernel(hidden(some, task), points_, mix_.flat(), task);
            as_matrix(scores).middleRows(first, kernel.rows()) += as_matrix(kernel) * as_matrix(alphas_);
        }
        return scores;
    }

    Grid<float> hidden(std::span<const int> graphs, const Task& task) override {
        return space_.place(graphs, task.quiet());
    }

    Grid<float> input_gradients(const Grid<float>& histograms, std::span<const float> direction) override {
        const Eigen::VectorXf pulls =
            as_matrix(alphas_) * Eigen::VectorXf::Map(direction.data(), alphas_.columns());
        return space_.gradients(histograms, points_, mix_.flat(),
                                {pulls.data(), static_cast<std::size_t>(pulls.size())});
    }

private:
    const Model& model_;
    StorePtr store_;
    BlendSpace space_;
    const Grid<float>& mix_;
    const Grid<float>& points_;
    const Grid<float>& alphas_;
    const Grid<float>& colours_;
    const Grid<float>& offsets_;
};

/// Graphs with their points, and their targets centred and scaled to a variance of 1.
struct Examples {
    std::vector<int> graphs;
    Grid<float> points;
    Grid<float> targets;

    [[nodiscard]] Examples part(std::size_t begin, std::size_t end) const {
        const auto all = indices(static_cast<std::int64_t>(end));
        const auto rows = std::span(all).subspan(begin);
        return {{&graphs[begin], graphs.data() + end}, rows_of(points, rows), rows_of(targets, rows)};
    }
};

class BlendLearner final : public Learner {
public:
    BlendLearner(const RunRequest& request, const Recipe& recipe, const Task& /*task*/)
        : Learner(request, recipe) {}

private:
    /// What weighing the kernels finds.
    struct Weighing {
        std::vector<float> mix;
        float noise = 0;
        double sharpness = 1;
    };

    void fit(FoldState& fold, const FoldContext& context) const override {
        const Task& task = context.task;
        Examples all{shuffled(with_validation(*fold.split), context.seed)};
        all.graphs.resize(std::min(all.graphs.size(), most_processes * most_process_graphs));
        const StorePtr store = store_for(all.graphs);
        Model model = blank_model(all.graphs);
        model.inputs = store->fingerprint().inputs();
        model.label_column = collection_.node_labels_name();
        model.bins =
            fit_bins(*store, recipe_.histogram,
                     std::span(all.graphs).first(std::min(all.graphs.size(), most_weighing_graphs)), task);
        BlendSpace::fit(model, *store, all.graphs, task);
        const BlendSpace space(model, *store);
        all.points = space.place(all.graphs, task);
        all.targets = make_targets(all.graphs, model);
        const Weighing found = weigh(all.part(0, std::min(all.graphs.size(), most_weighing_graphs)), space,
                                     model, fold, context);
        solve(all, space, found, model, task);
        conclude(fold, std::move(model), store, task);
    }

    /// Leaves their means in the model.
    [[nodiscard]] Grid<float> make_targets(std::span<const int> graphs, Model& model) const {
        auto heights = class_weights(graphs);
        heights.resize(model.outputs(), 1);
        Grid<float> targets(std::ssize(graphs), model.outputs(), 0);
        for (std::int64_t row = 0; const int own : classes_of(graphs)) {
            targets(row, own) = target_.is_categorical()
                                    ? heights[own]
                                    : static_cast<float>(model.standardised(target_.values[graphs[row]]));
            ++row;
        }
        auto y = as_matrix(targets);
        auto means = as_matrix(model.weights["offsets"] = {1, model.outputs()});
        means = y.colwise().mean();
        y.rowwise() -= means.row(0);
        const float deviation = std::max(1e-3F, std::sqrt(y.array().square().mean()));
        y /= deviation;
        means /= deviation;
        return targets;
    }

    /// Each step is an epoch, whose validation figures are those of leaving one graph out.
    Weighing weigh(const Examples& some, const BlendSpace& space, const Model& model, FoldState& fold,
                   const FoldContext& context) const {
        const Task& task = context.task;
        const FeatureTable table = count_features(collection_, some.graphs, wl_spec(model), task);
        std::vector<Grid<float>> kernels;
        for (std::int64_t k = 0; k < space.kernels() + wl_kernels; ++k) {
            std::vector<float> only(space.kernels() + wl_kernels, 0);
            only[k] = 1;
            kernels.push_back(mixed_kernel(some, space, table, only, task));
        }
        KernelMix mix(std::move(kernels), some.targets);
        const auto classes = classes_of(some.graphs);
        double sharpness = 1;
        const auto judge = [&](Grid<float> scores, double& loss, double& score, bool calibrates) {
            loss = (as_matrix(scores) - as_matrix(some.targets)).array().square().mean();
            as_matrix(scores).rowwise() += as_matrix(model.weights.at("offsets")).row(0);
            if (target_.is_categorical()) {
                if (calibrates)
                    sharpness = fit_sharpness(scores, classes);
                loss = cross_entropy(scores, classes, sharpness);
                as_matrix(scores) *= static_cast<float>(sharpness);
            }
            auto predictions = std::make_shared<Predictions>(some.graphs, model.interpret(std::move(scores)));
            score = main_score(*predictions, target_);
            return predictions;
        };
        const Stopwatch watch;
        for (int step = 0; step < std::min(most_steps, recipe_.training.epochs); ++step) {
            task.yield();
            KernelMix::Fit now = mix.step(task);
            Epoch& record = fold.epochs.emplace_back();
            fold.predictions =
                judge(std::move(now.left_out), record.validation_loss, record.validation_score, true);
            judge(std::move(now.within), record.train_loss, record.train_score, false);
            fold.best_epoch = step;
            fold.epoch_seconds = watch.seconds();
            context.on_epoch(fold);
        }
        return {mix.weights(), mix.noise(), sharpness};
    }

    static Grid<float> mixed_kernel(const Examples& some, const BlendSpace& space, const FeatureTable& table,
                                    std::span<const float> mix, const Task& task) {
        Grid<float> kernel = space.kernel(some.points, some.points, mix, task);
        if (const auto rounds = mix.last(wl_kernels); std::ranges::max(rounds) > 0)
            add_gram(table, rounds, kernel, task);
        return kernel;
    }

    /// WL-OA's part of the answer becomes a weight for each of its features.
    void solve(const Examples& all, const BlendSpace& space, const Weighing& found, Model& model,
               const Task& task) const {
        const std::size_t count = all.graphs.size();
        const std::size_t processes = (count + most_process_graphs - 1) / most_process_graphs;
        Grid<float>& alphas = model.weights["alphas"] = {all.targets.rows(), model.outputs()};
        RowMatrix<float> colours(0, model.outputs());
        for (std::size_t process = 0; process < processes; ++process) {
            const std::size_t begin = count * process / processes;
            const Examples own = all.part(begin, count * (process + 1) / processes);
            const FeatureTable table = count_features(collection_, own.graphs, wl_spec(model), task);
            Grid<float> solved = solve_process(mixed_kernel(own, space, table, found.mix, task), found.noise,
                                               own.targets, task);
            as_matrix(solved) *= static_cast<float>(found.sharpness / static_cast<double>(processes));
            std::ranges::copy(solved.flat(), alphas.row(static_cast<std::int64_t>(begin)).begin());
            const Eigen::Index first = colours.rows();
            colours.conservativeResizeLike(
                RowMatrix<float>::Zero(first + std::ssize(table.keys), colours.cols()));
            for (std::int64_t row = 0; row < solved.rows(); ++row)
                for (const auto [column, value] : table.rows[row])
                    colours.row(first + column) += value *
                                                   found.mix[space.kernels() + round_of(table.keys[column])] *
                                                   as_matrix(solved).row(row);
            model.feature_keys.insert(model.feature_keys.end(), table.keys.begin(), table.keys.end());
        }
        as_matrix(model.weights["features"] = {colours.rows(), colours.cols()}) = colours;
        sort_weights(model.feature_keys, model.weights["features"]);
        as_matrix(model.weights["offsets"]) *= static_cast<float>(found.sharpness);
        std::ranges::copy(found.mix, (model.weights["mix"] = {1, std::ssize(found.mix)}).data());
        model.weights["points"] = all.points;
    }
};

double blend_bytes(const RunRequest& request, const Recipe& /*recipe*/) {
    const auto graphs = static_cast<std::size_t>(request.collection->size());
    const double used = std::min(1.0, static_cast<double>(most_processes * most_process_graphs) /
                                          static_cast<double>(graphs));
    return 4 * std::pow(std::min(graphs, most_process_graphs), 2) +
           72 * std::pow(std::min(graphs, most_weighing_graphs), 2) +
           used * most_features(*request.collection, GraphKernel::wl_oa) *
               (40 + 4 * static_cast<double>(request.target->categories.size()));
}

} // namespace

LearnerKind blend_kind() {
    return {.name = std::string(auto_method),
            .reads_fingerprint = true,
            .has_epochs = true,
            .prepare = prepare<BlendLearner>,
            .scorer = [](const Model& model, const CollectionPtr&, const StorePtr& store,
                         Device) { return std::make_unique<BlendScorer>(model, store); },
            .bytes = blend_bytes,
            .most_graphs = most_processes * most_process_graphs};
}

} // namespace heatprint
