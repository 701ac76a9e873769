#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/column_plot.h"
#include "widgets/contact_sheet.h"
#include "widgets/image_plot.h"

#include <QCoreApplication>

#include <array>

namespace heatprint {

enum class HistogramMode : std::uint8_t { graph, selection, classes, difference, separation };

struct HistogramOptions {
    HistogramMode mode = HistogramMode::graph;
    bool shares = true;            ///< Means are of each graph's share of nodes, not of its scaled counts.
    std::array<int, 2> pair{1, 0}; ///< The difference is the first group less the second.
};

/// Turns the workspace's numbers into what the histogram views draw.
class HistogramContent {
    Q_DECLARE_TR_FUNCTIONS(HistogramContent)
public:
    HistogramContent(const Workspace& workspace, HistogramOptions options);

    /// Why there is nothing to show; empty if there is.
    [[nodiscard]] QString obstacle() const;
    [[nodiscard]] ImageChart image() const;
    [[nodiscard]] ColumnChart column() const;
    [[nodiscard]] ChannelTile tile(int channel) const;
    [[nodiscard]] std::pair<ColourMap, QString> thumbnail_key() const;
    /// Whose histogram it is, and from how many graphs.
    [[nodiscard]] QString subject() const;

    /// The axes of any of a fingerprint's histograms.
    static ImageChart axes(const Fingerprint& fingerprint, const ChannelBins& bins);
    static QString point_name(const Fingerprint& fingerprint, int point);
    /// One channel's part of a whole histogram.
    static Grid<float> cells_of(const Bins& bins, std::span<const float> histogram, int index);

private:
    [[nodiscard]] std::vector<ImagePanel> panels(int channel, HistogramMode mode) const;
    [[nodiscard]] QString value_label(int channel, HistogramMode mode) const;
    [[nodiscard]] std::vector<std::vector<double>> tracks() const;
    [[nodiscard]] const ChannelBins* learnt_bins() const;
    /// Several classes do not fit in a thumbnail; where they differ does.
    [[nodiscard]] HistogramMode thumbnail_mode() const {
        return options_.mode == HistogramMode::classes ? HistogramMode::separation : options_.mode;
    }
    [[nodiscard]] bool is_sampled() const {
        return workspace_.document.collection()->graph(current_->graph).is_large();
    }
    [[nodiscard]] bool has_nodes() const { return current_->graph == workspace_.selection.current(); }

    const Workspace& workspace_;
    HistogramOptions options_;
    const Exploration::Current* current_;
    Cell cell_;
};

} // namespace heatprint
