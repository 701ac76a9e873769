#include "app/gui/state/importer.h"

#include "engine/io/reader.h"
#include "engine/storage/benchmark_folder.h"
#include "engine/storage/project.h"
#include "widgets/text.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace heatprint {
namespace {

constexpr int most_previewed_nodes = 3000;

QString beginning_of(const QString& path, const Task& task) {
    if (!QFileInfo::exists(path))
        return {};
    const FileSet files(std::filesystem::path(path.toStdString()), task);
    const std::string name =
        files.picked().empty() && !files.names().empty() ? files.names().front() : files.picked();
    const std::string head = name.empty() ? "" : files.head(name, 3000);
    return head.find('\0') == std::string::npos ? QString::fromStdString(head) : QString();
}

} // namespace

Importer::Importer(JobRunner& jobs, Document& document) : document_(document), reading_(jobs, tr("Opening")) {
    connect(&document, &Document::opened, this, [this] {
        if (const Attempt own = std::exchange(accepted_, {}); own.collection == document_.collection())
            set_source(own.paths, own.options);
    });
}

bool Importer::is_project(const QString& path) {
    return path.endsWith(QString::fromUtf8(project_extension), Qt::CaseInsensitive);
}

Importer::Attempt Importer::recognise(Attempt attempt, const Attempt& source) {
    if (attempt.collection && attempt.paths == source.paths && attempt.options == source.options &&
        checksums_of(*attempt.collection) == checksums_of(*source.collection))
        attempt.collection = source.collection;
    return attempt;
}

// A first attempt that needs no choice comes back without a preview, and any other fault is thrown.
Importer::Attempt Importer::read(Attempt attempt, bool is_reviewed, const Task& task) {

    try {
        attempt.collection = std::make_shared<const Collection>(
            open_together(std_strings(attempt.paths), attempt.options, task));
        if (!is_reviewed && !leaves_choices(*attempt.collection))
            return attempt;
        attempt.first_graph = attempt.collection->graph(0).size <= most_previewed_nodes
                                  ? make_scene(*attempt.collection, 0, {.quick = true}, task)
                                  : std::make_shared<GraphScene>();
    } catch (const Error& error) {
        if (!is_reviewed && dynamic_cast<const ChoiceNeeded*>(&error) == nullptr)
            throw;
        attempt.problem = translated(error.cause());
    }
    if (attempt.beginning.isEmpty())
        attempt.beginning = beginning_of(attempt.paths.front(), task);
    return attempt;
}

void Importer::open(QStringList paths) {
    for (QString& path : paths)
        if (QFileInfo::exists(path))
            path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (paths.size() == 1 && is_project(paths.front()))
        return emit project_chosen(paths.front());
    if (paths.size() == 1 && BenchmarkFolder::is_one(paths.front().toStdString()))
        return emit benchmark_chosen(paths.front());
    emit began();
    reading_.start(
        [paths, source = source_](const Task& task) { return recognise(read({paths}, false, task), source); },
        [this](Attempt attempt) {
            attempt_ = std::move(attempt);
            if (attempt_.collection && !attempt_.first_graph)
                accept({}, TargetKind::automatic);
            else
                emit choices_open();
        });
}

void Importer::review() {
    attempt_ = {source_.paths, source_.options};
    attempt_.problem = tr("Reading…");
    emit choices_open();
    retry(attempt_.options);
}

void Importer::retry(const ImportOptions& options) {
    reading_.start(
        [next = Attempt{.paths = attempt_.paths, .options = options, .beginning = attempt_.beginning},
         source = source_](const Task& task) { return recognise(read(next, true, task), source); },
        [this](Attempt attempt) {
            attempt_ = std::move(attempt);
            emit attempt_changed();
        });
}

void Importer::accept(const std::string& target, TargetKind kind) {
    document_.open(attempt_.collection, target, kind, {}, attempt_.collection == document_.collection());
    accepted_ = {attempt_.paths, attempt_.options, attempt_.collection};
    dismiss();
}

void Importer::dismiss() {
    reading_.drop();
    attempt_ = {};
}

} // namespace heatprint
