// What the Train page offers and says, and the models that come from it.
#include "engine/graph/generators.h"
#include "engine/io/file_set.h"
#include "engine/io/table.h"
#include "engine/storage/model_file.h"
#include "tests/support/window_driver.h"
#include "widgets/banner.h"
#include "widgets/graph_view.h"
#include "widgets/image_plot.h"
#include "widgets/line_plot.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QJsonValue>
#include <QPushButton>
#include <QTreeWidget>

#include <format>

using namespace heatprint;
using namespace heatprint::test;

class RunsTest : public QObject {
    Q_OBJECT

    /// Complete weighted graphs, whose strong edges form three modules in controls and six in patients.
    static std::string write_modules(const Scratch& scratch, const std::string& folder, int count) {
        constexpr int nodes = 18;
        Random random(count);
        for (int graph = 0; graph < count; ++graph) {
            const int modules = graph % 2 == 0 ? 3 : 6;
            std::string text = "source,target,weight\n";
            for (int u = 0; u < nodes; ++u)
                for (int v = u + 1; v < nodes; ++v)
                    text += std::format("{},{},{:.4f}\n", u, v,
                                        std::uniform_real_distribution(0.1, 0.4)(random) +
                                            ((v - u) % modules == 0 ? 0.5 : 0));
            scratch.write(std::format("{}/{}/s{}.csv", folder, graph % 2 == 0 ? "control" : "patient", graph),
                          text);
        }
        return scratch / folder;
    }

    /// Sixty chains, of which every tenth is active.
    static std::string write_chains(const Scratch& scratch) {
        std::string text = "smiles,label,size\n";
        for (int row = 0; row < 60; ++row)
            text +=
                std::format("{},{},{}\n", std::string(row + 2, 'C'), row % 10 == 0 ? "active" : "inactive",
                            row == 7 ? "n.d." : std::to_string(row + 20));
        return scratch.write("chains.csv", text);
    }

    static void train(WindowDriver& d, const char* button = "train") {
        d.click(button);
        d.finish_training();
    }

    static ModelPtr save_model(WindowDriver& d, const std::string& path) {
        d.click("save model");
        d.answer_dialog(path);
        WindowDriver::wait_until([&] { return std::filesystem::exists(path); });
        d.settle();
        return load_models(path).at(0);
    }

    static Table exported(WindowDriver& d, const std::string& path) {
        d.pick_from_menu("Model", "Export Predictions");
        d.answer_dialog(path);
        return parse_table(read_file(path), "");
    }

