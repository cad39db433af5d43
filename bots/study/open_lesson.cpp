#include "bots/study/open_lesson.hpp"

#include "engine/base/json.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/preset.hpp"

namespace wordhall {
namespace {

gcg::Record blank_record() {
  return {.players = {{.nick = "Player_1", .name = "Player 1"},
                      {.nick = "Player_2", .name = "Player 2"}}};
}

Result<gcg::Reading> read_lesson(std::string_view bytes) {
  if (bytes.empty()) return gcg::Reading{.record = blank_record()};
  const std::string_view content = text::trim(bytes);
  const bool is_position = content.find_first_of("\r\n") == std::string_view::npos &&
                           content.find('/') != std::string_view::npos && !content.starts_with('#');
  if (!is_position) return gcg::read(bytes);
  gcg::Reading reading{.record = blank_record()};
  reading.record.start = text::printable(WH_TRY(text::decode(content)));
  return reading;
}

Result<protocol::Preset> rules_named_by(const Variant& variant, const protocol::Preset& usual) {
  Json stated = Json::object();
  WH_TRY(adopt_variant(stated, variant, usual->tiles));
  const bool has_usual_board =
      variant.board.empty() ? variant.rows.value_or(usual->layout.rows()) == usual->layout.rows()
                            : variant.board == usual->layout.record_name();
  if (has_usual_board && variant.own_board.empty()) stated.erase("board");
  if (stated.empty()) return usual;
  Json preset = to_json(*usual);
  preset.update(stated);
  return protocol::Preset(WH_TRY(rules_from_json(preset, usual->tiles)));
}

}  // namespace

Result<OpenLesson> OpenLesson::open(const protocol::Lesson& lesson, const ValuesFor& values_for) {
  auto [record, warnings] = WH_TRY(read_lesson(lesson.record));
  const Variant variant = WH_TRY(gcg::variant_of(record));
  const protocol::Preset rules = WH_TRY(rules_named_by(variant, lesson.rules));
  const Lexicon& lexicon = *lesson.lexicon;
  if (!rules->alphabet().same_letters(lexicon.alphabet())) {
    return fail("wrong-tiles",
                "the game has {} tiles, which do not spell the words of {}; open it with `wordhall "
                "study FILE --dict` and its own list",
                rules->tiles.name(), lexicon.name());
  }
  if (!variant.lexicon.empty() && text::lower(variant.lexicon) != text::lower(lexicon.name())) {
    warnings.push_back(fmt::format("it was played with {}, but is judged by {}",
                                   text::quote(variant.lexicon), lexicon.name()));
  }
  if (lesson.record.empty() || (!record.start.empty() && record.variant == Variant())) {
    record.lexicon = variant.lexicon.empty() ? lexicon.name() : variant.lexicon;
    record.variant = {.tiles = rules->tiles.name(), .board = rules->layout.record_name()};
    if (rules->rack_size != kUsualRack) record.variant.rack_size = rules->rack_size;
  }
  return OpenLesson{.rules = rules,
                    .lexicon = lesson.lexicon,
                    .values = values_for(*rules, lexicon),
                    .game = WH_TRY(EditedGame::open(std::move(record), *rules, lexicon)),
                    .warnings = std::move(warnings)};
}

}  // namespace wordhall
