#include "engine/graph/generators.h"
#include "engine/graph/structure.h"
#include "engine/graph/traversal.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace heatprint::test {
namespace {

/// A grid, whose two ends are joined if it is a `ring`.
Shape strip(int length, int width, bool ring) {
    Shape shape{length * width};
    for (int v = 0; v < shape.nodes; ++v) {
        if (v % width > 0)
            shape.edges.push_back({v - 1, v});
        if (ring || v + width < shape.nodes)
            shape.edges.push_back({v, (v + width) % shape.nodes});
    }
    return shape;
}

TEST(Eccentricity, IsExactOnLongStrips) {
    for (const int width : {1, 2, 7}) {
        for (const bool ring : {false, true}) {
            const int length = 21'000 / width;
            const auto found = eccentricities(collect({strip(length, width, ring)})->graph(0));
            for (int v = 0; v < length * width; ++v) {
                const int along = ring ? length / 2 : std::max(v / width, length - 1 - v / width);
                ASSERT_EQ(found[v], along + std::max(v % width, width - 1 - v % width)) << width << ring;
            }
        }
    }
}

TEST(Eccentricity, AgreesWithASearchFromEveryNodeOfIrregularRings) {
    Random random(1);
    for (int round = 0; round < 6; ++round) {
        Shape ring = strip(700 + 101 * round, 1 + round % 2, true);
        const auto any_node = [&] { return std::uniform_int_distribution(0, ring.nodes - 1)(random); };
        for (int chord = 0; chord < round; ++chord)
            ring.edges.push_back({any_node(), any_node()});
        for (int leaf = 0; leaf < 300; ++leaf) {
            ring.edges.push_back({any_node(), ring.nodes});
            ++ring.nodes;
        }

        const auto collection = collect({disjoint_union({star_graph(5), ring, path_graph(200), Shape{1}})});
        const auto found = eccentricities(collection->graph(0));
        const Traversal traversal(collection->graph(0));
        for (int v = 0; v < std::ssize(found); ++v)
            ASSERT_EQ(found[v], std::ranges::max(traversal.hops_from(v))) << round << " " << v;
    }
}

} // namespace
} // namespace heatprint::test
