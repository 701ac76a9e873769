// Auto: a Gaussian process on a weighted sum of kernels, those of HistogramSpace and WL-OA's for each
// round. The weights are learnt from the training graphs' marginal likelihood, which needs no
// validation graphs. Classes are regressed as indicators.
#include "engine/features/histogram/placement.h"
#include "engine/methods/auto_model.h"
#include "engine/methods/learner_kind.h"
#include "engine/numerics/calibration.h"
#include "engine/numerics/gaussian_process.h"
#include "engine/numerics/gram.h"
#include "engine/numerics/principal_axes.h"
#include "engine/support/eigen.h"
#include "engine/support/stopwatch.h"

#include <cmath>

namespace heatprint {
namespace {

constexpr int max_steps = 8;
constexpr std::size_t max_weighing_graphs = 1500;
constexpr std::size_t max_validation_graphs = 500;
/// The solve is cubic, so more graphs are shared among several processes, whose answers are averaged.
constexpr std::size_t max_process_graphs = 8192;
constexpr std::size_t max_processes = 4;
constexpr std::size_t max_graphs = max_processes * max_process_graphs;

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

/// One fit, in its steps.
class AutoFit {
public:
    AutoFit(const Model& model, const FingerprintStore& store, const TrainingSet& data,
            const FitContext& context, FittedAuto& fitted)
        : model_(model), data_(data), context_(context), task_(context.task), fitted_(fitted),
          space_(store, model.features.bins, fitted.axes) {}

    void run(const std::vector<int>& graphs) {
        const Examples all{graphs, space_.place(graphs, task_), standardised_targets(graphs)};
        weigh_kernels(all.part(0, std::min(graphs.size(), max_weighing_graphs)));
        solve(all);
    }

private:
    struct Verdict {
        double loss;
        double score;
        PredictionsPtr predictions;
    };

    [[nodiscard]] std::int64_t kernel_count() const { return space_.kernels() + fitted_.wl_rounds + 1; }

    /// Their means become the offsets.
    Grid<float> standardised_targets(std::span<const int> graphs) {
        auto heights = data_.class_weights(model_.method.learner(), graphs);
        heights.resize(model_.outputs(), 1);
        const auto classes = data_.classes_of(graphs);

        Grid<float> targets(std::ssize(graphs), model_.outputs(), 0);
        for (std::int64_t row = 0; row < targets.rows(); ++row) {
            if (model_.target.is_categorical())
                targets(row, classes[row]) = heights[classes[row]];
            else
                targets(row, 0) = static_cast<float>(model_.standardised(data_.target().values[graphs[row]]));
        }

        auto y = as_matrix(targets);
        const Eigen::RowVectorXf means = y.colwise().mean();
        y.rowwise() -= means;
        const float deviation = std::max(1e-3F, std::sqrt(y.array().square().mean()));
        y /= deviation;
        for (const float mean : means)
            fitted_.offsets.push_back(mean / deviation);
        return targets;
    }

    [[nodiscard]] Grid<float> mixed_kernel(const Grid<float>& points, const FeatureTable& table,
                                           std::span<const float> weights) const {
        Grid<float> kernel = space_.kernel(points, points, weights, task_);
        const auto round_weights = weights.last(fitted_.wl_rounds + 1);
        if (std::ranges::max(round_weights) > 0)
            add_gram(table, round_weights, kernel, task_);
        return kernel;
    }

    [[nodiscard]] std::vector<Grid<float>> single_kernels(std::span<const int> graphs,
                                                          const Grid<float>& points) const {
        const FeatureTable table =
            count_features(context_.collection(), graphs, fitted_.wl_spec(model_), task_);
        std::vector<Grid<float>> kernels;
        for (std::int64_t k = 0; k < kernel_count(); ++k) {
            std::vector<float> only(kernel_count(), 0);
            only[k] = 1;
            kernels.push_back(mixed_kernel(points, table, only));
        }
        return kernels;
    }

