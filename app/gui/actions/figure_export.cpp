#include "app/gui/actions/figure_export.h"

#include "app/gui/file_dialogs.h"
#include "engine/io/writers.h"
#include "widgets/card.h"
#include "widgets/text.h"

#include <QBuffer>
#include <QMenu>

#include <ostream>

namespace heatprint {

FigureExport::FigureExport(JobRunner& jobs, QWidget& window, QMenu& menu)
    : QObject(&window), jobs_(jobs), window_(window) {
    for (Card* card : window.findChildren<Card*>())
        connect(card, &Card::export_requested, this, [this, card] { ask(*card); });
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] {
        menu.clear();
        for (Card* card : window_.findChildren<Card*>())
            if (card->isVisible() && !card->view().is_empty())
                menu.addAction(plain_caption(card->caption()), this, [this, card] { ask(*card); });
    });
}

void FigureExport::ask(Card& card) {
    if (card.view().is_empty()) {
        emit failed(tr("This view has nothing to export yet."));
        return;
    }
    ask_to_save(&window_, tr("Export figure"), {tr("PNG image (*.png)"), tr("PDF with vectors (*.pdf)")},
                card.view().objectName(), [this, &card](const QString& path) { write(card, path); });
}

void FigureExport::write(Card& card, const QString& path) {
    const bool is_pdf = path.endsWith(".pdf", Qt::CaseInsensitive);
    if (!is_pdf && !path.endsWith(".png", Qt::CaseInsensitive)) {
        emit failed(tr("%1: a figure's name must end in .png or .pdf").arg(path));
        return;
    }
    // A job of its own, so that a second export does not replace the first.
    auto* job = new Job(jobs_, tr("Exporting"));
    job->setParent(this);
    job->start(
        [path, pdf = is_pdf ? figure_pdf(card.view(), card.caption()) : QByteArray(),
         image = is_pdf ? QImage() : figure_image(card.view(), card.caption())](const Task&) {
            QBuffer bytes;
            bytes.setData(pdf);
            if (!image.isNull())
                image.save(&bytes, "PNG");
            write_file(path.toStdString(),
                       [&](std::ostream& out) { out.write(bytes.data().constData(), bytes.data().size()); });
            return path;
        },
        [this, job](const QString& written) {
            job->deleteLater();
            emit saved(written);
        });
}

} // namespace heatprint
