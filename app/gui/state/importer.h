#pragma once

#include "app/gui/state/document.h"
#include "engine/io/import_options.h"
#include "widgets/graph_scene.h"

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
        QString problem;
        QString beginning; ///< Of the first file, if it is text.
        ScenePtr first_graph;
    };

    Importer(JobRunner& jobs, Document& document);

    void open(const QStringList& paths);
    /// Offers the choices for the collection that is open.
    void review();

    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    void retry(const ImportOptions& options);
    void accept(const std::string& target, TargetKind kind);
    void dismiss();

signals:
    void choices_open();
    void attempt_changed();

private:
    static Attempt read(Attempt attempt, bool is_reviewed, const Task& task);

    Document& document_;
    Job reading_;
    Attempt attempt_;
    Attempt accepted_;
};

} // namespace heatprint
