#include "app/gui/map/similar_list.h"

#include "app/gui/file_dialogs.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeWidget>

#include <algorithm>
#include <cmath>
#include <utility>

namespace heatprint {
namespace {

constexpr std::size_t listed_outliers = 50;

std::vector<Neighbour> oddest(const Column& scores) {
    std::vector<Neighbour> all;
    all.reserve(scores.values.size());
    for (int graph = 0; graph < std::ssize(scores.values); ++graph)
        all.push_back({scores.values[graph], graph});
    std::vector<Neighbour> top(std::min(listed_outliers, all.size()));
    std::ranges::partial_sort_copy(all, top, std::greater());
    return top;
}

} // namespace

SimilarList::SimilarList(Workspace& workspace)
    : workspace_(workspace),
      mode_(new Choice("listed", {tr("Similar"), tr("Outliers")},
                       {tr("The nearest neighbours of the selected graph. Click one to compare, or "
                           "double-click to go there."),
                        tr("The graphs farthest from their five nearest neighbours")})),
      subject_(make_label({}, "muted")),
      query_(make_spin("query graph", tr("Which graph of the file, counting from 0"), 0, 0)),
      rows_(described(new QTreeWidget, "similar", tr("Similar graphs or outliers"))) {
    setProperty("role", "card");
    rows_->setToolTip({});
    rows_->setRootIsDecorated(false);
    rows_->setFrameShape(QFrame::NoFrame);
    rows_->setColumnCount(2);
    rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rows_->header()->setStretchLastSection(false);
    rows_->header()->setSectionResizeMode(QHeaderView::Stretch);
    subject_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* file = make_toggle("query file", tr("From a file…"),
                                    tr("Find the graphs here that are nearest to one in another file"));
    file->setCheckable(false);
    QBoxLayout* footer = make_row({subject_, query_, file});
    footer->setStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(5, 5, 5, 5);
    column->addWidget(mode_);
    column->addWidget(rows_, 1);
    column->addLayout(footer);

    Mapping& mapping = workspace.mapping;
    connect(mode_, &Choice::chosen, this, &SimilarList::show_rows);
    connect(&mapping, &Mapping::similar_changed, this,
            [this] { mode_->current() == 0 ? show_rows() : emit partner_changed(); });
    connect(&mapping, &Mapping::columns_changed, this, [this] {
        if (mode_->current() == 1)
            show_rows();
    });
    connect(rows_, &QTreeWidget::currentItemChanged, this,
            [this] { mode_->current() == 0 ? emit partner_changed() : pick(); });
    connect(rows_, &QTreeWidget::itemActivated, this, &SimilarList::pick, Qt::QueuedConnection);
    connect(query_, &QSpinBox::valueChanged, this,
            [&](int graph) { mapping.search({mapping.similar().to.collection, graph}); });
    connect(file, &QToolButton::clicked, this, [&] {
        mode_->set_current(0);
        ask_to_open(this, tr("Find graphs similar to…"), {},
                    [&](const QString& path) { mapping.search_file(path); });
    });
    connect(&mapping, &Mapping::changed, file,
            [&mapping, file] { file->setEnabled(mapping.atlas().value != nullptr); });
    query_->hide();
    setObjectName("partner");
}

int SimilarList::partner() const {
    const auto& neighbours = workspace_.mapping.similar().neighbours;
    const int row = mode_->current() == 0 ? std::max(0, rows_->currentIndex().row()) : 0;
    return row < std::ssize(neighbours) ? neighbours[row].graph : -1;
}

QString SimilarList::picked_row() const {
    return QString::number(
        wished_row_.value_or(mode_->current() == 0 ? std::max(0, rows_->currentIndex().row()) : 0));
}

void SimilarList::pick_row(const QString& row) {
    wished_row_ = row.toInt();
    show_rows();
}

void SimilarList::pick() {
    if (const QTreeWidgetItem* item = rows_->currentItem()) {
        const int graph = item->data(0, Qt::UserRole).toInt();
        workspace_.selection.select_graphs({graph}, graph);
    }
}

void SimilarList::show_rows() {
    const Mapping& mapping = workspace_.mapping;
    const auto& [query, neighbours] = mapping.similar();
    const CohortPtr& cohort = workspace_.document.cohort();
    const bool lists_similar = mode_->current() == 0;
    const bool is_foreign = lists_similar && query.collection && query.collection != cohort->collection;
    {
        const QSignalBlocker quiet_rows(rows_);
        const QSignalBlocker quiet_query(query_);
        rows_->clear();
        rows_->setHeaderLabels({tr("graph"), lists_similar ? tr("distance") : tr("score")});
        for (const auto& [distance, graph] : lists_similar        ? neighbours
                                             : mapping.outliers() ? oddest(*mapping.outliers())
                                                                  : std::vector<Neighbour>()) {
            auto* item =
                new QTreeWidgetItem(rows_, {QString::fromStdString(cohort->collection->graph_name(graph)),
                                            short_number(distance)});
            item->setData(0, Qt::UserRole, graph);
            const bool is_hidden =
                std::ranges::binary_search(cohort->set_aside, graph) && mapping.shows_recipe();
            if (const double group = cohort->groups.values[graph];
                !is_hidden && cohort->has_groups() && cohort->target->is_categorical() && !std::isnan(group))
                item->setIcon(0, colour_icon(category_colour(qRound(group))));
        }
        if (lists_similar && !neighbours.empty())
            rows_->setCurrentItem(rows_->topLevelItem(std::exchange(wished_row_, std::nullopt).value_or(0)));
        query_->setMaximum(is_foreign ? query.collection->size() - 1 : 0);
        query_->setValue(query.graph);
        query_->setVisible(query_->maximum() > 0);
    }
    subject_->setText(
        !lists_similar || !query.collection
            ? QString()
            : (is_foreign ? tr("to %1") : tr("to graph %1"))
                  .arg(QString::fromStdString(is_foreign ? query.collection->name
                                                         : query.collection->graph_name(query.graph))));
    emit partner_changed();
}

} // namespace heatprint
