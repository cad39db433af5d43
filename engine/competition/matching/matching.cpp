#include "engine/competition/matching/matching.hpp"

#include <stdexcept>

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace wordhall::competition {

std::vector<int> cheapest_matching(int nodes,
                                   const std::function<std::optional<Cost>(int, int)>& cost) {
  using Graph = lemon::SmartGraph;
  Graph graph;
  Graph::EdgeMap<Cost> weights(graph);
  for (int node = 0; node < nodes; ++node) {
    graph.addNode();
    for (int earlier = 0; earlier < node; ++earlier) {
      if (const std::optional<Cost> price = cost(earlier, node))
        weights[graph.addEdge(Graph::nodeFromId(earlier), Graph::nodeFromId(node))] = -*price;
    }
  }
  lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<Cost>> matching(graph, weights);
  if (!matching.run()) throw std::logic_error("the players cannot all be paired");
  std::vector<int> partners(nodes);
  for (int node = 0; node < nodes; ++node)
    partners[node] = Graph::id(matching.mate(Graph::nodeFromId(node)));
  return partners;
}

}  // namespace wordhall::competition
