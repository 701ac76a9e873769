#include "app/gui/import/import_preview.h"

#include "app/gui/collection/summary_text.h"
#include "widgets/controls.h"
#include "widgets/graph_painting.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace heatprint {
namespace {

constexpr QSize picture_size(170, 130);

QPixmap draw_graph(const GraphScene& scene, qreal pixel_ratio) {
    QPixmap picture(picture_size * pixel_ratio);
    picture.setDevicePixelRatio(pixel_ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint_graph(painter, QRectF({}, picture_size), scene, Camera::fitting(scene),
                {.values = std::vector(scene.nodes.size(), 0.0), .categories = {""}}, Theme::neutral(), 1500);
    return picture;
}

} // namespace

ImportPreview::ImportPreview()
    : picture_(described(new QLabel, "import picture", tr("The first graph"))),
      report_(
          described(new QPlainTextEdit, "import report", tr("What the import merged, dropped or assumed"))),
      beginning_(described(new QPlainTextEdit, "import beginning", tr("The beginning of the file"))),
      texts_(new QTabWidget) {
    picture_->setFixedSize(picture_size);
    beginning_->setLineWrapMode(QPlainTextEdit::NoWrap);
    beginning_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    for (QPlainTextEdit* text : {report_, beginning_})
        text->setReadOnly(true);

    texts_->setAccessibleName(tr("Preview"));
    texts_->addTab(report_, tr("Report"));
    texts_->addTab(beginning_, tr("File"));
    texts_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setLayout(make_row({texts_, picture_}));
    setMinimumHeight(picture_size.height() + 30);
}

void ImportPreview::show_attempt(const Importer::Attempt& attempt) {
    beginning_->setPlainText(attempt.beginning);
    texts_->setTabVisible(texts_->indexOf(beginning_), !attempt.beginning.isEmpty());
    picture_->setVisible(attempt.first_graph && !attempt.first_graph->nodes.empty());
    if (attempt.first_graph)
        picture_->setPixmap(draw_graph(*attempt.first_graph, devicePixelRatioF()));

    // A question is asked above, and is best answered with the file in view.
    report_->setPlainText(attempt.collection ? SummaryText::import_report(*attempt.collection)
                                             : attempt.problem);
    const bool shows_file = !attempt.answers.empty() && !attempt.beginning.isEmpty();
    texts_->setCurrentWidget(shows_file ? beginning_ : report_);
}

} // namespace heatprint
