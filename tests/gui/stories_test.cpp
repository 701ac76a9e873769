#include "engine/evaluation/results.h"
#include "engine/io/file_set.h"
#include "tests/support/window_driver.h"
#include "widgets/graph_strip.h"
#include "widgets/graph_view.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

#include <algorithm>
#include <map>
#include <set>

namespace heatprint::test {

/// Whole jobs, from the data to the answer. Those on public data skip without it.
class StoriesTest : public QObject {
    Q_OBJECT

    static void accept_import(WindowDriver& d, const QString& name) {
        if (auto* dialog = d.window.findChild<QDialog*>()) {
            d.screenshot(name, dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
            d.settle();
        }
    }

private slots:
    void finds_the_nitro_group_among_mutagens() {
        if (data_path("tu/Mutagenicity.zip").empty())
            QSKIP("no data");
        const Scratch scratch;
        WindowDriver d;
        d.open(data_path("tu/Mutagenicity.zip"));
        d.screenshot("mutagens-open");
        d.press(Qt::CTRL | Qt::Key_4);
        d.screenshot("mutagens");
        // Kazius et al. (2005) rank the nitro group first.
        const QStringList symbols = d.get<GraphStrip>("structures").frames().at(0).scene->symbols;
        QCOMPARE(symbols.count("N"), 1);
        QCOMPARE(symbols.count("O"), 2);
        d.export_figure("structures", scratch / "structures.svg");
        QVERIFY(read_file(scratch / "structures.svg").find("% against") != std::string::npos);
    }

    void predicts_solubility_for_another_file() {
        if (data_path("formats/smiles").empty())
            QSKIP("no data");
        const Scratch scratch;
        WindowDriver d;
        d.open(data_path("formats/smiles/delaney-processed.csv"));
        accept_import(d, "solubility-import");
        d.screenshot("solubility-open");
        d.press(Qt::CTRL | Qt::Key_3);
        d.type("folds", "3");
        d.click("train auto");
        d.finish_training();
        d.screenshot("solubility-trained");
        QVERIFY(d.workspace.training.state(0).scores.metrics.at("r2").mean > 0.8);
        d.click("save model");
        d.answer_dialog(scratch / "solubility");
        WindowDriver::wait_until([&] { return std::filesystem::exists(scratch / "solubility.model"); });
        d.open(data_path("formats/smiles/FreeSolv_SAMPL.csv"));
        accept_import(d, "solubility-other-import");
        d.pick_from_menu("Model", "Predict with a Saved Model");
        d.answer_dialog(scratch / "solubility.model");
        d.screenshot("solubility-predicted");
        d.pick_from_menu("Model", "Export Predictions");
        d.answer_dialog(scratch / "predicted");
        QCOMPARE(std::ranges::count(read_file(scratch / "predicted.csv"), '\n'),
                 1 + d.workspace.document.collection()->size());
    }

    void finds_groups_and_the_odd_one_in_a_folder() {
        const Scratch scratch;
        WindowDriver::run_in_shell(
            "mkdir F; for i in $(seq 10 21); do for kind in small-world preferential block; do "
            "heatprint-cli generate $kind --graphs 1 --nodes 1$i --degree 6 --mixing 0.05 --rewiring 0.02 "
            "--cliques 0 --seed $i -o F/$kind$i.graphml; done; done; "
            "heatprint-cli generate regular --graphs 1 --nodes 116 --degree 2 --cliques 0 -o F/odd.graphml",
            scratch.path());
        WindowDriver d;
        d.open(scratch / "F");
        d.screenshot("folder-open");
        d.press(Qt::CTRL | Qt::Key_2);
        d.screenshot("folder-map");
        const Collection& collection = *d.workspace.document.collection();
        const auto& outliers = d.workspace.mapping.outliers()->values;
        QVERIFY(
            collection.graph_name(std::ranges::max_element(outliers) - outliers.begin()).starts_with("odd"));
        std::map<char, std::set<double>> clusters;
        for (int graph = 0; graph < collection.size(); ++graph)
            clusters[collection.graph_name(graph)[0]].insert(d.workspace.mapping.clusters()->values[graph]);
        std::set<double> all;
        for (auto [kind, own] : clusters)
            all.merge(own);
        QCOMPARE(all.size(), clusters['s'].size() + clusters['p'].size() + clusters['b'].size() + 1);
        QVERIFY(all.size() <= 5);
    }

    void spreads_heat_from_the_largest_hub() {
        if (data_path("large/Email-Enron.txt.gz").empty())
            QSKIP("no data");
        WindowDriver d;
        d.open(data_path("large/Email-Enron.txt.gz"));
        d.screenshot("enron-open");
        d.choose("overlay", "Heat from nodes");
        d.screenshot("enron-heat");
        const auto& heat = d.get<GraphView>("graph").colours().values;
        QCOMPARE(
            d.workspace.document.collection()->graph(0).degree(std::ranges::max_element(heat) - heat.begin()),
            1383);
    }
};

} // namespace heatprint::test

HEATPRINT_WINDOW_TEST(heatprint::test::StoriesTest)
#include "stories_test.moc"
