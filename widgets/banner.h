#pragma once

#include <QFrame>

class QLabel;

namespace heatprint {

/// A message across the window that interrupts nothing. Hidden until there is one.
class Banner : public QFrame {
    Q_OBJECT
public:
    Banner();
    void show_message(const QString& text);
    [[nodiscard]] QString text() const;

private:
    QLabel* label_;
};

} // namespace heatprint
