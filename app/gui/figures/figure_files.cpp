#include "app/gui/figures/figure_files.h"

#include "app/gui/figures/report.h"
#include "engine/io/writers.h"

#include <QBuffer>
#include <QFileInfo>

#include <algorithm>

namespace heatprint {
namespace {

std::function<void()> writing(const QString& path, std::function<QByteArray()> bytes) {
    return [path, bytes = std::move(bytes)] {
        const QByteArray own = bytes();
        write_file(path.toStdString(), [&](std::ostream& out) { out.write(own.constData(), own.size()); });
    };
}

QString with_tag(const QString& path, const QString& tag) {
    const qsizetype dot = path.lastIndexOf('.');
    return path.left(dot) + "-" + QString(tag).replace(' ', '-') + path.mid(dot);
}

} // namespace

std::vector<FigureFile> figure_files(const QString& path, const std::vector<Picture>& panels,
                                     const FigureStyle& style) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    std::vector<FigureFile> files;
    if (suffix == "csv") {
        for (const Picture& panel : panels) {
            const QString own =
                panels.size() > 1 ? with_tag(path, Figure::letter(static_cast<int>(files.size()))) : path;
            files.push_back({own, [own, numbers = panel.numbers] {
                                 return [own, numbers] {
                                     write_file(own.toStdString(), [&](std::ostream& out) {
                                         write_csv_columns(out, numbers());
                                     });
                                 };
                             }});
        }
        return files;
    }
    if (suffix != "pdf" && suffix != "svg" && suffix != "png")
        throw Error(path.toStdString(), message("a figure's name must end in .pdf, .svg, .png or .csv"));
    return {{path, [path, suffix, figure = Figure(panels, style)] {
                 if (suffix != "png")
                     return writing(
                         path, [bytes = suffix == "pdf" ? figure.pdf() : figure.svg()] { return bytes; });
                 return writing(path, [image = figure.image()] {
                     QBuffer bytes;
                     if (!image.save(&bytes, "PNG"))
                         throw std::bad_alloc();
                     return bytes.data();
                 });
             }}};
}

std::vector<FigureFile> separate_files(const QString& path, const std::vector<Picture>& pictures,
                                       const FigureStyle& style) {
    std::vector<FigureFile> files;
    for (const Picture& picture : pictures)
        std::ranges::move(
            figure_files(path.contains('.') ? with_tag(path, picture.name) : path, {picture}, style),
            std::back_inserter(files));
    return files;
}

FigureFile report_file(const QString& path, const Workspace& workspace, std::vector<Picture> pictures,
                       FigureStyle style) {
    return {path, [path, report = Report(workspace), pictures = std::move(pictures), style] {
                return writing(path, [html = report.html(pictures, style)] { return html.toUtf8(); });
            }};
}

std::vector<Picture> sweep_frames(const Sweep& sweep, int count) {
    if (count > sweep.most_frames)
        throw Error(message("this view can be swept in at most %1 frames", sweep.most_frames));
    std::vector<Picture> frames;
    for (const double fraction : evenly_spaced({0, 1}, count)) {
        frames.push_back(sweep.at(fraction));
        frames.back().name = QString("%1").arg(frames.size(), 3, 10, QChar('0'));
    }
    return frames;
}

std::vector<Picture> split_pictures(const std::vector<Picture>& pictures) {
    std::vector<Picture> panels;
    for (const Picture& picture : pictures)
        picture.parts.empty() ? panels.push_back(picture)
                              : void(panels.insert(panels.end(), picture.parts.begin(), picture.parts.end()));
    return panels;
}

bool needs_run(const QString& view) {
    return QStringList{"loss", "score", "confusion", "outcome"}.contains(view) ||
           view.startsWith("explained");
}

} // namespace heatprint
