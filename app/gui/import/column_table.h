#pragma once

#include "engine/graph/schema.h"

#include <QTreeWidget>

namespace heatprint {

/// Every column with its role, which a click or Space changes, and the reason if it is left out.
class ColumnTable : public QTreeWidget {
    Q_OBJECT
public:
    ColumnTable();
    /// The user's `choices` and `target` show in place of the schema's, which may not have them yet.
    void show_columns(const Schema& schema, const std::vector<RoleChoice>& choices,
                      const std::string& target);

signals:
    void role_chosen(const heatprint::RoleChoice& choice);
    /// The import is to decide about the column again.
    void choice_withdrawn(const heatprint::RoleChoice& choice);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QString level_name(Level level);
    static QString role_name(Role role);
    void offer_roles(QTreeWidgetItem* item);

    std::vector<ColumnRole> columns_;
    std::vector<RoleChoice> choices_;
};

} // namespace heatprint
