#pragma once

#include "app/gui/state/pending.h"
#include "app/gui/state/prediction.h"
#include "app/gui/state/selection.h"
#include "engine/analysis/projection.h"
#include "engine/analysis/signature.h"

#include <optional>

namespace heatprint {

/// A graph of the open collection, or of another.
struct GraphRef {
    CollectionPtr collection;
    int graph = 0;

    bool operator==(const GraphRef&) const = default;
};

/// The collection as points: signatures, and from them the projection, clusters, outliers and the
/// neighbours of one graph. Nothing is worked out until the map is wanted.
class Mapping : public QObject {
    Q_OBJECT

public:
    /// Besides a fingerprint's name, a signature is one of these.
    static constexpr const char* of_recipe = "recipe";
    static constexpr const char* of_model = "model";

    struct Wanted {
        bool is_on_show = false;
        std::string signature = "heat";
        Normalization normalization = Normalization::empty;
        Projection projection = Projection::pca;
        std::optional<int> clusters;
    };

    struct Atlas {
        /// `collection` holds the cohort's graphs, as the signature reads them.
        Atlas(const SignatureSpec& spec, const CollectionPtr& collection, const Cohort& cohort,
              const Task& task);

        Signatures signatures;
        Schema schema; ///< By which the graphs of another file are read.
        Space space;
        NeighbourIndex index;
        std::vector<Message> caveats;
    };

    struct Similar {
        GraphRef to;
        std::vector<Neighbour> neighbours;
    };

    Mapping(JobRunner& jobs, const Document& document, const Selection& selection,
            const Prediction& prediction);

    void want(Wanted wanted);
    /// Seeks the neighbours of a graph in another file, which is read like the mapped ones.
    void search_file(const QString& path);
    void search(const GraphRef& query);

    /// The recipe is what gets tuned by eye, so its map must not show the labels that will test it.
    [[nodiscard]] bool shows_recipe() const { return wanted_.signature == of_recipe; }
    [[nodiscard]] const Pending<Atlas>& atlas() const { return atlas_; }
    [[nodiscard]] const Pending<Grid<float>>& places() const { return places_; }
    /// Null until they are known.
    [[nodiscard]] const std::shared_ptr<const Column>& clusters() const { return clusters_; }
    [[nodiscard]] const std::shared_ptr<const Column>& outliers() const { return outliers_; }
    [[nodiscard]] const Similar& similar() const { return similar_; }

signals:
    void changed();
    void columns_changed();
    void similar_changed();

private:
    void forget();
    void follow();
    void search_with(std::function<GraphRef(const Task&)> find);
    void update_places();
    void update_clusters();
    void adopt(std::shared_ptr<const Atlas> atlas);

    JobRunner& jobs_;
    const Document& document_;
    const Selection& selection_;
    const Prediction& prediction_;
    Job signing_;
    Job projecting_;
    Job clustering_;
    Job ranking_;
    Job searching_;
    Wanted wanted_;
    std::optional<SignatureSpec> followed_;
    Pending<Atlas> atlas_;
    Pending<Grid<float>> places_;
    std::shared_ptr<const Column> clusters_;
    std::shared_ptr<const Column> outliers_;
    Similar similar_;
};

} // namespace heatprint
