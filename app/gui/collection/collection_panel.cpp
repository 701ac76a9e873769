#include "app/gui/collection/collection_panel.h"

#include "app/gui/collection/summary_text.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>
#include <QToolButton>

#include <algorithm>
#include <set>

namespace heatprint {
namespace {

/// Past this many separate stretches Qt's selection gets slow, so only the first are highlighted.
constexpr int most_ranges = 2000;

} // namespace

CollectionPanel::CollectionPanel(Workspace& workspace)
    : workspace_(workspace), model_(workspace), target_(new TargetCombo("target")),
      classes_(described(new QListWidget, "classes", tr("Click classes to list only their graphs"))),
      filter_(described(new QLineEdit, "filter",
                        tr("Conditions on any column, such as: nodes > 20, correct = no"))),
      table_(new QTableView), predictions_(make_paragraph({}, "muted")), count_(make_paragraph({}, "muted")),
      summary_(make_paragraph({}, "muted")) {
    filter_->setPlaceholderText(tr("Filter, such as nodes > 20"));
    setObjectName("collection");
    filter_->setClearButtonEnabled(true);
    classes_->setSelectionMode(QAbstractItemView::MultiSelection);
    classes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    summary_->setObjectName("summary");
    predictions_->setObjectName("predictions");
    // A long name in either must not widen the panel.
    for (QLabel* label : {summary_, predictions_})
        label->setMinimumWidth(100);
    QToolButton* details = make_toggle(
        "details", tr("Report…"), tr("More about look-alikes and the columns, and what the import changed"));
    details->setCheckable(false);
    set_up_table();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 2, 6);
    column->addLayout(make_row({make_label(tr("Collection"), "heading"), nullptr, target_}));
    column->addWidget(classes_);
    column->addWidget(filter_);
    column->addWidget(table_, 1);
    column->addWidget(predictions_);
    QBoxLayout* footer = make_row({count_, details});
    footer->setStretch(0, 1);
    column->addLayout(footer);
    column->addWidget(summary_);

    connect(&workspace.document, &Document::collection_changed, this, [this] {
        const QSignalBlocker quiet(filter_);
        filter_->clear();
    });
    connect(&workspace.document, &Document::cohort_changed, this, &CollectionPanel::show_targets);
    connect(&workspace.document, &Document::cohort_changed, this, &CollectionPanel::show_classes);
    connect(&workspace.selection, &Selection::graphs_changed, this, &CollectionPanel::show_selection);
    connect(&model_, &GraphTable::modelReset, this, &CollectionPanel::show_rows);
    connect(filter_, &QLineEdit::textChanged, this, &CollectionPanel::apply_filter);
    connect(classes_, &QListWidget::itemSelectionChanged, this, &CollectionPanel::apply_filter);
    connect(details, &QToolButton::clicked, this, &CollectionPanel::show_details);
    connect(target_, &QComboBox::activated, this,
            [this] { workspace_.document.set_target({target_->column(), target_->kind()}); });
}

