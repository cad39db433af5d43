#include "support/sandbox.hpp"

namespace wordhall::test {

TEST_CASE("input past a limit is refused by name, within a cap on memory and processor time",
          "[service]") {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  const std::string caps = "ulimit -t 100; ";  // Sanitizers reserve terabytes.
#else
  const std::string caps = "ulimit -t 10; ulimit -v 300000; ";
#endif
  const std::string tools =
      R"(many() { head -c "$1" /dev/zero | tr '\0' "$2"; }; truncate -s 20G huge
      opening='15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEINRST/ 0/0 0'; )";
  const auto [script, complaint] = GENERATE(table<std::string, std::string>({
      {R"(many 100000000 a | "$0" check-word -)", "longer than the limit"},
      {R"("$0" score huge)", "larger than the limit of 4 MB"},
      {R"("$0" score /dev/zero)", "larger than the limit of 4 MB"},
      {R"((echo '#player1 a a'; yes '>a: A - +0 0' | head -n 20000) >long; "$0" score long)",
       "10000"},
      {R"("$0" build-dict huge -o out)", "larger than the limit"},
      {R"("$0" check-word qi --dict huge)", "larger than the limit"},
      {R"("$0" moves "$opening" --leaves huge)", "larger than the limit of 256 MB"},
      {R"("$0" moves "$opening" --rules ./huge)", "larger than the limit of 1 MB"},
      {R"(many 500000 [ >deep; "$0" moves "$opening" --rules ./deep)", "limit of 16 levels"},
      {R"sh("$0" moves "$(yes 99 | head -n 99 | paste -sd/) A/ 0/0 0")sh", "99 rows"},
      {R"sh("$0" solve-boggle "$(many 10000 e)")sh", "8x8"},
      {R"sh(many 30 a >run; "$0" solve-boggle "$(many 64 a)" --dict run)sh", "million paths"},
      {R"(many 30 a >run; many 64 a | "$0" solve-boggle - --summary --dict run)", "million paths"},
  }));
  const Finished run = Sandbox().shell(tools + caps + script);
  CAPTURE(script);
  CHECK(run.status == 2);
  CHECK(run.errors == Containing{complaint});
}

}  // namespace wordhall::test
