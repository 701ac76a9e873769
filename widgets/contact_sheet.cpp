#include "widgets/contact_sheet.h"

#include "widgets/graph_painting.h"
#include "widgets/raster.h"
#include "widgets/text.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr int figure_columns = 5;
constexpr int least_tile_width = 98;

void paint_tile(QPainter& painter, const QRect& rect, const ChannelTile& tile, const Theme& theme) {
    const QFontMetrics metrics(painter.font());
    const QRect inner = rect.adjusted(5, 5, -5, -3);
    const QRect picture = inner.adjusted(0, 0, 0, -2 * metrics.height() - 2);
    const QRect words(picture.bottomLeft() + QPoint(0, 3), inner.bottomRight());
    painter.setOpacity(tile.enabled.value_or(true) ? 1 : 0.3);
    paint_cells(painter, picture, tile.cells, tile.scale);
    painter.setPen(theme.text);
    // "clustering, cos, 3 steps" breaks after the signal.
    const qsizetype comma = tile.name.indexOf(", ");
    const QString first = comma < 0 ? tile.name : tile.name.left(comma);
    const QString score = std::isnan(tile.score) ? QString() : fixed_number(tile.score, 2);
    const int first_width = words.width() - (comma < 0 ? 0 : metrics.horizontalAdvance(score) + 2);
    painter.drawText(words, Qt::AlignTop, metrics.elidedText(first, Qt::ElideRight, first_width));
    painter.setPen(theme.accent);
    painter.drawText(words, Qt::AlignRight | (comma < 0 ? Qt::AlignBottom : Qt::AlignTop), score);
    painter.setPen(theme.muted);
    if (comma >= 0)
        painter.drawText(words, Qt::AlignBottom,
                         metrics.elidedText(tile.name.mid(comma + 2), Qt::ElideRight, words.width()));
    painter.setOpacity(1);
}

void paint_key(QPainter& painter, const QRect& area, const ColourScale& scale, const QString& key,
               const Theme& theme) {
    const QFontMetrics metrics(painter.font());
    const QRect bar(area.left() + 5, area.bottom() - metrics.height() / 2 - 3, 50, 7);
    const QRect words = area.adjusted(62, 0, 0, 0);
    painter.fillRect(bar, colour_ramp(scale, bar));
    painter.setPen(theme.muted);
    painter.drawText(words, Qt::AlignBottom,
                     metrics.elidedText(ContactSheet::tr("%1; bins run up, points across").arg(key),
                                        Qt::ElideRight, words.width()));
}

std::vector<Column> tile_numbers(const std::vector<ChannelTile>& tiles) {
    std::vector<Column> table{{"channel"}, {"bin"}, {"point"}, {"value"}};
    for (const ChannelTile& tile : tiles) {
        for (std::int64_t cell = 0; cell < tile.cells.size(); ++cell) {
            const auto [bin, point] = std::div(cell, tile.cells.columns());
            table[0].values.push_back(static_cast<double>(table[0].categories.size()));
            table[1].values.push_back(static_cast<double>(bin));
            table[2].values.push_back(static_cast<double>(point));
            table[3].values.push_back(tile.cells(bin, point));
        }
        table[0].categories.push_back(tile.name.toStdString());
    }
    return table;
}

} // namespace

class ContactSheet::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(ContactSheet* sheet) : QStyledItemDelegate(sheet), sheet_(*sheet) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return sheet_.list_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ChannelTile& tile = sheet_.tiles_[index.row()];
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (tile.channel == sheet_.current_channel_) {
            painter->setPen(
                QPen(sheet_.theme().accent, option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1));
            painter->setBrush(faded(sheet_.theme().accent, 0.12));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
        }
        painter->setFont(sheet_.small_font());
        paint_tile(*painter, option.rect, tile, sheet_.theme());
        if (tile.enabled) {
            QStyleOptionButton box;
            box.initFrom(&sheet_);
            box.rect = switch_rect(option.rect).adjusted(1, 1, -1, -1);
            box.state = QStyle::State_Enabled | (*tile.enabled ? QStyle::State_On : QStyle::State_Off);
            sheet_.style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, painter, &sheet_);
        }
        painter->restore();
    }

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        const ChannelTile& tile = sheet_.tiles_[index.row()];
        const bool is_click = event->type() == QEvent::MouseButtonRelease &&
                              switch_rect(option.rect).contains(static_cast<QMouseEvent*>(event)->pos());
        const bool is_space =
            event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
        if (sheet_.is_empty() || !tile.enabled || (!is_click && !is_space))
            return false;
        emit sheet_.channel_switched(tile.channel, !*tile.enabled);
        return true;
    }

