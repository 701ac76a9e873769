#include "app/gui/file_dialogs.h"

#include "app/gui/save_guard.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace heatprint {
namespace {

QFileDialog& make_dialog(QWidget* parent, const QString& title, const PathHandler& then) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, then);
    return *dialog;
}

} // namespace

void ask_to_open(QWidget* parent, const QString& title, const QString& filter, const PathHandler& then) {
    QFileDialog& dialog = make_dialog(parent, title, then);
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters(
        QStringList{filter, QFileDialog::tr("All Files (*)")}.mid(filter.isEmpty() ? 1 : 0));
    dialog.open();
}

void ask_to_open_several(QWidget* parent, const QString& title,
                         const std::function<void(const QStringList&)>& then) {
    QFileDialog& dialog = make_dialog(parent, title, [](const QString&) {});
    QObject::connect(&dialog, &QFileDialog::filesSelected, parent, then);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.open();
}

void ask_for_folder(QWidget* parent, const QString& title, const PathHandler& then) {
    QFileDialog& dialog = make_dialog(parent, title, then);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.open();
}

void ask_to_save(QWidget* parent, const QString& title, const QStringList& filters, const QString& suggestion,
                 const PathHandler& then, const QString& replaceable) {
    static const QRegularExpression unsafe("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption);
    QFileDialog& dialog = make_dialog(parent, title, [parent, then, replaceable](const QString& path) {
        SaveGuard::of(*parent).check(path, replaceable, *parent, then);
    });
    const auto follow_filter = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section("*.", 1).chopped(filter.contains("*.") ? 1 : 0));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow_filter);
    follow_filter(filters.front());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectFile(QString(suggestion).replace(unsafe, "-"));
    dialog.open();
}

} // namespace heatprint
