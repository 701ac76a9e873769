#include "app/gui/figures/figure_program.h"

#include "app/gui/explore/overlay.h"
#include "app/gui/figures/figure_files.h"
#include "app/gui/figures/figure_options.h"
#include "app/gui/pages.h"
#include "app/gui/save_guard.h"
#include "app/gui/view_settings.h"
#include "engine/evaluation/edits.h"
#include "engine/io/safe_output.h"
#include "engine/io/writers.h"
#include "engine/storage/recipe_file.h"
#include "widgets/card.h"
#include "widgets/text.h"

#include <QApplication>

#include <algorithm>
#include <format>
#include <iostream>

namespace heatprint {
namespace {

struct WrongUsage : Error {
    using Error::Error;
};

class FigureProgram {
public:
    explicit FigureProgram(FigureOptions options)
        : options_(std::move(options)), pages_(new Pages(workspace_, {})) {
        pages_->setParent(&window_);
        pages_->resize(1000, 800);
        const auto fail = [this](const QString& cause) { failure_ = cause; };
        QObject::connect(&workspace_.jobs, &JobRunner::failed, fail);
        QObject::connect(&workspace_.document, &Document::failed, fail);
        QObject::connect(&workspace_.training, &Training::failed, fail);
        QObject::connect(&workspace_.benchmarking, &Benchmarking::failed, fail);
        QObject::connect(&workspace_.project, &ProjectKeeper::failed, fail);
        QObject::connect(&workspace_.project, &ProjectKeeper::data_questioned, fail);
        QObject::connect(&workspace_.project, &ProjectKeeper::opened,
                         [this](const ViewSettings& views) { apply_view_settings(window_, views); });
        QObject::connect(&workspace_.importer, &Importer::project_chosen,
                         [this](const QString& path) { workspace_.project.open(path); });
        QObject::connect(&workspace_.importer, &Importer::choices_open, [this] {
            Importer& importer = workspace_.importer;
            importer.attempt().collection ? importer.accept(importer.attempt().target)
                                          : void(failure_ = importer.attempt().problem);
        });
        workspace_.project.resumes_runs = false;
        window_.show();
    }

    void run() {
        for (const QString& view : options_.views)
            if (pages_->card(view) == nullptr)
                throw WrongUsage(message("there is no view %1; see --help", in_quotes(view.toStdString())));
        check_writable(options_.output.toStdString());
        workspace_.importer.open(options_.paths, {options_.target, options_.target_kind});
        settle();
        if (!workspace_.document.cohort() &&
            (options_.views.empty() || options_.output.endsWith(".html", Qt::CaseInsensitive) ||
             options_.views.count("cost") + options_.views.count("memory") < options_.views.size()))
            throw WrongUsage(message("a benchmark has the views cost and memory, as PDF, SVG, PNG or CSV"));
        if (workspace_.document.cohort()) {
            set_up();
            select();
        } else {
            apply_settings();
        }
        const auto pictures = take_pictures();
        const auto panels = options_.is_split ? split_pictures(pictures) : pictures;
        const QString& path = options_.output;
        if (const double size = Figure(panels, options_.style).font_size();
            !options_.views.empty() && size < options_.style.font_size - 0.05)
            std::cerr << std::format("The text is {:.1f} pt, so that all labels fit.\n", size);
        for (const FigureFile& file :
             path.endsWith(".html", Qt::CaseInsensitive)
                 ? std::vector{report_file(path, workspace_, panels, options_.style)}
             : options_.frames ? separate_files(path, sweep_frames(pictures.front().sweep, *options_.frames),
                                                options_.style)
             : options_.views.empty() ? separate_files(path, pictures, options_.style)
                                      : figure_files(path, panels, options_.style)) {
            prepare_outputs({file.path.toStdString()}, inputs());
            file.render()();
        }
    }

private:
    /// Runs the event loop until all work has come to rest.
    void settle() {
        QTimer pulse;
        pulse.start(2);
        for (int calm = 0; calm < 3 && failure_.isEmpty();
             calm = workspace_.jobs.is_idle() && !workspace_.training.is_active() ? calm + 1 : 0)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (!failure_.isEmpty())
            throw Error(failure_.toStdString());
    }

    void apply_settings() {
        if (const QStringList refused = apply_view_settings(window_, options_.settings); !refused.isEmpty())
            throw WrongUsage(message("--set has no such control or value: %1", listed(std_strings(refused))));
    }