private:
    ContactSheet& sheet_;
};

ContactSheet::ContactSheet(const char* name) : View(name), list_(new QListWidget(this)) {
    list_->setAccessibleName(tr("Channels"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setItemDelegate(new Delegate(this));
    list_->lower();
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && !is_empty())
            emit channel_picked(tiles_[row].channel);
    });
}

void ContactSheet::show_tiles(std::vector<ChannelTile> tiles, int current_channel, ColourMap map,
                              const QString& key) {
    map_ = map;
    key_ = key;
    update();
    const QSignalBlocker quiet(list_);
    const bool is_resized = std::ssize(tiles) != list_->count();
    if (is_resized) {
        list_->clear();
        list_->addItems(QStringList(std::ssize(tiles)));
    }
    tiles_ = std::move(tiles);
    current_channel_ = current_channel;
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setText(tiles_[row].name);
        list_->item(row)->setToolTip(plain_tooltip(tiles_[row].name));
        if (tiles_[row].channel == current_channel && list_->currentRow() != row)
            list_->setCurrentRow(row);
    }
    if (is_resized)
        fit_tiles();
    set_placeholder({});
    list_->viewport()->update();
}

QRect ContactSheet::tile_rect(int position) const {
    return list_->visualItemRect(list_->item(position));
}

QRect ContactSheet::switch_rect(const QRect& tile) {
    return {tile.topLeft() + QPoint(6, 6), QSize(15, 15)};
}

void ContactSheet::fit_tiles() {
    const int room = width() - list_->verticalScrollBar()->sizeHint().width() - 2;
    const int columns = std::clamp(room / least_tile_width, 1, std::max(2, list_->count()));
    const int tile_width = std::min(room / columns, 2 * least_tile_width);
    list_->setGridSize({tile_width, tile_width * 9 / 20 + 2 * QFontMetrics(small_font()).height() + 10});
}

void ContactSheet::resizeEvent(QResizeEvent* event) {
    View::resizeEvent(event);
    list_->resize(width(), height() - QFontMetrics(small_font()).height() - 3);
    fit_tiles();
}

void ContactSheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(small_font());
    paint_key(painter, rect(), {map_}, key_, theme());
}

Picture ContactSheet::picture() const {
    const auto count = static_cast<int>(tiles_.size());
    const int columns = std::min(count, figure_columns);
    const int rows = (count - 1) / columns + 1;
    const auto draw = [tiles = tiles_, map = map_, key = key_, columns, rows](const Canvas& canvas,
                                                                              const QRect& area) {
        paint_key(canvas.painter, area, canvas.recoloured({map}), key, canvas.theme);
        const QSize size(area.width() / columns,
                         (area.height() - canvas.painter.fontMetrics().height()) / rows);
        for (int i = 0; ChannelTile tile : tiles) {
            tile.scale = canvas.recoloured(tile.scale);
            paint_tile(
                canvas.painter,
                {area.topLeft() + QPoint(i % columns * size.width(), i / columns * size.height()), size},
                tile, canvas.theme);
            ++i;
        }
    };
    return {.aspect = 0.85 * rows / columns,
            .least = {std::max(380, columns * least_tile_width), 20 + 80 * rows},
            .draw = draw,
            .numbers = [tiles = tiles_] { return tile_numbers(tiles); }};
}

} // namespace heatprint
