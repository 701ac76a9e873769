#include "app/gui/main_window.h"

#include "app/gui/about_dialog.h"
#include "app/gui/actions/commands.h"
#include "app/gui/actions/project_actions.h"
#include "app/gui/actions/recent_menu.h"
#include "app/gui/actions/theme_menu.h"
#include "app/gui/collection/collection_panel.h"
#include "app/gui/figures/figure_export.h"
#include "app/gui/import/import_dialog.h"
#include "app/gui/preferences.h"
#include "app/gui/recipe/recipe_panel.h"
#include "app/gui/save_guard.h"
#include "app/gui/start_page.h"
#include "app/gui/status_bar.h"
#include "app/gui/view_settings.h"
#include "app/gui/window_layout.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/question_bar.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QSplitter>
#include <QStackedWidget>

namespace heatprint {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), commands_(new Commands(workspace, *this)),
      projects_(new ProjectActions(workspace, *this)), banner_(new Banner),
      question_(new QuestionBar("question")), stack_(new QStackedWidget),
      pages_(new Pages(workspace, {commands_->copy_run_command, commands_->save_model})),
      status_(new StatusBar(workspace)) {
    stack_->addWidget(new StartPage(workspace, *commands_));
    auto* collection = new CollectionPanel(workspace);
    auto* recipe = new RecipePanel(workspace, *commands_->train, *commands_->train_auto);
    stack_->addWidget(make_splitter(Qt::Horizontal, {{collection, 20}, {pages_, 63}, {recipe, 17}}));
    for (QWidget* panel : std::initializer_list<QWidget*>{collection, recipe}) {
        panel->hide();
        connect(pages_, &Pages::currentChanged, panel,
                [panel](int page) { panel->setVisible(page != Pages::compare_page); });
    }
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(question_);
    column->addWidget(stack_, 1);
    setStatusBar(status_);
    new SaveGuard(workspace, *this);
    make_menus();
    connect_workspace();
    setAcceptDrops(true);

    restore_layout(*this);
    PreferencesDialog::apply(workspace);
}

void MainWindow::start_with(const QStringList& paths) {
    if (!paths.isEmpty())
        workspace_.importer.open(paths);
    projects_->offer_recovery();
}

void MainWindow::connect_workspace() {
    Workspace& all = workspace_;
    all.project.view_settings = [this] { return read_view_settings(*this); };
    connect(&all.project, &ProjectKeeper::opened, this,
            [this](const ViewSettings& views) { apply_view_settings(*this, views); });
    connect(&all.project, &ProjectKeeper::changed, this, &MainWindow::show_title);
    connect(&all.document, &Document::opened, this, [this] {
        banner_->hide();
        stack_->setCurrentIndex(1);
    });
    connect(&all.document, &Document::cohort_changed, this, [this] {
        if (const auto& question = workspace_.document.question())
            question_->ask(translated(question->cause()), question->answers);
        else
            question_->hide();
    });
    connect(question_, &QuestionBar::answered, this, [this](const ImportOptions& answer) {
        banner_->hide();
        workspace_.importer.answer(answer);
    });
    connect(&all.importer, &Importer::choices_open, this,
            [this] { (new ImportDialog(workspace_.importer, this))->open(); });
    connect(&all.benchmarking, &Benchmarking::begun, this, [this] { stack_->setCurrentIndex(1); });
    connect(&all.benchmarking, &Benchmarking::failed, banner_, &Banner::show_message);
    connect(&all.benchmarking, &Benchmarking::saved, status_, &StatusBar::show_saved);
    connect(&all.jobs, &JobRunner::failed, banner_, &Banner::show_message);
    connect(&all.document, &Document::failed, banner_, &Banner::show_message);
    connect(&all.training, &Training::failed, banner_, &Banner::show_message);
    connect(&all.training, &Training::noted, banner_, &Banner::show_message);
    connect(&all.prediction, &Prediction::noted, banner_, &Banner::show_message);
    connect(commands_, &Commands::failed, banner_, &Banner::show_message);
    connect(projects_, &ProjectActions::failed, banner_, &Banner::show_message);
    connect(commands_, &Commands::noted, status_, &StatusBar::show_note);
    connect(commands_, &Commands::saved, status_, &StatusBar::show_saved);
    connect(&all.training, &Training::saved, status_, &StatusBar::show_saved);
    connect(&all.prediction, &Prediction::saved, status_, &StatusBar::show_saved);
    connect(&all.project, &ProjectKeeper::saved, status_, &StatusBar::show_saved);
}

