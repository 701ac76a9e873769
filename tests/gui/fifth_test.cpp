// Every way in which the window could show the fifth that is set aside.
#include "tests/support/window_driver.h"
#include "widgets/image_plot.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

#include <format>
#include <memory>

using namespace heatprint;
using namespace heatprint::test;

class FifthTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> scratch_;
    std::unique_ptr<WindowDriver> d_;

    [[nodiscard]] const TuningHistory& tuning() const { return d_->workspace.document.recipe().tuning; }
    [[nodiscard]] std::vector<int> fifth() const { return d_->workspace.document.cohort()->set_aside; }
    [[nodiscard]] Tuning tuning_of_run(int run) const { return d_->workspace.training.request(run).tuning; }

    void train() {
        d_->click("train");
        d_->finish_training();
    }

private slots:
    void init() {
        // Each chain comes twice, once with an oxygen, so that the two are look-alikes only without their
        // elements.
        std::string text = "smiles,label,length\n";
        for (int row = 0; row < 60; ++row)
            text += std::format("{}{},{},{}\n", std::string(row / 2 + 2, 'C'), "CO"[row % 2],
                                "ab"[row % 3 / 2], row < 30 ? "short" : "long");
        scratch_ = std::make_unique<Scratch>();
        d_ = std::make_unique<WindowDriver>();
        d_->open(scratch_->write("chains.csv", text));
        d_->click("import open");
        d_->shorten_training();
    }
    void cleanup() { d_.reset(); }

    void stays_the_same_for_another_target() {
        const auto first = fifth();
        QCOMPARE(first.size(), 12U);
        d_->type("bins", "6");
        d_->choose("target", "length");
        QCOMPARE(fifth(), first);

        d_->pick_from_menu("File", "Import Options");
        d_->choose("import header", "Is a header");
        d_->click("import open");
        QCOMPARE(d_->workspace.document.cohort()->target->name, "length");
        QVERIFY(fifth() == first && !tuning().is_seen);
    }

    void is_spent_if_other_options_deal_another() {
        const auto first = fifth();
        d_->type("bins", "6");
        d_->workspace.importer.answer({.roles = {{Level::node, "element", Role::unused}}});
        d_->settle();
        QVERIFY(fifth() != first);
        QVERIFY(d_->text("fifth note").contains("spent"));
    }

    void tests_one_recipe_only() {
        d_->type("bins", "6");
        const int steps = d_->workspace.document.history().count();
        train();
        QCOMPARE(d_->workspace.document.history().count(), steps);
        QVERIFY(d_->text("result").contains("Set aside: Accuracy") &&
                d_->text("fifth note").contains("has tested"));

        d_->type("bins", "7");
        d_->press(QKeySequence::Undo);
        QVERIFY(d_->text("fifth note").contains("spent"));
        train();
        QVERIFY(d_->text("result").contains("may flatter") && !d_->text("result").contains("Set aside"));

        d_->open("sample:motifs:20");
        QVERIFY(!tuning().is_seen);
        d_->open(*scratch_ / "chains.csv");
        d_->click("import open");
        QVERIFY(tuning().is_seen);
    }

    void stays_seen_after_an_undo_and_with_an_older_recipe() {
        d_->type("bins", "6");
        d_->pick_from_menu("File", "Save Recipe");
        d_->answer_dialog(*scratch_ / "mine");
        d_->click("set aside");
        d_->press(QKeySequence::Undo);
        QVERIFY(tuning().sets_aside && tuning().is_seen);
        d_->pick_from_menu("File", "Load Recipe");
        d_->answer_dialog(*scratch_ / "mine.json");
        QVERIFY(tuning().is_seen);
    }

    void tests_only_the_first_of_queued_presets() {
        d_->click("queue");
        auto& list = d_->get<QListWidget>("recipes");
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Space, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(&list, key);
        QTest::mouseClick(d_->get<QDialogButtonBox>().button(QDialogButtonBox::Ok), Qt::LeftButton);
        QCOMPARE(tuning_of_run(0), Tuning::fifth_set_aside);
        QCOMPARE(tuning_of_run(1), Tuning::on_all_graphs);
        QVERIFY(tuning().is_seen);
    }

    void is_spent_by_a_whole_class_only_if_the_model_has_learnt_from_it() {
        d_->type("bins", "6");
        train();
        d_->press(Qt::CTRL | Qt::Key_4);
        d_->click("explained scope", 1);
        const auto cells = [&] { return d_->get<ImagePlot>("explained cells").chart().panels.at(0).cells; };
        const Grid<float> of_label = cells();
        QVERIFY(!tuning().is_seen);

        // The run's classes stay the ones that are explained.
        d_->choose("target", "length");
        d_->click("explained scope", 1);
        QVERIFY(cells() == of_label && d_->text("verdict").startsWith("Predicted label"));

        d_->click("train auto");
        d_->finish_training();
        QVERIFY(!tuning().is_seen);
        d_->press(Qt::CTRL | Qt::Key_4);
        QVERIFY(tuning().is_seen);
    }
};

HEATPRINT_WINDOW_TEST(FifthTest)
#include "fifth_test.moc"
