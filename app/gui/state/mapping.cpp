#include "app/gui/state/mapping.h"

#include "engine/analysis/clusters.h"
#include "engine/io/reader.h"

#include <array>
#include <utility>

namespace heatprint {
namespace {

constexpr int listed_neighbours = 30;

} // namespace

Mapping::Atlas::Atlas(const SignatureSpec& spec, const Cohort& cohort, const Task& task)
    : signer(spec, cohort.collection, cohort.visible, task),
      space(signer.of(cohort.collection, indices(cohort.collection->size()), task), signer.metric(), task),
      index(space, indices(space.size())), caveats(signer.caveats(cohort.collection)) {}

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
    if (wanted_.signature == of_model)
        spec = {.model = prediction_.model()};
    else if (const Recipe& recipe = document_.recipe(); wanted_.signature == of_recipe)
        spec = {.recipe = {recipe.fingerprint, recipe.pooled, recipe.histogram}};
    else
        spec.recipe = named_recipe(wanted_.signature);
    if (std::exchange(followed_, spec) == spec)
        return;
    forget();
    if (!wanted_.is_on_show)
        return followed_.reset();
    signing_.start(
        [spec, cohort = document_.cohort()](const Task& task) {
            if (!spec.model && spec.recipe.fingerprint.name.empty())
                throw Error(
                    message("Train a histogram method, or apply a saved model, to map its hidden layer."));
            return std::make_shared<const Atlas>(spec, *cohort, task);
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

void Mapping::search_file(const QString& path, const ImportOptions& like) {
    const ImportOptions options{
        like.weights, like.weight_column, like.negative, like.thinning, like.thinning_limit, {}, {},
        {},           like.node_labels};
    search_with([path, options](const Task& task) {
        return GraphRef{
            std::make_shared<const Collection>(open_collection(path.toStdString(), options, task))};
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
                               .nearest(own->signer.of(query.collection, std::array{query.graph}, task),
                                        listed_neighbours)
                               .front()};
        },
        [this](Similar similar) {
            similar_ = std::move(similar);
            emit similar_changed();
        });
}

} // namespace heatprint
