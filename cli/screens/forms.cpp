#include "cli/screens/forms.hpp"

#include "bots/levels/strategy.hpp"
#include "cli/common/table_settings.hpp"
#include "engine/base/corpus.hpp"
#include "engine/base/text.hpp"
#include "engine/boggle/dice.hpp"

namespace wordhall::cli {
namespace {

using Words = std::vector<std::string>;

// What a person picks from, and the settings that each choice stands for.
struct Option {
  std::string label;
  std::vector<std::pair<std::string, std::string>> choices;
};

std::vector<Option> table_options(const std::string& usual) {
  Option seats{.label = "Seats", .choices = {{usual, ""}}};
  for (int count = 1; count <= kMaxPlayers; ++count)
    seats.choices.emplace_back(std::to_string(count), fmt::format("seats={}", count));
  return {seats,
          {.label = "Clock",
           .choices = {{usual, ""},
                       {"none", "clock=none"},
                       {"1 minute a turn", "clock=turn clock_seconds=60"},
                       {"2 minutes a turn", "clock=turn clock_seconds=120"},
                       {"3 minutes a game", "clock=game clock_seconds=180"},
                       {"10 minutes a game", "clock=game clock_seconds=600"},
                       {"25 minutes a game", "clock=game clock_seconds=1500"},
                       {"slow: move when you are next online", "clock=none slow=true"}}},
          {.label = "Words",
           .choices = {{usual, ""},
                       {"checked by the host", "word_check=speller"},
                       {"approved by the others", "word_check=approve"},
                       {"voted on if doubted", "word_check=poll"},
                       {"may be taken back if doubted", "word_check=takeback"},
                       {"open to challenge", "word_check=challenge"}}},
          {.label = "Rating",
           .choices =
               {{usual, ""},
                {"rated",
                 "rated=true hints=false undo=false familiar_words=false rating_handicaps=false"},
                {"unrated", "rated=false"},
                {"unrated, with hints", "rated=false hints=true"},
                {"a family game: hints, undo, familiar words", "family"},
                {"handicaps by rating", "rating_handicaps=true"}}},
          {.label = "Open to",
           .choices = {{usual, ""}, {"anyone", "public"}, {"those invited", "private"}}}};
}

tui::Field choice_of(std::string label, std::string value, Words choices) {
  if (std::ranges::count(choices, value) == 0) choices.push_back(value);
  return {.label = std::move(label), .value = std::move(value), .choices = std::move(choices)};
}

tui::Field yes_or_no(std::string label, bool value) {
  return choice_of(std::move(label), value ? "yes" : "no", {"no", "yes"});
}

Words presets() {
  const std::vector<std::string_view> names = corpus::names("rules");
  return {names.begin(), names.end()};
}

tui::Field level_field(const std::string& level) {
  return choice_of("Bot's level", level, {kLevels.names.begin(), kLevels.names.end()});
}

tui::Field settings_field(const Words& settings) {
  return {.label = "Other settings", .value = fmt::to_string(fmt::join(settings, " "))};
}

const std::string& value_of(const tui::Fields& fields, std::string_view label) {
  return std::ranges::find(fields, label, &tui::Field::label)->value;
}

constexpr const char* kFormHint =
    "Arrows or clicks choose. Other settings are such as bingo_bonus=35 or ann.handicap=50.";

}  // namespace

void open_table_form(ScreenContext& context, const protocol::TableMirror* table, bool with_bot) {
  const bool is_new = table == nullptr;
  const std::string usual = is_new ? "as those rules have it" : "unchanged";
  const std::vector<Option> options = table_options(usual);
  tui::Fields fields = {choice_of("Rules", is_new ? context.preferences.rules : usual, presets())};
  if (with_bot) fields.push_back(level_field(context.preferences.level));
  for (const Option& option : options) {
    Words choices(option.choices.size());
    std::ranges::transform(option.choices, choices.begin(),
                           [](const auto& choice) { return choice.first; });
    fields.push_back(choice_of(option.label, usual, choices));
  }
  fields.push_back(settings_field(is_new ? context.preferences.settings : Words()));

  const auto accept = [=, &context](const tui::Fields& filled) -> Result<> {
    std::vector<std::string_view> words;
    if (value_of(filled, "Rules") != usual) words.emplace_back(value_of(filled, "Rules"));
    for (const Option& option : options) {
      const auto chosen = std::ranges::find(option.choices, value_of(filled, option.label),
                                            &std::pair<std::string, std::string>::first);
      std::ranges::copy(text::tokens(chosen->second), std::back_inserter(words));
    }
    std::ranges::copy(text::tokens(value_of(filled, "Other settings")), std::back_inserter(words));
    const request::TableSettings settings = WH_TRY(table_settings(words));
    if (!is_new) return context.person.ask_at_table(request::Propose{.settings = settings});
    WH_TRY(context.person.go_by(request::Create{.settings = settings}));
    for (int bot = 1; with_bot && bot < settings.seats.value_or(2); ++bot) {
      context.attempt(context.person.ask(request::AddBot{
          .table = context.person.current_table, .level = value_of(filled, "Bot's level")}));
    }
    return {};
  };
  context.dialogs.fill_in(is_new ? "New table" : "Propose settings", fields, accept, kFormHint);
}

void open_preferences_form(ScreenContext& context) {
  const Preferences& now = context.preferences;
  const tui::Fields fields = {{.label = "Nickname", .value = now.name},
                              {.label = "Host", .value = now.address.host},
                              {.label = "Port", .value = std::to_string(now.address.port)},
                              {.label = "Language", .value = now.language},
                              {.label = "Country", .value = now.country},
                              choice_of("Rules", now.rules, presets()),
                              settings_field(now.settings),
                              level_field(now.level)};
  const auto accept = [&context](const tui::Fields& filled) -> Result<> {
    const auto typed = [&](std::string_view label) {
      return std::string(text::trim(value_of(filled, label)));
    };
    Preferences changed = context.preferences;
    changed.name = typed("Nickname");
    changed.address =
        WH_TRY(protocol::Address::parse(fmt::format("[{}]:{}", typed("Host"), typed("Port"))));
    changed.language = typed("Language");
    changed.country = typed("Country");
    changed.rules = typed("Rules");
    changed.level = typed("Bot's level");
    const std::vector<std::string_view> settings = text::tokens(value_of(filled, "Other settings"));
    changed.settings.assign(settings.begin(), settings.end());
    const Path path = WH_TRY(changed.save());
    context.preferences = changed;
    context.message = {.text = "Saved in " + path.string(), .ink = tui::Ink::kGood};
    return {};
  };
  context.dialogs.fill_in(
      "Your settings", fields, accept,
      "The first five apply when you next join, and the rest to tables that you open.");
}

void open_boggle_form(tui::Dialogs& dialogs, BogglePreferences& preferences,
                      const std::function<void(std::string)>& done) {
  const auto clock_name = [](int seconds) {
    return seconds == 0 ? "none: find them all" : text::counted(seconds, "second");
  };
  Words clocks;
  for (const int seconds : {0, 60, 120, 180, 240, 300, 600})
    clocks.emplace_back(clock_name(seconds));
  const tui::Fields fields = {
      choice_of("Grid", fmt::format("{0} by {0}", preferences.size),
                {"3 by 3", "4 by 4", "5 by 5", "6 by 6"}),
      choice_of("Shortest word", std::to_string(preferences.options.min_length),
                {"3", "4", "5", "6"}),
      yes_or_no("Wrap round the edges", preferences.options.wrap),
      choice_of("Time", clock_name(preferences.seconds), clocks),
      yes_or_no("Shade where words start", preferences.shading),
      yes_or_no("Miss only familiar words", preferences.familiar),
      choice_of("Dice", std::string(boggle::kDice.name(preferences.dice)),
                {boggle::kDice.names.begin(), boggle::kDice.names.end()}),
      choice_of("Scoring", std::string(boggle::kScorings.name(preferences.options.scoring)),
                {boggle::kScorings.names.begin(), boggle::kScorings.names.end()}),
      yes_or_no("Save for another day", false)};
  const auto accept = [&preferences, done](const tui::Fields& filled) -> Result<> {
    const auto number = [&](int field) {
      return text::to_int(text::tokens(filled[field].value).front()).value_or(0);
    };
    const auto yes = [&](int field) { return filled[field].value == "yes"; };
    const boggle::Dice dice = WH_TRY(boggle::kDice.parse("the dice", filled[6].value));
    const boggle::Scoring scoring = WH_TRY(boggle::kScorings.parse("the scoring", filled[7].value));
    preferences = {.size = number(0),
                   .dice = dice,
                   .options = {.wrap = yes(2), .min_length = number(1), .scoring = scoring},
                   .seconds = number(3),
                   .shading = yes(4),
                   .familiar = yes(5)};
    if (yes(8)) {
      Preferences saved = WH_TRY(Preferences::load());
      saved.boggle = preferences;
      WH_TRY(saved.save());
    }
    done(yes(8) ? "Saved. They apply from the next game." : "They apply from the next game.");
    return {};
  };
  dialogs.fill_in("Options", fields, accept, "Arrows or clicks choose.");
}

}  // namespace wordhall::cli
