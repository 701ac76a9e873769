#include "app/gui/train/run_list.h"

#include "app/gui/state/run_text.h"
#include "engine/evaluation/results.h"
#include "widgets/colour_map.h"
#include "widgets/icons.h"
#include "widgets/text.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

enum Field : std::uint8_t { name_field, data_field, status_field, result_field };

/// The second line is muted, and in the status of a run under way gives way to its progress.
class TwoLineDelegate final : public QStyledItemDelegate {
public:
    static constexpr int progress_role = Qt::UserRole;
    static constexpr int margin = 4;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem frame = option;
        initStyleOption(&frame, index);
        const QStyle& style = *option.widget->style();
        QRect line = style.subElementRect(QStyle::SE_ItemViewItemText, &frame, option.widget)
                         .adjusted(margin, margin, -margin, 0);
        line.setHeight(option.fontMetrics.height());
        frame.text.clear();
        style.drawControl(QStyle::CE_ItemViewItem, &frame, painter, option.widget);

        painter->save();
        painter->setPen(option.palette.text().color());
        for (const QString& text : index.data().toString().split('\n')) {
            painter->drawText(line, Qt::AlignVCenter,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height());
            if (index.column() != result_field)
                painter->setPen(option.palette.placeholderText().color());
        }
        if (const QVariant progress = index.data(progress_role); progress.isValid()) {
            QRect bar(line.left(), option.rect.bottom() - margin - line.height() / 2 - 2, line.width(), 5);
            painter->fillRect(bar, option.palette.mid());
            bar.setWidth(qRound(bar.width() * progress.toDouble()));
            painter->fillRect(bar, option.palette.accent());
        }
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width() + 2 * margin,
                2 * (option.fontMetrics.height() + margin)};
    }
};

void set_lines(QTreeWidgetItem& item, Field field, QStringList lines) {
    lines.removeAll(QString());
    for (QString& line : lines)
        line = line.simplified();
    item.setText(field, lines.join('\n'));
    item.setToolTip(field, lines.isEmpty() ? QString() : plain_tooltip(item.text(field)));
}

} // namespace

RunList::RunList(Training& training) : training_(training) {
    setObjectName("runs");
    setAccessibleName(tr("Runs"));
    setHeaderLabels({tr("Run"), tr("Data and target"), tr("Status"), tr("Test result")});
    setItemDelegate(new TwoLineDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int field : {data_field, status_field})
        header()->setSectionResizeMode(field, QHeaderView::Stretch);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(100);
    connect(&training, &Training::cleared, this, [this] {
        const QSignalBlocker quiet(this);
        clear();
    });
    connect(&training, &Training::changed, this, &RunList::show_runs);
    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { training_.set_current(indexOfTopLevelItem(item)); });
    connect(this, &QTreeWidget::itemChanged, this, &RunList::overlaid_changed);
}

QString RunList::ticks() const {
    QString text;
    for (int run = 0; run < topLevelItemCount(); ++run)
        if (!training_.is_removed(run))
            text += topLevelItem(run)->checkState(name_field) == Qt::Checked ? '1' : '0';
    return text;
}

void RunList::set_ticks(const QString& ticks) {
    for (int run = 0; run < std::min<qsizetype>(topLevelItemCount(), ticks.size()); ++run)
        topLevelItem(run)->setCheckState(name_field, ticks[run] == '1' ? Qt::Checked : Qt::Unchecked);
}

std::vector<int> RunList::overlaid() const {
    std::vector<int> runs;
    const int current = training_.current();
    for (int run = 0; current >= 0 && run < topLevelItemCount(); ++run)
        if (run != current && !training_.is_removed(run) &&
            topLevelItem(run)->checkState(name_field) == Qt::Checked &&
            training_.request(run).collection == training_.request(current).collection &&
            training_.request(run).target->name == training_.request(current).target->name &&
            training_.request(run).target->categories == training_.request(current).target->categories)
            runs.push_back(run);
    if (current >= 0)
        runs.push_back(current);
    return runs;
}

QString RunList::status_text(const RunState& state) {
    const auto duration = [](double seconds) {
        return seconds < 90 ? tr("%1 s").arg(fixed_number(seconds, seconds < 9.5 ? 1 : 0))
                            : tr("%1 min").arg(qRound(seconds / 60));
    };
    switch (state.status) {
    case RunStatus::queued:
        return tr("Queued");
    case RunStatus::paused:
        return tr("Paused");
    case RunStatus::finished:
        return tr("Finished in %1").arg(duration(state.seconds));
    case RunStatus::stopped:
        return best_model(state) ? tr("Stopped; best model kept") : tr("Stopped");
    case RunStatus::failed:
        return tr("Failed: %1").arg(translated(state.stage));
    case RunStatus::running:
        break;
    }
    if (std::isnan(state.seconds_left()))
        return state.stage.empty() ? tr("Starting…") : translated(state.stage);
    return tr("%1 of %2 folds, %3 left")
        .arg(std::ranges::count(state.folds, true, &FoldState::finished))
        .arg(state.folds.size())
        .arg(duration(state.seconds_left()));
}

void RunList::add_run(int run) {
    const RunRequest& request = training_.request(run);
    auto* item = new QTreeWidgetItem(this);
    item->setIcon(name_field, colour_icon(category_colour(run)));
    item->setCheckState(name_field, request.is_final ? Qt::Unchecked : Qt::Checked);
    set_lines(*item, name_field, {training_.title(run), RunText::settings(request.recipe.learner)});
    item->setToolTip(name_field, plain_tooltip(item->text(name_field) + "\n\n" +
                                               tr("Ticked runs are drawn beside the selected one.")));
}

void RunList::show_runs() {
    const QSignalBlocker quiet(this);
    for (int run = 0; run < training_.size(); ++run) {
        if (run == topLevelItemCount())
            add_run(run);

        QTreeWidgetItem& item = *topLevelItem(run);
        const RunRequest& request = training_.request(run);
        const RunState& state = training_.state(run);
        item.setHidden(training_.is_removed(run));
        set_lines(item, data_field, {RunText::subject(request), RunText::import_options(request, state)});
        set_lines(item, result_field, RunText::headline(state, false));

        QString speed = state.device == Device::cuda ? tr("GPU") : tr("CPU");
        if (state.graphs_trained > 0)
            speed = tr("%1, %2 graphs/s").arg(speed, count_text(qRound(state.graphs_per_second())));
        set_lines(item, status_field, {status_text(state), speed});
        if (!state.has_ended())
            item.setText(status_field, status_text(state));
        item.setData(status_field, TwoLineDelegate::progress_role,
                     state.has_ended() ? QVariant() : state.progress);
    }
    if (currentItem() != topLevelItem(training_.current()))
        setCurrentItem(topLevelItem(training_.current()));
}

} // namespace heatprint