    static void apply(WindowDriver& d, const std::string& model) {
        d.pick_from_menu("Model", "Predict with a Saved Model");
        d.answer_dialog(model);
    }

private slots:
    void offers_the_settings_that_are_declared() {
        WindowDriver d;
        d.open("sample:motifs:30");
        d.press(Qt::CTRL | Qt::Key_3);
        const Recipe& recipe = d.workspace.document.recipe();
        QCOMPARE(d.get<QComboBox>("group").currentText(), "Look-alikes");
        QVERIFY(d.get("rate").isEnabled() && !d.get("spectrum").isVisible());

        d.choose("preset", "NetLSD");
        QVERIFY(!d.get("epochs").isEnabled() && !d.get("rate").isEnabled() &&
                d.get("class weights").isEnabled());
        QCOMPARE(d.get<QComboBox>("spectrum").count(), 5);
        d.click("more settings");
        d.type("setting c", "10");
        d.screenshot("more settings", QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QCOMPARE(recipe.learner.get("c"), 10);

        d.choose("protocol", "Nearest neighbour");
        QCOMPARE(d.get<QComboBox>("group").currentText(), "Nothing");
        d.click("more settings");
        d.choose("setting normalization", "complete");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QCOMPARE(recipe.learner.get(normalization_setting), static_cast<double>(Normalization::complete));

        d.choose("protocol", "Cross-validation");
        QVERIFY(!d.get("setting last_frequency").isVisible());
        d.choose("preset", "Auto");
        d.type("setting last_frequency", "3");
        QCOMPARE(recipe.fingerprint.parameters.at("last_frequency"), 3);
        d.screenshot("fused");
        QCOMPARE(d.window.size(), QSize(1366, 768));
    }

    void names_its_data_scores_and_curves() {
        const Scratch scratch;
        WindowDriver d;
        d.open(write_chains(scratch));
        d.click("import open");
        QCOMPARE(d.text("probe guess"), "0.50");
        d.shorten_training();
        train(d, "train auto");
        const QTreeWidgetItem& row = *d.get<QTreeWidget>("runs").topLevelItem(0);
        QCOMPARE(row.text(1), "chains → label");
        const QStringList scores = row.text(3).split('\n');
        QVERIFY(scores.at(0).startsWith("AUC") && scores.at(0).endsWith("(constant guess 0.500)"));
        QVERIFY(scores.at(1).startsWith("Average precision") &&
                scores.at(1).endsWith("(constant guess 0.100)"));
        QVERIFY(d.text("result").contains("look-alikes kept together") &&
                d.text("data notes").startsWith("Inputs:"));
        QCOMPARE(d.get<LinePlot>("loss").chart().series.back().name, "training graphs, each left out");

        d.choose("target", "size");
        d.click("question 0");
        d.press(Qt::CTRL | Qt::Key_3);
        d.choose("group", "Nothing");
        train(d);
        QCOMPARE(d.get<LinePlot>("loss").chart().series.back().name, "validation");
        QCOMPARE(d.text("predictions"), "Test predictions of 2. FEATHER-G, chains → size, gaps n.d.");
        d.screenshot("two runs");
        const Table table = exported(d, scratch / "tests.csv");
        QCOMPARE(table.rows.size(), 1U + 59);
        QCOMPARE(table.rows[0].back(), "fold");

        d.pick_from_menu("File", "Export HTML Report");
        d.answer_dialog(scratch / "report.html");
        const QString html = QString::fromStdString(read_file(scratch / "report.html"));
        for (const char* wanted : {"chains → label", "chains → size", "Read with: gaps n.d.",
                                   "(constant guess 0.100)", "as in the papers"})
            QVERIFY2(html.contains(wanted), wanted);
    }

    void the_copied_command_has_answers_roles_and_settings() {
        const Scratch scratch;
        WindowDriver d;
        d.open(write_chains(scratch));
        d.choose("import target", "size");
        d.click("import question 0");
        d.click("import open");
        d.workspace.importer.answer({.roles = {{Level::node, "element", Role::unused}}});
        d.settle();
        d.choose("preset", "NetLSD");
        d.shorten_training();
        d.choose("group", "Nothing");

        const auto repeats_the_run = [&] {
            train(d);
            d.click("copy run command");
            const QString json =
                WindowDriver::run_in_shell(QApplication::clipboard()->text() + " --json", scratch.path());
            const RunState& state = d.workspace.training.state(d.workspace.training.current());
            return qFuzzyCompare(QJsonDocument::fromJson(json.toUtf8())["folds"][1]["mae"].toDouble(),
                                 state.folds.at(1).score.metrics.at("mae"));
        };
        d.type("setting c", "0.01");
        QVERIFY(repeats_the_run());
        QVERIFY(QApplication::clipboard()->text().endsWith(
            "--role node:element=unused --missing n.d. --target size --method NetLSD --folds 2 --group none "
            "--set c=0.01"));
        d.choose("protocol", "Nearest neighbour");
        d.choose("setting normalization", "empty");
        QVERIFY(repeats_the_run());
        d.workspace.document.edit({},
                                  [](Recipe& recipe) { recipe.protocol.kind = Protocol::cross_validation; });
        QVERIFY(repeats_the_run());

        // Its folds keep no model.
        QCOMPARE(save_model(d, scratch / "nearest.model")->origin, ModelOrigin::final_fit);
    }

    void says_when_a_model_is_not_final() {
        const Scratch scratch;
        WindowDriver d;
        d.open("sample:motifs:30");
        d.shorten_training();
        train(d);
        QCOMPARE(d.get<QPushButton>("save model").text(), "Save model…");
        d.pick_from_menu("Model", "Predict with the Selected Run (one fold's model)");
        QVERIFY(d.get<Banner>().text().startsWith("This is the model of one fold"));
        QVERIFY(d.text("predictions").contains("one fold's model"));

        // In a project of other data, the run no longer has its graphs.
        d.open("sample:motifs:20");
        d.press(Qt::CTRL | Qt::Key_S);
        d.answer_dialog(scratch / "p");
        d.open(scratch / "p.heatprint");
        d.press(Qt::CTRL | Qt::Key_3);
        QCOMPARE(d.get<QPushButton>("save model").text(), "Save one fold's model…");
        d.click("save model");
        QVERIFY(d.get<QFileDialog>().windowTitle().contains("no final model"));
        d.answer_dialog(scratch / "fold.model");
        WindowDriver::wait_until([&] { return d.get<Banner>().text().contains("no final model"); });
        QCOMPARE(load_models(scratch / "fold.model").at(0)->origin, ModelOrigin::fold);
    }

    void a_model_reads_new_data_by_its_schema() {
        const Scratch scratch;
        WindowDriver d;
        d.open(write_modules(scratch, "old", 40));
        d.choose("import thinning", "To a density of");
        d.click("import open");
        d.shorten_training();
        d.type("epochs", "20");
        train(d, "train auto");
        QVERIFY(d.get<QTreeWidget>("runs").topLevelItem(0)->text(1).endsWith("density 0.1"));
        save_model(d, scratch / "m.model");

        // A query is thinned too, so a graph of the collection finds itself.
        d.press(Qt::CTRL | Qt::Key_2);
        d.click("query file");
        d.answer_dialog(scratch / "old/patient/s7.csv");
        QVERIFY(d.workspace.mapping.similar().neighbours.at(0).distance < 1e-3);

        d.open(write_modules(scratch, "new", 20));
        d.click("import open");
        apply(d, scratch / "m.model");
        QVERIFY(d.get<Banner>().text().endsWith("as its training data was: density 0.1."));
        QCOMPARE(d.workspace.prediction.columns().back().values, std::vector(20, 1.0));
        exported(d, scratch / "window.csv");
        WindowDriver::run_in_shell("heatprint-cli predict m.model new -o command.csv", scratch.path());
        QCOMPARE(read_file(scratch / "window.csv"), read_file(scratch / "command.csv"));
        d.press(Qt::CTRL | Qt::Key_4);
        QVERIFY(!d.get<ImagePlot>("explained cells").is_empty() && d.text("verdict").contains("control"));
        QCOMPARE(std::ssize(d.get<GraphView>("explained graph").scene().lines) / 2,
                 d.workspace.prediction.collection()->graph(0).edge_count());
        d.press(Qt::CTRL | Qt::Key_2);
        d.choose("signature", "Model's hidden layer");
        QVERIFY(d.workspace.mapping.places().value);

        d.open("sample:motifs:20");
        apply(d, scratch / "m.model");
        QVERIFY(d.get<Banner>().text().contains("no weights") && d.workspace.prediction.columns().empty());
    }

    void a_file_of_several_models_follows_the_target() {
        const Scratch scratch;
        write_chains(scratch);
        WindowDriver::run_in_shell(
            "heatprint-cli train chains.csv --missing n.d. --target size --target label "
            "--method NetLSD --folds 2 --save both.model",
            scratch.path());
        WindowDriver d;
        d.open(scratch / "chains.csv");
        d.choose("import target", "size");
        d.click("import question 0");
        d.choose("import target", "label");
        d.click("import open");
        apply(d, scratch / "both.model");
        QCOMPARE(d.workspace.prediction.applied()->target.name, "label");
        d.choose("target", "size");
        QVERIFY(d.text("predictions").startsWith("Predictions of size by both.model"));
        QCOMPARE(d.workspace.prediction.columns().at(1).name, "error");

        d.pick_from_menu("Model", "Export Predictions");
        d.get<QFileDialog>().setOption(QFileDialog::DontConfirmOverwrite);
        d.answer_dialog(scratch / "both.model");
        QVERIFY(d.get<Banner>().text().contains("would replace input"));
    }
};

HEATPRINT_WINDOW_TEST(RunsTest)
#include "runs_test.moc"
