#include "bots/study/tutor.hpp"
#include "cli/commands/command.hpp"
#include "cli/hosting/own_store.hpp"
#include "cli/solo/line_quiz.hpp"
#include "platform/meaning_files.hpp"
#include "protocol/host/store/zyzzyva_cardbox.hpp"

namespace wordhall::cli {
namespace {

class Quiz final : public Command {
 public:
  explicit Quiz(CLI::App& parent)
      : Command(parent, "quiz", "Learn anagrams and hooks, each when you are about to forget it",
                R"(  wordhall quiz --length 7 --probability 1-100
  wordhall quiz
  wordhall quiz --hooks --length 2
  wordhall quiz --missed-bingos games/*.gcg --player ann
  wordhall quiz --import Anagrams.db)") {
    add_word_search_flags(search_, other_list_);
    app().add_flag("--hooks", asks_hooks_, "Make cards that ask for hooks, and not anagrams");
    CLI::Option* missed =
        app().add_flag("--missed-bingos", takes_missed_,
                       "Add those that you missed in `wordhall play`, or in the records");
    CLI::Option* files = app()
                             .add_option("GAME.gcg", files_, "Records, for --missed-bingos")
                             ->type_name("")
                             ->needs(missed);
    app()
        .add_option("--player", player_, "Whose, in the records (default: everybody's)")
        ->type_name("NICK")
        ->needs(files);
    CLI::Option* cardbox = app()
                               .add_option("--import", cardbox_, "Take over a Zyzzyva cardbox")
                               ->type_name("FILE")
                               ->excludes(missed);
    CLI::Option* remove =
        app().add_flag("--remove", removes_, "Remove those cards instead")->excludes(cardbox);
    app().add_flag("--stats", only_counts_, "Only say how many cards are due")->excludes(remove);
    app()
        .add_flag("--add", only_adds_, "Add the cards of a search, and ask none")
        ->excludes("--stats")
        ->excludes(remove);
    add_number("--count", count_, 1, 1'000'000, "The most cards to ask (default 20)");
    add_name_flag();
    add_dictionary_flag();
    add_tiles_flag();
    add_definitions_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    const auto [name, flags] = WH_TRY(student());
    Setup setup(flags);
    const Lexicon lexicon = WH_TRY(setup.lexicon());
    WordFinder finder(lexicon, WH_TRY(setup.rules())->tiles);
    WordDetails details(finder,
                        WH_TRY(load_meanings(lexicon, flags.dictionary, flags.definitions)));
    const auto database = WH_TRY(open_own_store(protocol::Database::Use::kShared));
    LineQuiz quiz{.database = *database,
                  .box = protocol::CardboxName::of(name, lexicon.tiles()),
                  .lexicon = lexicon,
                  .details = details,
                  .output = output()};

    const bool searches = !search_.is_empty() || !other_list_.empty();
    if (searches && (takes_missed_ || !cardbox_.empty()))
      return fail("usage", "a search does not go with --missed-bingos or --import");
    if (only_counts_ && (searches || takes_missed_ || !cardbox_.empty()))
      return fail("usage",
                  "--stats counts the whole cardbox; to add cards without a quiz, use --add");
    if ((removes_ || only_adds_ || asks_hooks_) && !searches && !takes_missed_ && cardbox_.empty())
      return fail("usage", "say which words, as with --length 7");
    std::vector<Card> cards;
    if (!cardbox_.empty()) {
      add(quiz, WH_TRY(imported(lexicon)));
    } else if (searches || takes_missed_) {
      cards = cards_for(kind(), WH_TRY(searches ? found(finder) : missed(setup, name)),
                        lexicon.alphabet());
      if (cards.empty()) {
        remark(searches ? "no word fits that search" : "no bingo was missed");
        return Status::kNo;
      }
      removes_ ? remove(quiz, cards) : add(quiz, cards);
    }
    if (cardbox_.empty() && !removes_ && !only_counts_ && !only_adds_)
      quiz.ask(due_among(quiz, cards));
    quiz.print_counts();
    if (const std::string credit = details.credit(); !credit.empty() && !output().json)
      remark(credit);
    return Status::kSuccess;
  }

 private:
  [[nodiscard]] CardKind kind() const {
    return asks_hooks_ ? CardKind::kHooks : CardKind::kAnagrams;
  }

  Result<std::vector<Word>> found(WordFinder& finder) const {
    const std::optional<Lexicon> other = WH_TRY(other_lexicon(other_list_));
    std::vector<Word> words = WH_TRY(finder.find(search_, other ? &*other : nullptr));
    finder.sort_by_probability(words);
    return words;
  }

  Result<std::vector<Word>> missed(Setup& setup, const std::string& nick) const {
    const auto tutor = make_tutor([](const Rules& rules, const Lexicon& lexicon) {
      return builtin_values(rules.tiles, lexicon).under(rules);
    });
    std::vector<Word> words;
    for (const auto& [name, game] :
         WH_TRY(files_.empty() ? stored_own_games(setup, nick)
                               : games_in_records(setup, files_, player_)))
      std::ranges::copy(WH_TRY(located(name, tutor->missed_bingos(game))),
                        std::back_inserter(words));
    return words;
  }

  // Zyzzyva names each file after its kind of quiz.
  [[nodiscard]] Result<std::vector<Card>> imported(const Lexicon& lexicon) const {
    const bool is_of_hooks = text::lower(Path(cardbox_).stem().string()) == "hooks";
    auto [cards, skipped] = WH_TRY(
        protocol::read_zyzzyva_cardbox(cardbox_, is_of_hooks ? CardKind::kHooks : kind(), lexicon));
    if (!skipped.empty()) {
      remark(fmt::format(
          "skipped {} with no answer in {}, such as {}; name the cardbox's word list with --dict",
          text::counted(std::ssize(skipped), "question"), lexicon.name(),
          text::quote(skipped.front())));
    }
    return cards;
  }

  static void add(LineQuiz& quiz, std::span<const Card> cards) {
    const std::size_t fresh = protocol::cards_not_held(quiz.database, quiz.box, cards).size();
    quiz.database.write([&] { protocol::add_cards(quiz.database, quiz.box, cards); });
    remark(fmt::format("added {} of {}", fresh, text::counted(std::ssize(cards), "card")));
  }

  static void remove(LineQuiz& quiz, std::span<const Card> cards) {
    quiz.database.write([&] {
      for (const Card& card : cards) protocol::remove_card(quiz.database, quiz.box, card);
    });
  }

  // With no cards, among all in the box.
  [[nodiscard]] std::vector<Card> due_among(const LineQuiz& quiz,
                                            std::span<const Card> cards) const {
    const std::int64_t now = seconds_since_1970();
    if (cards.empty()) return protocol::load_due_cards(quiz.database, quiz.box, now, count_);
    std::vector<Card> due;
    for (const Card& card : cards) {
      if (std::ssize(due) < count_ &&
          protocol::load_card(quiz.database, quiz.box, card).value_or(card).due <= now)
        due.push_back(card);
    }
    return due;
  }

  WordSearch search_;
  std::string other_list_;
  std::vector<std::string> files_;
  std::string player_;
  std::string cardbox_;
  bool asks_hooks_ = false;
  bool takes_missed_ = false;
  bool removes_ = false;
  bool only_counts_ = false;
  bool only_adds_ = false;
  int count_ = 20;
};

}  // namespace

std::unique_ptr<Command> quiz_command(CLI::App& app) { return std::make_unique<Quiz>(app); }

}  // namespace wordhall::cli