    void set_up() {
        if (!options_.target.empty() || options_.target_kind != TargetKind::automatic)
            workspace_.document.set_target({options_.target, options_.target_kind});
        workspace_.document.edit({}, [&](Recipe& recipe) {
            if (!options_.recipe.empty())
                recipe = recipe_from(options_.recipe);
            if (!options_.method.empty())
                adopt_features(recipe, named_recipe(options_.method));
            if (options_.epochs && recipe.learner.has(epochs_setting))
                recipe.learner.set(epochs_setting, *options_.epochs);
            recipe.protocol.folds = options_.folds.value_or(recipe.protocol.folds);
        });
        settle();
        if (const auto& question = workspace_.document.question())
            std::cerr << "There is no target yet: " << question->what() << ".\n";
        if (options_.views.contains("strip"))
            options_.settings["four scales"] = "1";
        apply_settings();
        Training& training = workspace_.training;
        if (options_.run && (*options_.run < 1 || *options_.run > training.size()))
            throw Error(message("there is no run %1; the project has %2", *options_.run, training.size()));
        if (options_.run)
            training.set_current(*options_.run - 1);
        if (training.size() == 0 && !workspace_.prediction.model() &&
            std::ranges::any_of(options_.views, needs_run)) {
            std::cerr << "There is no run yet, so the recipe is trained first.\n";
            training.start(workspace_.document.recipe());
        }
    }

    void select() {
        const Collection& collection = *workspace_.document.collection();
        const auto checked = [](std::vector<int> items, int count, const Message& what) {
            std::ranges::sort(items);
            if (!items.empty() && (items.front() < 0 || items.back() >= count))
                throw Error(message("%1 %2 is out of range: they run from 0 to %3", what,
                                    items.front() < 0 ? items.front() : items.back(), count - 1));
            return items;
        };
        Selection& selection = workspace_.selection;
        const int graph =
            checked({options_.graph.value_or(selection.current())}, collection.size(), message("graph"))
                .front();
        selection.select_graphs(
            checked(options_.graphs.value_or(options_.graph ? std::vector{graph} : selection.graphs()),
                    collection.size(), message("graph")),
            graph);
        if (options_.nodes || options_.graph)
            selection.select_nodes(checked(options_.nodes.value_or(std::vector<int>()),
                                           collection.graph(graph).size, message("node")));
        settle();
        if (options_.cell)
            workspace_.exploration.wish_for(*options_.cell);
        ViewSettings scale;
        if (options_.settings.contains("scale"))
            scale["scale"] = options_.settings["scale"];
        if (const Overlay overlay(workspace_, std::stoi(read_view_settings(window_).at("overlay")));
            options_.time) {
            if (const Range times = shown_times(overlay.diffusion());
                *options_.time < times.low || *options_.time > times.high)
                throw WrongUsage(message("%1 must lie between %2 and %3, not at %4", "--time", times.low,
                                         times.high, *options_.time));
            scale["scale"] = std::to_string(
                qRound(Overlay::time_steps * fraction_at(overlay.diffusion(), *options_.time)));
        }
        apply_view_settings(window_, scale);
        settle();
    }

    std::vector<Picture> take_pictures() {
        std::vector<Picture> pictures;
        for (int page = 0; options_.views.empty() && page < pages_->count(); ++page) {
            pages_->setCurrentIndex(page);
            settle();
            for (const Card* card : pages_->open_cards())
                if (card->isVisible())
                    pictures.push_back(card->picture());
        }
        for (const QString& view : options_.views) {
            const Card& card = *pages_->card(view);
            pages_->turn_to(card);
            settle();
            if (!card.view().has_picture() || !card.isVisible())
                throw Error(message("the view %1 has nothing to show. %2", in_quotes(view.toStdString()),
                                    card.view().placeholder().toStdString()));
            pictures.push_back(card.picture());
        }
        return pictures;
    }

    [[nodiscard]] std::vector<std::string> inputs() const {
        auto paths = open_inputs(workspace_);
        paths.push_back(options_.recipe);
        for (const QString& path : options_.paths)
            paths.push_back(path.toStdString());
        return paths;
    }

    FigureOptions options_;
    Workspace workspace_;
    QWidget window_;
    Pages* pages_;
    QString failure_;
};

} // namespace

int run_figure_program(const QStringList& arguments) {
    bool has_started = false;
    try {
        FigureProgram program(FigureOptions::parse(arguments));
        has_started = true;
        program.run();
        return 0;
    } catch (const std::exception& failure) {
        std::cerr << "heatprint figure: " << describe(failure).str() << '\n';
        return has_started && dynamic_cast<const WrongUsage*>(&failure) == nullptr ? 1 : 2;
    }
}

} // namespace heatprint
