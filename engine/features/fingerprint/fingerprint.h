#pragma once

#include "engine/features/fingerprint/signal.h"
#include "engine/features/fingerprint/spec.h"
#include "engine/support/grid.h"

#include <optional>

namespace heatprint {

struct Channel {
    std::string key; ///< Stays the same when other channels come and go.
    Message title;
    std::optional<Range> bounds; ///< Where all values lie, if that is known beforehand.
    int family = 0;              ///< Auto gives each family of channels its own weight.
};

/// What the points of every channel are.
struct PointAxis {
    Message title;
    std::string symbol;
    std::vector<double> values;
    std::vector<Message> names; ///< Where the points are no samples of one quantity.
    bool logarithmic = false;
};

/// Works out one channel at some nodes: nodes × points. Safe to call from several threads.
using NodeRows = std::function<Grid<float>(std::span<const int> nodes)>;
using ChannelSink = std::function<void(int channel, const NodeRows& rows)>;

/// Calls visit(nodes, values) for stretches of a graph's `size` nodes, from several threads.
void for_tiles(int size, const NodeRows& rows, const Task& task,
               const std::function<void(std::span<const int>, const Grid<float>&)>& visit);
/// Copies one channel's values into the rows of a whole fingerprint, from `first_row` on.
void copy_channel(const Grid<float>& values, int channel, std::int64_t first_row, Grid<float>& whole);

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

    /// Hands each of the `wanted` channels to `sink`, in any order, holding little more than one at a time.
    virtual void stream(const Graph& graph, std::span<const int> wanted, const Task& task,
                        const ChannelSink& sink) const = 0;
    /// A row for each node, holding channels × points.
    [[nodiscard]] virtual Grid<float> nodes(const Graph& graph, const Task& task) const;
    /// The sum of those rows, for which some fingerprints know a shorter way.
    [[nodiscard]] virtual Approximate node_sum(const Graph& graph, const Task& task) const;
    /// In what way the graph's node values are not exact; empty if they are.
    [[nodiscard]] virtual Message caveat(const Graph& graph) const;

    /// A name for each of the `width()` values, such as "clustering/cos/1@0.5".
    [[nodiscard]] std::vector<std::string> value_names() const;

protected:
    /// One of those that its kind declares.
    [[nodiscard]] double parameter(const std::string& name) const;
    [[nodiscard]] std::vector<double> input_value(int input, const Graph& graph, const Task& task) const {
        return functions_[input](graph, task);
    }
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

/// What both programs need to offer a fingerprint. To add one, list it in registry.cpp.
struct FingerprintKind {
    Message title;
    std::string method; ///< How its methods' names begin, such as "FEATHER".
    FingerprintSpec defaults;
    Message axis_title; ///< Empty if it has no range and points.
    Range limits;       ///< For the range.
    Range step_limits{0, 0};
    double bin_width = 0.5; ///< The usual width of a Gaussian bin, in spacings.
    bool has_nodes = true;  ///< Otherwise it describes the whole graph, and has no histograms.
    Metric metric = Metric::euclidean;
    /// It takes every spectrum up to this one; with `automatic` it has no choice, and is exact.
    Spectrum last_spectrum = Spectrum::automatic;
    std::vector<Parameter> parameters;
    /// Raise it whenever the values change, so that stored results are not taken for today's.
    int revision = 1;
    FingerprintPtr (*make)(const CollectionPtr&, const FingerprintSpec&, std::vector<Signal>);
};

template <class Derived>
FingerprintPtr construct(const CollectionPtr& collection, const FingerprintSpec& spec,
                         std::vector<Signal> inputs) {
    return std::make_shared<Derived>(collection, spec, std::move(inputs));
}

constexpr int max_points = 1000;
constexpr int max_fingerprint_width = 50'000;

const std::vector<FingerprintKind>& fingerprint_kinds();
std::vector<std::string> fingerprint_names();
const FingerprintKind& fingerprint_kind(std::string_view name);
/// Why the fingerprint has no values at nodes; empty if it has.
Message no_node_values(const FingerprintSpec& spec);

/// Throws if a parameter is outside its limits.
void validate(const FingerprintSpec& spec);
FingerprintPtr make_fingerprint(const CollectionPtr& collection, const FingerprintSpec& spec,
                                std::vector<Signal> inputs);
/// With the signals fitted on `graphs`.
FingerprintPtr fit_fingerprint(const CollectionPtr& collection, const FingerprintSpec& spec,
                               std::span<const int> graphs);

} // namespace heatprint
