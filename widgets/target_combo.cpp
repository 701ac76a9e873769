#include "widgets/target_combo.h"

#include "engine/support/text.h"
#include "widgets/controls.h"

#include <QAbstractItemView>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr int kind_role = Qt::UserRole + 1;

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
    const auto offer = [&](const Column& own, const QString& caption, TargetKind as) {
        addItem(caption.arg(QString::fromStdString(own.name)), QString::fromStdString(own.name));
        setItemData(count() - 1, static_cast<int>(as), kind_role);
        if (own.name == chosen && (as == chosen_kind || caption == "%1"))
            setCurrentIndex(count() - 1);
    };
    for (const Column& own : collection.graph_columns) {
        const bool is_whole = std::ranges::none_of(
            own.values, [](double value) { return std::abs(value - std::round(value)) > 0; });
        offer(own, "%1", own.is_categorical() ? TargetKind::classes : TargetKind::number);
        if (!own.is_categorical() && is_whole)
            offer(own, tr("%1, as classes"), TargetKind::classes);
        if (own.is_categorical() && std::ranges::all_of(own.categories, [](const std::string& text) {
                return parse_number(text).has_value();
            }))
            offer(own, tr("%1, as a number"), TargetKind::number);
    }
    view()->setMinimumWidth(std::min(520, view()->sizeHintForColumn(0) + 24));
}

} // namespace heatprint