void MainWindow::show_title() {
    const QString& path = workspace_.project.path();
    setWindowTitle((path.isEmpty() ? QString::fromStdString(workspace_.document.collection()->name)
                                   : QFileInfo(path).fileName())
                       .replace("[*]", "[*][*]") +
                   "[*]");
    setWindowModified(workspace_.project.is_modified());
}

void MainWindow::make_menus() {
    const Commands& commands = *commands_;
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({commands.open, commands.open_folder});
    file->addMenu(new RecentMenu(workspace_, this));
    file->addActions({commands.catalogue, commands.generate, commands.import_options});
    file->addAction(tr("Start &Page"), this, [this] {
        stack_->setCurrentIndex(workspace_.document.cohort() ? 1 - stack_->currentIndex() : 0);
    });
    file->addSeparator();
    file->addActions({projects_->save, projects_->save_as, commands.load_recipe, commands.save_recipe});
    file->addSeparator();
    auto* figures = new FigureExport(workspace_, *pages_, *file);
    connect(figures, &FigureExport::failed, banner_, &Banner::show_message);
    connect(figures, &FigureExport::noted, status_, &StatusBar::show_note);
    connect(figures, &FigureExport::saved, status_, &StatusBar::show_saved);
    file->addAction(commands.export_graphs);
    file->addSeparator();
    file->addAction(tr("&Quit"), this, &QWidget::close)
        ->setShortcuts({Qt::CTRL | Qt::Key_Q, Qt::CTRL | Qt::Key_W});

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({workspace_.document.history().createUndoAction(this),
                      workspace_.document.history().createRedoAction(this)});
    edit->actions()[0]->setShortcuts(QKeySequence::Undo);
    edit->actions()[1]->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit->addSeparator();
    edit->addAction(tr("&Copy Figure"), QKeySequence::Copy, figures, &FigureExport::copy_focused);
    edit->addAction(tr("&Find Graphs"), QKeySequence::Find, findChild<QWidget*>("filter"),
                    qOverload<>(&QWidget::setFocus));
    edit->addSeparator();
    edit->addAction(tr("&Preferences…"), Qt::CTRL | Qt::Key_Comma, this,
                    [this] { (new PreferencesDialog(workspace_, this))->open(); });

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < pages_->count(); ++page)
        view->addAction(pages_->tabText(page), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page), this,
                        [this, page] {
                            if (pages_->isTabEnabled(page)) {
                                pages_->setCurrentIndex(page);
                                stack_->setCurrentIndex(1);
                            }
                        });
    view->addSeparator();
    view->addMenu(new ThemeMenu(this));
    view->addAction(tr("&Full Screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

    menuBar()
        ->addMenu(tr("&Model"))
        ->addActions({commands.train, commands.train_auto, commands.save_model, commands.copy_run_command,
                      commands.apply_run, commands.apply_file, commands.export_predictions});

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&What Does This Page Show?"), QKeySequence::HelpContents, pages_, &Pages::show_help);
    help->addAction(tr("&About Heatprint"), this, [this] { (new AboutDialog(this))->open(); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    store_layout(*this);
    if (!may_close_)
        projects_->when_saved([this] {
            may_close_ = true;
            QTimer::singleShot(0, this, &QWidget::close);
        });
    event->setAccepted(may_close_);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths.append(url.toLocalFile());
    workspace_.importer.open(paths);
}

} // namespace heatprint
