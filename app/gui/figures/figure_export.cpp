#include "app/gui/figures/figure_export.h"

#include "app/gui/actions/command_text.h"
#include "app/gui/figures/figure_dialog.h"
#include "app/gui/file_dialogs.h"
#include "app/gui/save_guard.h"
#include "app/gui/view_settings.h"
#include "engine/io/safe_output.h"
#include "widgets/card.h"
#include "widgets/text.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>

#include <algorithm>

namespace heatprint {
namespace {

QStringList picture_filters() {
    return {FigureExport::tr("PDF (*.pdf)"), FigureExport::tr("SVG (*.svg)"),
            FigureExport::tr("PNG (*.png)")};
}

void copy(const Figure& figure) {
    const QImage image = figure.image();
    auto* data = new QMimeData;
    data->setImageData(image);
    data->setData("image/svg+xml", figure.svg());
    QApplication::clipboard()->setMimeData(data);
}

/// Returns what to tell the user.
QString outcome_of(const QString& success, const std::function<void()>& work) {
    try {
        work();
        return success;
    } catch (const std::exception& error) {
        return translated(describe(error));
    }
}

} // namespace

FigureExport::FigureExport(Workspace& workspace, Pages& pages, QMenu& menu)
    : QObject(&pages), workspace_(workspace), pages_(pages), writing_(workspace.jobs, tr("Exporting")) {
    for (Card* card : pages.findChildren<Card*>())
        connect(card, &Card::export_requested, this, [this, card] { compose(card); });

    connect(&writing_, &Job::abandoned, this, [this](const QString& cause) {
        due_.clear();
        emit failed(cause);
    });
    fill(menu);
}

void FigureExport::fill(QMenu& menu) {
    const QList actions{
        menu.addAction(tr("&Export Figure…"), Qt::CTRL | Qt::Key_E, this, [this] { compose(focused()); }),
        menu.addAction(tr("Export All &Figures…"), this,
                       [this] {
                           ask_to_write(
                               &pages_, tr("Export all figures"), picture_filters() << tr("Numbers (*.csv)"),
                               QString::fromStdString(workspace_.document.collection()->name),
                               [this](const QString& path) {
                                   return separate_files(path, open_pictures(), StyleForm::remembered());
                               });
                       }),
        menu.addAction(tr("Export &HTML Report…"), this, [this] {
            ask_to_write(&pages_, tr("Export a report"), {tr("Web pages (*.html)")},
                         QString::fromStdString(workspace_.document.collection()->name),
                         [this](const QString& path) {
                             return std::vector{
                                 report_file(path, workspace_, open_pictures(), StyleForm::remembered())};
                         });
        })};
    for (QAction* action : actions) {
        action->setEnabled(false);
        connect(&workspace_.document, &Document::opened, action, [action] { action->setEnabled(true); });
    }
}

std::vector<Picture> FigureExport::open_pictures() const {
    std::vector<Picture> pictures;
    for (const Card* card : pages_.open_cards())
        pictures.push_back(card->picture());
    return pictures;
}

Card* FigureExport::focused() const {
    QList<Card*> cards = pages_.open_cards();
    cards.removeIf([](const Card* card) { return !card->isVisible(); });
    const auto found = std::ranges::find_if(
        cards, [](const Card* card) { return card->isAncestorOf(QApplication::focusWidget()); });
    return found != cards.end() ? *found : cards.value(0);
}

void FigureExport::copy_focused() {
    if (const Card* card = focused())
        emit noted(outcome_of(tr("Copied the figure."),
                              [&] { copy(Figure({card->picture()}, StyleForm::remembered())); }));
}

void FigureExport::compose(Card* first) {
    if (first == nullptr || !first->view().has_picture())
        return emit failed(tr("This view has nothing to export yet."));
    auto pictures = open_pictures();
    const auto open = static_cast<int>(pictures.size());
    pictures.insert(pictures.end(), kept_.begin(), kept_.end());
    auto* dialog = new FigureDialog(std::move(pictures), open,
                                    static_cast<int>(pages_.open_cards().indexOf(first)), pages_.window());
    connect_dialog(*dialog);
    dialog->open();
}

void FigureExport::connect_dialog(FigureDialog& dialog) {
    const auto saving = [this, &dialog](const QString& title, const QStringList& filters) {
        return [this, &dialog, title, filters] {
            ask_to_write(&dialog, title, filters, dialog.ticked().front().name,
                         [&dialog](const QString& path) {
                             auto files = figure_files(path, dialog.panels(), dialog.figure_style());
                             dialog.accept();
                             return files;
                         });
        };
    };
    connect(&dialog, &FigureDialog::save_wanted, this, saving(tr("Save the figure"), picture_filters()));
    connect(&dialog, &FigureDialog::numbers_wanted, this,
            saving(tr("Save the numbers"), {tr("Numbers (*.csv)")}));
    connect(&dialog, &FigureDialog::frames_wanted, this, [this, &dialog](int count) {
        QStringList filters = picture_filters();
        std::ranges::reverse(filters);
        ask_to_write(&dialog, tr("Save numbered frames"), filters, "frame",
                     [&dialog, count](const QString& path) {
                         auto files = separate_files(path, sweep_frames(dialog.ticked().front().sweep, count),
                                                     dialog.figure_style());
                         dialog.accept();
                         return files;
                     });
    });
    connect(&dialog, &FigureDialog::copy_wanted, this, [&dialog] {
        dialog.show_note(outcome_of(tr("Copied the figure."),
                                    [&] { copy(Figure(dialog.panels(), dialog.figure_style())); }));
    });
    connect(&dialog, &FigureDialog::keep_wanted, this, [this, &dialog] {
        std::ranges::copy(dialog.ticked(), std::back_inserter(kept_));
        dialog.accept();
        emit noted(tr("Kept. Change the view and export again to set the two side by side."));
    });
    connect(&dialog, &FigureDialog::command_wanted, this, [this, &dialog] {
        dialog.show_note(outcome_of(tr("Copied the command."), [&] {
            if (dialog.has_kept())
                throw Error(
                    message("A command draws the views as they are now, so it cannot include kept panels."));
            QStringList views;
            ViewSettings settings;
            for (const Picture& picture : dialog.ticked()) {
                views.append(picture.name);
                settings.merge(settings_behind(pages_, picture.name));
            }
            QApplication::clipboard()->setText(
                figure_command(workspace_, views, settings, dialog.figure_style(), dialog.is_split()));
        }));
    });
}

void FigureExport::ask_to_write(QWidget* parent, const QString& title, const QStringList& filters,
                                const QString& name,
                                const std::function<std::vector<FigureFile>(const QString&)>& files) {
    ask_to_save(parent, title, filters, name, [this, files](const QString& path) {
        const QString failure = outcome_of({}, [&] {
            auto own = files(path);
            // The file dialog has only asked about the name that was typed.
            for (const FigureFile& file : own)
                if (file.path != path && QFileInfo::exists(file.path))
                    throw Error(file.path.toStdString(), message("this file exists; choose another name"));
            for (const FigureFile& file : own)
                if (file.path != path)
                    prepare_outputs({file.path.toStdString()}, open_inputs(workspace_));
            std::ranges::move(own, std::back_inserter(due_));
        });
        failure.isEmpty() ? write_next() : emit failed(failure);
    });
}

// One file at a time, so that the window breathes between them.
void FigureExport::write_next() {
    if (due_.empty() || writing_.is_busy())
        return;
    const FigureFile file = std::move(due_.front());
    due_.pop_front();
    std::function<void()> write;
    if (const QString failure = outcome_of({}, [&] { write = file.render(); }); !failure.isEmpty())
        return emit writing_.abandoned(failure);
    writing_.start(
        [write](const Task&) {
            write();
            return true;
        },
        [this, path = file.path](bool) {
            emit saved(path);
            write_next();
        });
}

} // namespace heatprint
