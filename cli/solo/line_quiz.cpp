#include "cli/solo/line_quiz.hpp"

#include <deque>
#include <iostream>

#include "cli/solo/quiz_question.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {
namespace {

std::string wait_in_words(std::int64_t seconds) {
  constexpr std::int64_t kHour = 3600;
  if (seconds < kHour)
    return text::counted(std::max<std::int64_t>((seconds + 30) / 60, 1), "minute");
  if (seconds < kSecondsADay / 2) return text::counted(seconds / kHour, "hour");
  return text::counted((seconds + (kSecondsADay / 2)) / kSecondsADay, "day");
}

// False if the input ends first.
bool take_answers(QuizQuestion& question, const Output& output) {
  for (std::string line; !question.is_solved();) {
    Output::flush();
    if (!std::getline(std::cin, line)) return false;
    if (text::trim(line).empty()) break;
    const auto [right, wrong] = question.answer(line);
    if (output.json) {
      Output::print(json_line({{"right", right}, {"wrong", wrong}, {"left", question.left()}}));
    } else if (!question.is_solved() || !wrong.empty()) {
      Output::print(fmt::format(
          "{}{}\n", wrong.empty() ? "" : fmt::format("Not {}. ", fmt::join(wrong, ", ")),
          question.is_solved() ? "" : fmt::format("{} more.", question.left())));
    }
  }
  return true;
}

std::string question_line(const Card& card, const QuizQuestion& question, std::size_t left,
                          bool json) {
  const bool is_hooks = card.kind == CardKind::kHooks;
  if (!json) {
    return fmt::format("\n{}  ({}; {} to go)\n", text::printable(card.question),
                       is_hooks ? "hooks" : text::counted(std::ssize(question.words()), "word"),
                       left);
  }
  Json line = {{"question", card.question}, {"kind", kCardKinds.name(card.kind)}};
  if (!is_hooks) line["answers"] = question.words().size();
  return json_line(line);
}

}  // namespace

std::int64_t seconds_since_1970() {
  return std::chrono::duration_cast<std::chrono::seconds>(
             std::chrono::system_clock::now().time_since_epoch())
      .count();
}

void LineQuiz::ask(const std::vector<Card>& cards) {
  constexpr std::array kVerdicts = {"Missed.", "Right, after a wrong guess.", "Right."};
  if (!output.json && !cards.empty()) {
    Output::print(
        "Type the words, or for hooks FRONT:BACK. An empty line gives up, and Ctrl-D stops.\n");
  }
  for (std::deque<Card> queue(cards.begin(), cards.end()); !queue.empty(); queue.pop_front()) {
    const Card& card = queue.front();
    QuizQuestion question(card, lexicon);
    if (question.words().empty()) {
      remark(fmt::format("{} has no answer in {}, and is passed over", text::quote(card.question),
                         lexicon.name()));
      continue;
    }
    Output::print(question_line(card, question, queue.size(), output.json));
    if (!take_answers(question, output)) return;

    const std::int64_t now = seconds_since_1970();
    const fsrs::Grade grade = question.grade();
    database.write([&] { protocol::grade_card(database, box, card, grade, now); });
    const std::int64_t due = protocol::load_card(database, box, card).value_or(card).due;
    Json verdict = {{"grade", fsrs::kRecallGrades.name(grade)}, {"due", due}};
    std::string page =
        fmt::format("{} It comes again {}.\n", kVerdicts.at(static_cast<std::size_t>(grade)),
                    grade == fsrs::Grade::kMissed ? "shortly" : "in " + wait_in_words(due - now));
    for (const Word& word : question.words()) {
      verdict["words"].push_back(lexicon.alphabet().spell_for_list(word));
      page += details.as_text(word);
    }
    Output::print(output.json ? json_line(verdict) : page);
    if (grade == fsrs::Grade::kMissed) queue.push_back(card);
  }
}

void LineQuiz::print_counts() const {
  const std::int64_t now = seconds_since_1970();
  const auto [cards, due, unseen, next_due] = protocol::count_cards(database, box, now);
  if (output.json) {
    Output::print(json_line({{"cards", cards},
                             {"due", due},
                             {"new", unseen},
                             {"next_due", next_due ? Json(*next_due) : Json()}}));
  } else if (cards == 0) {
    Output::print(
        "You have no cards yet. Add some, as in: wordhall quiz --length 7 --probability 1-100\n");
  } else {
    Output::print(fmt::format(
        "{}: {} due, {} new.{}\n", text::counted(cards, "card"), due, unseen,
        next_due && due == 0 ? " The next is due in " + wait_in_words(*next_due - now) + '.' : ""));
  }
}

}  // namespace wordhall::cli
