#pragma once

#include "widgets/colour_map.h"
#include "widgets/view.h"

#include <optional>

class QListWidget;

namespace heatprint {

struct ChannelTile {
    int channel = 0;
    QString name;
    Grid<float> cells;
    ColourScale scale;
    double score = missing;
    std::optional<bool> enabled; ///< Unset for a tile without a switch.
};

/// All channels as thumbnails, in the order given. Space or a tile's box switches a channel.
class ContactSheet : public View {
    Q_OBJECT
public:
    explicit ContactSheet(const char* name);
    /// `key` says what the colours of `map` stand for.
    void show_tiles(std::vector<ChannelTile> tiles, int current_channel, ColourMap map, const QString& key);
    [[nodiscard]] const std::vector<ChannelTile>& tiles() const { return tiles_; }
    /// Where a tile and its switch are, in the pixels of the list's viewport.
    [[nodiscard]] QRect tile_rect(int position) const;
    [[nodiscard]] static QRect switch_rect(const QRect& tile);

    [[nodiscard]] Picture picture() const override;

signals:
    void channel_picked(int channel);
    void channel_switched(int channel, bool enabled);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;
    void fit_tiles();

    QListWidget* list_;
    std::vector<ChannelTile> tiles_;
    int current_channel_ = -1;
    ColourMap map_ = ColourMap::amount;
    QString key_;
};

} // namespace heatprint
