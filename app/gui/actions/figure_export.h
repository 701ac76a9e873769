#pragma once

#include "app/gui/state/jobs.h"

class QMenu;

namespace heatprint {

class Card;

/// Exports any card of the window as PNG or PDF, from its button or from a menu.
class FigureExport : public QObject {
    Q_OBJECT
public:
    FigureExport(JobRunner& jobs, QWidget& window, QMenu& menu);

signals:
    void saved(const QString& path);
    void failed(const QString& cause);

private:
    void ask(Card& card);
    void write(Card& card, const QString& path);

    JobRunner& jobs_;
    QWidget& window_;
};

} // namespace heatprint
