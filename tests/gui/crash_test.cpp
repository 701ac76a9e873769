// Starts itself again as a user at the real window, and kills that process.
#include "engine/io/file_set.h"
#include "engine/storage/model_file.h"
#include "tests/engine/runs.h"
#include "tests/support/window_driver.h"

#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <QThread>

#include <algorithm>
#include <iostream>
#include <memory>
#include <sstream>

using namespace heatprint;
using namespace heatprint::test;

namespace {

constexpr int kills = 4;

RunRequest long_request() {
    RunRequest request = small_request(sample("motifs:60"), "FEATHER-G", 20);
    request.recipe.protocol.folds = 30;
    request.recipe.tuning = {.sets_aside = false, .is_seen = true};
    request.tuning = Tuning::on_all_graphs;
    return request;
}

std::string bytes_of(const Model& model) {
    std::ostringstream bytes;
    write_model(model, bytes);
    return bytes.str();
}

/// Each save counts the epochs one up, and is announced once the window calls it done.
void keep_saving(const std::string& project) {
    WindowDriver d;
    d.open(project);
    for (;;) {
        const int next = qRound(d.workspace.document.recipe().learner.get(epochs_setting)) + 1;
        d.type("epochs", QString::number(next));
        d.press(Qt::CTRL | Qt::Key_S);
        if (!d.window.isWindowModified())
            std::cout << next << '\n' << std::flush;
    }
}

void train_or_recover(WindowDriver& d, bool is_first) {
    d.window.start_with(is_first ? QStringList{"sample:motifs:60"} : QStringList());
    d.settle();
    if (!is_first)
        return d.click("recover");
    d.workspace.document.edit({}, [](Recipe& recipe) { recipe = long_request().recipe; });
    d.workspace.training.set_device(Device::cpu);
    d.click("train");
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

    static void start(QProcess& victim, const QString& role) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HEATPRINT_VICTIM", role);
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), QStringList());
    }

    static void kill(QProcess& victim) {
        QCOMPARE(victim.state(), QProcess::Running);
        victim.kill();
        victim.waitForFinished();
    }

    static QDir recovery() {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    }

    static std::int64_t autosaved_folds() {
        for (const QFileInfo& file : recovery().entryInfoList({"*.heatprint"}))
            for (const SavedRun& run : load_project(file.filePath().toStdString()).runs)
                return std::ranges::count(run.state.folds, true, &FoldState::finished);
        return 0;
    }

private slots:
    void initTestCase() {
        if (const QString role = qEnvironmentVariable("HEATPRINT_VICTIM"); role.endsWith(".heatprint")) {
            keep_saving(role.toStdString());
        } else if (!role.isEmpty()) {
            WindowDriver d;
            train_or_recover(d, role == "train");
            WindowDriver::wait_until([] { return false; });
        }
    }

    void cleanup() { recovery().removeRecursively(); }

    void a_kill_in_mid_save_loses_no_saved_work() {
        const Scratch scratch;
        const std::string path = scratch / "p.heatprint";
        const RunRequest request = small_request(sample("motifs:24"), "FEATHER-G", 1);
        const SavedRun run{request, run_alone(request)};
        save_project({.paths = {"sample:motifs:24"},
                      .recipe = request.recipe,
                      .views = {{"pages", "2"}},
                      .runs = std::vector(8, run)},
                     path);
        const auto drafts = [&] {
            return QDir(QString::fromStdString(scratch.path())).entryList({"*.part"}).size();
        };
        // Only a kill that leaves a draft behind has come in mid-save.
        for (int attempt = 0; attempt < 10 * kills && drafts() < kills; ++attempt) {
            const qsizetype before = drafts();
            QProcess victim;
            start(victim, QString::fromStdString(path));
            int announced = 0;
            while (announced == 0 && victim.waitForReadyRead(60'000))
                while (victim.canReadLine())
                    announced = std::max(announced, victim.readLine().trimmed().toInt());
            QVERIFY(announced > 1);
            for (const QDeadlineTimer deadline(60'000); drafts() == before && !deadline.hasExpired();)
                QThread::usleep(200);
            QThread::msleep(attempt % 4 * 2);
            kill(victim);
            for (const QByteArray& line : victim.readAll().split('\n'))
                announced = std::max(announced, line.toInt());
            const Project project = load_project(path);
            QVERIFY(project.recipe.learner.get(epochs_setting) >= announced);
            QCOMPARE(project.runs.size(), 8U);
            QVERIFY(bytes_of(*project.runs.back().state.folds.at(1).model) ==
                    bytes_of(*run.state.folds[1].model));
        }
        QCOMPARE(drafts(), kills);
    }

    void a_run_that_is_killed_again_and_again_ends_as_if_it_never_was() {
        // Two folds at a time on any machine, so that the run outlasts the kills.
        QSettings().setValue("threads", 2);
        QSettings().sync();
        std::int64_t kept = 0;
        for (int round = 0; round < kills && kept < 30; ++round) {
            QProcess victim;
            start(victim, round == 0 ? "train" : "recover");
            WindowDriver::wait_until([&] { return autosaved_folds() > kept; });
            kept = autosaved_folds();
            QTest::qWait(70 * round);
            kill(victim);
            QVERIFY(autosaved_folds() >= kept);
            QVERIFY(round > 0 || kept < 30);
        }
        auto d = std::make_unique<WindowDriver>();
        train_or_recover(*d, false);
        QVERIFY(d->window.isWindowModified());
        WindowDriver::wait_until([&] { return !d->workspace.training.is_active(); });
        QVERIFY(gather_predictions(d->workspace.training.state(0), false) ==
                gather_predictions(run_alone(long_request()), false));
        d.reset();
        QCOMPARE(recovery().entryList(QDir::Files), QStringList());
    }
};

HEATPRINT_WINDOW_TEST(CrashTest)
#include "crash_test.moc"
