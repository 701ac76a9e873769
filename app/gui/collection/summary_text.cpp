#include "app/gui/collection/summary_text.h"

#include "widgets/text.h"

#include <algorithm>
#include <cmath>

namespace heatprint {

namespace {

// Of the unused columns that the summary names.
constexpr int max_names = 3;
constexpr int max_letters = 24;

/// The columns that no run reads: of the nodes and edges all but the inputs, and of the graphs those without
/// a job.
std::vector<std::string> unused_columns(const Document& document, Level level) {
    std::vector<std::string> names;
    for (const ColumnRole& column : document.collection()->schema.columns) {
        if (column.level != level || column.is_input() || column.role == Role::weight)
            continue;

        const ProtocolSpec& protocol = document.recipe().protocol;
        const bool has_job = (column.role != Role::unused && column.role != Role::target) ||
                             column.name == document.cohort()->target->name ||
                             column.name == protocol.group || column.name == protocol.split;
        if (level != Level::graph || !has_job)
            names.push_back(column.name);
    }
    return names;
}

} // namespace

QString SummaryText::brief(const Document& document) {
    if (document.summary() == nullptr)
        return tr("Summarising…");
    QString text = sizes(*document.collection(), *document.summary());

    // A TUDataset calls the labels of both its nodes and its edges "label".
    const auto& columns = document.collection()->schema.columns;
    QStringList unused;
    for (const auto& [level, qualified] : {std::pair(Level::node, tr("node %1")),
                                           {Level::edge, tr("edge %1")},
                                           {Level::graph, tr("graph %1")}}) {
        for (const std::string& name : unused_columns(document, level)) {
            const QString plain = QString::fromStdString(name);
            const bool is_ambiguous =
                unused.size() < max_names && std::ranges::count(columns, name, &ColumnRole::name) > 1;
            unused.append(is_ambiguous ? qualified.arg(plain) : plain);
        }
    }
    if (unused.isEmpty())
        return text;

    QStringList shown;
    for (const QString& name : unused.mid(0, max_names))
        shown.append(name.size() > max_letters ? name.left(max_letters) + "…" : name);
    QString names = shown.join(", ");
    if (unused.size() > max_names)
        names = tr("%1 and %2 more").arg(names, count_text(unused.size() - max_names));
    return text + '\n' + tr("Unused columns: %1").arg(names);
}

QString SummaryText::sizes(const Collection& collection, const Summary& summary) {
    if (collection.size() == 1)
        return tr("Nodes: %1\nEdges: %2\nComponents: %3")
            .arg(count_text(collection.node_count()), count_text(collection.edge_count()),
                 QString::fromStdString(summary.columns.front().text(0)));
    QStringList lines{
        tr("Nodes: %1 to %2, median %3")
            .arg(count_text(summary.smallest), count_text(summary.largest), count_text(summary.median)),
        tr("Not connected: %1 graphs").arg(count_text(summary.disconnected))};
    lines.append(summary.conflicting == 0
                     ? tr("Look-alikes: %1 graphs").arg(count_text(summary.agreeing))
                     : tr("Look-alikes: %1 agree, %2 conflict")
                           .arg(count_text(summary.agreeing), count_text(summary.conflicting)));
    return lines.join('\n');
}

QString SummaryText::details(const Document& document) {
    const Collection& collection = *document.collection();
    QStringList paragraphs{tr("Graphs: %1. Nodes: %2. Edges: %3.")
                               .arg(count_text(collection.size()), count_text(collection.node_count()),
                                    count_text(collection.edge_count()))};
    if (const Summary* summary = document.summary();
        summary != nullptr && summary->distinct < collection.size()) {
        paragraphs.append(
            tr("Look-alikes have the same Weisfeiler–Leman hash, weights and inputs included, and are "
               "most likely isomorphic. %1 graphs are distinct. The %2 look-alikes that agree in their "
               "label would inflate the scores if they fell on both sides of a split, so by default "
               "they are kept together.")
                .arg(count_text(summary->distinct), count_text(summary->agreeing)));
        if (summary->conflicting > 0 && !std::isnan(summary->accuracy_ceiling))
            paragraphs.append(
                tr("The %1 whose labels conflict cap the accuracy at %2.")
                    .arg(count_text(summary->conflicting), fixed_number(summary->accuracy_ceiling, 3)));
    }

    QStringList columns{translated(inputs_note(collection.schema))};
    for (const Message& note : left_out_notes(collection.schema))
        columns.append(translated(note));
    if (const auto unused = unused_columns(document, Level::graph); !unused.empty())
        columns.append(tr("Graph columns not in use: %1.").arg(QString::fromStdString(listed(unused))));
    paragraphs.append(columns.join('\n'));
    paragraphs.append(import_report(collection));
    return paragraphs.join("\n\n");
}

QString SummaryText::import_report(const Collection& collection) {
    QStringList notes;
    if (!collection.weights.empty()) {
        const Range range = range_of(collection.weights);
        notes.append(
            tr("Edges have weights from %1 to %2.").arg(short_number(range.low), short_number(range.high)));
    }
    for (const Message& note : collection.notes)
        notes.append(translated(note));
    return notes.isEmpty() ? tr("The import changed nothing.") : notes.join('\n');
}

} // namespace heatprint
