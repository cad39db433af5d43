#include "protocol/client/participant.hpp"

#include "engine/lexicon/word_search.hpp"

namespace wordhall::protocol {

Result<const TableMirror*> Participant::table() const {
  if (const auto* found = session.table(current_table)) return found;
  return fail("no-such-table", "you are at no table; see tables, new and invite");
}

Result<> Participant::vote(bool yes) {
  const auto poll = WH_TRY(table())->poll_for_me();
  if (!poll) return fail("no-vote", "nothing awaits your vote");
  return ask_at_table(request::Vote{.poll = poll->number, .yes = yes});
}

Result<> Participant::follow_link() {
  const request::Sit seat = linked_table.value_or(request::Sit());
  if (!go_by(seat)) WH_TRY(go_by(request::Watch{.table = seat.table, .key = seat.key}));
  return {};
}

Result<> Participant::move(const std::string& notation) {
  return ask_at_table(WH_TRY(table())->move_request(notation));
}

Result<> Participant::play_again(const TableMirror& table,
                                 std::span<const std::string_view> levels) {
  const TableMirror::Info& info = table.info();
  if (info.number && go_by(request::Sit{})) return {};
  const request::Create create{.settings = {.rules = table.preset().document(),
                                            .seats = static_cast<int>(info.players.size()),
                                            .is_private = info.is_private}};
  const std::optional<int> id = WH_TRY(go_by(create)).table;
  for (const std::string& player : info.players) {
    if (player == nick()) continue;
    const std::string level = player.substr(0, player.find_first_of("0123456789"));
    const bool is_house_bot = std::ranges::count(info.bots, player) > 0 && level != player &&
                              std::ranges::count(levels, level) > 0;
    WH_TRY(is_house_bot ? ask(request::AddBot{.table = id, .level = level})
                        : ask(request::Invite{.table = id, .players = std::vector{player}}));
  }
  return {};
}

std::vector<int> Participant::games_that_would_end() const {
  std::vector<int> games;
  for (const auto& [id, table] : session.tables()) {
    const TableRules& rules = table.rules()->table;
    if (table.is_playing() && rules.leaver == Leaver::kEndsGame && !rules.slow) games.push_back(id);
  }
  return games;
}

bool Participant::leave_games_that_would_end() {
  bool left = false;
  for (const int id : games_that_would_end()) {
    if (!session.client().broken() && ask(request::Leave{.table = id})) left = true;
  }
  return left;
}

bool Participant::answer_silent_check(const TableMirror& table) {
  const auto poll = table.poll_for_me();
  if (!poll || poll->subject != PollSubject::kCheck) return false;
  const bool known = !lexicon || knows_words(*lexicon, *poll);
  std::ignore = ask(request::Vote{.table = table.info().id, .poll = poll->number, .yes = known});
  return true;
}

Result<const Lexicon*> Participant::dictionary_for(Help help) const {
  for (const auto& [id, table] : session.tables()) {
    if (table.is_playing()) WH_TRY(check_help_allowed(help, *table.rules(), nick(), id));
  }
  if (!lexicon)
    return fail("not-shared", "the host does not share its dictionary; join with --dict");
  return &*lexicon;
}

Result<bool> Participant::is_word(std::string_view typed) const {
  const Lexicon* words = WH_TRY(dictionary_for(Help::kWordCheck));
  const auto word = words->alphabet().read_word(typed);
  return word && words->contains(*word);
}

Result<std::vector<std::string>> Participant::anagrams_of(std::string_view tiles) const {
  const Lexicon* words = WH_TRY(dictionary_for(Help::kSearch));
  const Rack rack = WH_TRY(words->alphabet().read_rack(tiles));
  std::vector<std::string> anagrams;
  for (const Word& word : find_words(*words, {.rack = rack}))
    anagrams.push_back(words->alphabet().spell(word));
  return anagrams;
}

Result<std::vector<Candidate>> Participant::best_moves(const TableMirror& table, int count) const {
  const Lexicon* words = WH_TRY(dictionary_for(Help::kSearch));
  const CrosswordView* game = WH_TRY(searchable(table.game(), *words));
  return find_moves(game->rules(), *words, game->view(), count);
}

Result<std::optional<Analysis>> Participant::analysis_of(int game, bool start) {
  reply::AnalysisState state = WH_TRY(ask(request::Analyze{.game = game, .start = start}));
  if (state.pending == true) awaited_analysis = game;
  return std::move(state.analysis);
}

bool Participant::ends_wait_for_analysis(const Update& update) {
  const auto* analysed = update.as<notice::Analysed>();
  const bool is_awaited = analysed != nullptr && analysed->game == awaited_analysis;
  if (is_awaited || update.reconnected) awaited_analysis = 0;
  return is_awaited && analysed->analysis;
}

}  // namespace wordhall::protocol
