#include "app/gui/compare/standings_table.h"

#include "widgets/controls.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <cmath>

namespace heatprint {
namespace {

constexpr int second_line = Qt::UserRole;

class TwoLines final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme theme = Theme::of(option.palette);
        const QString below = index.data(second_line).toString();
        const int shift = below.isEmpty() ? 0 : option.fontMetrics.height() / 2;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, faded(theme.accent, 0.08));
        painter->setPen(theme.line);
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        painter->setFont(index.data(Qt::FontRole).value<QFont>().resolve(option.font));
        painter->setPen(theme.text);
        painter->drawText(option.rect.translated(0, -shift), Qt::AlignCenter, index.data().toString());
        QFont small = option.font;
        small.setPointSizeF(0.88 * small.pointSizeF());
        painter->setFont(small);
        painter->setPen(theme.muted);
        painter->drawText(option.rect.translated(0, shift), Qt::AlignCenter, below);
        painter->restore();
    }
};

void set_bold(QTableWidgetItem& item, bool is_bold) {
    QFont font;
    font.setBold(is_bold);
    item.setFont(font);
}

} // namespace

StandingsTable::StandingsTable() {
    described(this, "standings", tr("The methods' results. Click a column to plot it."));
    setItemDelegate(new TwoLines(this));
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectColumns);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 8);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultSectionSize(
        fontMetrics().horizontalAdvance(tr("too large for the memory")));
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setHighlightSections(false);
    connect(this, &QTableWidget::currentCellChanged, this,
            [this](int /*row*/, int column) { choose(column); });
}

void StandingsTable::choose(int column) {
    chosen_ = std::max(0, column);
    emit chosen_changed();
}

QTableWidgetItem* StandingsTable::make_item(const Standings::Entry& entry) {
    auto* item = new QTableWidgetItem;
    if (entry.done > 0)
        item->setText(fixed_number(entry[Measure::score], 3) +
                      (entry.done > 1 ? " ± " + fixed_number(entry.deviation, 3) : QString()) +
                      (entry.is_behind() ? " *" : ""));
    set_bold(*item, entry.is_best);
    const auto cost = [&](Measure measure) { return QString::fromStdString(cost_text(entry[measure])); };
    item->setData(second_line, entry.is_complete()
                                   ? tr("%1 s · %2 MB").arg(cost(Measure::total_time), cost(Measure::memory))
                               : entry.is_too_large ? tr("too large for the memory")
                               : !entry.failure.empty()
                                   ? tr("failed")
                                   : tr("%1 of %2 folds").arg(entry.done).arg(entry.folds));
    if (!entry.failure.empty() || !std::isnan(entry.p))
        item->setToolTip(plain_tooltip(entry.failure.empty()
                                           ? tr("Against the best, p = %1").arg(short_number(entry.p, 2))
                                           : QString::fromStdString(entry.failure)));
    return item;
}

void StandingsTable::show_standings(const Standings& table) {
    QStringList headings;
    for (const Standings::Heading& column : table.columns)
        headings.append(QString::fromStdString(column.name));
    if (!table.means.empty())
        headings.append(tr("Mean"));
    setRowCount(static_cast<int>(table.methods.size()));
    setColumnCount(static_cast<int>(headings.size()));
    setHorizontalHeaderLabels(headings);
    setVerticalHeaderLabels(qt_strings(table.methods));
    for (int row = 0; row < rowCount(); ++row) {
        int column = 0;
        for (const Standings::Entry& entry : table.entries[row])
            setItem(row, column++, make_item(entry));
        if (!table.means.empty()) {
            setItem(row, column, new QTableWidgetItem(fixed_number(table.means[row], 3)));
            set_bold(*item(row, column), table.means[row] == range_of(table.means).high);
        }
    }
}

} // namespace heatprint
