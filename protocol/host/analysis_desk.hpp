#pragma once

#include "protocol/host/requests.hpp"
#include "protocol/host/study.hpp"

namespace wordhall::protocol {

// Takes requests to analyse finished games. Each game is analysed once, stored, and sent to those
// who were at its table.
class AnalysisDesk {
 public:
  AnalysisDesk(Floor& floor, Store& store, Outbox& outbox)
      : floor_(floor), store_(store), outbox_(outbox), study_(floor.settings()) {}

  // `reply` is called once the store has been read.
  void take(const Request& request, std::function<void(const Result<Json>&)> reply);
  // Stores and sends what has been finished.
  void deliver();

 private:
  struct Wish {
    int game = 0;
    bool starts = true;  // Otherwise it only asks for what is stored.
    std::string nick;
    std::string reader;
  };
  struct Order {
    Json stored;  // The analysis, if there is one already.
    Study::Job job;
    std::set<std::string> audience;
  };

  static Result<Wish> read_wish(const Request& request);
  static Result<Order> read_order(const Records& records, const Wish& wish, const Lexicon& lexicon);
  Result<Json> accept(Order order);

  Floor& floor_;
  Store& store_;
  Outbox& outbox_;
  std::map<int, std::set<std::string>> audiences_;  // Of the games in hand.
  Study study_;
};

}  // namespace wordhall::protocol
