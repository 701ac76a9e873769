#pragma once

#include "app/cli/invocation.h"
#include "engine/analysis/signature.h"
#include "engine/numerics/space.h"

namespace heatprint::cli {

/// What the commands that compare graphs compare them by.
class SignatureOptions {
public:
    std::vector<Option> options();
    [[nodiscard]] SignatureSpec spec() const;

private:
    RecipeOptions recipe_{"heat"};
    std::string fingerprint_;
    std::string model_;
    std::string normalization_;
};

/// A collection with its signatures. It prints in what ways they are inexact.
struct Signed {
    Signed(const SignatureSpec& spec, const std::vector<std::string>& paths, Invocation& invocation);

    /// Those of another collection.
    [[nodiscard]] Grid<float> signatures_of(const CollectionPtr& other, Invocation& invocation) const;

    CollectionPtr collection;
    Signer signer;
    Space space;
};

/// To a .csv file, or without a name to standard output.
void write_table(const std::string& path, Progress& progress,
                 const std::function<void(std::ostream&)>& write);

} // namespace heatprint::cli
