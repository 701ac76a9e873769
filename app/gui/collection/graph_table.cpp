#include "app/gui/collection/graph_table.h"

#include "app/gui/state/graph_columns.h"
#include "engine/graph/filter.h"
#include "widgets/graph_painting.h"
#include "widgets/text.h"

#include <QGuiApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr int thumbnails_at_once = 8;
constexpr int most_wanted = 60;

} // namespace

GraphTable::GraphTable(Workspace& workspace)
    : workspace_(workspace), drawing_(workspace.jobs, tr("Drawing thumbnails")) {
    drawing_delay_.setSingleShot(true);
    connect(&drawing_delay_, &QTimer::timeout, this, &GraphTable::draw_thumbnails);
    connect(&workspace.document, &Document::collection_changed, this, [this] {
        query_.clear();
        sorted_by_.clear();
    });
    connect(&workspace.document, &Document::cohort_changed, this, [this] {
        drawing_.drop();
        thumbnails_.clear();
        wanted_.clear();
        groups_.clear();
        cohort_ = workspace_.document.cohort();
        collect_columns();
    });
    connect(&workspace.document, &Document::summary_changed, this, &GraphTable::collect_columns);
    connect(&workspace.mapping, &Mapping::columns_changed, this, &GraphTable::collect_columns);
    connect(&workspace.prediction, &Prediction::changed, this, &GraphTable::collect_columns);
}

void GraphTable::collect_columns() {
    if (!cohort_ || cohort_ != workspace_.document.cohort())
        return;
    beginResetModel();
    columns_ = graph_columns(workspace_);
    arrange_rows();
    endResetModel();
}

int GraphTable::sorted_column() const {
    const auto found = std::ranges::find(columns_, sorted_by_, &Column::name);
    return found == columns_.end() ? -1 : static_cast<int>(found - columns_.begin());
}

void GraphTable::arrange_rows() {
    filter_problem_.clear();
    std::vector<const Column*> all;
    all.reserve(columns_.size());
    for (const Column& column : columns_)
        all.push_back(&column);
    try {
        rows_ = filter_rows(all, query_.toStdString(), cohort_->collection->graph_names);
    } catch (const Error& error) {
        filter_problem_ = translated(error.cause());
        rows_ = indices(cohort_->collection->size());
    }
    const auto& groups = cohort_->groups.values;
    if (!groups_.empty())
        std::erase_if(rows_, [&](int graph) {
            return std::isnan(groups[graph]) || !groups_.contains(qRound(groups[graph]));
        });

    // Ties keep the order of the sort before, and missing values come last either way.
    if (const int column = sorted_column(); column >= 0) {
        const double sign = order_ == Qt::AscendingOrder ? 1 : -1;
        std::vector<std::tuple<double, int, int>> keys;
        keys.reserve(rows_.size());
        for (const int graph : rows_) {
            const double value = columns_[column].values[graph];
            keys.emplace_back(std::isnan(value) ? HUGE_VAL : sign * value, row_of(graph), graph);
        }
        std::ranges::sort(keys);
        std::ranges::transform(keys, rows_.begin(), [](const auto& key) { return std::get<2>(key); });
    }
    row_of_.assign(cohort_->collection->size(), -1);
    for (int row = 0; row < std::ssize(rows_); ++row)
        row_of_[rows_[row]] = row;
}

void GraphTable::set_filter(const QString& query, std::set<int> groups) {
    query_ = query;
    groups_ = std::move(groups);
    if (columns_.empty())
        return;
    beginResetModel();
    arrange_rows();
    endResetModel();
}

void GraphTable::sort(int column, Qt::SortOrder order) {
    if (column >= 0 && column < columnCount())
        sort_by(columns_[column].name, order);
}

void GraphTable::sort_by(const std::string& column, Qt::SortOrder order) {
    sorted_by_ = column;
    order_ = order;
    set_filter(query_, groups_);
}

int GraphTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int GraphTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

QString GraphTable::cell_text(int graph, int column) const {
    return QString::fromStdString(column == 0 ? cohort_->collection->graph_name(graph)
                                              : columns_[column].text(graph));
}

QVariant GraphTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int graph = rows_[index.row()];
    if (role == Qt::DisplayRole)
        return cell_text(graph, index.column());
    if (role == Qt::ToolTipRole)
        return plain_tooltip(cell_text(graph, index.column()));
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    return role == Qt::DecorationRole && index.column() == 0 ? thumbnail(graph) : QVariant();
}

QVariant GraphTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(
            Qt::AlignVCenter |
            (section == 0 || columns_[section].is_categorical() ? Qt::AlignLeft : Qt::AlignRight));
    if (role == Qt::InitialSortOrderRole)
        return columns_[section].name == "error" || columns_[section].name == "outlier" ? Qt::DescendingOrder
                                                                                        : Qt::AscendingOrder;
    if (role == Qt::ToolTipRole)
        return plain_tooltip(tr("In the filter: %1").arg(QString::fromStdString(columns_[section].name)));
    return role == Qt::DisplayRole ? column_title(columns_[section].name) : QVariant();
}

QVariant GraphTable::thumbnail(int graph) const {
    if (const QPixmap* known = thumbnails_.object(graph))
        return *known;
    if (!wanted_.contains(graph))
        wanted_.append(graph);
    if (wanted_.size() > most_wanted)
        wanted_.removeFirst();
    drawing_delay_.start();
    QPixmap blank(thumbnail_size);
    blank.fill(Qt::transparent);
    return blank;
}

void GraphTable::draw_thumbnails() {
    if (wanted_.isEmpty())
        return;
    if (drawing_.is_busy())
        return drawing_delay_.start(10);
    drawing_.start(
        [cohort = cohort_, graphs = wanted_.mid(0, thumbnails_at_once),
         ratio = qApp->devicePixelRatio()](const Task& task) {
            QHash<int, QImage> images;
            for (const int graph : graphs)
                images[graph] = graph_thumbnail(*cohort->collection, graph, cohort->groups.values[graph],
                                                thumbnail_size, ratio, task);
            return images;
        },
        [this](const QHash<int, QImage>& images) {
            for (const auto& [graph, image] : images.asKeyValueRange()) {
                thumbnails_.insert(graph, new QPixmap(QPixmap::fromImage(image)));
                wanted_.removeOne(graph);
                if (const int row = row_of(graph); row >= 0)
                    emit dataChanged(index(row, 0), index(row, 0), {Qt::DecorationRole});
            }
            draw_thumbnails();
        });
}

} // namespace heatprint
