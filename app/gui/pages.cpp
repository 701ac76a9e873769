#include "app/gui/pages.h"

#include "app/gui/compare/compare_page.h"
#include "app/gui/explain/explain_page.h"
#include "app/gui/explore/explore_page.h"
#include "app/gui/map/map_page.h"
#include "app/gui/train/train_page.h"

#include <QSplitter>
#include <QWhatsThis>

namespace heatprint {

namespace {

/// In the order of the dividers' parts.
void collect_cards(QWidget& widget, QList<Card*>& cards) {
    if (auto* card = qobject_cast<Card*>(&widget)) {
        if (card->view().has_picture() &&
            !(card->isHidden() && card->testAttribute(Qt::WA_WState_ExplicitShowHide)))
            cards.append(card);
    } else if (const auto* splitter = qobject_cast<QSplitter*>(&widget)) {
        for (int part = 0; part < splitter->count(); ++part)
            collect_cards(*splitter->widget(part), cards);
    } else {
        for (QSplitter* inner : widget.findChildren<QSplitter*>(Qt::FindDirectChildrenOnly))
            collect_cards(*inner, cards);
    }
}

} // namespace

Pages::Pages(Workspace& workspace, const QList<QAction*>& run_actions) {
    setObjectName("pages");
    setAccessibleName(tr("Pages"));
    auto* train = new TrainPage(workspace, run_actions);
    addTab(new ExplorePage(workspace), tr("Explore"));
    addTab(new MapPage(workspace), tr("Map"));
    addTab(train, tr("Train"));
    addTab(new ExplainPage(workspace), tr("Explain"));
    addTab(new ComparePage(workspace), tr("Compare methods"));
    const auto follow_document = [this, &workspace] {
        for (int page = 0; page < compare_page; ++page)
            setTabEnabled(page, workspace.document.cohort() != nullptr);
        setCurrentIndex(workspace.document.cohort() ? 0 : compare_page);
    };
    follow_document();
    connect(&workspace.benchmarking, &Benchmarking::begun, this, [this] { setCurrentIndex(compare_page); });
    connect(&workspace.document, &Document::collection_changed, this, follow_document);
    connect(&workspace.training, &Training::started, this, [this, train] { setCurrentWidget(train); });
}

QList<Card*> Pages::open_cards() const {
    QList<Card*> cards;
    for (int page = 0; page < count(); ++page)
        if (isTabEnabled(page))
            collect_cards(*widget(page), cards);
    return cards;
}

Card* Pages::card(const QString& name) const {
    const auto* view = findChild<View*>(name);
    return view != nullptr ? qobject_cast<Card*>(view->parentWidget()) : nullptr;
}

void Pages::show_help() {
    QString text;
    for (const Card* own : currentWidget()->findChildren<Card*>())
        if (!own->help().isEmpty())
            text += "<p>" + own->help().toHtmlEscaped() + "</p>";
    QWhatsThis::showText(window()->geometry().center(), text, this);
}

void Pages::turn_to(const QWidget& part) {
    for (int page = 0; page < count(); ++page)
        if (widget(page)->isAncestorOf(&part))
            setCurrentIndex(page);
}

} // namespace heatprint
