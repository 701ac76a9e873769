#pragma once

#include "engine/evaluation/recipe.h"

#include <QCoreApplication>
#include <QList>

namespace heatprint {

struct Preset {
    QString name;
    Recipe recipe;
};

/// Named recipes: the user's own, kept in the settings, then some of ours, then the methods.
class Presets {
    Q_DECLARE_TR_FUNCTIONS(Presets)
public:
    static QList<Preset> all();
    /// Replaces one of the same name.
    static void keep(const QString& name, const Recipe& recipe);
};

} // namespace heatprint
