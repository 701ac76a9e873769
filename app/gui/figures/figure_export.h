#pragma once

#include "app/gui/figures/figure_files.h"
#include "app/gui/pages.h"

#include <deque>

class QMenu;

namespace heatprint {

class FigureDialog;

/// Exports the pages' figures, from each card's button or from a menu.
class FigureExport : public QObject {
    Q_OBJECT

public:
    FigureExport(Workspace& workspace, Pages& pages, QMenu& menu);

    /// The view that has the focus, or else the page's first.
    void copy_focused();

signals:
    void saved(const QString& path);
    void noted(const QString& text);
    void failed(const QString& cause);

private:
    void fill(QMenu& menu);
    [[nodiscard]] std::vector<Picture> open_pictures() const;
    [[nodiscard]] Card* focused() const;
    void compose(Card* first);
    void connect_dialog(FigureDialog& dialog);
    void ask_to_write(QWidget* parent, const QString& title, const QStringList& filters, const QString& name,
                      const std::function<std::vector<FigureFile>(const QString&)>& files);
    void write_next();

    Workspace& workspace_;
    Pages& pages_;

    std::vector<Picture> kept_;
    std::deque<FigureFile> due_;
    Job writing_;
};

} // namespace heatprint
