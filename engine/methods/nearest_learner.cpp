// 1-NN: the class or number of the training graph with the nearest signature.
#include "engine/features/embedder.h"
#include "engine/methods/learner_kind.h"
#include "engine/numerics/space.h"

#include <cmath>

namespace heatprint {
namespace {

/// A score that the softmax turns into a probability of exactly 0.
constexpr float impossible = -1000;

Normalization normalization_of(const Method& method) {
    const Learner& learner = method.learner();
    if (!learner.has(normalization_setting))
        return Normalization::none;
    return static_cast<Normalization>(learner.get(normalization_setting));
}

/// The signatures of a whole collection, where they need no fitting.
struct SharedSpace {
    Embedder embedder;
    Space space;
};

struct FittedNeighbours final : Fitted {
    PrincipalAxes reduction;
    std::shared_ptr<const Space> space;
    std::vector<int> examples; ///< Rows of the space, in an order that breaks ties.
    std::vector<float> labels; ///< For each row of the space; the class or the standardised number.

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Model& model, const FeatureCache& cache,
                                                 const Resources& resources) const override;

    void write(Archive& archive) const override {
        std::vector<float> example_labels;
        example_labels.reserve(examples.size());
        for (const int row : examples)
            example_labels.push_back(labels[row]);
        archive.add_row("labels", example_labels);
        archive.arrays["points"] = rows_of(space->points, examples);

        if (!reduction.empty()) {
            archive.add_row("reduction.mean", reduction.mean());
            archive.arrays["reduction.axes"] = reduction.axes();
        }
    }
};

class NearestScorer final : public Scorer {
public:
    NearestScorer(const FittedNeighbours& fitted, const Model& model, const FeatureCache& cache)
        : fitted_(fitted), model_(model), cache_(cache), index_(*fitted.space, fitted.examples),
          embedder_{model.method.features(), normalization_of(model.method), model.features,
                    fitted.reduction} {
        const std::int64_t pooled_width = model.store(cache)->fingerprint().width();
        const Bins& bins = model.features.bins;
        const std::int64_t width = bins.channels.empty() ? pooled_width : bins.cells();
        const std::int64_t expected =
            fitted.reduction.empty() ? fitted.space->points.columns() : fitted.reduction.axes().rows();
        require_fitting(width == expected, "points");
    }

    Grid<float> outputs(std::span<const int> graphs, const Task& task) override {
        const auto nearest = neighbours_of(graphs, task.quiet());
        Grid<float> scores(std::ssize(graphs), model_.outputs(), impossible);
        for (std::int64_t row = 0; row < scores.rows(); ++row) {
            const float label = fitted_.labels[nearest[row].front().graph];
            if (model_.target.is_categorical())
                scores(row, std::lround(label)) = 0;
            else
                scores(row, 0) = label;
        }
        return scores;
    }

private:
    [[nodiscard]] std::vector<std::vector<Neighbour>> neighbours_of(std::span<const int> graphs,
                                                                    const Task& task) const {
        if (!cache_.held<SharedSpace>())
            return index_.nearest(embedder_.embed(cache_.collection(), graphs, task), 1, task);

        std::vector<std::vector<Neighbour>> found(graphs.size());
        parallel_for(std::ssize(graphs), task, {},
                     [&](std::int64_t i) { found[i] = index_.nearest(graphs[i], 1); });
        return found;
    }

    const FittedNeighbours& fitted_;
    const Model& model_;
    const FeatureCache& cache_;
    NeighbourIndex index_;
    Embedder embedder_;
};

std::unique_ptr<Scorer> FittedNeighbours::scorer(const Model& model, const FeatureCache& cache,
                                                 const Resources& /*resources*/) const {
    return std::make_unique<NearestScorer>(*this, model, cache);
}

FittedPtr read_neighbours(const Archive& archive, const Model& model) {
    const auto fitted = std::make_shared<FittedNeighbours>();
    const Grid<float>& points = archive.array("points", {}, {});
    fitted->space = std::make_shared<Space>(points, fingerprint_kind(model.method.fingerprint().name).metric);
    fitted->examples = indices(points.rows());
    fitted->labels = archive.row("labels", points.rows());

    if (model.target.is_categorical()) {
        const Range classes = range_of(fitted->labels);
        require_fitting(classes.low >= 0 && classes.high <= model.outputs() - 1, "labels");
    }
    if (archive.arrays.contains("reduction.axes")) {
        require_fitting(points.columns() == Embedder::reduced_width, "points");
        const Grid<float>& axes = archive.array("reduction.axes", {}, points.columns());
        fitted->reduction = {archive.row("reduction.mean", axes.rows()), axes};
    }
    return fitted;
}

void embed_all(const Method& method, FeatureCache& cache, const Task& task) {
    const CollectionPtr& collection = cache.collection();
    const auto graphs = indices(collection->size());
    const Embedder embedder = Embedder::fit(method.features(), normalization_of(method), collection, graphs,
                                            collection->size(), task);
    if (embedder.depends_on_graphs(collection))
        return;

    Space space(embedder.embed(collection, graphs, task), embedder.metric(), task);
    cache.hold(std::make_shared<const SharedSpace>(embedder, std::move(space)));
}

Model fit_neighbours(Model model, const TrainingSet& data, const FitContext& context) {
    const auto fitted = std::make_shared<FittedNeighbours>();
    const auto graphs = shuffled(data.train(), context.seed);

    if (const auto shared = context.cache.held<SharedSpace>()) {
        model.features = shared->embedder.fitted;
        fitted->space = {shared, &shared->space};
        fitted->examples = graphs;
    } else {
        const CollectionPtr& collection = context.cache.collection();
        const Embedder embedder = Embedder::fit(model.method.features(), normalization_of(model.method),
                                                collection, data.train(), std::ssize(graphs), context.task);
        model.features = embedder.fitted;
        fitted->reduction = embedder.reduction;
        fitted->space = std::make_shared<Space>(embedder.embed(collection, graphs, context.task),
                                                embedder.metric(), context.task);
        fitted->examples = indices(std::ssize(graphs));
    }

    fitted->labels.resize(fitted->space->size());
    for (std::size_t i = 0; i < graphs.size(); ++i)
        fitted->labels[fitted->examples[i]] =
            static_cast<float>(model.standardised(data.target().values[graphs[i]]));
    model.fitted = fitted;
    return model;
}

LearnerKind nearest_kind(std::string_view name, FeatureType type, std::vector<Parameter> parameters) {
    return {.name = std::string(name),
            .feature_type = type,
            .parameters = std::move(parameters),
            .memorises = true,
            .fit = fit_neighbours,
            .read = read_neighbours,
            .prepare = embed_all};
}

} // namespace

std::vector<LearnerKind> nearest_kinds() {
    const Parameter normalization =
        Parameter::choice(normalization_setting, message("Normalization"), names_of<Normalization>());
    return {nearest_kind(nearest_learner, FeatureType::pooled, {normalization}),
            nearest_kind(nearest_histogram_learner, FeatureType::histograms, {})};
}

} // namespace heatprint
