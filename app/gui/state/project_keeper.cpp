#include "app/gui/state/project_keeper.h"

#include "engine/io/reader.h"
#include "widgets/text.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace heatprint {
namespace {

std::vector<int> within(std::vector<int> items, int count) {
    std::erase_if(items, [=](int item) { return item < 0 || item >= count; });
    std::ranges::sort(items);
    return items;
}

} // namespace

ProjectKeeper::ProjectKeeper(JobRunner& jobs, Parts parts)
    : parts_(parts), opening_(jobs, tr("Opening the project")), saving_(jobs, tr("Saving the project")),
      recipe_(parts.document.recipe()) {
    for (Job* job : {&opening_, &saving_})
        connect(job, &Job::abandoned, this, &ProjectKeeper::failed);
    connect(&parts.document, &Document::opened, this, &ProjectKeeper::follow_document);
    connect(&parts.document.history(), &QUndoStack::indexChanged, this, [this] {
        if (std::exchange(recipe_, parts_.document.recipe()) != recipe_)
            note_work();
    });
    connect(&parts.prediction, &Prediction::changed, this, [this] {
        if (const ModelPtr& model = parts_.prediction.applied();
            model && std::exchange(applied_, model) != model)
            note_work();
    });
    connect(&parts.document, &Document::target_changed, this, &ProjectKeeper::note_work);
    connect(&parts.document, &Document::fifth_used, this, &ProjectKeeper::touch);
    connect(&parts.training, &Training::started, this, &ProjectKeeper::note_work);
    connect(&parts.importer, &Importer::began, this, [this] {
        opening_.drop();
        parts_.document.abandon_opening();
    });
    saving_.can_cancel = false;
    connect(&parts.benchmarking, &Benchmarking::advanced, this, [this] {
        if (parts_.document.cohort() && parts_.benchmarking.own_folder().isEmpty())
            touch();
    });
    connect(&parts.training, &Training::advanced, this, &ProjectKeeper::touch);
}

void ProjectKeeper::touch() {
    ++revision_;
    emit changed();
}

void ProjectKeeper::note_work() {
    has_worked_since_asking_ = true;
    touch();
}

bool ProjectKeeper::has_changed_on_disk() const {
    return !is_saving() && QFileInfo::exists(path_) && QFileInfo(path_).lastModified() > written_;
}

ProjectKeeper::Opening ProjectKeeper::read_data(Opening opening, const Task& task) {
    try {
        opening.collection = nullptr;
        opening.collection = std::make_shared<const Collection>(
            open_together(opening.project.paths, opening.project.import, task));
        opening.problem = difference_from(opening.project.checksums, *opening.collection);
    } catch (const Error& error) {
        opening.problem = error.cause();
    }
    return opening;
}

void ProjectKeeper::open(const QString& path, bool recovered) {
    parts_.importer.dismiss();
    parts_.document.abandon_opening();
    has_worked_since_asking_ = false;
    opening_.start(
        [own = QFileInfo(path).absoluteFilePath(), recovered](const Task& task) {
            const QDateTime written = QFileInfo(own).lastModified();
            return read_data({.path = own,
                              .recovered = recovered,
                              .project = load_project(own.toStdString(), task),
                              .written = written},
                             task);
        },
        [this](Opening opening) { review(std::move(opening)); });
}

void ProjectKeeper::relocate(const QStringList& paths) {
    Opening opening = *questioned_;
    opening.is_relocated = true;
    opening.project.paths = std_strings(paths);
    // A table of labels has most likely moved with the data.
    if (std::string& table = opening.project.import.label_table;
        !table.empty() && !QFileInfo::exists(QString::fromStdString(table)))
        table = (std::filesystem::path(opening.project.paths.front()).parent_path() /
                 std::filesystem::path(table).filename())
                    .string();
    if (opening.project.benchmark) {
        const auto moved = std::make_shared<Benchmark>(*opening.project.benchmark);
        for (Source& source : moved->plan.sources) {
            if (source.paths == questioned_->project.paths) {
                source.paths = opening.project.paths;
                source.import.label_table = opening.project.import.label_table;
            }
        }
        opening.project.benchmark = moved;
    }
    opening_.start([opening](const Task& task) { return read_data(opening, task); },
                   [this](Opening read) { review(std::move(read)); });
}

void ProjectKeeper::review(Opening opening) {
    if (has_worked_since_asking_)
        return emit failed(
            tr("The project was not opened, because you began other work while it was being read."));
    questioned_ = std::move(opening);
    if (questioned_->problem.empty())
        return accept_changed_data();
    const QString problem = translated(questioned_->problem);
    emit data_questioned(questioned_->collection
                             ? tr("The data in %1 is not what the project was saved with: %2.")
                                   .arg(QString::fromStdString(listed(questioned_->project.paths)), problem)
                             : tr("The project's data cannot be read. %1").arg(problem),
                         questioned_->collection != nullptr);
}

