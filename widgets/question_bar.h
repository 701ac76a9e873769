#pragma once

#include "engine/graph/import_options.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace heatprint {

/// A question about the data, with a button for each answer. It interrupts nothing, and is hidden without
/// one.
class QuestionBar : public QFrame {
    Q_OBJECT
public:
    /// Its text is called `name`, and its buttons "NAME 0", "NAME 1" and so on.
    explicit QuestionBar(const char* name);
    void ask(const QString& question, const std::vector<ImportOptions>& answers);

signals:
    void answered(const heatprint::ImportOptions& answer);

private:
    static QString caption_of(const ImportOptions& answer);

    QLabel* label_;
    QBoxLayout* buttons_;
};

} // namespace heatprint
