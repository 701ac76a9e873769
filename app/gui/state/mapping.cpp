#include "app/gui/state/mapping.h"

#include "engine/analysis/clusters.h"
#include "engine/io/reader.h"
#include "engine/methods/learner_kind.h"

#include <array>
#include <utility>

namespace heatprint {
namespace {

constexpr int listed_neighbours = 30;

/// With only the inputs that the signature reads, so that another file need not have the rest.
Schema schema_of(const SignatureSpec& spec, const Collection& collection) {
    if (const auto* model = std::get_if<ModelPtr>(&spec.source))
        return (*model)->schema.value_or(schema_for((*model)->method, collection));
    return schema_for(Method(Learner(linear_learner), *fingerprint_of(std::get<Features>(spec.source))),
                      collection);
}

Features features_of(const Recipe& recipe) {
    if (recipe.is_pooled())
        return PooledFeatures{recipe.fingerprint};
    return HistogramFeatures{recipe.fingerprint, recipe.histogram};
}

} // namespace

Mapping::Atlas::Atlas(const SignatureSpec& spec, const CollectionPtr& collection, const Cohort& cohort,
                      const Task& task)
    : signatures(spec, collection, cohort.visible, task), schema(schema_of(spec, *collection)),
      space(signatures.of(collection, indices(collection->size()), task), signatures.metric(), task),
      index(space, indices(space.size())), caveats(signatures.caveats(collection)) {}

Mapping::Mapping(JobRunner& jobs, const Document& document, const Selection& selection,
                 const Prediction& prediction)
    : jobs_(jobs), document_(document), selection_(selection), prediction_(prediction),
      signing_(jobs, tr("Signatures")), projecting_(jobs, tr("Projecting")),
      clustering_(jobs, tr("Clustering")), ranking_(jobs, tr("Ranking outliers")),
      searching_(jobs, tr("Finding neighbours")) {
    connect(&document, &Document::collection_changed, this, [this] {
        followed_.reset();
        forget();
    });
    connect(&document, &Document::recipe_changed, this, &Mapping::follow);
    connect(&prediction, &Prediction::changed, this, &Mapping::follow);
    connect(&selection, &Selection::current_changed, this,
            [this] { search({document_.collection(), selection_.current()}); });
    for (Job* job : {&signing_, &projecting_}) {
        connect(job, &Job::abandoned, this, [this, job](const QString& cause) {
            places_ = {.failure = cause};
            if (job == &signing_)
                followed_.reset();
            emit changed();
        });
    }
}

void Mapping::want(Wanted wanted) {
    const Wanted before = std::exchange(wanted_, std::move(wanted));
    follow();
    if (atlas_.value && before.projection != wanted_.projection)
        update_places();
    if (atlas_.value && before.clusters != wanted_.clusters)
        update_clusters();
}

void Mapping::forget() {
    for (Job* job : {&signing_, &projecting_, &clustering_, &ranking_, &searching_})
        job->drop();
    jobs_.dispose(std::exchange(atlas_, {}).value);
    places_ = {};
    similar_ = {};
    const bool had_columns = clusters_ || outliers_;
    clusters_ = outliers_ = nullptr;
    emit changed();
    emit similar_changed();
    if (had_columns)
        emit columns_changed();
}

void Mapping::follow() {
    if (!document_.cohort() || (!wanted_.is_on_show && !followed_))
        return;

    SignatureSpec spec{.normalization = wanted_.normalization};
    CollectionPtr collection = document_.collection();
    if (wanted_.signature == of_model) {
        spec = {.source = prediction_.model()};
        collection = prediction_.collection();
    } else if (wanted_.signature == of_recipe) {
        spec = {.source = features_of(document_.recipe())};
    } else {
        spec.source = features_of(named_recipe(wanted_.signature));
    }
    if (std::exchange(followed_, spec) == spec)
        return;
    forget();
    if (!wanted_.is_on_show)
        return followed_.reset();
    signing_.start(
        [spec, collection, cohort = document_.cohort()](const Task& task) {
            return std::make_shared<const Atlas>(spec, collection, *cohort, task);
        },
        [this](std::shared_ptr<const Atlas> atlas) { adopt(std::move(atlas)); },
        document_.collection()->has_large_graph());
}

void Mapping::adopt(std::shared_ptr<const Atlas> atlas) {
    atlas_ = {std::move(atlas)};
    update_places();
    update_clusters();
    search({document_.collection(), selection_.current()});
    ranking_.start([own = atlas_.value](const Task& task) { return outlier_scores(own->space, task); },
                   [this](Column column) {
                       outliers_ = std::make_shared<const Column>(std::move(column));
                       emit columns_changed();
                   });
}

void Mapping::update_places() {
    places_ = {};
    projecting_.start([own = atlas_.value, projection = wanted_.projection](
                          const Task& task) { return project(own->space, projection, task); },
                      [this](Grid<float> places) {
                          places_ = {std::make_shared<const Grid<float>>(std::move(places))};
                          emit changed();
                      });
    emit changed();
}

void Mapping::update_clusters() {
    clustering_.start([own = atlas_.value, count = wanted_.clusters](
                          const Task& task) { return find_clusters(own->space, count, task); },
                      [this](Column column) {
                          clusters_ = std::make_shared<const Column>(std::move(column));
                          emit columns_changed();
                      });
}

void Mapping::search(const GraphRef& query) {
    search_with([query](const Task&) { return query; });
}

void Mapping::search_file(const QString& path) {
    search_with([path, atlas = atlas_.value](const Task& task) {
        return GraphRef{std::make_shared<const Collection>(
            open_by_schema({path.toStdString()}, atlas->schema, {}, task))};
    });
}

void Mapping::search_with(std::function<GraphRef(const Task&)> find) {
    if (!atlas_.value)
        return;
    searching_.start(
        [find = std::move(find), own = atlas_.value, home = document_.collection()](const Task& task) {
            const GraphRef query = find(task);
            if (query.collection == home)
                return Similar{query, own->index.nearest(query.graph, listed_neighbours)};
            return Similar{query,
                           own->index
                               .nearest(own->signatures.of(query.collection, std::array{query.graph}, task),
                                        listed_neighbours)
                               .front()};
        },
        [this](Similar similar) {
            similar_ = std::move(similar);
            emit similar_changed();
        });
}

} // namespace heatprint
