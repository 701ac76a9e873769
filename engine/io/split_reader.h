#pragma once

#include "engine/graph/collection.h"

namespace heatprint {

struct Split {
    std::vector<int> train;
    std::vector<int> validation; ///< May be empty in a user's split.
    std::vector<int> test;

    bool operator==(const Split&) const = default;
};

class FileSet;

/// From the files train, valid and test whose names begin with `folder`.
Split read_split_folder(const FileSet& files, const std::string& folder, int graphs);

/// The user's own splits. `source` is one of
///  - a graph column that says train, validation or test, or names each graph's test fold;
///  - a folder with OGB's train.csv, valid.csv and test.csv, compressed or not;
///  - a JSON list of folds, each with "test" and a "model_selection" of "train" and "validation".
std::vector<Split> read_splits(const Collection& collection, const std::string& source);

} // namespace heatprint
