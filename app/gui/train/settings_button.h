#pragma once

#include "app/gui/state/document.h"

#include <QToolButton>

class QFormLayout;
class QFrame;

namespace heatprint {

/// Opens a small form with the learner's settings that have no place on the page.
class SettingsButton : public QToolButton {
    Q_OBJECT
public:
    /// The settings `elsewhere` have controls of their own.
    SettingsButton(Document& document, std::vector<std::string> elsewhere);

private:
    void fill_form(const Learner& learner);
    void show_recipe();

    Document& document_;
    std::vector<std::string> elsewhere_;
    std::string learner_; ///< Whose settings the form has.
    QFrame* popup_;
    QFormLayout* form_;
};

} // namespace heatprint
