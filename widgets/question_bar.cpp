#include "widgets/question_bar.h"

#include "widgets/controls.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace heatprint {

QuestionBar::QuestionBar(const char* name) : label_(make_paragraph()), buttons_(make_row({})) {
    label_->setObjectName(name);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 8, 8, 8);
    row->setSpacing(12);
    row->addWidget(label_, 1);
    row->addLayout(buttons_);
    buttons_->setSpacing(6);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void QuestionBar::ask(const QString& question, const std::vector<ImportOptions>& answers) {
    qDeleteAll(findChildren<QPushButton*>());
    label_->setText(question);
    for (const ImportOptions& answer : answers) {
        auto* button = new QPushButton(plain_caption(caption_of(answer)));
        button->setObjectName(QString("%1 %2").arg(label_->objectName()).arg(buttons_->count()));
        button->setAutoDefault(false);
        // Queued, since the answer may bring the next question, whose buttons replace this one.
        connect(
            button, &QPushButton::clicked, this, [this, answer] { emit answered(answer); },
            Qt::QueuedConnection);
        buttons_->addWidget(button);
    }
    show();
}

// Each answer sets one option.
QString QuestionBar::caption_of(const ImportOptions& answer) {
    const auto quoted = [](const std::string& text) { return QString::fromStdString(in_quotes(text)); };
    if (answer.whole_numbers != TargetKind::automatic)
        return answer.whole_numbers == TargetKind::classes ? tr("Take as classes") : tr("Take as amounts");
    if (!answer.gaps.empty())
        return tr("%1 is a gap").arg(quoted(answer.gaps.front()));
    if (answer.na != NaMeaning::automatic)
        return answer.na == NaMeaning::text ? tr("It is a class") : tr("It is a gap");
    if (answer.letter_case != LetterCase::automatic)
        return answer.letter_case == LetterCase::merge ? tr("One class") : tr("Several classes");
    if (answer.weights)
        return *answer.weights ? tr("Use the weights") : tr("Ignore the weights");
    if (answer.negative != NegativeWeights::refuse)
        return answer.negative == NegativeWeights::drop ? tr("Drop those edges") : tr("Take absolute values");
    if (answer.header)
        return *answer.header ? tr("It is a header") : tr("It is data");
    if (!answer.label_key.empty())
        return answer.label_key == row_key ? tr("Join by row")
                                           : tr("Join by column %1").arg(quoted(answer.label_key));
    if (!answer.roles.empty())
        return QString::fromStdString(role_choice_text(answer.roles.front()));
    return tr("Read as %1").arg(QString::fromStdString(answer.format));
}

} // namespace heatprint
