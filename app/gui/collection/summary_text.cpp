#include "app/gui/collection/summary_text.h"

#include "widgets/text.h"

#include <cmath>

namespace heatprint {

QString SummaryText::brief(const Document& document) {
    const Summary* summary = document.summary();
    if (summary == nullptr)
        return tr("Summarising…");
    const Collection& collection = *document.collection();
    if (collection.size() == 1)
        return tr("Nodes: %1\nEdges: %2\nComponents: %3")
            .arg(count_text(collection.node_count()), count_text(collection.edge_count()),
                 QString::fromStdString(summary->columns.front().text(0)));
    QStringList lines{
        tr("Nodes: %1 to %2, median %3")
            .arg(count_text(summary->smallest), count_text(summary->largest), count_text(summary->median)),
        tr("Not connected: %1 graphs").arg(count_text(summary->disconnected))};
    lines.append(summary->conflicting == 0
                     ? tr("Look-alikes: %1 graphs").arg(count_text(summary->agreeing))
                     : tr("Look-alikes: %1 agree, %2 conflict")
                           .arg(count_text(summary->agreeing), count_text(summary->conflicting)));
    return lines.join('\n');
}

QString SummaryText::details(const Document& document) {
    const Collection& collection = *document.collection();
    QStringList paragraphs{tr("Graphs: %1. Nodes: %2. Edges: %3.")
                               .arg(count_text(collection.size()), count_text(collection.node_count()),
                                    count_text(collection.edge_count()))};
    if (const Summary* summary = document.summary();
        summary != nullptr && summary->distinct < collection.size()) {
        paragraphs.append(tr("Look-alikes have the same Weisfeiler–Leman hash, node labels included, and are "
                             "most likely isomorphic. "
                             "%1 graphs are distinct. The %2 look-alikes that agree in their label inflate "
                             "accuracy when they fall on both "
                             "sides of a split; group by look-alikes on the Train page to prevent that.")
                              .arg(count_text(summary->distinct), count_text(summary->agreeing)));
        if (summary->conflicting > 0 && !std::isnan(summary->accuracy_ceiling))
            paragraphs.append(
                tr("The %1 whose labels conflict cap the accuracy at %2.")
                    .arg(count_text(summary->conflicting), fixed_number(summary->accuracy_ceiling, 3)));
    }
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
