#include "app/gui/map/pair_pane.h"

#include "app/gui/explore/overlay.h"
#include "app/gui/explore/trace_chart.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

#include <array>

namespace heatprint {

PairPane::PairPane(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), graphs_(new GraphStrip("pair")),
      traces_(new LinePlot("pair traces")),
      slider_(described(new QSlider(Qt::Horizontal), "pair scale",
                        tr("The scale: short times see a node's neighbours, long ones the whole graph"))),
      time_(make_label({}, "muted")),
      figures_(described(make_paragraph({}, "muted"), "pair figures",
                         tr("The Euclidean distance between the traces, and NetLSD's lower bound on the "
                            "Gromov–Wasserstein distance"))),
      graphs_card_(new Card(tr("Two graphs"), graphs_)), traces_card_(new Card(tr("Their traces"), traces_)) {
    QToolButton* widest =
        make_toggle("widest", tr("Most different"), tr("Go to the scale at which the traces differ most"));
    widest->setCheckable(false);
    slider_->setMaximum(Overlay::time_steps);
    slider_->setValue(Overlay::time_steps * 5 / 8);
    time_->setFixedWidth(time_->fontMetrics().horizontalAdvance("t = 0.0000"));
    figures_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    graphs_card_->add_footer(make_row({slider_, time_, widest}));
    traces_card_->add_footer(make_row({figures_}));
    connect(&workspace.comparison, &Comparison::changed, this, &PairPane::show_pair);
    connect(slider_, &QSlider::valueChanged, this, &PairPane::show_pair);
    connect(traces_, &LinePlot::pointed_at, this, &PairPane::go_to);
    connect(widest, &QToolButton::clicked, this, [this] {
        if (const auto& result = workspace_.comparison.result().value)
            go_to(result->traces.widest_time);
    });
    show_pair();
}

void PairPane::go_to(double time) {
    if (const auto& result = workspace_.comparison.result().value)
        slider_->setValue(qRound(Overlay::time_steps * fraction_at(result->of.diffusion, time)));
}

QString PairPane::name_of(const GraphRef& graph) const {
    const QString own = QString::fromStdString(graph.collection->graph_name(graph.graph));
    return graph.collection == workspace_.document.collection()
               ? tr("graph %1").arg(own)
               : tr("%1, graph %2").arg(QString::fromStdString(graph.collection->name), own);
}

void PairPane::show_pair() {
    const auto& [result, failure] = workspace_.comparison.result();
    if (!result) {
        for (View* view : std::initializer_list<View*>{graphs_, traces_})
            view->set_placeholder(failure.isEmpty()
                                      ? tr("Select two graphs, or one and a similar one from the list.")
                                      : failure);
        figures_->clear();
        return time_->clear();
    }
    const Diffusion diffusion = result->of.diffusion;
    const double time = time_at(diffusion, slider_->value() / static_cast<double>(Overlay::time_steps));
    time_->setText(tr("t = %1").arg(short_number(time)));
    const QString quantity =
        (diffusion == Diffusion::heat ? tr("Heat retained at %1") : tr("Wave at its source at %1"))
            .arg(time_->text());
    LineChart chart{.x_label = tr("time t"),
                    .y_label = trace_label(result->of.normalization),
                    .logarithmic_x = diffusion == Diffusion::heat,
                    .marker = time};
    std::vector<GraphStrip::Frame> frames;
    std::array<Range, 2> ranges;
    for (int side = 0; side < 2; ++side) {
        const GraphRef& own = result->of.graphs[side];
        const GraphHeat& heat = result->heats[side];
        frames.push_back(
            {result->scenes[side],
             {.values = Overlay::values_of(heat, time, own.collection->graph(own.graph), ranges[side]),
              .title = quantity},
             Overlay::with_error(name_of(own), heat, diffusion)});
        chart.series.push_back(trace_series(name_of(own), result->traces.times, result->traces.traces[side],
                                            Spectrum::automatic));
    }
    chart.series.back().colour = category_colour(2);
    chart.series.back().style = Series::Style::dashed;
    for (GraphStrip::Frame& frame : frames)
        frame.colours.scale =
            ColourScale::covering(diffusion == Diffusion::heat ? ColourMap::heat : ColourMap::diverging,
                                  ranges[0].joined(ranges[1]));
    graphs_->show_frames(std::move(frames));
    graphs_card_->set_title(quantity);
    traces_->show_chart(std::move(chart));
    const TraceComparison& traces = result->traces;
    const bool is_exact = traces.traces[0].errors.empty() && traces.traces[1].errors.empty();
    const QString figures =
        traces.distance < 1e-9
            ? tr("Their traces are the same")
            : tr("The traces are %1 apart, and differ most at t = %3. Gromov–Wasserstein distance ≥ %2")
                  .arg(short_number(traces.distance), short_number(traces.lower_bound),
                       short_number(traces.widest_time));
    figures_->setText(is_exact ? figures : tr("%1 (estimates)").arg(figures));
    traces_card_->set_title(diffusion == Diffusion::heat ? tr("Heat traces") : tr("Wave traces"));
    traces_card_->set_caption(figures_->text());
}

} // namespace heatprint
