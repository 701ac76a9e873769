#include "engine/evaluation/run_description.h"

#include "engine/methods/learner_kind.h"

#include <cmath>
#include <filesystem>
#include <format>

namespace heatprint {
namespace {

Message joined(const std::vector<Message>& parts, bool are_sentences) {
    Message all;
    for (const Message& part : parts) {
        if (all.empty())
            all = part;
        else
            all = are_sentences ? message("%1 %2", all, part) : message("%1, %2", all, part);
    }
    return all;
}

Message testing_note(const RunRequest& request, const RunState& state) {
    if (request.is_final)
        return message("Fitted on all labelled graphs, so none is left to test it on.");

    ProtocolSpec protocol = request.recipe.protocol;
    if (state.schema)
        protocol.group = grouping_of(protocol, *state.schema);
    const Message name = protocol_name(protocol);

    if (request.tuning == Tuning::fifth_set_aside)
        return message("%1, on the four fifths seen while tuning by hand. The fifth that was set aside is "
                       "the unbiased test.",
                       name);
    if (request.tuning == Tuning::on_all_graphs)
        return message(
            "%1. The recipe was tuned by hand with test graphs in view, so these figures may flatter it.",
            name);
    return message("%1, on all labelled graphs.", name);
}

Message thinning_summary(const ImportOptions& options) {
    if (options.thinning == Thinning::threshold)
        return message("threshold %1", options.thinning_limit);
    if (options.thinning == Thinning::density)
        return message("density %1", options.thinning_limit);
    return message("top %1 edges", options.thinning_limit);
}

} // namespace

Message protocol_note(const RunRequest& request, const RunState& state) {
    std::vector sentences{testing_note(request, state)};
    if (state.scores.is_pooled)
        sentences.push_back(
            request.target->is_categorical()
                ? message("Some folds lack a class, so the scores that need every class are "
                          "measured on all folds together.")
                : message("Some folds have only one value, so R² is measured on all folds together."));
    if (request.target->categories.size() == 2 && state.scores.headline.size() > 1)
        sentences.push_back(message("Average precision is that of class %1.",
                                    in_quotes(request.target->titles()[positive_class(*request.target)])));

    const LearnerKind& kind = request.recipe.learner.kind();
    if (request.target->values.size() > kind.max_graphs)
        sentences.push_back(
            message("%1 learns from at most %2 of the training graphs.", kind.name, kind.max_graphs));
    if (!request.recipe.reads_fingerprint() && request.collection->schema.is_weighted)
        sentences.push_back(message("%1 does not use the edge weights.", kind.name));
    return joined(sentences, true);
}

std::vector<Message> data_notes(const RunState& state) {
    if (!state.schema)
        return {};

    std::vector notes{inputs_note(*state.schema)};
    std::ranges::move(left_out_notes(*state.schema), std::back_inserter(notes));
    if (const Message import = import_summary(state.schema->import); !import.empty())
        notes.push_back(message("Read with: %1.", import));
    return notes;
}

Message import_summary(const ImportOptions& options) {
    std::vector<Message> parts;
    const auto add_if = [&](bool applies, const Message& part) {
        if (applies)
            parts.push_back(part);
    };

    add_if(options.thinning != Thinning::none, thinning_summary(options));
    add_if(options.weights == true, message("weights on"));
    add_if(options.weights == false, message("weights off"));
    add_if(!options.weight_column.empty(), message("weights from %1", in_quotes(options.weight_column)));
    add_if(options.negative == NegativeWeights::drop, message("negative weights dropped"));
    add_if(options.negative == NegativeWeights::absolute, message("absolute weights"));
    add_if(!options.node_labels.empty(), message("node labels %1", listed(options.node_labels)));
    for (const RoleChoice& choice : options.roles)
        parts.emplace_back(role_choice_text(choice));
    add_if(!options.label_table.empty(),
           message("labels from %1", std::filesystem::path(options.label_table).filename().string()));
    add_if(!options.label_key.empty() && options.label_key != best_fit_key,
           message("joined by %1", options.label_key));
    add_if(options.na == NaMeaning::text, message("NA as text"));
    add_if(options.letter_case == LetterCase::keep, message("letter case kept"));
    add_if(!options.gaps.empty(), message("gaps %1", listed(options.gaps)));
    add_if(!options.format.empty(), message("format %1", options.format));
    add_if(options.header == true, message("with a header"));
    add_if(options.header == false, message("without a header"));
    add_if(!options.graph_column.empty(), message("graphs by %1", in_quotes(options.graph_column)));
    return joined(parts, false);
}

std::string score_figure(double value, const std::string& metric) {
    if (std::isnan(value))
        return "–";

    // An error is in the target's unit, and three decimals could show it as 0.
    const bool is_tiny = value != 0 && std::abs(value) < 1e-3;
    if (is_tiny && metric_kind(metric).is_error)
        return std::format("{:.2e}", value);
    return std::format("{:.3f}", std::abs(value) < 5e-4 ? 0 : value);
}

Message score_text(const Scores& scores, const std::string& metric, bool with_deviation) {
    const Spread& spread = scores.metrics.at(metric);
    std::string value = score_figure(spread.mean, metric);
    if (with_deviation && scores.folds > 1 && !std::isnan(spread.deviation))
        value += " ± " + score_figure(spread.deviation, metric);
    return message("%1 %2 (constant guess %3)", metric_kind(metric).title, value,
                   score_figure(scores.constant_guess.at(metric), metric));
}

} // namespace heatprint
