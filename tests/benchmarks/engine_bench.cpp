// engine_bench PATH [THREADS]: prints the seconds that each stage takes on a collection, as JSON.
#include "engine/evaluation/recipe.h"
#include "engine/features/fingerprint/pooling.h"
#include "engine/features/histogram/histogram.h"
#include "engine/features/histogram/placement.h"
#include "engine/io/reader.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <cmath>
#include <iostream>

using namespace heatprint;

namespace {

/// The best of up to seven tries within a second.
double seconds(const std::function<void()>& work) {
    double best = HUGE_VAL;
    double total = 0;
    for (int attempt = 0; attempt < 7 && total < 1; ++attempt) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const double taken = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        best = std::min(best, taken);
        total += taken;
    }
    return best;
}

} // namespace

int main(int argc, char** argv) {
    const std::string path = argc > 1 ? argv[1] : "sample:networks";
    const auto limit = argc > 2 ? limit_threads(std::stoi(argv[2])) : nullptr;
    CollectionPtr collection;
    nlohmann::ordered_json result;
    result["open"] = seconds([&] { collection = std::make_shared<Collection>(open_collection(path)); });
    const auto graphs = indices(collection->size());
    for (const FingerprintKind& kind : fingerprint_kinds()) {
        const Recipe recipe = named_recipe(kind.has_nodes ? kind.method + "-G" : kind.method);
        result["pooled " + kind.defaults.name] =
            seconds([&] { pooled(*fit_fingerprint(collection, recipe.fingerprint, graphs), graphs); });
        if (!kind.has_nodes)
            continue;
        result["histograms " + kind.defaults.name] = seconds([&] {
            const FingerprintStore store(fit_fingerprint(collection, recipe.fingerprint, graphs));
            histograms(store, fit_bins(store, recipe.histogram, graphs), graphs);
        });
    }
    std::cout << result << '\n';
}
