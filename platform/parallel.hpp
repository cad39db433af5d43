#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>
#include <vector>

namespace wordhall {

// Calls `work(worker, item)` for every item below `items`, on up to `workers` threads. The calling
// thread is worker 0.
template <class Work>
void parallel_for(std::size_t items, std::size_t workers, Work work) {
  std::atomic<std::size_t> next = 0;
  const auto run = [&](std::size_t worker) {
    for (std::size_t item = next++; item < items; item = next++) work(worker, item);
  };
  std::vector<std::jthread> threads;
  for (std::size_t worker = 1; worker < std::min(workers, items); ++worker) {
    threads.emplace_back(run, worker);
  }
  run(0);
}

}  // namespace wordhall
