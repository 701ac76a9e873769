#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/figure.h"

namespace heatprint {

/// A file to be made. `render` is for the window's thread, and gives the slower rest of the work,
/// which is for any.
struct FigureFile {
    QString path;
    std::function<std::function<void()>()> render;
};

/// By the path's extension a PDF, SVG or PNG, or for a CSV each panel's numbers. Throws for any other.
std::vector<FigureFile> figure_files(const QString& path, const std::vector<Picture>& panels,
                                     const FigureStyle& style);
/// The same for each picture apart, as NAME-PICTURE.EXT.
std::vector<FigureFile> separate_files(const QString& path, const std::vector<Picture>& pictures,
                                       const FigureStyle& style);
/// One HTML file with the data, the recipe, the results and the pictures.
FigureFile report_file(const QString& path, const Workspace& workspace, std::vector<Picture> pictures,
                       FigureStyle style);

/// A picture for each of `count` even steps along a scale, named 001, 002 and so on.
std::vector<Picture> sweep_frames(const Sweep& sweep, int count);
/// Replaces each picture that has parts by those.
std::vector<Picture> split_pictures(const std::vector<Picture>& pictures);

/// Whether a view, by its name, shows a run or a model.
bool needs_run(const QString& view);

} // namespace heatprint
