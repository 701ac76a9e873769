#include "app/gui/explore/graph_pane.h"

#include "app/gui/explore/trace_chart.h"
#include "engine/support/text.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>

#include <algorithm>

namespace heatprint {
namespace {

constexpr int strip_frames = 4;
constexpr int sweep_milliseconds = 6000;

void subtract(const std::vector<double>& common, LineChart& chart) {
    for (Series& series : chart.series)
        for (auto* values : {&series.y, &series.low, &series.high})
            std::ranges::transform(*values, common, values->begin(), std::minus());
}

} // namespace

void follow_current_graph(GraphView& view, Workspace& workspace, const std::function<void()>& show_colours) {
    // A small graph is laid out before a message about it could be read, so the message waits.
    auto* patience = new QTimer(&view);
    patience->setSingleShot(true);
    patience->setInterval(120);
    QObject::connect(patience, &QTimer::timeout, &view,
                     [&view] { view.set_placeholder(GraphPane::tr("Laying out…")); });
    QObject::connect(&workspace.graph, &CurrentGraph::changed, &view,
                     [&view, &workspace, patience, show_colours] {
                         const Pending<GraphScene>& scene = workspace.graph.scene();
                         view.set_selected(workspace.selection.nodes());
                         if (!scene.value && scene.failure.isEmpty())
                             return patience->isActive() ? void() : patience->start();
                         patience->stop();
                         scene.value ? view.show_scene(scene.value) : view.set_placeholder(scene.failure);
                         show_colours();
                     });
    QObject::connect(&workspace.graph, &CurrentGraph::moved_on, &view, &GraphView::forget_viewpoint);
    QObject::connect(&workspace.selection, &Selection::nodes_changed, &view,
                     [&] { view.set_selected(workspace.selection.nodes()); });
    QObject::connect(&view, &GraphView::nodes_selected, &view, [&](const std::vector<int>& nodes) {
        if (workspace.graph.scene().value)
            workspace.selection.select_nodes(nodes);
    });
}

bool has_element_labels(const Collection& collection) {
    const auto labels = std::ranges::find_if(collection.node_columns, &Column::is_categorical);
    return labels != collection.node_columns.end() && labels->titles().back().size() <= 2 &&
           !parse_number(labels->titles().back());
}

// lupdate loses track of the class after braces among the initialisers, so tr names it.
GraphPane::GraphPane(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), view_(new GraphView("graph")), strip_(new GraphStrip("strip")),
      trace_(new LinePlot("trace")), overlay_(make_combo("overlay", tr("What colours the nodes"))),
      solid_(make_toggle("3d", tr("3D"), tr("Lay out in three dimensions; drag to turn"))),
      labels_(make_toggle("labels", tr("Labels"), tr("Write each node's label or name"))),
      coordinates_(make_toggle("coordinates", tr("x, y"), tr("Place the nodes at the file's coordinates"))),
      fit_(make_icon_button(
          "fit", Symbol::fit,
          tr("Fit the graph (F). Drag to pan, scroll to zoom, Shift-drag to select a box."))),
      play_(make_icon_button("play", Symbol::play, tr("Sweep the scale"))),
      slider_(described(new QSlider(Qt::Horizontal), "scale",
                        tr("The scale: short times see a node's neighbours, long ones the whole graph"))),
      position_(make_label({}, "muted")),
      fixed_range_(make_toggle("fixed range", GraphPane::tr("Fixed colours"),
                               GraphPane::tr("Keep one colour range for all scales"))),
      four_scales_(make_toggle("four scales", GraphPane::tr("4 scales"),
                               GraphPane::tr("Show the graph at four scales side by side"))),
      contrast_(make_toggle(
          "contrast", GraphPane::tr("Contrast"),
          GraphPane::tr("Subtract the classes' common trace, to see at which times they differ"))),
      normalization_(make_normalization_combo("normalization")),
      graph_card_(new Card({}, view_, {overlay_, nullptr, coordinates_, labels_, solid_, fit_})),
      strip_card_(new Card(GraphPane::tr("Four scales"), strip_)),
      trace_card_(new Card(GraphPane::tr("Heat trace"), trace_, {normalization_, contrast_})) {
    play_->setCheckable(true);
    coordinates_->setChecked(true);
    slider_->setMinimumWidth(70);
    position_->setFixedWidth(position_->fontMetrics().horizontalAdvance("t = 0.0000"));
    graph_card_->add_footer(make_row({play_, slider_, position_, fixed_range_, four_scales_}));
    strip_card_->hide();
    trace_card_->set_help(
        GraphPane::tr("Put a unit of heat on a node and let it spread along the edges for a time t. "
                      "The heat kernel says how much has then reached each "
                      "node. What a node retains describes its neighbours at short times, and the "
                      "whole graph at long ones. The trace is the sum of that over all nodes."));
    graph_card_->sweep.at = [this](double fraction) {
        const Overlay shown = overlay();
        Picture frame = view_->picture_with(
            shown.colours(qRound(fraction * shown.last_position()), fixed_range_->isChecked()));
        frame.title = graph_card_->caption();
        return frame;
    };

    connect(&workspace.document, &Document::collection_changed, this, &GraphPane::show_collection);
    follow_current_graph(*view_, workspace, [this] { show_overlay(); });
    connect(&workspace.graph, &CurrentGraph::changed, this, &GraphPane::show_trace);
    connect(&workspace.exploration, &Exploration::changed, this, [this] {
        if (!overlay().is_timed())
            show_overlay();
    });
    connect(&workspace.selection, &Selection::cell_changed, this, [this] {
        if (is_sliding_)
            return;
        if (points_are_times()) {
            const double time = workspace_.exploration.current()
                                    ->explorer->fingerprint()
                                    .axis()
                                    .values[workspace_.selection.cell().point];
            time_position_ = qRound(Overlay::time_steps * fraction_at(overlay().diffusion(), time));
        }
        if (!overlay().is_timed() || points_are_times())
            show_overlay();
    });
    connect_controls();
}

void GraphPane::connect_controls() {
    connect(overlay_, &QComboBox::activated, this, &GraphPane::show_overlay);
    connect(fixed_range_, &QToolButton::clicked, this, &GraphPane::show_overlay);
    connect(four_scales_, &QToolButton::clicked, this, &GraphPane::show_overlay);
    connect(contrast_, &QToolButton::clicked, this, &GraphPane::show_trace);
    connect(normalization_, &QComboBox::activated, this, &GraphPane::show_overlay);
    connect(labels_, &QToolButton::toggled, view_, &GraphView::set_labels_visible);
    connect(fit_, &QToolButton::clicked, view_, &GraphView::fit);
    for (QToolButton* toggle : {solid_, coordinates_})
        connect(toggle, &QToolButton::clicked, this, [this] {
            workspace_.graph.set_layout({solid_->isChecked() ? 3 : 2, coordinates_->isChecked()});
        });
    connect(slider_, &QSlider::valueChanged, this, &GraphPane::slide_to);
    connect(strip_, &GraphStrip::frame_picked, this,
            [this](int frame) { slider_->setValue(strip_position(frame)); });
    connect(trace_, &LinePlot::pointed_at, this, [this](double time) {
        if (!overlay().is_timed())
            choose_overlay(OverlayKind::retained);
        slider_->setValue(qRound(Overlay::time_steps * fraction_at(overlay().diffusion(), time)));
    });
    connect(play_, &QToolButton::toggled, this, [this](bool is_playing) {
        play_->setIcon(symbol_icon(is_playing ? Symbol::pause : Symbol::play));
        is_playing ? player_.start(sweep_milliseconds / (slider_->maximum() + 1)) : player_.stop();
    });
    connect(&player_, &QTimer::timeout, this,
            [this] { slider_->setValue((slider_->value() + 1) % (slider_->maximum() + 1)); });
}

Overlay GraphPane::overlay() const {
    return {workspace_, std::max(0, overlay_->currentIndex())};
}

bool GraphPane::points_are_times() const {
    const Exploration::Current* current = workspace_.exploration.current();
    return current != nullptr && overlay().is_timed() &&
           current->explorer->fingerprint().spec().name ==
               (overlay().diffusion() == Diffusion::heat ? "heat" : "wave");
}

int GraphPane::strip_position(int frame) const {
    return overlay().last_position() * (frame + 1) / strip_frames;
}

void GraphPane::choose_overlay(OverlayKind kind) {
    overlay_->setCurrentIndex(static_cast<int>(kind));
    show_overlay();
}

void GraphPane::show_collection() {
    const Collection& collection = *workspace_.document.collection();
    overlay_->clear();
    overlay_->addItems(Overlay::titles(collection));
    overlay_->setCurrentIndex(
        static_cast<int>(collection.size() == 1 ? OverlayKind::spread : OverlayKind::retained));
    coordinates_->setVisible(!collection.coordinates.empty());
    labels_->setChecked(has_element_labels(collection));
    play_->setChecked(false);
    workspace_.graph.want({Diffusion::heat, overlay().has_sources(),
                           static_cast<Normalization>(normalization_->currentIndex())});
}

void GraphPane::slide_to(int position) {
    Cell cell = workspace_.selection.cell();
    cell.point = overlay().is_timed() ? cell.point : position;
    if (points_are_times()) {
        const auto& times = workspace_.exploration.current()->explorer->fingerprint().axis().values;
        cell.point =
            std::ranges::min(indices(std::ssize(times)), {}, [&, time = overlay().time(position)](int point) {
                return std::abs(times[point] - time);
            });
    }
    const QScopedValueRollback sliding(is_sliding_, true);
    time_position_ = overlay().is_timed() ? position : time_position_;
    workspace_.selection.select_cell(cell);
    show_frame();
}

void GraphPane::show_overlay() {
    const Overlay shown = overlay();
    workspace_.graph.want(
        {shown.diffusion(), shown.has_sources(), static_cast<Normalization>(normalization_->currentIndex())});
    workspace_.exploration.want_node_values(shown.shows_fingerprint());
    {
        const QSignalBlocker quiet(slider_);
        slider_->setMaximum(shown.last_position());
        slider_->setValue(shown.is_timed() ? time_position_ : workspace_.selection.cell().point);
    }
    const bool has_scale = shown.last_position() > 0;
    slider_->setEnabled(has_scale);
    for (QWidget* control : {play_, four_scales_})
        control->setEnabled(shown.can_sweep());
    play_->setChecked(play_->isChecked() && shown.can_sweep());
    strip_card_->setVisible(four_scales_->isChecked() && shown.can_sweep());
    constexpr int most_swept_values = 25'000'000;
    graph_card_->sweep.most_frames =
        shown.can_sweep()
            ? std::min(999,
                       most_swept_values /
                           (1 + workspace_.document.collection()->graph(workspace_.selection.current()).size))
            : 0;
    show_frame();
    if (strip_card_->isHidden() || !workspace_.graph.scene().value)
        return;
    std::vector<GraphStrip::Frame> frames;
    frames.reserve(strip_frames);
    for (int frame = 0; frame < strip_frames; ++frame)
        frames.push_back({workspace_.graph.scene().value,
                          shown.colours(strip_position(frame), fixed_range_->isChecked()),
                          shown.position_name(strip_position(frame))});
    strip_->show_frames(std::move(frames));
    strip_card_->set_title(tr("%1, at four scales").arg(overlay_->currentText()));
}

void GraphPane::show_frame() {
    const Overlay shown = overlay();
    const Collection& collection = *workspace_.document.collection();
    position_->setText(shown.is_timed() ? shown.position_name(slider_->value())
                       : slider_->maximum() > 0
                           ? tr("%1 of %2").arg(slider_->value() + 1).arg(slider_->maximum() + 1)
                           : QString());
    if (workspace_.graph.scene().value) {
        view_->show_colours(shown.colours(slider_->value(), fixed_range_->isChecked()));
        view_->set_hint(shown.hint());
        graph_card_->set_caption(
            tr("%1, graph %2")
                .arg(QString::fromStdString(collection.name),
                     QString::fromStdString(collection.graph_name(workspace_.selection.current()))));
    }
    show_trace();
}

void GraphPane::show_trace() {
    const Overlay shown = overlay();
    const Diffusion diffusion = shown.diffusion();
    const Cohort& cohort = *workspace_.document.cohort();
    const Pending<Approximate>& trace = workspace_.graph.trace();
    const auto times = trace_times(diffusion);
    LineChart chart{.x_label = tr("time t"),
                    .y_label = trace_label(static_cast<Normalization>(normalization_->currentIndex())),
                    .logarithmic_x = diffusion == Diffusion::heat,
                    .marker = shown.is_timed() ? shown.time(time_position_) : missing};
    const auto& bands = workspace_.graph.bands();
    for (int group = 0; group < std::ssize(bands) && group < std::ssize(cohort.groups.categories); ++group)
        chart.series.push_back({cohort.has_groups() ? group_name(cohort.groups, group) : tr("all graphs"),
                                category_colour(group), Series::Style::line, times, bands[group].median,
                                bands[group].low, bands[group].high});
    if (trace.value)
        chart.series.push_back(
            trace_series(tr("this graph"), times, *trace.value, workspace_.graph.spectrum()));
    contrast_->setEnabled(!bands.empty());
    if (contrast_->isChecked() && !bands.empty()) {
        subtract(common_trace(bands), chart);
        chart.y_label = tr("difference");
    }
    trace_card_->set_title(diffusion == Diffusion::heat ? tr("Heat trace") : tr("Wave trace"));
    trace_->setToolTip(tr("Lines are each class's median; bands run from its 10th to its 90th percentile. "
                          "Click to set the time."));
    chart.series.empty() ? trace_->set_placeholder(trace.failure.isEmpty() ? tr("Computing…") : trace.failure)
                         : trace_->show_chart(std::move(chart));
}

} // namespace heatprint
