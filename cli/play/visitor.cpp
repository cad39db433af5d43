#include "cli/play/visitor.hpp"

#include "bots/evaluation/static_evaluator.hpp"
#include "cli/common/setup.hpp"
#include "engine/base/text.hpp"
#include "engine/evaluation/values.hpp"

namespace wordhall::cli {

Result<const protocol::TableMirror*> Visitor::table() const {
  if (const auto* found = session.table(current_table)) return found;
  return fail("no-such-table", "you are at no table; see tables, new and invite");
}

Result<Json> Visitor::ask(std::string_view type, const Json& fields) {
  unsettled = true;
  return session.request(type, fields);
}

Result<> Visitor::tell_table(std::string_view type, Json fields) {
  fields["table"] = WH_TRY(table())->info().id;
  WH_TRY(ask(type, fields));
  return {};
}

Result<Json> Visitor::go_by(std::string_view type, const Json& fields) {
  Json reply = WH_TRY(ask(type, fields));
  current_table = reply.value("table", 0);
  return reply;
}

Result<> Visitor::vote(bool yes) {
  const auto poll = WH_TRY(table())->poll_for_me();
  if (!poll) return fail("no-vote", "nothing awaits your vote");
  return tell_table("vote", {{"poll", poll->first}, {"yes", yes}});
}

Result<> Visitor::move(const std::string& notation) {
  return tell_table("move", WH_TRY(table())->move_request(notation));
}

bool Visitor::leave_games_that_would_end() {
  bool left = false;
  for (const auto& [id, table] : session.tables()) {
    const TableRules& rules = table.rules()->table;
    if (table.is_playing() && rules.leaver == Leaver::kEndsGame && !rules.slow &&
        !session.client().broken() && ask("leave", {{"table", id}}))
      left = true;
  }
  return left;
}

bool Visitor::answer_silent_check(const protocol::TableMirror& table) {
  const auto poll = table.poll_for_me();
  if (!poll || poll->second.subject != "check") return false;
  const bool known = !lexicon || protocol::knows_words(*lexicon, poll->second);
  std::ignore = ask("vote", {{"table", table.info().id}, {"poll", poll->first}, {"yes", known}});
  return true;
}

// Any game of the visitor's counts, or a second table would be a way round the first.
Result<const Lexicon*> Visitor::dictionary_for(Aid aid) const {
  for (const auto& [id, table] : session.tables()) {
    const Rules& rules = *table.rules();
    const bool allowed =
        rules.table.hints || (aid == Aid::kWordCheck && rules.word_check != WordCheck::kChallenge);
    if (table.is_playing() && !allowed)
      return fail("not-allowed", "that opens when your game at table {} ends", id);
  }
  if (!lexicon)
    return fail("not-shared", "the host does not share its dictionary; join with --dict");
  return &*lexicon;
}

Result<std::string> Visitor::look_up(std::string_view typed) const {
  const Lexicon* words = WH_TRY(dictionary_for(Aid::kWordCheck));
  const auto word = words->alphabet().read_word(typed);
  return fmt::format("{} is {}a word.", text::upper(typed),
                     word && words->contains(*word) ? "" : "not ");
}

Result<std::vector<Candidate>> Visitor::best_moves(const protocol::TableMirror& table,
                                                   int count) const {
  const Lexicon* words = WH_TRY(dictionary_for(Aid::kSearch));
  const Rules& rules = *table.rules();
  if (table.view().rack.empty() || !rules.alphabet().same_letters(words->alphabet())) {
    return fail("not-allowed", "there is no rack here that this dictionary can search");
  }
  const Values values = builtin_values(rules.tiles, *words).under(rules);
  std::vector<Candidate> moves =
      StaticEvaluator(rules, *words, *values.leaves).top(table.view(), 2 * count);
  drop_mirror_images(table.view(), moves);
  moves.resize(std::min<std::size_t>(moves.size(), count));
  return moves;
}

Result<std::optional<protocol::Analysis>> Visitor::analysis_of(int game, bool start) {
  const Json reply = WH_TRY(ask("analyze", {{"game", game}, {"start", start}}));
  if (reply.value("pending", Json()) == true) awaited_analysis = game;
  if (!reply.contains("analysis")) return std::nullopt;
  return WH_TRY(coded("bad-host", protocol::Analysis::from_json(reply.at("analysis"))));
}

bool Visitor::ends_wait_for_analysis(const Json& notice) {
  const Json kind = notice.value("event", Json());
  const bool is_awaited = kind == "analysis" && notice.value("game", Json()) == awaited_analysis;
  if (is_awaited || kind == "reconnected") awaited_analysis = 0;
  return is_awaited && notice.contains("analysis");
}

std::string Visitor::farewell() const {
  std::string lines;
  for (const auto& [id, table] : session.tables()) {
    const TableRules& rules = table.rules()->table;
    if (!table.is_playing()) continue;
    const bool for_good = rules.leaver == Leaver::kKeepsSeat || rules.slow;
    lines +=
        fmt::format("Your seat at table {} is kept{}. Run the same command to come back.\n", id,
                    for_good ? "" : " for " + text::counted(rules.grace_seconds, "second"));
  }
  return lines;
}

Result<Json> table_request(std::span<const std::string_view> words) {
  Json fields = {{"set", Json::object()}};
  for (const std::string_view word : words) {
    if (word == "private" || word == "public") {
      fields["private"] = word == "private";
    } else if (word.find('=') == std::string_view::npos) {
      fields["rules"] = WH_TRY(load_preset(std::string(word)));
    } else {
      WH_TRY(apply_setting(fields["set"], word));
    }
  }
  for (const char* key : {"seats", "private"}) {
    if (fields["set"].contains(key)) fields[key] = fields["set"][key];
    fields["set"].erase(key);
  }
  return fields;
}

}  // namespace wordhall::cli
