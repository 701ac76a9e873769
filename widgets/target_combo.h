#pragma once

#include "engine/graph/target.h"

#include <QComboBox>

namespace heatprint {

/// Offers each graph column as the engine would take it, and as whichever other kind it could be.
class TargetCombo : public QComboBox {
    Q_OBJECT
public:
    explicit TargetCombo(const char* name);
    void show_columns(const Collection& collection, const std::string& chosen, TargetKind chosen_kind);

    /// Empty if none is chosen.
    [[nodiscard]] std::string column() const { return currentData().toString().toStdString(); }
    /// TargetKind::automatic for a column's first entry.
    [[nodiscard]] TargetKind kind() const;
};

} // namespace heatprint
