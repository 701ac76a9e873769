#pragma once

#include "engine/graph/builder.h"

namespace heatprint {

/// A collection that needs no download. Its path is "sample:" followed by its key.
struct Sample {
    std::string key;
    Message title;
    Message description;
    int graphs;
    CollectionParts (*make)(int graphs);
};

constexpr std::string_view sample_prefix = "sample:";

std::vector<Sample> samples();
/// Makes "motifs", or with a count of graphs "motifs:5000". The result never varies.
Collection make_sample(std::string_view name, const ImportOptions& options = {});
CollectionParts sample_parts(std::string_view name);

} // namespace heatprint
