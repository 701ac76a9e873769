#include "app/gui/explore/trace_chart.h"

#include "engine/spectral/trace.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QComboBox>

namespace heatprint {

QComboBox* make_normalization_combo(const char* name) {
    QComboBox* combo = make_combo(
        name,
        LinePlot::tr(
            "Divide the trace by nothing, by that of the empty graph, or by that of the complete graph"),
        {LinePlot::tr("Total"), LinePlot::tr("Per node"), LinePlot::tr("÷ complete")});
    combo->setCurrentIndex(static_cast<int>(Normalization::empty));
    return combo;
}

QString trace_label(Normalization normalization) {
    return QStringList{LinePlot::tr("trace"), LinePlot::tr("trace per node"),
                       LinePlot::tr("trace ÷ complete")}[static_cast<int>(normalization)];
}

Series trace_series(const QString& name, const std::vector<double>& times, const Approximate& trace,
                    Spectrum spectrum) {
    Series series{name, {}, Series::Style::bold, times, trace.values};
    if (trace.errors.empty())
        return series;
    series.name =
        spectrum == Spectrum::taylor ? LinePlot::tr("Taylor, small t only")
        : spectrum == Spectrum::interpolate
            ? LinePlot::tr("interpolated, with bounds")
            : LinePlot::tr("%1, estimate ± %2%")
                  .arg(name,
                       short_number(100 * relative_error(trace.values, trace.errors, times.front() > 0), 2));
    const double reach = spectrum > Spectrum::estimate ? 1 : 2;
    // Taylor's series soon runs away, and would leave the rest of the plot a flat line.
    for (std::size_t i = 0;
         i < times.size() && (spectrum != Spectrum::taylor || trace.errors[i] < trace.values.front() / 2);
         ++i) {
        series.low.push_back(trace.values[i] - reach * trace.errors[i]);
        series.high.push_back(trace.values[i] + reach * trace.errors[i]);
    }
    series.y.resize(series.low.size());
    return series;
}

} // namespace heatprint
