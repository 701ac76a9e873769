#include "app/gui/map/map_page.h"

#include "app/gui/map/map_pane.h"
#include "app/gui/map/pair_pane.h"
#include "app/gui/map/similar_list.h"

#include <QBoxLayout>
#include <QSplitter>

namespace heatprint {

MapPage::MapPage(Workspace& workspace)
    : workspace_(workspace), map_(new MapPane(workspace, this)), list_(new SimilarList(workspace)) {
    const auto* pair = new PairPane(workspace, this);
    QSplitter* above = make_splitter(Qt::Horizontal, {{map_->card(), 74}, {list_, 26}});
    QSplitter* below = make_splitter(Qt::Horizontal, {{pair->graphs_card(), 54}, {pair->traces_card(), 46}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 6);
    column->addLayout(map_->controls());
    column->addWidget(make_splitter(Qt::Vertical, {{above, 62}, {below, 38}}), 1);
    connect(list_, &SimilarList::partner_changed, this, &MapPage::choose_pair);
    connect(map_, &MapPane::signature_changed, this, &MapPage::choose_pair);
    connect(&workspace.selection, &Selection::graphs_changed, this, &MapPage::choose_pair);
}

void MapPage::showEvent(QShowEvent* /*event*/) {
    map_->set_active(true);
}

void MapPage::hideEvent(QHideEvent* /*event*/) {
    map_->set_active(false);
}

void MapPage::choose_pair() {
    const CollectionPtr collection = workspace_.document.collection();
    const auto& selected = workspace_.selection.graphs();
    const GraphRef& query = workspace_.mapping.similar().to;
    Comparison::Wanted wanted{.diffusion = map_->diffusion(), .normalization = map_->normalization()};
    if (!isVisible())
        wanted = {};
    else if (selected.size() == 2 && (!query.collection || query.collection == collection))
        wanted.graphs = {{{collection, selected[0]}, {collection, selected[1]}}};
    else if (list_->partner() >= 0)
        wanted.graphs = {query, {collection, list_->partner()}};
    map_->set_partner(!wanted.graphs[1].collection
                          ? -1
                          : wanted
                                .graphs[wanted.graphs[1].graph == workspace_.selection.current() &&
                                                wanted.graphs[0].collection == collection
                                            ? 0
                                            : 1]
                                .graph);
    workspace_.comparison.want(wanted);
}

} // namespace heatprint
