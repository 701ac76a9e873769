#include "app/gui/train/run_list.h"

#include "app/gui/train/run_charts.h"
#include "engine/evaluation/results.h"
#include "widgets/colour_map.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

enum Field : std::uint8_t {
    name_field,
    collection_field,
    progress_field,
    status_field,
    speed_field,
    result_field
};

} // namespace

RunList::RunList(Training& training) : training_(training) {
    setObjectName("runs");
    setAccessibleName(tr("Runs"));
    setHeaderLabels({tr("Run"), tr("Collection"), tr("Progress"), tr("Status"), tr("Graphs a second"),
                     tr("Test result")});
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(status_field, QHeaderView::Stretch);
    header()->setStretchLastSection(false);
    header()->setMaximumSectionSize(240);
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
    const QString device = state.device == Device::cuda ? tr("GPU") : tr("CPU");
    switch (state.status) {
    case RunStatus::queued:
        return tr("Queued");
    case RunStatus::paused:
        return tr("Paused");
    case RunStatus::finished:
        return tr("Finished in %1 on the %2").arg(duration(state.seconds), device);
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

void RunList::show_runs() {
    const QSignalBlocker quiet(this);
    for (int run = 0; run < training_.size(); ++run) {
        if (run == topLevelItemCount()) {
            auto* added =
                new QTreeWidgetItem(this, {training_.title(run),
                                           QString::fromStdString(training_.request(run).collection->name)});
            added->setIcon(name_field, colour_icon(category_colour(run)));
            added->setCheckState(name_field,
                                 training_.request(run).final_epochs ? Qt::Unchecked : Qt::Checked);
            added->setToolTip(name_field, tr("Ticked runs are drawn beside the selected one."));
            auto* bar = new QProgressBar;
            bar->setTextVisible(false);
            bar->setFixedWidth(70);
            auto* cell = new QWidget;
            cell->setLayout(make_row({bar}));
            setItemWidget(added, progress_field, cell);
        }
        QTreeWidgetItem& item = *topLevelItem(run);
        const RunState& state = training_.state(run);
        item.setHidden(training_.is_removed(run));
        itemWidget(&item, progress_field)->findChild<QProgressBar*>()->setValue(qRound(100 * state.progress));
        item.setText(status_field, status_text(state));
        item.setToolTip(status_field, plain_tooltip(item.text(status_field)));
        item.setText(speed_field,
                     state.graphs_trained > 0 ? count_text(qRound(state.graphs_per_second())) : QString());
        item.setText(result_field, RunCharts::headline(training_.request(run), state));
    }
    if (currentItem() != topLevelItem(training_.current()))
        setCurrentItem(topLevelItem(training_.current()));
}

} // namespace heatprint
