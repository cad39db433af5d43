#include "engine/formats/word_list_reader.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

struct ReadList {
  Strings words;
  ListReport report;
};

Result<ReadList> try_list(std::string_view list, const ListOptions& options = {},
                          std::string_view language = "english") {
  const TileSet tiles = must(TileSet::builtin(language));
  WordList words;
  ReadList result;
  WH_TRY(read_word_list(list, tiles.alphabet(), options, words, result.report));
  result.words = spelled(WH_TRY(Lexicon::compile(words, tiles, "test")));
  return result;
}

ReadList read_list(std::string_view list, const ListOptions& options = {}) {
  return must(try_list(list, options));
}

Strings animals() { return {"ANT", "CAT", "DOG"}; }

}  // namespace

TEST_CASE("a word list reads the same however it was saved", "[engine]") {
  const std::string list = GENERATE(
      "ant\ncat\ndog\n", "ant\r\ncat\r\ndog", "ant\rcat\rdog\r", "\n\nANT\n\n  Cat \t\ndog\ncat\n",
      "ant an insect\ncat\ta feline\ndog, a canine\n", "\"ant\";1\n\"cat\";2\n\"dog\";3\n;\n",
      "Our club list\n\nant\ncat\ndog\n", "my word list\nant\ncat\ndog\n",
      "word,definition\nant,insect\ncat,feline\ndog,canine\n", "Word\nant\ncat\ndog\n",
      "WORDLIST\nant\ncat\ndog\n", "word,score\ncat,5\ndog,5\nant,3",
      "Ant\ta bug\ncat\ta pet\ndog\ta pet", "dog (a pet)\nant\ncat\n", "ant\ncat a pet\ndog\n",
      "sep=;\nword;points\nant;3\ncat;5\ndog;5\n", "ant\u00A0\ncat\ndog\n", "3\nant\ncat\ndog\n",
      "Details,Values\nword,score\nant,3\ncat,5\ndog,5\n", "ant\nand/or\ncat\ndog\nkm/h\n",
      "ANT#\nCAT+\nDOG$\n", "[Header]\nName=Club\n[Words]\nANT\nCAT\nDOG\n");
  CAPTURE(list);
  CHECK(read_list(list).words == animals());
}

TEST_CASE("words in a later column are found where that is plain, and the report says so",
          "[engine]") {
  const std::string table =
      GENERATE("meaning,word\nan insect,ant\na feline,cat\na canine,dog\n",
               "1\tant\t900\n2\tcat\t800\n3\tdog\t70\n", "1 ant\n2 cat\n3 dog\n");
  CAPTURE(table);
  const ReadList list = read_list(table, {.source = "list"});
  CHECK(list.words == animals());
  CHECK(list.report.columns == Strings{"column 2 of list"});
}

TEST_CASE("a table with several columns of words is refused until one is named", "[engine]") {
  const std::string table = "French\tEnglish\nfourmi\tant\nchat\tcat\nchien\tdog\n";
  CHECK(message_of(try_list(table)) == Containing{"line 2 is \"fourmi"});
  CHECK(message_of(try_list(table)) == Containing{"--column"});
  CHECK(read_list(table, {.column = "2"}).words == animals());
  CHECK(read_list(table, {.column = "english"}).words == animals());
  CHECK(message_of(try_list(table, {.column = "3"})) == Containing{"no column \"3\""});
}

TEST_CASE("several words on a line are refused rather than cut to the first", "[engine]") {
  const std::string list = GENERATE("ant, cat, dog\n", "dog\tant\tcat\n", R"(["ant","cat","dog"])",
                                    "ant\nant\nant\nant\nant\nant, cat\nant, dog\nant, dog\n");
  CAPTURE(list);
  CHECK(message_of(try_list(list)) == Containing{"--column all"});
  CHECK(read_list(list, {.column = "all"}).words == animals());
}

TEST_CASE("articles are not taken for the words that they stand before", "[engine]") {
  CHECK(message_of(try_list("der Hund\ndie Katze\ndas Haus\nder Baum\ndie Maus\n")) ==
        Containing{"--column"});
}

TEST_CASE("a phrase among words is skipped, and not cut to its first word", "[engine]") {
  ReadList list = read_list("ant\ncat\nice cream\ndog\nkm/h\n", {.source = "list"});
  CHECK(list.words == animals());
  CHECK(list.report[Skip::kNotLetters].examples ==
        Strings{"\"ice cream\" (list:3)", "\"km/h\" (list:5)"});
}

TEST_CASE("a first line that may be a title is read, with a doubt", "[engine]") {
  const ReadList list = read_list("Pets\ncat\ndog\n", {.source = "list"});
  CHECK(list.words == Strings{"CAT", "DOG", "PETS"});
  CHECK(list.report.doubts == Strings{"\"Pets\" (list:1)"});
}

TEST_CASE("Hunspell stems are refused, with the way to expand them", "[engine]") {
  const std::string stems = GENERATE("3\nant/S\ncat\ndog\n", "ant/S\ncat/S\ndog/MS\n");
  CHECK(message_of(try_list(stems)) == Containing{"unmunch"});
  CHECK(read_list(stems, {.column = "1"}).words == animals());
}

TEST_CASE("a binary or scrambled file is not a word list", "[engine]") {
  CHECK(message_of(try_list(std::string("ant\n\0cat\n", 9))) == Containing{"not a word list"});
  CHECK(message_of(try_list("q7Zk\nxYp2\n9fGh\nab\nk@Lm\nwQ1r\n")) ==
        Containing{"not a word list"});
}

TEST_CASE("digits that stand for tiles are refused until they are explained", "[engine]") {
  const std::string list = "1ico\nca2e\ncasa\npe3o\n";
  CHECK(message_of(try_list(list, {}, "spanish")) == Containing{"--replace 1=CH,2=LL,3=RR"});
  const ListOptions explained{.replacements = {{"1", "CH"}, {"2", "LL"}, {"3", "RR"}}};
  CHECK(must(try_list(list, explained, "spanish")).words ==
        Strings{"CALLE", "CASA", "CHICO", "PERRO"});
}

TEST_CASE("each skipped line is counted under its reason", "[engine]") {
  ReadList list = read_list("cat\nParis\ndon't\nb2b\na\nжук\n" + std::string(65, 'z'),
                            {.source = "list", .drop_names = true});
  CHECK(list.words == Strings{"CAT"});
  CHECK(list.report[Skip::kName].examples == Strings{"\"Paris\" (list:2)"});
  CHECK(list.report[Skip::kNotLetters].count == 2);
  CHECK(list.report[Skip::kTooShort].count == 1);
  CHECK(list.report[Skip::kNoTile].count == 1);
  CHECK(list.report[Skip::kTooLong].count == 1);
  CHECK(list.report.total_skipped() == 6);
}

}  // namespace wordhall::test
