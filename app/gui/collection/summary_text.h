#pragma once

#include "app/gui/state/document.h"

#include <QCoreApplication>

namespace heatprint {

/// The collection in words.
class SummaryText {
    Q_DECLARE_TR_FUNCTIONS(SummaryText)
public:
    /// Sizes, components, look-alikes and unused columns, in a few lines.
    static QString brief(const Document& document);
    /// What look-alikes mean for accuracy, and the import's notes.
    static QString details(const Document& document);
    static QString import_report(const Collection& collection);

private:
    static QString sizes(const Collection& collection, const Summary& summary);
};

} // namespace heatprint
