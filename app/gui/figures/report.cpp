#include "app/gui/figures/report.h"

#include "app/gui/collection/summary_text.h"
#include "app/gui/state/run_text.h"
#include "engine/storage/recipe_file.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace heatprint {
namespace {

constexpr const char* page = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title><style>
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2027; background: #fff; max-width: 62em; margin: 2em auto; padding: 0 1em }
h2 { border-bottom: 1px solid #d9dde3; margin-top: 1.6em } p { white-space: pre-line }
table { border-collapse: collapse } td { white-space: pre-line } th, td { text-align: left; vertical-align: top; padding: .3em 1em .3em 0; border-bottom: 1px solid #d9dde3 }
pre { background: #f3f4f6; padding: 1em; overflow: auto } footer, figcaption { color: #626b78; font-size: 13px }
figure { display: inline-block; vertical-align: top; width: 47%; min-width: 20em; margin: 1em 1% } img { width: 100% }
</style></head><body><h1>%1</h1>
%2
<footer>Heatprint %3</footer></body></html>
)";

QString element(const QString& tag, const QString& text) {
    return QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
}

QString cell(QStringList lines) {
    lines.removeAll(QString());
    return element("td", lines.join('\n'));
}

} // namespace

Report::Report(const Workspace& workspace)
    : title_(QString::fromStdString(workspace.document.collection()->name)) {
    const Collection& collection = *workspace.document.collection();
    const Recipe& recipe = workspace.document.recipe();
    // A report is handed on, and the folders on its maker's disk are nobody's business.
    QStringList files;
    for (const QString& path : workspace.importer.paths())
        files.append(QFileInfo(path).fileName());
    Recipe shown = recipe;
    shown.protocol.split = QFileInfo(QString::fromStdString(recipe.protocol.split)).fileName().toStdString();
    sections_ =
        element("h2", tr("Data")) +
        element("p", tr("%1: %2 graphs, %3 nodes and %4 edges.")
                         .arg(files.join(", "), count_text(collection.size()),
                              count_text(collection.node_count()), count_text(collection.edge_count()))) +
        element("p", SummaryText::details(workspace.document)) + element("h2", tr("Recipe")) + "<details>" +
        element("summary", translated(recipe_title(recipe))) +
        element("pre", QString::fromStdString(recipe_text(shown))) + "</details>" +
        element("h2", tr("Results")) + results(workspace.training);
}

QString Report::results(const Training& training) {
    QString rows;
    for (int run = 0; run < training.size(); ++run) {
        if (training.is_removed(run))
            continue;
        const RunRequest& request = training.request(run);
        const RunState& state = training.state(run);
        rows += "<tr>" +
                cell({training.title(run), RunText::settings(request.recipe.learner),
                      tr("Seed %1").arg(request.seed)}) +
                cell(QStringList{RunText::subject(request)} + RunText::data(state)) +
                cell({RunText::result(request, state)}) + cell(RunText::all_scores(state)) + "</tr>";
    }
    return rows.isEmpty() ? element("p", tr("Nothing has been trained."))
                          : "<table><tr>" + element("th", tr("Run")) + element("th", tr("Data and target")) +
                                element("th", tr("Result")) + element("th", tr("All scores")) + "</tr>" +
                                rows + "</table>";
}

QString Report::html(const std::vector<Picture>& pictures, FigureStyle style) const {
    style = {.width = 120, .font_size = 8, .map = style.map, .has_titles = false};
    QString figures = element("h2", tr("Figures"));
    for (const Picture& picture : pictures)
        figures += QString(R"(<figure><img alt="%1" src="data:image/svg+xml;base64,%2">%3</figure>)")
                       .arg(picture.title.toHtmlEscaped(), Figure({picture}, style).svg().toBase64(),
                            element("figcaption", picture.title));
    return QString(page).arg(title_.toHtmlEscaped(), sections_ + figures,
                             QCoreApplication::applicationVersion());
}

} // namespace heatprint
