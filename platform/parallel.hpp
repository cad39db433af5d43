#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>
#include <vector>

#include <sched.h>

namespace wordhall {

// Those that this process may use, which under a batch system are fewer than the computer has.
inline std::size_t available_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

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
