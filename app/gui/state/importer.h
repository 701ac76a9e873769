#pragma once

#include "app/gui/state/document.h"
#include "engine/graph/import_options.h"
#include "widgets/graph_scene.h"

#include <set>

namespace heatprint {

/// Reads files in the background and hands the collection to the document: at once, or after the
/// user has made the choices that they leave open. If that fails, what was open stays open.
class Importer : public QObject {
    Q_OBJECT
public:
    struct Attempt {
        QStringList paths;
        ImportOptions options;
        CollectionPtr collection; ///< Null if there is a problem.
        TargetChoice target;      ///< What was asked for before the files were read.
        QString problem;
        std::vector<ImportOptions> answers;     ///< To the problem, if it is a question.
        std::vector<std::string> label_headers; ///< The first row of the table of labels.
        QString beginning;                      ///< Of the first file, if it is text.
        ScenePtr first_graph;
    };

    Importer(JobRunner& jobs, Document& document);

    /// A project or a benchmark is only passed on, by its signal.
    void open(QStringList paths, const TargetChoice& target = {});
    static bool is_project(const QString& path);

    /// Where the open collection came from, and how it was read.
    [[nodiscard]] const QStringList& paths() const { return source_.paths; }
    [[nodiscard]] const ImportOptions& options() const { return source_.options; }
    void set_source(const QStringList& paths, const ImportOptions& options) {
        source_ = {paths, options, document_.collection()};
    }
    /// Offers the choices for the collection that is open.
    void review();
    /// Answers the document's question, which may take reading its files again.
    void answer(const ImportOptions& answer);

    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    void retry(const ImportOptions& options);
    void accept(const TargetChoice& target);
    void dismiss();

signals:
    void project_chosen(const QString& path);
    void benchmark_chosen(const QString& folder);
    /// Data is being read, in place of anything else that was on its way.
    void began();
    void choices_open();
    void attempt_changed();

private:
    /// The same data read in the same way keeps its identity, and with it its runs.
    static Attempt recognise(Attempt attempt, const Attempt& source);
    static Attempt read(Attempt attempt, bool is_reviewed, const Task& task);

    Document& document_;
    Job reading_;
    Attempt attempt_;
    Attempt accepted_; ///< On its way to the document.
    Attempt source_;
    /// The data whose fifth was scored or seen before other data was opened.
    std::set<QStringList> spent_;
};

} // namespace heatprint
