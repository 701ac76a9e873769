#include "widgets/target_combo.h"

#include "engine/support/text.h"
#include "widgets/controls.h"

#include <QAbstractItemView>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr int kind_role = Qt::UserRole + 1;

bool could_be_either_kind(const Column& column) {
    if (!column.is_categorical())
        return std::ranges::none_of(column.values,
                                    [](double value) { return std::abs(value - std::round(value)) > 0; });
    return column.slip || std::ranges::all_of(column.categories, [](const std::string& text) {
               return parse_number(text).has_value();
           });
}

/// TargetKind::automatic if the column cannot be a target without more ado.
TargetKind default_kind(const Collection& collection, const std::string& name) {
    try {
        return choose_target(collection, name).is_categorical() ? TargetKind::classes : TargetKind::number;
    } catch (const Error&) {
        return TargetKind::automatic;
    }
}

} // namespace

TargetCombo::TargetCombo(const char* name) {
    described(this, name, tr("The column to tell apart and predict, and whether it is a class or a number"));
    setPlaceholderText(tr("Choose a target"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
}

TargetKind TargetCombo::kind() const {
    return static_cast<TargetKind>(currentData(kind_role).toInt());
}

void TargetCombo::show_columns(const Collection& collection, const std::string& chosen,
                               TargetKind chosen_kind) {
    clear();
    const auto offer = [&](const Column& column, const QString& caption, TargetKind kind) {
        addItem(caption.arg(QString::fromStdString(column.name)), QString::fromStdString(column.name));
        setItemData(count() - 1, static_cast<int>(kind), kind_role);
        if (column.name == chosen && (kind == chosen_kind || kind == TargetKind::automatic))
            setCurrentIndex(count() - 1);
    };

    for (const Column& column : collection.graph_columns) {
        offer(column, "%1", TargetKind::automatic);
        if (!could_be_either_kind(column))
            continue;

        const TargetKind by_default = default_kind(collection, column.name);
        if (by_default != TargetKind::classes)
            offer(column, tr("%1, as classes"), TargetKind::classes);
        if (by_default != TargetKind::number)
            offer(column, tr("%1, as a number"), TargetKind::number);
    }
    view()->setMinimumWidth(std::min(520, view()->sizeHintForColumn(0) + 24));
}

} // namespace heatprint
