#pragma once

#include "widgets/view.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace heatprint {

/// A frame around a view, with a title, room for controls and a button to export it.
class Card : public QFrame {
    Q_OBJECT
public:
    /// Without a title, the controls begin at the left.
    Card(const QString& title, View* view, const QList<QWidget*>& controls = {});

    [[nodiscard]] View& view() const { return *view_; }
    void set_title(const QString& title);
    /// What heads the exported figure, where that should say more than the title.
    void set_caption(const QString& caption) { caption_ = caption; }
    [[nodiscard]] QString caption() const { return caption_.isEmpty() ? title_ : caption_; }
    /// The view's, with its name and the caption.
    [[nodiscard]] Picture picture() const;
    void add_footer(QBoxLayout* row);
    /// Adds a button that explains the view in place.
    void set_help(const QString& text);
    [[nodiscard]] QString help() const { return view_->whatsThis(); }

    Sweep sweep;

signals:
    void export_requested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    View* view_;
    QLabel* label_;
    QBoxLayout* column_;
    QString title_;
    QString caption_;
};

} // namespace heatprint
