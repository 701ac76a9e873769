#include "app/gui/preferences.h"

#include "app/gui/application.h"
#include "widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QThread>

#include <algorithm>

namespace heatprint {
namespace {

constexpr int usual_megabytes = MemoryBudget::default_bytes >> 20;

} // namespace

void PreferencesDialog::apply(Workspace& workspace) {
    const QSettings settings;
    const int threads = settings.value("threads").toInt();
    workspace.thread_limit.reset();
    workspace.thread_limit = threads > 0 ? limit_threads(threads) : nullptr;
    workspace.document.budget().resize(
        std::int64_t{std::max(0, settings.value("memory", usual_megabytes).toInt())} << 20);
    workspace.training.set_device(static_cast<Device>(std::clamp(settings.value("device").toInt(), 0, 2)));
}

PreferencesDialog::PreferencesDialog(Workspace& workspace, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Preferences"));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto storing = [&workspace](const char* key) {
        return [&workspace, key](int value) {
            QSettings().setValue(key, value);
            key == std::string_view("theme") ? Application::apply_chosen_theme() : apply(workspace);
        };
    };
    const QSettings settings;
    QSpinBox* threads =
        make_spin("preferred threads", tr("How many threads work at once"), 0, QThread::idealThreadCount());
    threads->setSpecialValueText(tr("all"));
    threads->setValue(settings.value("threads").toInt());
    QSpinBox* memory = make_spin(
        "preferred memory",
        tr("For graphs, networks and caches together; what the caches cannot keep is computed again"), 0,
        4'000'000);
    memory->setSuffix(" MB");
    memory->setSingleStep(512);
    memory->setValue(settings.value("memory", usual_megabytes).toInt());
    QComboBox* device =
        make_combo("preferred device", tr("Where networks train"), {tr("Auto"), tr("CPU"), tr("GPU")});
    device->setCurrentIndex(settings.value("device").toInt());
    QComboBox* theme =
        make_combo("preferred theme", tr("Theme"), {tr("As the system"), tr("Light"), tr("Dark")});
    theme->setCurrentIndex(settings.value("theme").toInt());
    QComboBox* language = make_combo("preferred language", tr("Language"), {tr("As the system")});
    for (const auto& [name, code] : {std::pair("English", "en"), {"Deutsch", "de"}, {"简体中文", "zh_CN"}})
        language->addItem(name, code);
    language->setCurrentIndex(std::max(0, language->findData(settings.value("language"))));
    connect(threads, &QSpinBox::valueChanged, this, storing("threads"));
    connect(memory, &QSpinBox::valueChanged, this, storing("memory"));
    connect(device, &QComboBox::activated, this, storing("device"));
    connect(theme, &QComboBox::activated, this, storing("theme"));
    connect(language, &QComboBox::activated, this,
            [language] { QSettings().setValue("language", language->currentData().toString()); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    buttons->button(QDialogButtonBox::Close)
        ->setAutoDefault(false); // Enter ends a number, and not the dialog.
    auto* form = new QFormLayout(this);
    for (const auto& [label, field] : QList<std::pair<QString, QWidget*>>{{tr("Threads"), threads},
                                                                          {tr("Memory"), memory},
                                                                          {tr("Device"), device},
                                                                          {tr("Theme"), theme},
                                                                          {tr("Language"), language}})
        form->addRow(label, field);
    form->addRow(make_paragraph(
        tr("The language changes at the next start. German and Chinese are model-translated."), "muted"));
    form->addRow(buttons);
    resize(400, heightForWidth(400));
}

} // namespace heatprint
