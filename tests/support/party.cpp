#include "support/party.hpp"

#include "engine/boggle/solver.hpp"
#include "engine/formats/notation.hpp"
#include "engine/movegen/generator.hpp"

namespace wordhall::test {

Member::Member(const LoopbackHost& host, const std::string& nick, const Json& extras)
    : client(must(JsonClient::connect(host.address(), {.nick = nick, .secret = nick}, extras))) {
  for (const Json& game : client.welcome().at("tables")) {
    if (game.value("phase", "") != "adjourned")
      must(client.request("sit", {{"table", game.at("table")}}));
  }
}

Member& Member::sync() {
  for (const Json& notice : pending_notices(client)) {
    latest_[notice.at("event")] = notice;
    const int id = notice.value("table", 0);
    if (notice.at("event") == "table") tables_.try_emplace(id, client.nick());
    const auto followed = tables_.find(id);
    if (followed == tables_.end()) continue;
    must(tell(followed->second, notice));
    table_ = followed->second;
    if (notice.at("event") == "table-closed") tables_.erase(followed);
  }
  return *this;
}

std::string sound_play(Member& member) {
  const protocol::TableMirror& table = member.table();
  for (const auto& candidate :
       MoveGenerator(*table.rules(), default_lexicon()).all(crossword_view(table), NoLeaves())) {
    if (std::holds_alternative<Placement>(candidate.move))
      return Json{{"move", to_string(candidate.move, table.rules()->alphabet())}}.dump();
  }
  throw std::runtime_error("there is no play");
}

Strings boggle_moves(Member& member) {
  const boggle::Grid grid =
      std::get<protocol::BoggleView>(member.table().game()).round().puzzle.grid;
  Strings moves;
  for (const boggle::FoundWord& found : boggle::Solver(default_lexicon()).find_words(grid, {})) {
    if (found.word.size() <= 4)
      moves.push_back(Json{{"move", classic().alphabet().spell(found.word)}}.dump());
  }
  return moves;
}

}  // namespace wordhall::test
