#include "app/gui/figures/figure_options.h"

#include "engine/support/text.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace heatprint {
namespace {

/// Like the rest of the command line, this is not translated.
void describe_options(QCommandLineParser& parser) {
    parser.setApplicationDescription("Draws figures from a collection or a project, with no display.");
    parser.addHelpOption();
    parser.addPositionalArgument("PATH", "A collection, a .heatprint project, or a benchmark's folder");
    parser.addOptions(
        {{{"o", "output"}, "A .pdf, .svg or .png figure, its numbers as .csv, or an .html report", "FILE"},
         {"view",
          "heat, scales, trace, histogram, channels, column, map, pair, pair-traces, curves, confusion, "
          "outcome, explained-graph, explained-cells, structures, cost or memory; several make lettered "
          "panels. all "
          "writes a file for each",
          "V,V"},
         {"graph", "The graph on show, counting from 0", "I"},
         {"graphs", "The selected graphs", "I,I"},
         {"nodes", "The selected nodes", "I,I"},
         {"cell", "The selected channel, point and bin", "C,P,B"},
         {"time", "Of the heat", "T"},
         {"set", "A control of the window, as Copy as Command writes it", "NAME=VALUE"},
         {"frames", "Sweep the scale, as FILE-001 and so on", "N"},
         {"method", "In place of the recipe", "M"},
         {"recipe", "A recipe file, or its JSON", "FILE"},
         {"target", "The graph column to predict", "COLUMN"},
         {"target-kind", "class or number", "KIND"},
         {"run", "Which of a project's runs, counting from 1", "N"},
         {"epochs", "At most this many, if a view needs a run and there is none", "N"},
         {"folds", "Likewise", "K"},
         {"preset", "column (default), page or slide", "P"},
         {"width", "In millimetres", "MM"},
         {"height", "In millimetres (default: what suits the view)", "MM"},
         {"font-size", "In points", "PT"},
         {"dpi", "Of a PNG (default 300)", "N"},
         {"columns", "Panels side by side", "N"},
         {"colour-map", "plasma, viridis, cividis or grey", "NAME"},
         {"clear", "A transparent background"},
         {"no-titles", "Leave out the titles"},
         {"split", "A lettered panel for each scale or class"}});
}

class Values {
public:
    explicit Values(const QCommandLineParser& parser) : parser_(parser) {}

    [[nodiscard]] std::string text(const char* option) const { return parser_.value(option).toStdString(); }

    [[nodiscard]] std::optional<double> number(const char* option) const {
        const auto value = parse_number(text(option));
        if (parser_.isSet(option) && !value)
            throw Error(message("--%1 takes a number, not %2", option, in_quotes(text(option))));
        return value;
    }

    [[nodiscard]] std::optional<std::vector<int>> integers(const char* option, std::size_t count = 0) const {
        if (!parser_.isSet(option))
            return std::nullopt;
        std::vector<int> values;
        const std::string all = text(option);
        for (const std::string_view part : split(all, ",")) {
            const auto value = parse_integer(part);
            if (!value || std::abs(*value) > 1'000'000'000)
                throw Error(message("--%1 takes whole numbers, not %2", option, in_quotes(part)));
            values.push_back(static_cast<int>(*value));
        }
        if (count > 0 && values.size() != count)
            throw Error(message("--%1 has %2 values, and takes %3", option, values.size(), count));
        return values;
    }

    [[nodiscard]] std::optional<int> integer(const char* option) const {
        const auto values = integers(option, 1);
        return values ? std::optional(values->front()) : std::nullopt;
    }

private:
    const QCommandLineParser& parser_;
};

FigureStyle read_style(const QCommandLineParser& parser) {
    const Values values(parser);
    const qsizetype preset =
        parser.isSet("preset") ? QStringList{"column", "page", "slide"}.indexOf(parser.value("preset")) : 0;
    if (preset < 0)
        throw Error(message("%1 is not one of %2", in_quotes(values.text("preset")), "column, page, slide"));
    const FigureStyle base = FigureStyle::presets().at(preset);
    const FigureStyle style{values.number("width").value_or(base.width),
                            values.number("height").value_or(base.height),
                            values.number("font-size").value_or(base.font_size),
                            values.number("dpi").value_or(base.dpi),
                            values.integer("columns").value_or(0),
                            parser.isSet("colour-map")
                                ? std::optional(named<ColourMap>(values.text("colour-map")))
                                : std::nullopt,
                            parser.isSet("clear"),
                            !parser.isSet("no-titles")};
    style.validate();
    return style;
}

QStringList read_views(const QCommandLineParser& parser) {
    const QMap<QString, QStringList> aliases{
        {"heat", {"graph"}}, {"scales", {"strip"}}, {"curves", {"loss", "score"}}, {"all", {}}};
    QStringList views;
    for (QString name : parser.values("view").join(',').split(',', Qt::SkipEmptyParts))
        views += aliases.value(name, {name.replace('-', ' ')});
    return views;
}

} // namespace

FigureOptions FigureOptions::parse(const QStringList& arguments) {
    QCommandLineParser parser;
    describe_options(parser);
    if (!parser.parse(arguments))
        throw Error(parser.errorText().toStdString());
    if (parser.isSet("help"))
        parser.showHelp();
    const Values values(parser);
    FigureOptions options{.paths = parser.positionalArguments(),
                          .output = parser.value("output"),
                          .views = read_views(parser),
                          .graph = values.integer("graph"),
                          .graphs = values.integers("graphs"),
                          .nodes = values.integers("nodes"),
                          .time = values.number("time"),
                          .run = values.integer("run"),
                          .frames = values.integer("frames"),
                          .epochs = values.integer("epochs"),
                          .folds = values.integer("folds"),
                          .method = values.text("method"),
                          .recipe = values.text("recipe"),
                          .target = values.text("target"),
                          .style = read_style(parser),
                          .is_split = parser.isSet("split")};
    if (const auto cell = values.integers("cell", 3))
        options.cell = Cell{(*cell)[0], (*cell)[1], (*cell)[2]};
    if (parser.isSet("target-kind"))
        options.target_kind = named<TargetKind>(values.text("target-kind"));
    if (!options.method.empty())
        std::ignore = named_recipe(options.method);
    for (const QString& setting : parser.values("set"))
        options.settings[setting.section('=', 0, 0).toStdString()] = setting.section('=', 1).toStdString();
    const QString suffix = QFileInfo(options.output).suffix().toLower();
    if (options.paths.isEmpty() || (!parser.isSet("view") && suffix != "html") ||
        !QStringList{"pdf", "svg", "png", "csv", "html"}.contains(suffix))
        throw Error(message("give a PATH, a --view, and with -o a .pdf, .svg, .png, .csv or .html file"));
    if (options.frames &&
        (*options.frames < 2 || *options.frames > 999 || options.views != QStringList{"graph"}))
        throw Error(message("--frames takes from 2 to 999, and goes with --view heat"));
    return options;
}

} // namespace heatprint