void ProjectKeeper::accept_changed_data() {
    arriving_ = std::exchange(questioned_, std::nullopt);
    const Project& project = arriving_->project;
    const bool has_target = find_column(arriving_->collection->graph_columns, project.target) != nullptr;
    const TargetChoice target{has_target ? project.target : "", project.target_kind};
    if (arriving_->problem.empty())
        return parts_.document.open(arriving_->collection, target, Document::Relation::same_data,
                                    project.recipe);

    // Changed data may deal another fifth, whose graphs were in view while the recipe was tuned.
    Recipe recipe = project.recipe;
    recipe.tuning.is_seen = recipe.tuning.is_seen || recipe.tuning.is_scored || method_of(recipe).empty();
    parts_.document.open(arriving_->collection, target, Document::Relation::same_files, recipe);
}

void ProjectKeeper::follow_document() {
    recipe_ = parts_.document.recipe();
    if (const auto opening = std::exchange(arriving_, std::nullopt);
        opening && opening->collection == parts_.document.collection())
        return restore(*opening);
    // Other data is other work, which must not be saved over the project that was open.
    if (std::exchange(data_paths_, parts_.importer.paths()) != data_paths_)
        path_.clear();
    is_modified() || !path_.isEmpty() ? touch() : emit changed();
}

void ProjectKeeper::restore(const Opening& opening) {
    const Project& project = opening.project;
    const bool is_same = opening.problem.empty();
    data_paths_ = qt_strings(project.paths);
    parts_.importer.set_source(data_paths_, project.import);
    std::vector<SavedRun> runs = project.runs;
    for (SavedRun& run : runs) {
        run.request.budget = parts_.document.budget();
        if (is_same && run.is_on_data && std::ssize(run.request.target->values) == opening.collection->size())
            run.request.collection = opening.collection;
        if (!run.state.has_ended() && (run.request.collection != opening.collection || !resumes_runs))
            run.state.status = RunStatus::stopped;
    }
    parts_.training.restore(std::move(runs), project.shown_run);
    parts_.benchmarking.restore(project.benchmark, project.benchmark_runs && resumes_runs);
    applied_ = project.applied_model;
    written_ = opening.written;
    if (project.applied_model)
        parts_.prediction.apply(QString::fromStdString(project.applied_name),
                                [model = project.applied_model] { return std::vector{model}; });
    if (is_same) {
        const int graph = std::clamp(project.graph, 0, opening.collection->size() - 1);
        parts_.selection.select_graphs(within(project.graphs, opening.collection->size()), graph);
        parts_.selection.select_nodes(within(project.nodes, opening.collection->graph(graph).size));
    }
    path_ = opening.recovered ? QString::fromStdString(project.origin) : opening.path;
    emit opened(project.views, opening.recovered);
    parts_.exploration.wish_for({project.cell[0], project.cell[1], project.cell[2]});

    const bool is_as_saved = is_same && !opening.recovered && !opening.is_relocated;
    ++revision_;
    saved_revision_ = is_as_saved ? revision_ : revision_ - 1;
    emit changed();
}

std::function<void(const Task&)> ProjectKeeper::writer(const QString& path, bool is_autosave) const {
    const auto& [document, selection, importer, exploration, training, prediction, benchmarking] = parts_;
    Project project{.paths = std_strings(data_paths_),
                    .import = importer.options(),
                    .target = document.target().column,
                    .target_kind = document.target().kind,
                    .recipe = document.recipe(),
                    .graph = selection.current(),
                    .graphs = selection.graphs(),
                    .nodes = selection.nodes(),
                    .cell = {selection.cell().channel, selection.cell().point, selection.cell().bin},
                    .views = view_settings ? view_settings() : ViewSettings(),
                    .applied_model = prediction.applied(),
                    .applied_name = prediction.applied_name().toStdString(),
                    .benchmark = benchmarking.for_project(),
                    .benchmark_runs = benchmarking.is_running() && benchmarking.own_folder().isEmpty(),
                    .origin = is_autosave ? path_.toStdString() : ""};
    for (int run = 0; run < training.size(); ++run) {
        if (training.is_removed(run))
            continue;
        if (run == training.current())
            project.shown_run = static_cast<int>(project.runs.size());
        project.runs.push_back({training.request(run), training.state(run),
                                training.request(run).collection == document.collection()});
    }
    return [project, path, collection = document.collection()](const Task& task) {
        Project whole = project;
        whole.checksums = checksums_of(*collection);
        save_project(whole, path.toStdString(), task);
    };
}

void ProjectKeeper::save(const QString& path) {
    saving_.start(
        [write = writer(path, false)](const Task&) {
            write({});
            return true;
        },
        [this, path, revision = revision_, data = data_paths_](bool) {
            if (data == data_paths_) {
                path_ = QFileInfo(path).absoluteFilePath();
                saved_revision_ = revision;
                written_ = QFileInfo(path).lastModified();
            }
            emit changed();
            emit saved(path);
        });
}

} // namespace heatprint
