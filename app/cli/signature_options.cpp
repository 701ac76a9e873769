#include "app/cli/signature_options.h"

#include "engine/io/writers.h"

#include <algorithm>
#include <array>
#include <iostream>

namespace heatprint::cli {

std::vector<Option> SignatureOptions::options() {
    return std::vector<Option>{{"--fingerprint", &fingerprint_,
                                "Compare by this fingerprint, pooled (default heat)", fingerprint_names()},
                               {"--normalization", &normalization_,
                                "The divisor of a heat or wave trace (default empty)",
                                names_of<Normalization>()},
                               {"--model", &model_, "Compare by this model's hidden layer"}} +
           recipe_.options();
}

SignatureSpec SignatureOptions::spec() const {
    if (std::ranges::count(std::array{recipe_.is_given(), !fingerprint_.empty(), !model_.empty()}, true) > 1)
        throw UsageError(message("give only one of --fingerprint, --method, --recipe and --model"));
    SignatureSpec spec{.recipe = recipe_.recipe(fingerprint_)};
    if (!model_.empty())
        spec.model = std::make_shared<const Model>(load_model(model_));
    if (normalization_.empty())
        return spec;
    if (spec.model || !spec.recipe.pooled || !spec.recipe.fingerprint.is_diffusion())
        throw UsageError(message("--normalization is for heat and wave traces only"));
    spec.normalization = named<Normalization>(normalization_);
    return spec;
}

Signed::Signed(const SignatureSpec& spec, const std::vector<std::string>& paths, Invocation& invocation)
    : collection(invocation.open(paths)),
      signer(spec, collection, indices(collection->size()), invocation.progress().task()),
      space(signatures_of(collection, invocation), signer.metric()) {}

Grid<float> Signed::signatures_of(const CollectionPtr& other, Invocation& invocation) const {
    for (const Message& caveat : signer.caveats(other))
        invocation.progress().note(caveat);
    return signer.of(other, indices(other->size()), invocation.progress().task());
}

void write_table(const std::string& path, Progress& progress,
                 const std::function<void(std::ostream&)>& write) {
    progress.clear();
    path.empty() ? write(std::cout) : write_file(path, write);
}

} // namespace heatprint::cli
