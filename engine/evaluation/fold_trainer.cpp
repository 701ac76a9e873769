#include "engine/evaluation/fold_trainer.h"

#include "engine/classical/linear.h"
#include "engine/classical/nearest_neighbour.h"
#include "engine/compare/signature.h"
#include "engine/fingerprint/pooling.h"
#include "engine/histogram/placement.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr int rate_patience = 5;
constexpr double rate_decay = 0.7;

Spread spread_over(const Column& target, std::span<const int> graphs) {
    std::vector<double> values;
    for (const int graph : graphs)
        values.push_back(target.values[graph]);
    const Spread spread = spread_of(values);
    return {spread.mean, spread.deviation > 0 ? spread.deviation : 1};
}

} // namespace

FoldTrainer::FoldTrainer(const RunRequest& request, Recipe recipe, const Task& task)
    : request_(request), target_(*request.target), recipe_(std::move(recipe)) {
    if (recipe_.protocol.kind == Protocol::nearest_neighbour) {
        shared_space_ = make_space(indices(request.collection->size()), true, task);
        return;
    }
    if (std::ranges::any_of(recipe_.fingerprint.signal_names,
                            [](const std::string& name) { return Signal{name}.reads_column(); }))
        return;
    shared_store_ = make_store({});
    if (recipe_.pooled)
        shared_pooled_ = pooled(shared_store_->fingerprint(), indices(request.collection->size()), task);
    else if (!fits_bins(recipe_.histogram, shared_store_->fingerprint()))
        shared_source_ = make_source(shared_store_, {}, task);
}

StorePtr FoldTrainer::make_store(std::span<const int> graphs) const {
    const auto fingerprint = fit_fingerprint(request_.collection, recipe_.fingerprint, graphs);
    const bool reread = recipe_.histogram.learnable || fits_bins(recipe_.histogram, *fingerprint);
    return std::make_shared<FingerprintStore>(fingerprint, request_.budget, reread ? INT64_MAX : 0);
}

SourcePtr FoldTrainer::make_source(const StorePtr& store, std::span<const int> graphs,
                                   const Task& task) const {
    return std::make_shared<HistogramSource>(store, fit_bins(*store, recipe_.histogram, graphs, task),
                                             recipe_.histogram.learnable ? MemoryBudget(0) : request_.budget,
                                             task);
}

std::shared_ptr<const Space> FoldTrainer::make_space(std::span<const int> graphs, bool to_share,
                                                     const Task& task) const {
    const Signer signer({recipe_, recipe_.protocol.normalization}, request_.collection, graphs, task);
    if (to_share && signer.depends_on_graphs())
        return nullptr;
    return std::make_shared<Space>(signer.of(request_.collection, indices(request_.collection->size()), task),
                                   signer.metric(), task);
}

std::vector<float> FoldTrainer::class_weights(std::span<const int> graphs) const {
    if (!recipe_.training.class_weights || !target_.is_categorical())
        return {};
    std::vector<float> weights(target_.categories.size(), 0);
    for (const int graph : graphs)
        ++weights[std::lround(target_.values[graph])];
    for (float& weight : weights)
        weight =
            static_cast<float>(graphs.size()) / (static_cast<float>(weights.size()) * std::max(weight, 1.0F));
    return weights;
}

Model FoldTrainer::blank_model(const Fingerprint& fingerprint) const {
    return {.recipe = recipe_,
            .target = {.name = target_.name, .categories = target_.categories, .meanings = target_.meanings},
            .target_spread = {0, 1},
            .weighted = !request_.collection->weights.empty(),
            .inputs = fingerprint.inputs()};
}

FoldState FoldTrainer::train(FoldState fold, std::uint64_t seed, const Resources& resources, const Task& task,
                             const std::function<void(const FoldState&)>& on_epoch) const {
    if (const Split& split = *fold.split; recipe_.protocol.kind == Protocol::nearest_neighbour)
        fold.predictions = std::make_shared<Predictions>(
            split.test,
            predict_by_nearest(*(shared_space_ ? shared_space_ : make_space(split.train, false, task)),
                               target_, split.train, split.test, seed, task));
    else if (recipe_.pooled)
        train_linear(fold, task);
    else
        train_network(fold, seed, resources, task, on_epoch);
    if (fold.predictions)
        fold.metrics = measure(*fold.predictions, target_);
    fold.finished = true;
    return fold;
}

