#pragma once

#include "engine/fingerprint/signal.h"
#include "engine/fingerprint/spec.h"
#include "engine/support/grid.h"

#include <optional>

namespace heatprint {

struct Channel {
    std::string key; ///< Stays the same when other channels come and go.
    Message title;
    std::optional<Range> bounds; ///< Where all values lie, if that is known beforehand.
};

/// What the points of every channel are.
struct PointAxis {
    Message title;
    std::string symbol;
    std::vector<double> values;
    std::vector<Message> names; ///< Where the points are no samples of one quantity.
    bool logarithmic = false;
};

/// A node fingerprint of the graphs of one collection. Safe to use from several threads.
class Fingerprint {
public:
    Fingerprint(CollectionPtr collection, FingerprintSpec spec, std::vector<Signal> inputs);
    virtual ~Fingerprint() = default;

    [[nodiscard]] const Collection& collection() const { return *collection_; }
    [[nodiscard]] const FingerprintSpec& spec() const { return spec_; }
    [[nodiscard]] const std::vector<Signal>& inputs() const { return inputs_; }
    [[nodiscard]] const std::vector<Channel>& channels() const { return channels_; }
    [[nodiscard]] const PointAxis& axis() const { return axis_; }
    [[nodiscard]] std::int64_t points() const { return std::ssize(axis_.values); }
    [[nodiscard]] std::int64_t width() const { return std::ssize(channels_) * points(); }

    /// A row for each node, holding channels × points.
    [[nodiscard]] virtual Grid<float> nodes(const Graph& graph, const Task& task) const = 0;
    /// The sum of those rows, for which some fingerprints know a shorter way.
    [[nodiscard]] virtual std::vector<double> node_sum(const Graph& graph, const Task& task) const;

protected:
    [[nodiscard]] std::vector<std::vector<double>> input_values(const Graph& graph, const Task& task) const;

    std::vector<Channel> channels_;
    PointAxis axis_;

private:
    CollectionPtr collection_;
    FingerprintSpec spec_;
    std::vector<Signal> inputs_;
    std::vector<SignalFunction> functions_;
};

using FingerprintPtr = std::shared_ptr<const Fingerprint>;

/// What both programs need to offer a fingerprint. To add one, list it in fingerprint_kinds().
struct FingerprintKind {
    Message title;
    std::string method; ///< How its methods' names begin, such as "FEATHER".
    FingerprintSpec defaults;
    Message axis_title; ///< Empty if it has no range and points.
    Range limits;       ///< For the range.
    Range step_limits{0, 0};
    double bin_width = 0.5; ///< The usual width of a Gaussian bin, in spacings.
    FingerprintPtr (*make)(CollectionPtr, const FingerprintSpec&, std::vector<Signal>);
};

template <class Derived>
FingerprintPtr construct(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> inputs) {
    return std::make_shared<Derived>(std::move(collection), spec, std::move(inputs));
}

FingerprintKind heat_kind();
FingerprintKind wave_kind();
FingerprintKind feather_kind();
FingerprintKind scattering_kind();

constexpr int max_points = 1000;
constexpr int max_fingerprint_width = 50'000;

std::vector<FingerprintKind> fingerprint_kinds();
FingerprintKind fingerprint_kind(const std::string& name);
/// Throws if a parameter is outside its limits.
void validate(const FingerprintSpec& spec);
FingerprintPtr make_fingerprint(const CollectionPtr& collection, const FingerprintSpec& spec,
                                std::vector<Signal> inputs);
/// With the signals fitted on `graphs`.
FingerprintPtr fit_fingerprint(const CollectionPtr& collection, const FingerprintSpec& spec,
                               std::span<const int> graphs);

} // namespace heatprint