void CollectionPanel::set_up_table() {
    table_->setObjectName("graphs");
    table_->setAccessibleName(tr("Graphs"));
    table_->setModel(&model_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->verticalHeader()->setDefaultSectionSize(GraphTable::thumbnail_size.height() + 2);
    QHeaderView& header = *table_->horizontalHeader();
    header.setHighlightSections(false);
    header.setTextElideMode(Qt::ElideRight);
    header.setResizeContentsPrecision(30);
    header.setMaximumSectionSize(170);
    header.setSectionsClickable(true);
    connect(&header, &QHeaderView::sectionClicked, this, [this, &header](int column) {
        header.setSortIndicatorShown(true);
        model_.sort(column, header.sortIndicatorOrder());
        table_->scrollToTop();
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CollectionPanel::take_selection);
}

void CollectionPanel::set_sorting(const QString& text) {
    const Qt::SortOrder order = text.startsWith('-') ? Qt::DescendingOrder : Qt::AscendingOrder;
    table_->horizontalHeader()->setSortIndicator(-1, order);
    model_.sort_by(text.mid(1).toStdString(), order);
}

void CollectionPanel::show_targets() {
    const Collection& collection = *workspace_.document.collection();
    const auto& [name, kind] = workspace_.document.target();
    const Column* column = find_column(collection.graph_columns, name.empty() ? collection.target : name);
    target_->show_columns(collection, column != nullptr ? column->name : "", kind);
    target_->setVisible(target_->count() > 0);
}

void CollectionPanel::show_classes() {
    const Cohort& cohort = *workspace_.document.cohort();
    const QSignalBlocker quiet(classes_);
    classes_->clear();
    classes_->setVisible(cohort.has_groups());
    std::vector<int> sizes(cohort.groups.categories.size(), 0);
    for (const int graph : labelled_rows(cohort.groups))
        ++sizes[qRound(cohort.groups.values[graph])];
    for (int group = 0; group < std::ssize(sizes); ++group)
        classes_->addItem(new QListWidgetItem(
            colour_icon(category_colour(group)),
            tr("%1  ·  %2").arg(group_name(cohort.groups, group), count_text(sizes[group]))));
    classes_->setFixedHeight(std::min(classes_->count(), 6) * classes_->sizeHintForRow(0) +
                             2 * classes_->frameWidth());
}

void CollectionPanel::apply_filter() {
    std::set<int> groups;
    for (const QListWidgetItem* item : classes_->selectedItems())
        groups.insert(classes_->row(item));
    model_.set_filter(filter_->text(), groups);
}

void CollectionPanel::show_rows() {
    QHeaderView& header = *table_->horizontalHeader();
    header.setSortIndicatorShown(false);
    table_->resizeColumnsToContents();
    header.setSortIndicator(model_.sorted_column(), header.sortIndicatorOrder());
    if (model_.sorted_column() >= 0) {
        header.setSortIndicatorShown(true);
        table_->resizeColumnToContents(model_.sorted_column());
    }
    summary_->setText(SummaryText::brief(workspace_.document));
    predictions_->setText(workspace_.prediction.description());
    predictions_->setVisible(!predictions_->text().isEmpty());
    show_selection();
}

void CollectionPanel::show_selection() {
    const Selection& selection = workspace_.selection;
    count_->setText(model_.filter_problem().isEmpty()
                        ? tr("%1 listed, %2 selected")
                              .arg(count_text(model_.rowCount()), count_text(std::ssize(selection.graphs())))
                        : model_.filter_problem());
    if (is_syncing_)
        return;
    const QScopedValueRollback syncing(is_syncing_, true);
    std::vector<int> rows;
    for (const int graph : selection.graphs())
        if (const int row = model_.row_of(graph); row >= 0)
            rows.push_back(row);
    std::ranges::sort(rows);
    QItemSelection ranges;
    for (std::size_t begin = 0, end = 0; begin < rows.size() && ranges.size() < most_ranges; begin = end) {
        for (end = begin + 1; end < rows.size() && rows[end] == rows[end - 1] + 1;)
            ++end;
        ranges.append(QItemSelectionRange(model_.index(rows[begin], 0),
                                          model_.index(rows[end - 1], model_.columnCount() - 1)));
    }
    // Qt would compare every old range with every new one; a reset spares that.
    table_->selectionModel()->reset();
    table_->selectionModel()->select(ranges, QItemSelectionModel::Select);
    table_->setAutoScroll(sender() == &selection);
    const int across = table_->horizontalScrollBar()->value();
    table_->selectionModel()->setCurrentIndex(model_.index(model_.row_of(selection.current()), 0),
                                              QItemSelectionModel::NoUpdate);
    table_->horizontalScrollBar()->setValue(across);
    table_->setAutoScroll(true);
    table_->viewport()->update();
}

void CollectionPanel::take_selection() {
    if (is_syncing_)
        return;
    const QScopedValueRollback syncing(is_syncing_, true);
    std::vector<int> graphs;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            graphs.push_back(model_.graph_at(row));
    std::ranges::sort(graphs);
    graphs.erase(std::ranges::unique(graphs).begin(), graphs.end());
    const QModelIndex current = table_->currentIndex();
    workspace_.selection.select_graphs(graphs, current.isValid() ? model_.graph_at(current.row())
                                                                 : workspace_.selection.current());
}

void CollectionPanel::show_details() {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, QString::fromStdString(workspace_.document.collection()->name),
                        {}, QMessageBox::Close, this);
    box->setTextFormat(Qt::PlainText);
    box->setText(SummaryText::details(workspace_.document));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace heatprint
