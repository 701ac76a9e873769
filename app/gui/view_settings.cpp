#include "app/gui/view_settings.h"

#include "engine/support/text.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QMetaProperty>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace heatprint {
namespace {

/// In the order in which they must be set. Views that keep more have a property "setting".
constexpr std::array names{"seed",         "device",
                           "runs",         "filter",
                           "collection",   "overlay",
                           "scale",        "fixed range",
                           "four scales",  "3d",
                           "coordinates",  "labels",
                           "graph",        "normalization",
                           "contrast",     "mode",
                           "first class",  "second class",
                           "shares",       "ranked",
                           "signature",    "map normalization",
                           "projection",   "clusters",
                           "map colour",   "map",
                           "listed",       "partner",
                           "pair scale",   "rates",
                           "curve",        "explained scope",
                           "typical of",   "standings",
                           "cost measure", "memory measure",
                           "pages"};

QString value_of(const QWidget& control) {
    if (const auto* combo = qobject_cast<const QComboBox*>(&control)) {
        const QVariant key =
            combo->property(wished).isValid() ? combo->property(wished) : combo->currentData();
        return key.isValid() || combo->count() == 0 ? key.toString() : QString::number(combo->currentIndex());
    }
    if (const auto* choice = qobject_cast<const Choice*>(&control))
        return QString::number(choice->current());
    if (const auto* button = qobject_cast<const QToolButton*>(&control))
        return button->isChecked() ? "1" : "0";
    for (const char* property : {"setting", "value", "currentIndex", "text"})
        if (control.property(property).isValid())
            return control.property(property).toString();
    return {};
}

bool choose(QComboBox& combo, const QString& value, int number) {
    const int keyed = combo.findData(value);
    const int index = keyed >= 0 || combo.itemData(0).isValid() ? keyed : number;
    const bool takes_wishes = combo.property(takes_wishes_property).toBool();
    if (takes_wishes)
        combo.setProperty(wished, value);
    if (index < 0 || index >= combo.count())
        return takes_wishes;
    combo.setCurrentIndex(index);
    emit combo.activated(index);
    return true;
}

bool set_value(QWidget& control, const QString& value) {
    bool is_number = false;
    const int parsed = value.toInt(&is_number);
    const int number = is_number ? parsed : -1;
    if (auto* combo = qobject_cast<QComboBox*>(&control))
        return choose(*combo, value, number);
    if (qobject_cast<Choice*>(&control) != nullptr) {
        QToolButton* button = control.findChildren<QToolButton*>().value(number);
        if (button != nullptr)
            button->click();
        return button != nullptr;
    }
    if (auto* button = qobject_cast<QToolButton*>(&control)) {
        button->setChecked(number == 1);
        emit button->clicked(number == 1);
        return number == 0 || number == 1;
    }
    for (const char* property : {"setting", "value", "currentIndex", "text"})
        if (control.property(property).isValid())
            return control.setProperty(property, value) &&
                   (property != std::string_view("value") || value_of(control) == value);
    return false;
}

} // namespace

ViewSettings read_view_settings(const QWidget& root) {
    ViewSettings settings;
    for (const char* name : names)
        if (const auto* control = root.findChild<QWidget*>(name))
            settings[name] = value_of(*control).toStdString();
    return settings;
}

ViewSettings settings_behind(const QWidget& root, const QString& view) {
    const QStringList histogram{"mode", "first class", "second class", "shares"};
    const QStringList signature{"signature", "map normalization"};
    const QMap<QString, QStringList> behind{
        {"graph", {"overlay", "scale", "fixed range", "3d", "coordinates", "labels", "graph"}},
        {"strip", {"overlay", "fixed range", "3d", "coordinates"}},
        {"trace", {"overlay", "scale", "normalization", "contrast"}},
        {"histogram", histogram},
        {"column", histogram},
        {"channels", histogram + QStringList{"ranked"}},
        {"map", signature + QStringList{"projection", "clusters", "map colour", "map"}},
        {"pair", signature + QStringList{"partner", "pair scale"}},
        {"pair traces", signature + QStringList{"partner"}},
        {"cost", {"standings", "cost measure"}},
        {"memory", {"standings", "memory measure"}},
        {"structures", {"typical of"}},
        {"loss", {"runs"}},
        {"score", {"runs"}},
        {"confusion", {"rates"}},
        {"outcome", {"curve"}},
        {"explained cells", {"explained scope"}},
        {"explained channels", {"explained scope"}}};
    ViewSettings settings = read_view_settings(root);
    std::erase_if(settings, [&](const auto& own) {
        return !behind.value(view).contains(QString::fromStdString(own.first));
    });
    return settings;
}

QStringList apply_view_settings(QWidget& root, const ViewSettings& settings) {
    QStringList refused;
    for (const auto& [name, value] : settings)
        if (std::ranges::find(names, name) == names.end())
            refused.append(QString::fromStdString(name));
    for (const char* name : names) {
        auto* control = root.findChild<QWidget*>(name);
        if (control == nullptr || !settings.contains(name))
            continue;
        if (const QString value = QString::fromStdString(settings.at(name));
            value != value_of(*control) && !set_value(*control, value))
            refused.append(name);
    }
    return refused;
}

} // namespace heatprint
