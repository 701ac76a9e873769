#include "app/gui/figures/style_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

#include <algorithm>
#include <array>
#include <optional>

namespace heatprint {
namespace {

constexpr std::array offered_maps{ColourMap::heat, ColourMap::amount, ColourMap::cividis, ColourMap::grey};

QSpinBox* make_measure(const char* name, const QString& tip, Range limits, const QString& unit) {
    QSpinBox* spin = make_spin(name, tip, qRound(limits.low), qRound(limits.high));
    spin->setSuffix(" " + unit);
    return spin;
}

} // namespace

StyleForm::StyleForm()
    : preset_(
          make_combo("figure preset", tr("Usual sizes"), {tr("One column"), tr("Two columns"), tr("Slide")})),
      width_(make_measure("figure width", tr("The figure's width"), FigureStyle::millimetres, "mm")),
      height_(make_measure("figure height", tr("The figure's height"),
                           {FigureStyle::millimetres.low - 1, FigureStyle::millimetres.high}, "mm")),
      font_size_(
          make_measure("figure font", tr("The size of the text on the page"), FigureStyle::points, "pt")),
      dpi_(make_measure("figure dpi", tr("The resolution of a PNG"), FigureStyle::resolutions, "dpi")),
      columns_(make_spin("figure columns", tr("How many panels stand side by side"), 0, 12)),
      map_(make_combo("figure map", tr("The colour map; differences keep their own"),
                      {tr("As on screen"), tr("Plasma"), tr("Viridis"), tr("Cividis"), tr("Greys")})),
      background_(new Choice("figure background", {tr("White"), tr("Clear")},
                             {tr("A white background"), tr("A transparent background")})),
      titles_(
          described(new QCheckBox(tr("Titles")), "figure titles", tr("Write each panel's title above it"))) {
    preset_->setPlaceholderText(tr("Own size"));
    for (QSpinBox* spin : {height_, columns_})
        spin->setSpecialValueText(tr("auto"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    for (const auto& [label, field] : QList<std::pair<QString, QWidget*>>{{tr("Size"), preset_},
                                                                          {tr("Width"), width_},
                                                                          {tr("Height"), height_},
                                                                          {tr("Font size"), font_size_},
                                                                          {tr("Resolution"), dpi_},
                                                                          {tr("Columns"), columns_},
                                                                          {tr("Colour map"), map_},
                                                                          {tr("Background"), background_},
                                                                          {{}, titles_}})
        form->addRow(label, field);
    const FigureStyle last = remembered();
    show_size(last);
    map_->setCurrentIndex(
        last.map ? 1 + static_cast<int>(std::ranges::find(offered_maps, *last.map) - offered_maps.begin())
                 : 0);
    background_->set_current(last.is_clear ? 1 : 0);
    titles_->setChecked(last.has_titles);

    connect(preset_, &QComboBox::activated, this,
            [this](int index) { show_size(FigureStyle::presets().at(index)); });
    for (QSpinBox* spin : {width_, height_, font_size_, dpi_, columns_})
        connect(spin, &QSpinBox::valueChanged, this, [this] { show_size(figure_style()); });
    connect(map_, &QComboBox::activated, this, &StyleForm::changed);
    connect(background_, &Choice::chosen, this, &StyleForm::changed);
    connect(titles_, &QCheckBox::clicked, this, &StyleForm::changed);
}

void StyleForm::show_size(const FigureStyle& style) {
    for (const auto& [spin, value] : {std::pair(width_, style.width),
                                      {height_, style.height},
                                      {font_size_, style.font_size},
                                      {dpi_, style.dpi}}) {
        const QSignalBlocker quiet(spin);
        spin->setValue(qRound(value));
    }
    const auto presets = FigureStyle::presets();
    const auto* const match = std::ranges::find_if(presets, [&](const FigureStyle& own) {
        return own.width == style.width && own.height == style.height;
    });
    preset_->setCurrentIndex(match == presets.end() ? -1 : static_cast<int>(match - presets.begin()));
    emit changed();
}

FigureStyle StyleForm::figure_style() const {
    const auto value = [](const QSpinBox* spin) { return static_cast<double>(spin->value()); };
    return {value(width_),
            height_->value() == height_->minimum() ? 0 : value(height_),
            value(font_size_),
            value(dpi_),
            columns_->value(),
            map_->currentIndex() > 0 ? std::optional(offered_maps.at(map_->currentIndex() - 1))
                                     : std::nullopt,
            background_->current() == 1,
            titles_->isChecked()};
}

void StyleForm::remember() const {
    const FigureStyle own = figure_style();
    QSettings().setValue("figure", QVariantList{own.width, own.height, own.font_size, own.dpi,
                                                map_->currentIndex(), own.is_clear, own.has_titles});
}

FigureStyle StyleForm::remembered() {
    const QVariantList own = QSettings().value("figure").toList();
    if (own.size() != 7)
        return {};
    const int map = std::clamp(own[4].toInt(), 0, static_cast<int>(offered_maps.size()));
    return {own[0].toDouble(),
            own[1].toDouble(),
            own[2].toDouble(),
            own[3].toDouble(),
            0,
            map > 0 ? std::optional(offered_maps.at(map - 1)) : std::nullopt,
            own[5].toBool(),
            own[6].toBool()};
}

} // namespace heatprint