    /// Each kernel from the `validation` graphs to the examples.
    [[nodiscard]] std::vector<RowMatrix<float>> kernels_across(const Examples& examples,
                                                               std::span<const int> validation) const {
        if (validation.empty())
            return {};

        auto graphs = examples.graphs;
        graphs.insert(graphs.end(), validation.begin(), validation.end());
        const Grid<float> validation_points = space_.place(validation, task_);
        Grid<float> points(std::ssize(graphs), space_.width());
        as_matrix(points) << as_matrix(examples.points), as_matrix(validation_points);

        std::vector<RowMatrix<float>> across;
        for (const Grid<float>& kernel : single_kernels(graphs, points))
            across.emplace_back(
                as_matrix(kernel).bottomLeftCorner(std::ssize(validation), examples.points.rows()));
        return across;
    }

    /// `scores` are the process's, without the offsets.
    [[nodiscard]] Verdict judge(std::span<const int> graphs, Grid<float> scores) const {
        fitted_.add_offsets(scores);
        double loss = 0;
        if (model_.target.is_categorical()) {
            loss = cross_entropy(scores, data_.classes_of(graphs), inverse_temperature_);
            as_matrix(scores) *= static_cast<float>(inverse_temperature_);
        } else {
            for (std::int64_t row = 0; row < scores.rows(); ++row)
                loss += std::pow(scores(row, 0) - model_.standardised(data_.target().values[graphs[row]]), 2);
            loss /= static_cast<double>(scores.rows());
        }

        const auto predictions =
            std::make_shared<const Predictions>(model_.interpret(graphs, std::move(scores)));
        return {loss, main_score(*predictions, data_.target()), predictions};
    }

    void calibrate(std::span<const int> graphs, Grid<float> left_out) {
        if (!model_.target.is_categorical())
            return;
        fitted_.add_offsets(left_out);
        inverse_temperature_ = fit_inverse_temperature(left_out, data_.classes_of(graphs));
    }

    /// Each step is an epoch. Without validation graphs, its validation figures are those of leaving out
    /// each group of examples in turn.
    void weigh_kernels(const Examples& examples) {
        auto validation = shuffled(data_.validation(), context_.seed);
        validation.resize(std::min(validation.size(), max_validation_graphs));
        const auto across = kernels_across(examples, validation);
        KernelMix mix(single_kernels(examples.graphs, examples.points), examples.targets,
                      data_.groups_of(examples.graphs));

        const auto validate = [&](const KernelMix::Fit& step) {
            if (validation.empty())
                return judge(examples.graphs, step.left_out);
            Grid<float> scores(std::ssize(validation), model_.outputs(), 0);
            for (std::size_t k = 0; k < across.size(); ++k)
                as_matrix(scores) += step.weights[k] * (across[k] * as_matrix(step.alphas));
            return judge(validation, std::move(scores));
        };

        const int steps = std::min(max_steps, static_cast<int>(model_.method.learner().get(epochs_setting)));
        const Stopwatch watch;
        FitProgress progress;
        for (int epoch = 0; epoch < steps; ++epoch) {
            task_.yield();
            const KernelMix::Fit step = mix.step(task_);
            calibrate(examples.graphs, step.left_out);

            const Verdict trained = judge(examples.graphs, step.within);
            const Verdict validated = validate(step);
            progress.epochs.push_back({trained.loss, validated.loss, trained.score, validated.score});
            progress.predictions = validated.predictions;
            progress.best_epoch = epoch;
            progress.epoch_seconds = watch.seconds();
            context_.on_epoch(progress);
        }
        fitted_.kernel_weights = mix.weights();
        noise_ = mix.noise();
    }

    /// Appends the weight that one process gives each of its WL-OA features.
    void add_wl_weights(const FeatureTable& table, const Grid<float>& alphas, RowMatrix<float>& weights) {
        const Eigen::Index first = weights.rows();
        weights.conservativeResizeLike(
            RowMatrix<float>::Zero(first + std::ssize(table.keys), weights.cols()));
        for (std::int64_t row = 0; row < alphas.rows(); ++row) {
            for (const auto [column, value] : table.rows[row]) {
                const float round_weight =
                    fitted_.kernel_weights[space_.kernels() + round_of(table.keys[column])];
                weights.row(first + column) += value * round_weight * as_matrix(alphas).row(row);
            }
        }
        fitted_.wl_keys.insert(fitted_.wl_keys.end(), table.keys.begin(), table.keys.end());
    }

