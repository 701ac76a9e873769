#pragma once

#include "app/gui/state/benchmarking.h"
#include "app/gui/state/exploration.h"
#include "app/gui/state/importer.h"
#include "app/gui/state/prediction.h"
#include "engine/storage/project.h"

#include <QDateTime>

#include <map>
#include <optional>

namespace heatprint {

using ViewSettings = std::map<std::string, std::string>;

/// Saves all the work as a project and brings it back, and knows whether any is unsaved.
class ProjectKeeper : public QObject {
    Q_OBJECT

public:
    struct Parts {
        Document& document;
        Selection& selection;
        Importer& importer;
        Exploration& exploration;
        Training& training;
        Prediction& prediction;
        Benchmarking& benchmarking;
    };

    ProjectKeeper(JobRunner& jobs, Parts parts);

    /// What is open stays until the project and its data have been read. An autosave that is
    /// `recovered` counts as unsaved work on the project that it came from.
    void open(const QString& path, bool recovered = false);
    /// Either answers data_questioned.
    void relocate(const QStringList& paths);
    /// The runs keep their curves and models, but no longer speak of these graphs.
    void accept_changed_data();

    void save(const QString& path);
    /// The writing of the work as it is now, for a worker thread.
    [[nodiscard]] std::function<void(const Task&)> writer(const QString& path, bool is_autosave) const;

    /// Empty until the work has a file.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] bool is_modified() const { return revision_ != saved_revision_; }
    /// Grows with every change that is worth saving; looking around is none.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] bool is_saving() const { return saving_.is_busy(); }

    /// Whether something else has written the project's file since it was opened or saved here.
    [[nodiscard]] bool has_changed_on_disk() const;

    /// Gives the state of the views, which the workspace does not know.
    std::function<ViewSettings()> view_settings;
    /// Whether interrupted runs go on by themselves.
    bool resumes_runs = true;

signals:
    void changed();
    void opened(const heatprint::ViewSettings& views, bool recovered);
    void saved(const QString& path);
    void failed(const QString& cause);
    /// The data is missing, or else can be read but `has_changed`.
    void data_questioned(const QString& text, bool has_changed);

private:
    struct Opening {
        QString path;
        bool recovered = false;
        Project project;
        CollectionPtr collection;
        Message problem;
        bool is_relocated = false;
        QDateTime written;
    };

    static Opening read_data(Opening opening, const Task& task);
    void review(Opening opening);
    void follow_document();
    void restore(const Opening& opening);
    void touch();
    /// A change by the user's own hand.
    void note_work();

    Parts parts_;
    Job opening_;
    Job saving_;
    std::optional<Opening> questioned_;
    std::optional<Opening> arriving_;
    QString path_;
    QStringList data_paths_;
    Recipe recipe_;
    QDateTime written_;
    ModelPtr applied_;
    bool has_worked_since_asking_ = false;
    int revision_ = 0;
    int saved_revision_ = 0;
};

} // namespace heatprint