void FoldTrainer::train_linear(FoldState& fold, const Task& task) const {
    auto graphs = fold.split->train;
    graphs.insert(graphs.end(), fold.split->validation.begin(), fold.split->validation.end());
    const StorePtr store = shared_store_ ? shared_store_ : make_store(graphs);
    const Grid<float> own = shared_store_
                                ? Grid<float>()
                                : pooled(store->fingerprint(), indices(request_.collection->size()), task);
    const Grid<float>& features = shared_store_ ? shared_pooled_ : own;
    const LinearModel linear =
        fit_linear(features, target_, graphs, {.class_weights = class_weights(graphs)}, task);

    Model model = blank_model(store->fingerprint());
    model.weights = {{"standardiser", linear.standardiser}, {"weights", linear.weights}};
    fold.model = std::make_shared<Model>(std::move(model));
    if (!fold.split->test.empty())
        fold.predictions =
            std::make_shared<Predictions>(fold.split->test, linear.predict(features, fold.split->test));
}

void FoldTrainer::train_network(FoldState& fold, std::uint64_t seed, const Resources& resources,
                                const Task& task,
                                const std::function<void(const FoldState&)>& on_epoch) const {
    const Split& split = *fold.split;
    const StorePtr store = shared_store_ ? shared_store_ : make_store(split.train);
    Model blank = blank_model(store->fingerprint());
    if (!target_.is_categorical())
        blank.target_spread = spread_over(target_, split.train);
    NetworkSetup setup{.source = shared_source_ ? shared_source_ : make_source(store, split.train, task),
                       .outputs = blank.outputs(),
                       .class_weights = class_weights(split.train),
                       .learnable = recipe_.histogram.learnable,
                       .batch = recipe_.training.batch,
                       .seed = seed,
                       .device = resources.device,
                       .threads = resources.threads,
                       .device_bytes = resources.device_bytes};
    for (const double value : target_.values)
        setup.targets.push_back(
            static_cast<float>((value - blank.target_spread.mean) / blank.target_spread.deviation));
    auto network = neural_module().make_network(setup);

    const auto judge = [&](const std::vector<int>& graphs, const Grid<float>& outputs, double& loss,
                           double& score) {
        loss = network->loss(outputs, graphs);
        if (!std::isfinite(loss))
            throw Error(message("the loss stopped being a finite number in epoch %1; lower the learning "
                                "rate, or use unit or log scaling",
                                fold.epochs.size()));
        auto predictions = std::make_shared<Predictions>(graphs, blank.interpret(outputs));
        score = main_score(*predictions, target_);
        return predictions;
    };
    double rate = recipe_.training.rate.value_or(target_.is_categorical() ? 1e-4 : 1e-3);
    for (int epoch = 0; epoch < request_.final_epochs.value_or(recipe_.training.epochs); ++epoch) {
        Epoch& record = fold.epochs.emplace_back();
        const auto order = shuffled(split.train, mix(seed, epoch));
        judge(order, network->train(order, rate, task), record.train_loss, record.train_score);
        if (!split.validation.empty())
            fold.predictions = judge(split.validation, network->outputs(split.validation, task),
                                     record.validation_loss, record.validation_score);
        if (setup.learnable)
            fold.learnt_bins = std::make_shared<Bins>(network->bins());
        if (split.validation.empty() || record.validation_loss < fold.best_loss()) {
            fold.best_epoch = epoch;
            auto model = std::make_shared<Model>(blank);
            model->bins = network->bins();
            model->weights = network->weights();
            fold.model = std::move(model);
        }
        on_epoch(fold);
        const int stale = epoch - fold.best_epoch;
        if (stale >= stopping_patience)
            break;
        if (stale > 0 && stale % rate_patience == 0)
            rate *= rate_decay;
    }
    if (split.test.empty())
        return;

    // The test sees the kept model as a user would: its weights, with its bins fixed.
    if (setup.learnable) {
        network.reset();
        network = neural_module().make_network(
            {.source = std::make_shared<HistogramSource>(store, fold.model->bins),
             .outputs = setup.outputs,
             .device = setup.device,
             .threads = setup.threads});
    }
    network->restore(fold.model->weights);
    fold.predictions =
        std::make_shared<Predictions>(split.test, blank.interpret(network->outputs(split.test, task)));
}

} // namespace heatprint