    void solve(const Examples& all) {
        const std::size_t count = all.graphs.size();
        const std::size_t processes = (count + max_process_graphs - 1) / max_process_graphs;
        fitted_.points = all.points;
        fitted_.alphas = {all.targets.rows(), model_.outputs()};

        RowMatrix<float> wl_weights(0, model_.outputs());
        for (std::size_t process = 0; process < processes; ++process) {
            const std::size_t begin = count * process / processes;
            const Examples part = all.part(begin, count * (process + 1) / processes);
            const FeatureTable table =
                count_features(context_.collection(), part.graphs, fitted_.wl_spec(model_), task_);

            Grid<float> alphas = solve_process(mixed_kernel(part.points, table, fitted_.kernel_weights),
                                               noise_, part.targets, task_);
            as_matrix(alphas) *= static_cast<float>(inverse_temperature_ / static_cast<double>(processes));
            std::ranges::copy(alphas.flat(), fitted_.alphas.row(static_cast<std::int64_t>(begin)).begin());
            add_wl_weights(table, alphas, wl_weights);
        }

        fitted_.wl_weights = {wl_weights.rows(), wl_weights.cols()};
        as_matrix(fitted_.wl_weights) = wl_weights;
        sort_weights(fitted_.wl_keys, fitted_.wl_weights);
        for (float& offset : fitted_.offsets)
            offset *= static_cast<float>(inverse_temperature_);
    }

    const Model& model_;
    const TrainingSet& data_;
    const FitContext& context_;
    const Task& task_;
    FittedAuto& fitted_;
    HistogramSpace space_;
    float noise_ = 0;
    double inverse_temperature_ = 1;
};

Model fit_auto(Model model, const TrainingSet& data, const FitContext& context) {
    auto graphs = shuffled(data.train(), context.seed);
    graphs.resize(std::min(graphs.size(), max_graphs));

    const Method& method = model.method;
    const FingerprintPtr fingerprint =
        fit_fingerprint(context.cache.collection(), method.fingerprint(), graphs);
    const StorePtr store = context.cache.store(method.fingerprint(), fingerprint->inputs(),
                                               fits_bins(method.histogram(), *fingerprint));
    const auto sample = std::span(graphs).first(std::min(graphs.size(), max_weighing_graphs));
    model.features = {fingerprint->inputs(), fit_bins(*store, method.histogram(), sample, context.task),
                      label_columns(context.collection())};

    const auto fitted = std::make_shared<FittedAuto>();
    fitted->axes = HistogramSpace::fit_axes(*store, model.features.bins, graphs, context.task);
    AutoFit(model, *store, data, context, *fitted).run(graphs);
    model.fitted = fitted;
    return model;
}

double auto_bytes(const Method& /*method*/, const Collection& collection, const Column& target) {
    const auto graphs = static_cast<std::size_t>(collection.size());
    const double share_used = std::min(1.0, static_cast<double>(max_graphs) / static_cast<double>(graphs));
    const double feature_bytes = 40 + 4 * static_cast<double>(target.categories.size());
    return 4 * std::pow(std::min(graphs, max_process_graphs), 2) +
           72 * std::pow(std::min(graphs, max_weighing_graphs), 2) +
           share_used * max_features(collection, GraphKernel::wl_oa) * feature_bytes;
}

} // namespace

std::vector<LearnerKind> auto_kinds() {
    return {{.name = std::string(auto_learner),
             .feature_type = FeatureType::histograms,
             .parameters = {epochs_parameter(), class_weights_parameter()},
             .reads_labels = true,
             .max_graphs = max_graphs,
             .fit = fit_auto,
             .read = read_auto,
             .bytes = auto_bytes}};
}

} // namespace heatprint
