#pragma once

#include "app/gui/state/workspace.h"
#include "widgets/figure.h"

#include <QCoreApplication>

namespace heatprint {

/// A page that needs no other file: the data, recipe and results as they are now, and some figures.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    explicit Report(const Workspace& workspace);

    [[nodiscard]] QString html(const std::vector<Picture>& pictures, FigureStyle style) const;

private:
    static QString results(const Training& training);

    QString title_;
    QString sections_;
};

} // namespace heatprint
