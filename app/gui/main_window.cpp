#include "app/gui/main_window.h"

#include "app/gui/actions/figure_export.h"
#include "app/gui/actions/theme_menu.h"
#include "app/gui/collection/collection_panel.h"
#include "app/gui/explain/explain_page.h"
#include "app/gui/explore/explore_page.h"
#include "app/gui/import/import_dialog.h"
#include "app/gui/map/map_page.h"
#include "app/gui/recipe/recipe_panel.h"
#include "app/gui/start_page.h"
#include "app/gui/status_bar.h"
#include "app/gui/train/train_page.h"
#include "widgets/banner.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace heatprint {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), banner_(new Banner), stack_(new QStackedWidget), pages_(new QTabWidget),
      status_(new StatusBar(workspace)) {
    const auto* commands = new Commands(workspace, *this);
    stack_->addWidget(new StartPage(workspace, *commands));
    stack_->addWidget(make_work_area(*commands));
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(stack_, 1);
    setStatusBar(status_);
    make_menus(*commands);
    setAcceptDrops(true);
    resize(QSize(1560, 920).boundedTo(screen()->availableSize()));

    connect(&workspace.document, &Document::collection_changed, this, [this] {
        setWindowTitle(QString::fromStdString(workspace_.document.collection()->name));
        banner_->hide();
        stack_->setCurrentIndex(1);
        pages_->setCurrentIndex(0);
    });
    connect(&workspace.training, &Training::started, this, [this] { pages_->setCurrentWidget(findChild<TrainPage*>()); });
    connect(&workspace.jobs, &JobRunner::failed, banner_, &Banner::show_message);
    connect(&workspace.document, &Document::failed, banner_, &Banner::show_message);
    connect(&workspace.training, &Training::failed, banner_, &Banner::show_message);
    connect(&workspace.prediction, &Prediction::noted, banner_, &Banner::show_message);
    connect(&workspace.importer, &Importer::choices_open, this,
            [this] { (new ImportDialog(workspace_.importer, this))->open(); });
    connect(commands, &Commands::failed, banner_, &Banner::show_message);
    connect(commands, &Commands::saved, status_, &StatusBar::show_saved);
    connect(&workspace.training, &Training::saved, status_, &StatusBar::show_saved);
    connect(&workspace.prediction, &Prediction::saved, status_, &StatusBar::show_saved);
}

QWidget* MainWindow::make_work_area(const Commands& commands) {
    pages_->setObjectName("pages");
    pages_->addTab(new ExplorePage(workspace_), tr("Explore"));
    pages_->addTab(new MapPage(workspace_), tr("Map"));
    pages_->addTab(new TrainPage(workspace_, *commands.save_model), tr("Train"));
    pages_->addTab(new ExplainPage(workspace_), tr("Explain"));
    return make_splitter(Qt::Horizontal, {{new CollectionPanel(workspace_), 20},
                                          {pages_, 63},
                                          {new RecipePanel(workspace_, *commands.train), 17}});
}

void MainWindow::make_menus(const Commands& commands) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({commands.open, commands.open_folder, commands.catalogue, commands.import_options});
    file->addAction(tr("Start &Page"), this, [this] {
        stack_->setCurrentIndex(workspace_.document.cohort() ? 1 - stack_->currentIndex() : 0);
    });
    file->addSeparator();
    file->addActions({commands.load_recipe, commands.save_recipe, commands.export_graphs});
    const auto* figures = new FigureExport(workspace_.jobs, *this, *file->addMenu(tr("&Export Figure")));
    connect(figures, &FigureExport::failed, banner_, &Banner::show_message);
    connect(figures, &FigureExport::saved, status_, &StatusBar::show_saved);
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({workspace_.document.history().createUndoAction(this),
                      workspace_.document.history().createRedoAction(this)});
    edit->actions()[0]->setShortcuts(QKeySequence::Undo);
    edit->actions()[1]->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < pages_->count(); ++page)
        view->addAction(pages_->tabText(page), tr("Ctrl+%1").arg(page + 1), this,
                        [this, page] { pages_->setCurrentIndex(page); });
    view->addSeparator();
    view->addMenu(new ThemeMenu(this));

    menuBar()
        ->addMenu(tr("&Model"))
        ->addActions({commands.train, commands.save_model, commands.apply_run, commands.apply_file,
                      commands.export_predictions});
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
