#include "app/cli/protocol_options.h"

namespace heatprint::cli {

std::vector<Option> ProtocolOptions::options() {
    return {{"--protocol", &protocol_, "How graphs are split (default cv)", names_of<Protocol>()},
            {"--folds", &folds_, "For cross-validation (default 10)"},
            {"--repeats", &repeats_, "Of the protocol (default 1; 5 for holdout, 100 for 1nn)"},
            {"--normalization", &normalization_, "Of the traces that 1nn compares (default none)",
             names_of<Normalization>()},
            {"--group", &group_, "A column whose equal values stay together, or wl-hash"},
            {"--split", &split_, "Your own split: a column, an OGB split folder or a JSON file"},
            {"--epochs", &epochs_, "At most this many (default 200)"},
            {"--batch", &batch_, "Graphs in a step (default 32, and 5 for P-GNN)"},
            {"--class-weights", &class_weights_, "Weigh classes by the inverse of their size"}};
}

void ProtocolOptions::apply(ProtocolSpec& protocol) const {
    if (!split_.empty()) {
        protocol.kind = Protocol::own_split;
        protocol.split = split_;
    }
    if (!protocol_.empty())
        protocol.kind = named<Protocol>(protocol_);
    if (protocol.kind == Protocol::own_split ? protocol.split.empty() : !split_.empty())
        throw UsageError(message("--protocol split and --split go together"));
    if (protocol.kind != Protocol::nearest_neighbour && !normalization_.empty())
        throw UsageError(message("--normalization goes with --protocol 1nn"));
    if (!normalization_.empty())
        protocol.normalization = named<Normalization>(normalization_);
    protocol.folds = folds_.value_or(protocol.folds);
    protocol.repeats = repeats_ ? repeats_ : protocol.repeats;
    protocol.group = group_.empty() ? protocol.group : group_;
}

void ProtocolOptions::apply(TrainingSpec& training) const {
    training.epochs = epochs_.value_or(training.epochs);
    training.batch = batch_ ? batch_ : training.batch;
    training.class_weights = training.class_weights || class_weights_;
}

} // namespace heatprint::cli
