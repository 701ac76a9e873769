#pragma once

#include "app/gui/state/workspace.h"

#include <QAbstractTableModel>
#include <QCache>

#include <set>

namespace heatprint {

/// A row for each graph that passes the filter. It sorts and filters a list of indices, and draws
/// thumbnails in the background as rows come into view, so that its size does not matter.
class GraphTable : public QAbstractTableModel {
    Q_OBJECT
public:
    static constexpr QSize thumbnail_size{40, 30};

    explicit GraphTable(Workspace& workspace);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    /// `query` is as for filter_rows, and an empty set of `groups` passes all.
    void set_filter(const QString& query, std::set<int> groups);
    /// Why the query is not in force; empty if it is.
    [[nodiscard]] const QString& filter_problem() const { return filter_problem_; }
    [[nodiscard]] int graph_at(int row) const { return rows_[row]; }
    /// −1 if the filter hides it.
    [[nodiscard]] int row_of(int graph) const { return graph < std::ssize(row_of_) ? row_of_[graph] : -1; }
    [[nodiscard]] int sorted_column() const;
    /// The column may be one that is still to come.
    void sort_by(const std::string& column, Qt::SortOrder order);
    [[nodiscard]] QString sorting() const {
        return sorted_by_.empty()
                   ? QString()
                   : (order_ == Qt::AscendingOrder ? "+" : "-") + QString::fromStdString(sorted_by_);
    }

private:
    void collect_columns();
    void arrange_rows();
    [[nodiscard]] QString cell_text(int graph, int column) const;
    [[nodiscard]] QVariant thumbnail(int graph) const;
    void draw_thumbnails();

    Workspace& workspace_;
    CohortPtr cohort_;
    std::vector<Column> columns_;
    std::vector<int> rows_;
    std::vector<int> row_of_;
    QString query_;
    QString filter_problem_;
    std::set<int> groups_;
    std::string sorted_by_;
    Qt::SortOrder order_ = Qt::AscendingOrder;
    Job drawing_;
    QCache<int, QPixmap> thumbnails_{2000};
    mutable QList<int> wanted_;
    mutable QTimer drawing_delay_;
};

} // namespace heatprint
