#include "app/gui/train/train_page.h"

#include "app/gui/state/run_text.h"
#include "app/gui/train/protocol_form.h"
#include "app/gui/train/queue_dialog.h"
#include "app/gui/train/run_list.h"
#include "engine/evaluation/results.h"
#include "engine/evaluation/run_description.h"
#include "widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace heatprint {

TrainPage::TrainPage(Workspace& workspace, const QList<QAction*>& run_actions)
    : workspace_(workspace), runs_(new RunList(workspace.training)),
      pause_(described(new QPushButton(tr("Pause")), "pause", tr("Pause or resume the selected run"))),
      stop_(described(new QPushButton(tr("Stop")), "stop",
                      tr("Stop the selected run, and keep its best model so far"))),
      remove_(described(new QPushButton(tr("Remove")), "remove",
                        tr("Remove the selected run and its models from the project"))),
      result_(make_paragraph()), data_notes_(new ElidedLabel("data notes")),
      details_(
          make_toggle("run details", tr("Details…"), tr("All scores of the selected run, and what it read"))),
      loss_(new LinePlot("loss")), score_(new LinePlot("score")), confusion_(new ImagePlot("confusion")),
      outcome_(new LinePlot("outcome")),
      rates_(make_toggle("rates", tr("Rates"), tr("Show each cell as a share of its true class"))),
      curve_(new Choice("curve", {tr("ROC"), tr("PR")},
                        {tr("True against false positives"), tr("Precision against recall")})),
      score_card_(new Card(tr("Accuracy"), score_)),
      confusion_card_(new Card(tr("Confusion"), confusion_, {rates_})),
      outcome_card_(new Card(tr("ROC"), outcome_, {curve_})),
      charting_(workspace.jobs, tr("Drawing curves")) {
    result_->setObjectName("result");
    confusion_card_->set_help(
        tr("Rows are the true classes and columns the predicted ones. A fold shows the graphs behind its "
           "validation curve "
           "until it ends, and then its test graphs. Click a cell to select its graphs."));
    result_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    curve_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* queue = new QWidget;
    auto* rows = new QVBoxLayout(queue);
    rows->setContentsMargins({});
    rows->addWidget(runs_, 1);
    rows->addLayout(make_buttons(run_actions));
    rows->addWidget(result_);
    details_->setCheckable(false);
    QBoxLayout* notes = make_row({data_notes_, details_});
    notes->setStretch(0, 1);
    rows->addLayout(notes);
    rows->setSpacing(4);
    QSplitter* curves = make_splitter(Qt::Horizontal, {{new Card(tr("Loss"), loss_), 1}, {score_card_, 1}});
    QSplitter* outcomes = make_splitter(Qt::Horizontal, {{confusion_card_, 1}, {outcome_card_, 1}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 6);
    column->addWidget(new ProtocolForm(workspace));
    column->addWidget(make_splitter(Qt::Vertical, {{queue, 35}, {curves, 32}, {outcomes, 33}}), 1);

    const auto redraw = [this] {
        drawn_.clear();
        charting_.drop();
        request_charts();
    };
    connect(&workspace.training, &Training::changed, this, &TrainPage::show_run);
    connect(&workspace.training, &Training::cleared, this, [this] {
        drawn_.clear();
        charting_.drop();
        charts_ = {};
        for (View* view : std::initializer_list<View*>{loss_, score_, confusion_, outcome_})
            view->set_placeholder(tr("Computing…"));
    });
    connect(runs_, &RunList::overlaid_changed, this, redraw);
    connect(details_, &QToolButton::clicked, this, &TrainPage::show_details);
    connect(rates_, &QToolButton::clicked, this, redraw);
    connect(curve_, &Choice::chosen, this, redraw);
    connect(confusion_, &ImagePlot::cell_picked, this, &TrainPage::select_confused);
    show_run();
}

QLayout* TrainPage::make_buttons(const QList<QAction*>& run_actions) {
    Training& training = workspace_.training;
    auto* several = described(new QPushButton(tr("Queue several…")), "queue",
                              tr("Queue several recipes, or a grid search"));
    QList<QWidget*> buttons{several, nullptr, pause_, stop_, remove_};
    for (QAction* action : run_actions) {
        auto* button = described(new QPushButton(action->iconText()), qPrintable(action->objectName()),
                                 action->toolTip());
        button->setEnabled(action->isEnabled());
        connect(action, &QAction::changed, button, [action, button] {
            button->setEnabled(action->isEnabled());
            button->setText(action->iconText());
            described(button, qPrintable(action->objectName()), action->toolTip());
        });
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons.append(button);
    }
    connect(remove_, &QPushButton::clicked, this, [&] { training.remove(training.current()); });
    connect(several, &QPushButton::clicked, this, [this] { (new QueueDialog(workspace_, this))->open(); });
    connect(stop_, &QPushButton::clicked, this, [&] { training.queue().stop(training.current()); });
    connect(pause_, &QPushButton::clicked, this, [&] {
        const int run = training.current();
        training.queue().state(run).status == RunStatus::paused ? training.queue().resume(run)
                                                                : training.queue().pause(run);
    });
    return make_row(buttons);
}

void TrainPage::showEvent(QShowEvent* /*event*/) {
    request_charts();
}

void TrainPage::show_run() {
    const Training& training = workspace_.training;
    const int run = training.current();
    for (QPushButton* button : {pause_, stop_})
        button->setEnabled(run >= 0 && !training.state(run).has_ended());
    remove_->setEnabled(run >= 0 && training.state(run).has_ended());
    for (QWidget* part : std::initializer_list<QWidget*>{result_, data_notes_, details_})
        part->setVisible(run >= 0);
    if (run < 0) {
        for (View* view : std::initializer_list<View*>{loss_, score_, confusion_, outcome_})
            view->set_placeholder(tr("Press Train to run the recipe on the right."));
        return;
    }
    pause_->setText(training.state(run).status == RunStatus::paused ? tr("Resume") : tr("Pause"));
    result_->setText(RunText::result(training.request(run), training.state(run)));
    data_notes_->set_text(RunText::data(training.state(run)).join(' '));
    request_charts();
}

void TrainPage::show_details() {
    const Training& training = workspace_.training;
    const RunRequest& request = training.request(training.current());
    const RunState& state = training.state(training.current());
    QStringList paragraphs{RunText::subject(request), RunText::settings(request.recipe.learner),
                           RunText::all_scores(state).join('\n'), translated(protocol_note(request, state)),
                           RunText::data(state).join('\n')};
    paragraphs.removeAll(QString());

    auto* box = new QMessageBox(QMessageBox::NoIcon, training.title(training.current()), {},
                                QMessageBox::Close, this);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setText(paragraphs.join("\n\n"));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void TrainPage::request_charts() {
    const Training& training = workspace_.training;
    std::vector<RunCharts::Run> runs;
    std::vector<std::uint64_t> revisions;
    for (const int run : runs_->overlaid()) {
        runs.push_back({training.title(run), category_colour(run), training.state(run),
                        has_validation_curve(training.request(run), training.state(run))});
        revisions.insert(revisions.end(), {static_cast<std::uint64_t>(run), training.state(run).revision});
    }
    // A drawing under way is left to finish, or a large one would never be seen.
    if (runs.empty() || (!isVisible() && !runs.back().state.has_ended()) || revisions == drawn_ ||
        (charting_.is_busy() && !drawn_.empty()))
        return;
    drawn_ = revisions;
    charting_.start(
        [runs, run = training.current(), target = training.request(training.current()).target,
         as_rates = rates_->isChecked(), precision_recall = curve_->current() == 1](const Task&) {
            Charts charts{.run = run,
                          .loss = RunCharts::learning(
                              runs, target->is_categorical() ? tr("cross-entropy") : tr("squared error"),
                              &Epoch::train_loss, &Epoch::validation_loss),
                          .score =
                              RunCharts::learning(runs, target->is_categorical() ? tr("accuracy") : tr("MAE"),
                                                  &Epoch::train_score, &Epoch::validation_score),
                          .predictions = gather_predictions(runs.back().state, true),
                          .source = RunCharts::source(runs.back())};
            if (target->is_categorical())
                charts.confusion = RunCharts::confusion(charts.predictions, *target, as_rates);
            charts.outcome = target->is_categorical()
                                 ? RunCharts::thresholds(charts.predictions, *target, precision_recall)
                                 : RunCharts::scatter(charts.predictions, *target);
            return charts;
        },
        [this](Charts charts) {
            show_charts(std::move(charts));
            request_charts();
        });
}

void TrainPage::show_charts(Charts charts) {
    charts.confusion.cursor = charts.run == charts_.run ? confusion_->chart().cursor : QPoint(-1, -1);
    charts_ = std::move(charts);
    const RunRequest& request = workspace_.training.request(charts_.run);
    const bool has_classes = request.target->is_categorical();
    const QString nothing = workspace_.training.state(charts_.run).has_ended()
                                ? tr("The run ended before its first epoch.")
                                : tr("Waiting for the first epoch…");
    for (const auto& [plot, chart] : {std::pair(loss_, &charts_.loss), {score_, &charts_.score}})
        chart->series.empty()
            ? plot->set_placeholder(!request.recipe.learner.has(epochs_setting)
                                        ? tr("This method is fitted in one step, without epochs.")
                                        : nothing)
            : plot->show_chart(*chart);
    score_card_->set_title(has_classes ? tr("Accuracy") : tr("Mean absolute error"));
    confusion_card_->setVisible(has_classes);
    confusion_card_->set_title(tr("Confusion, %1").arg(charts_.source));
    curve_->setVisible(has_classes);
    outcome_card_->set_title((!has_classes             ? tr("Predicted against true, %1")
                              : curve_->current() == 0 ? tr("ROC, %1")
                                                       : tr("Precision and recall, %1"))
                                 .arg(charts_.source));
    if (charts_.predictions.graphs.empty()) {
        for (View* view : std::initializer_list<View*>{confusion_, outcome_})
            view->set_placeholder(
                request.is_final ? tr("A final model trains on every graph, so it has no test.") : nothing);
        return;
    }
    outcome_->show_chart(charts_.outcome);
    if (has_classes)
        confusion_->show_chart(charts_.confusion);
}

void TrainPage::select_confused(int truth, int predicted) {
    const RunRequest& request = workspace_.training.request(charts_.run);
    if (request.collection != workspace_.document.collection())
        return;
    charts_.confusion.cursor = {predicted, truth};
    confusion_->show_chart(charts_.confusion);
    const auto graphs = confused_graphs(charts_.predictions, *request.target, truth, predicted);
    workspace_.selection.select_graphs(graphs,
                                       graphs.empty() ? workspace_.selection.current() : graphs.front());
}

} // namespace heatprint
