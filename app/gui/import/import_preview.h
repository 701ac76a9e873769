#pragma once

#include "app/gui/state/importer.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace heatprint {

/// The first graph of an import, what the import changed, and the beginning of its file.
class ImportPreview : public QWidget {
    Q_OBJECT
public:
    ImportPreview();
    void show_attempt(const Importer::Attempt& attempt);

private:
    QLabel* picture_;
    QPlainTextEdit* report_;
    QPlainTextEdit* beginning_;
    QTabWidget* texts_;
};

} // namespace heatprint
