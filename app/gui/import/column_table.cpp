#include "app/gui/import/column_table.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QStyledItemDelegate>

#include <algorithm>

namespace heatprint {
namespace {

enum Field : std::uint8_t { name_field, level_field, role_field, reason_field };

/// Draws a role as a closed list. Real ones would be too slow for thousands of columns.
class RoleDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyle& style = *option.widget->style();
        style.drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);

        QStyleOptionComboBox list;
        list.initFrom(option.widget);
        list.state = QStyle::State_Enabled;
        list.rect = option.rect.adjusted(0, 2, -8, -2);
        list.currentText = index.data().toString();
        style.drawComplexControl(QStyle::CC_ComboBox, &list, painter);
        style.drawControl(QStyle::CE_ComboBoxLabel, &list, painter);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 12};
    }
};

const RoleChoice* find_choice(const std::vector<RoleChoice>& choices, const ColumnRole& column) {
    const auto found = std::ranges::find_if(choices, [&](const RoleChoice& choice) {
        return choice.column == column.name && choice.level.value_or(column.level) == column.level;
    });
    return found == choices.end() ? nullptr : &*found;
}

ColumnRole as_chosen(ColumnRole column, const std::vector<RoleChoice>& choices, const std::string& target) {
    const RoleChoice* choice = find_choice(choices, column);
    if (column.level == Level::graph && column.name == target)
        return {column.level, column.name, Role::target};
    if (choice != nullptr && choice->role != column.role)
        return {column.level, column.name, choice->role};
    if (choice == nullptr && column.role == Role::target)
        return {column.level, column.name, Role::unused, message("could be a target")};
    return column;
}

} // namespace

ColumnTable::ColumnTable() {
    described(this, "import columns", tr("Each column's role"));
    setToolTip({});
    setHeaderLabels({tr("Column"), tr("Of"), tr("Role"), tr("Why it is left out")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setItemDelegateForColumn(role_field, new RoleDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    int role_width = 0;
    for (const Role role : {Role::id, Role::category, Role::number, Role::unused})
        role_width = std::max(role_width, fontMetrics().horizontalAdvance(role_name(role)));
    header()->resizeSection(role_field, role_width + 44);
    header()->setMinimumSectionSize(64);

    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int field) {
        if (field == role_field)
            offer_roles(item);
    });
}

QString ColumnTable::level_name(Level level) {
    return QStringList{tr("graphs"), tr("nodes"), tr("edges")}[static_cast<int>(level)];
}

QString ColumnTable::role_name(Role role) {
    return QStringList{tr("Name or id"), tr("Target"), tr("Category input"), tr("Number input"), tr("Weight"),
                       tr("Position"),   tr("Time"),   tr("Group"),          tr("Split"),        tr("Unused")}
        [static_cast<int>(role)];
}

void ColumnTable::show_columns(const Schema& schema, const std::vector<RoleChoice>& choices,
                               const std::string& target) {
    choices_ = choices;
    columns_.clear();
    for (const ColumnRole& column : schema.columns)
        columns_.push_back(as_chosen(column, choices, target));

    // The rows are kept, and with them the place in a long list.
    while (topLevelItemCount() > std::ssize(columns_))
        delete topLevelItem(topLevelItemCount() - 1);
    for (int row = 0; row < std::ssize(columns_); ++row) {
        const ColumnRole& column = columns_[row];
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setText(name_field, QString::fromStdString(column.name));
        item->setText(level_field, level_name(column.level));
        item->setText(role_field, role_name(column.role));
        item->setText(reason_field, translated(column.reason));
        for (const int field : {name_field, reason_field})
            item->setToolTip(field,
                             item->text(field).isEmpty() ? QString() : plain_tooltip(item->text(field)));
        for (const int field : {level_field, reason_field})
            item->setForeground(field, palette().placeholderText());
    }

    header()->resizeSection(name_field, std::clamp(sizeHintForColumn(name_field) + 16, 90, 180));
    resizeColumnToContents(level_field);
}

void ColumnTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentItem() != nullptr)
        offer_roles(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void ColumnTable::offer_roles(QTreeWidgetItem* item) {
    const ColumnRole& column = columns_[indexOfTopLevelItem(item)];
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Role role : possible_roles(column.level)) {
        const RoleChoice choice{column.level, column.name, role};
        QAction* action =
            menu->addAction(role_name(role), this, [this, choice] { emit role_chosen(choice); });
        action->setCheckable(true);
        action->setChecked(role == column.role);
    }
    if (const RoleChoice* earlier = find_choice(choices_, column)) {
        menu->addSeparator();
        menu->addAction(tr("Automatic"), this, [this, choice = *earlier] { emit choice_withdrawn(choice); });
    }
    menu->popup(viewport()->mapToGlobal(visualRect(indexFromItem(item, role_field)).bottomLeft()));
}

} // namespace heatprint
