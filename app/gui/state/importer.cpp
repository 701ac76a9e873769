#include "app/gui/state/importer.h"

#include "engine/io/label_table.h"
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

constexpr int max_previewed_nodes = 3000;

QString beginning_of(const QString& path, const Task& task) {
    if (!QFileInfo::exists(path))
        return {};
    const FileSet files(std::filesystem::path(path.toStdString()), task);
    const std::string name =
        files.picked().empty() && !files.names().empty() ? files.names().front() : files.picked();
    const std::string head = name.empty() ? "" : files.head(name, 3000);
    return head.find('\0') == std::string::npos ? QString::fromStdString(head) : QString();
}

std::vector<std::string> headers_of(const std::string& label_table, const Task& task) {
    if (label_table.empty())
        return {};
    try {
        const FileSet files(std::filesystem::path(label_table), task);
        const Table table = parse_label_table(files.text(files.picked(), task), label_table);
        return table.rows.empty() ? std::vector<std::string>() : table.rows.front();
    } catch (const Error&) {
        return {}; // The import itself reports it.
    }
}

} // namespace

Importer::Importer(JobRunner& jobs, Document& document) : document_(document), reading_(jobs, tr("Opening")) {
    connect(&document, &Document::opened, this, [this] {
        const Attempt accepted = std::exchange(accepted_, {});
        if (accepted.collection != document_.collection())
            return;

        const bool is_back = accepted.paths != source_.paths && spent_.contains(accepted.paths);
        set_source(accepted.paths, accepted.options);
        if (is_back)
            document_.mark_fifth_seen();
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
        attempt.first_graph = attempt.collection->graph(0).size <= max_previewed_nodes
                                  ? make_scene(*attempt.collection, 0, {.quick = true}, task)
                                  : std::make_shared<GraphScene>();
    } catch (const ChoiceNeeded& question) {
        attempt.problem = translated(question.cause());
        attempt.answers = question.answers;
    } catch (const Error& error) {
        if (!is_reviewed)
            throw;
        attempt.problem = translated(error.cause());
    }

    attempt.label_headers = headers_of(attempt.options.label_table, task);
    if (attempt.beginning.isEmpty())
        attempt.beginning = beginning_of(attempt.paths.front(), task);
    return attempt;
}

void Importer::open(QStringList paths, const TargetChoice& target) {
    if (const TuningHistory& tuning = document_.recipe().tuning; tuning.is_scored || tuning.is_seen)
        spent_.insert(source_.paths);

    for (QString& path : paths)
        if (QFileInfo::exists(path))
            path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (paths.size() == 1 && is_project(paths.front()))
        return emit project_chosen(paths.front());
    if (paths.size() == 1 && BenchmarkFolder::is_one(paths.front().toStdString()))
        return emit benchmark_chosen(paths.front());
    emit began();
    reading_.start([first = Attempt{.paths = paths, .target = target}, source = source_](
                       const Task& task) { return recognise(read(first, false, task), source); },
                   [this](Attempt attempt) {
                       attempt_ = std::move(attempt);
                       if (attempt_.collection && !attempt_.first_graph)
                           accept(attempt_.target);
                       else
                           emit choices_open();
                   });
}

void Importer::review() {
    attempt_ = {.paths = source_.paths, .options = source_.options, .target = document_.target()};
    emit choices_open();
    retry(attempt_.options);
}

void Importer::answer(const ImportOptions& answer) {
    const TargetChoice target = document_.target();
    if (answer.whole_numbers != TargetKind::automatic)
        return document_.set_target({target.column, answer.whole_numbers});

    reading_.start([next = Attempt{.paths = source_.paths,
                                   .options = with_answer(source_.options, answer),
                                   .target = target}](const Task& task) { return read(next, true, task); },
                   [this](Attempt attempt) {
                       attempt_ = std::move(attempt);
                       if (attempt_.collection)
                           accept(attempt_.target);
                       else
                           emit choices_open();
                   });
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

void Importer::accept(const TargetChoice& target) {
    auto relation = Document::Relation::other_data;
    if (attempt_.collection == document_.collection())
        relation = Document::Relation::same_data;
    else if (attempt_.paths == source_.paths)
        relation = Document::Relation::same_files;

    document_.open(attempt_.collection, target, relation);
    accepted_ = {attempt_.paths, attempt_.options, attempt_.collection};
    dismiss();
}

void Importer::dismiss() {
    reading_.drop();
    attempt_ = {};
}

} // namespace heatprint
