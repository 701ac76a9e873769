#include "app/gui/status_bar.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>

namespace heatprint {
namespace {

constexpr int milliseconds_before_showing = 250;

} // namespace

StatusBar::StatusBar(Workspace& workspace)
    : workspace_(workspace), facts_(make_label({}, "muted")), job_(make_label({}, "muted")),
      progress_(new QProgressBar), cancel_(make_toggle("cancel", tr("Cancel"), tr("Cancel this job"))) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 6, 0);
    setMinimumHeight(cancel_->sizeHint().height() + 6);
    cancel_->setCheckable(false);
    progress_->setTextVisible(false);
    progress_->setFixedWidth(120);
    addWidget(facts_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{job_, progress_, cancel_})
        addPermanentWidget(part);
    connect(cancel_, &QToolButton::clicked, this, [this] {
        if (Job* job = workspace_.jobs.oldest())
            job->cancel();
    });
    connect(&timer_, &QTimer::timeout, this, &StatusBar::refresh);
    timer_.start(100);
    refresh();
}

void StatusBar::show_saved(const QString& path) {
    show_note(tr("Saved %1").arg(path));
}

void StatusBar::refresh() {
    QStringList facts;
    if (const CollectionPtr collection = workspace_.document.collection())
        facts = {QString::fromStdString(collection->name),
                 collection->size() == 1 ? tr("1 graph")
                                         : tr("%1 graphs").arg(count_text(collection->size()))};
    facts.append(thread_count() == 1 ? tr("CPU, 1 thread") : tr("CPU, %1 threads").arg(thread_count()));
    const Training& training = workspace_.training;
    if (const auto active = std::ranges::count_if(indices(training.size()),
                                                  [&](int run) { return !training.state(run).has_ended(); });
        active > 0)
        facts.append(tr("runs under way: %1").arg(active));
    facts_->setText(facts.join("  ·  "));

    const Job* job = workspace_.jobs.oldest();
    const Job::Status status = job != nullptr ? job->status() : Job::Status();
    for (QWidget* part : std::initializer_list<QWidget*>{job_, progress_, cancel_})
        part->setVisible(status.milliseconds > milliseconds_before_showing);
    cancel_->setEnabled(job != nullptr && job->can_cancel);
    job_->setText(status.text);
    progress_->setMaximum(status.fraction < 0 ? 0 : 100);
    progress_->setValue(qRound(100 * status.fraction));
}

} // namespace heatprint
