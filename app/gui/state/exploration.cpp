#include "app/gui/state/exploration.h"

#include "engine/features/histogram/histogram.h"

#include <algorithm>
#include <utility>

namespace heatprint {

Exploration::Exploration(JobRunner& jobs, const Document& document, Selection& selection)
    : jobs_(jobs), document_(document), selection_(selection), placing_(jobs, tr("Fingerprints")),
      surveying_(jobs, tr("Comparing classes")), averaging_(jobs, tr("Averaging")),
      probing_(jobs, tr("Probing")), streaming_(jobs, tr("Fingerprints")) {
    // The probe is the costly part, so it waits for a pause in the editing.
    probe_delay_.setSingleShot(true);
    probe_delay_.setInterval(200);
    connect(&probe_delay_, &QTimer::timeout, this, &Exploration::update_probe);
    connect(&document, &Document::recipe_changed, this, &Exploration::follow_recipe);
    connect(&document, &Document::cohort_changed, this, [this] {
        if (current_)
            jobs_.dispose(std::move(current_->explorer));
        current_.reset();
        update_node_values();
        followed_ = {};
        follow_recipe();
    });
    connect(&selection, &Selection::current_changed, this, &Exploration::update_current);
    connect(&selection, &Selection::graphs_changed, this, &Exploration::update_selection_mean);
    connect(&selection, &Selection::cell_changed, this, [this] {
        seeks_best_cell_ = false;
        update_node_values();
    });
    // A sample of these very bins may stay; numbers for earlier ones may not.
    for (Job* job : {&surveying_, &averaging_, &probing_}) {
        connect(job, &Job::abandoned, this, [this, job](const QString& cause) {
            if (job == &averaging_)
                selection_mean_ = {};
            if (!is_survey_current_)
                survey_ = {};
            failure_ = cause;
            emit changed();
        });
    }
    connect(&placing_, &Job::abandoned, this, [this](const QString& cause) {
        current_.reset();
        failure_ = cause;
        emit changed();
    });
}

const Survey* Exploration::if_fitting(const Survey& survey) const {
    const auto same_count = [](const ChannelSurveyPtr& own, const ChannelBins& bins) {
        return own->separation.rows() == bins.count();
    };
    return current_ && std::ranges::equal(survey.channels, current_->bins.channels, same_count) ? &survey
                                                                                                : nullptr;
}

bool Exploration::is_enabled(int channel) const {
    return current_ &&
           document_.recipe().histogram.of(current_->explorer->fingerprint().channels()[channel].key).enabled;
}

std::string Exploration::channel_key() const {
    return current_ ? current_->explorer->fingerprint().channels()[selection_.cell().channel].key
                    : std::string();
}

std::optional<Cell> Exploration::best_cell() const {
    if (survey() == nullptr || !document_.cohort()->has_groups())
        return std::nullopt;
    const int channel = std::ranges::max(indices(std::ssize(survey_.channels)), {}, [&](int c) {
        return std::pair(is_enabled(c), survey_.channels[c]->best);
    });
    const Grid<float>& scores = survey_.channels[channel]->separation;
    const std::int64_t at = std::ranges::max_element(scores.flat()) - scores.flat().begin();
    return Cell{channel, static_cast<int>(at % scores.columns()), static_cast<int>(at / scores.columns())};
}

void Exploration::want_selection_mean(bool wanted) {
    if (std::exchange(wants_selection_mean_, wanted) != wanted)
        update_selection_mean();
}

std::vector<float> Exploration::node_values(int point) const {
    if (!current_ || current_->graph != selection_.current())
        return {};
    if (document_.collection()->graph(current_->graph).is_large())
        return point == std::get<3>(streamed_for_) ? streamed_ : std::vector<float>();
    const auto column = current_->nodes->column(selection_.cell().channel * current_->bins.points() + point);
    return {column.begin(), column.end()};
}

void Exploration::wish_for(Cell cell) {
    wished_cell_ = cell;
    if (!placing_.is_busy())
        update_current();
}

void Exploration::want_node_values(bool wanted) {
    if (std::exchange(wants_node_values_, wanted) != wanted)
        update_node_values();
}

void Exploration::update_node_values() {
    const Cell cell = selection_.cell();
    const bool is_due =
        wants_node_values_ && current_ && document_.collection()->graph(current_->graph).is_large();
    const auto subject = is_due
                             ? std::tuple(current_->explorer.get(), current_->graph, cell.channel, cell.point)
                             : decltype(streamed_for_)();
    if (std::exchange(streamed_for_, subject) == subject)
        return;
    streamed_.clear();
    if (!is_due)
        return streaming_.drop();
    streaming_.start(
        [explorer = current_->explorer, graph = current_->graph, cell](const Task& task) {
            return explorer->node_values(graph, cell.channel, cell.point, task);
        },
        [this](std::vector<float> values) {
            streamed_ = std::move(values);
            emit changed();
        },
        true);
}

void Exploration::follow_recipe() {
    const Recipe& recipe = document_.recipe();
    if (!document_.cohort() ||
        (recipe.fingerprint == followed_.fingerprint && recipe.histogram == followed_.histogram &&
         recipe.is_pooled() == followed_.is_pooled()))
        return;
    followed_ = recipe;
    probe_delay_.stop();
    for (Job* job : {&surveying_, &averaging_, &probing_})
        job->drop();
    probe_.reset();
    is_survey_current_ = false;
    is_survey_due_ = true;
    update_current();
    if (!current_)
        emit changed();
}

void Exploration::update_current() {
    failure_.clear();
    const bool can_reuse = current_ && current_->explorer->fingerprint().spec() == followed_.fingerprint;
    placing_.start(
        [known = can_reuse ? current_->explorer : nullptr, cohort = document_.cohort(), recipe = followed_,
         budget = document_.budget(), graph = selection_.current()](const Task& task) {
            if (const Message obstacle = no_node_values(recipe.fingerprint); !obstacle.empty())
                throw Error(message("No histogram: %1. The Map and Train pages can use it.", obstacle));
            Current current{
                .explorer = known ? known : std::make_shared<Explorer>(cohort, recipe.fingerprint, budget),
                .graph = graph};
            current.bins = current.explorer->bins(recipe.histogram, task);
            current.histogram = current.explorer->histogram(current.bins, graph, task);
            current.nodes = current.explorer->store().sample(graph, task);
            current.caveat = current.explorer->fingerprint().caveat(cohort->collection->graph(graph));
            return current;
        },
        [this](Current current) { adopt(std::move(current)); }, is_heavy());
}

void Exploration::adopt(Current current) {
    const ExplorerPtr before = current_ ? current_->explorer : nullptr;
    const bool is_new_kind =
        !before || before->fingerprint().spec().name != current.explorer->fingerprint().spec().name;
    const auto wish = std::exchange(wished_cell_, std::nullopt);
    Cell cell = wish.value_or(is_new_kind ? Cell{.point = static_cast<int>(current.bins.points() / 2)}
                                          : selection_.cell());
    cell.channel = std::clamp(cell.channel, 0, static_cast<int>(current.bins.channels.size()) - 1);
    cell.point = std::clamp(cell.point, 0, static_cast<int>(current.bins.points()) - 1);
    cell.bin = std::clamp(cell.bin, -1, static_cast<int>(current.bins.channels[cell.channel].count()) - 1);
    if (before != current.explorer) {
        survey_ = selection_mean_ = {};
        is_survey_due_ = true;
        jobs_.dispose(before);
    }
    current_ = std::move(current);
    selection_.select_cell(cell);
    seeks_best_cell_ = !wish && (seeks_best_cell_ || is_new_kind);
    update_node_values();
    if (std::exchange(is_survey_due_, false)) {
        update_survey(true);
        update_selection_mean();
    }
    emit changed();
}

void Exploration::update_survey(bool quick) {
    if (!current_)
        return;
    surveying_.start([explorer = current_->explorer, bins = current_->bins,
                      quick](const Task& task) { return explorer->survey(bins, quick, task); },
                     [this, quick](Survey survey) {
                         survey_ = std::move(survey);
                         if (const auto best = best_cell(); best && seeks_best_cell_) {
                             selection_.select_cell(*best);
                             seeks_best_cell_ = survey_.is_sample; // All graphs may favour another.
                         }
                         if (survey_.is_sample)
                             update_survey(false);
                         is_survey_current_ = true;
                         if (quick)
                             probe_delay_.start();
                         emit changed();
                     },
                     is_heavy());
}

void Exploration::update_selection_mean() {
    if (!wants_selection_mean_ || !current_) {
        averaging_.drop();
        selection_mean_ = {};
        return;
    }
    averaging_.start([explorer = current_->explorer, bins = current_->bins, graphs = selection_.graphs()](
                         const Task& task) { return explorer->mean_of(bins, graphs, task); },
                     [this](Survey mean) {
                         selection_mean_ = std::move(mean);
                         emit changed();
                     },
                     is_heavy());
}

void Exploration::update_probe() {
    if (!current_)
        return;
    probing_.start([explorer = current_->explorer, bins = current_->bins, recipe = followed_](
                       const Task& task) { return run_probe(*explorer, recipe, bins, task); },
                   [this](Probe probe) {
                       probe_ = probe;
                       emit changed();
                   },
                   is_heavy());
}

} // namespace heatprint
