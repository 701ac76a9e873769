#include "app/gui/recipe/presets.h"

#include "engine/storage/recipe_file.h"

#include <QSettings>

namespace heatprint {

QList<Preset> Presets::all() {
    QList<Preset> presets;
    const QVariantMap own = QSettings().value("presets").toMap();
    for (const auto& [name, text] : own.asKeyValueRange()) {
        try {
            presets.append({name, parse_recipe(text.toString().toStdString(), name.toStdString())});
        } catch (const Error& error) {
            qWarning("Preset %s", error.what()); // It stays in the settings, for the version that wrote it.
        }
    }

    Recipe ranked = named_recipe("FEATHER-G");
    ranked.fingerprint.points = 12;
    ranked.histogram.all = {.placement = Placement::quantile, .scaling = Scaling::log};
    presets.append({tr("FEATHER, ranked"), ranked});
    ranked.fingerprint = named_recipe("NetLSD-G").fingerprint;
    ranked.fingerprint.range = {0.1, 100};
    ranked.fingerprint.points = 48;
    presets.append({tr("Heat, ranked"), ranked});

    for (const std::string& method : method_names())
        presets.append({QString::fromStdString(method), named_recipe(method)});
    return presets;
}

void Presets::keep(const QString& name, const Recipe& recipe) {
    QSettings settings;
    QVariantMap own = settings.value("presets").toMap();
    own[name] = QString::fromStdString(recipe_text(recipe));
    settings.setValue("presets", own);
}

} // namespace heatprint
