#include "bots/tournament/results_file.hpp"

#include <sys/file.h>

#include "engine/base/json.hpp"

namespace wordhall::tournament {

Result<ResultsReader> ResultsReader::open(const Path& path) {
  Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.get() < 0)
    return fail("cannot-read", "cannot read {}: {}", path.string(), system_reason());
  ResultsReader reader(path, std::move(file));
  const Json heading = reader.next_object().value_or(Json::object()).value_or(Json::object());
  reader.plan_ = WH_TRY(located(path.string(), Plan::from_json(heading)));
  return reader;
}

std::optional<Result<Json>> ResultsReader::next_object() {
  for (;;) {
    const auto line = lines_.take();
    if (!line && lines_.closed()) return {};
    if (!line) lines_.fill();
    if (!line || (*line && text::trim(**line).empty())) continue;
    Result<Json> object = line->and_then(
        [](const std::string& words) { return json::parse_object(text::trim(words)); });
    // Only a line with no end is handed over after the file has closed.
    if (!object && lines_.closed()) return {};
    return object;
  }
}

Result<> ResultsReader::for_each_game(const std::function<Result<>(GameResult)>& take) {
  while (const auto object = next_object()) {
    const Result<> taken =
        object->and_then([&](const Json& json) { return GameResult::from_json(json, plan_); })
            .and_then(take);
    if (!taken)
      return located(fmt::format("{}, line {}", path_.string(), lines_.line_number()), taken);
  }
  return {};
}

Result<ResultsWriter> ResultsWriter::open(const Path& path, const Plan& plan,
                                          const std::function<Result<>(GameResult)>& take) {
  Descriptor file(::open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (file.get() < 0)
    return fail("cannot-write", "cannot write {}: {}", path.string(), system_reason());
  if (::flock(file.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return fail("results-in-use", "another run is writing to {}", path.string());
  ResultsWriter writer(path, plan, std::move(file));
  if (::lseek(writer.file_.get(), 0, SEEK_END) <= 0) {
    WH_TRY(writer.append(plan.to_json()));
    return writer;
  }
  ResultsReader reader = WH_TRY(ResultsReader::open(path));
  const Shard shard = reader.plan().shard;
  Plan stored = reader.plan();
  // More pairs only lengthen any schedule but a Swiss.
  if (plan.format != Format::kSwiss) stored.pairs = std::max(stored.pairs, plan.pairs);
  Result<> same = stored.check_same_as(plan);
  if (shard.number != plan.shard.number || shard.of != plan.shard.of)
    same = fail("other-tournament", "it holds shard {}/{}", shard.number, shard.of);
  if (!same)
    return fail(same.error().code,
                "{} is of another tournament: {}; name another file with --results", path.string(),
                same.error().message);
  if (reader.plan().pairs < plan.pairs) {
    const Blob old = WH_TRY(read_file(path, SIZE_MAX));
    std::string_view games = text::trim(old.bytes());
    text::take_line(games);
    WH_TRY(write_file(path, json::line(stored.to_json()) + '\n' + std::string(games)));
    return open(path, plan, take);
  }
  writer.plan_.edition = stored.edition;
  WH_TRY(reader.for_each_game([&](GameResult game) {
    writer.has_games_ = true;
    return take(std::move(game));
  }));
  WH_TRY(writer.mend_last_line());
  return writer;
}

// Ends it if it is whole, and otherwise cuts it off.
Result<> ResultsWriter::mend_last_line() {
  const off_t size = ::lseek(file_.get(), 0, SEEK_END);
  std::string tail(std::min<std::size_t>(size, kMegabyte), '\0');
  if (::pread(file_.get(), tail.data(), tail.size(), size - std::ssize(tail)) == std::ssize(tail)) {
    tail.erase(0, tail.find_last_of("\r\n") + 1);
    if (json::parse_object(text::trim(tail))
            ? write_all(file_.get(), "\n")
            : ::ftruncate(file_.get(), size - std::ssize(tail)) == 0)
      return {};
  }
  return fail("cannot-write", "cannot write {}: {}", path_.string(), system_reason());
}

Result<> ResultsWriter::add(const GameResult& result) {
  has_games_ = true;
  return append(result.to_json(plan_));
}

bool ResultsWriter::clear_if_unused() { return !has_games_ && ::ftruncate(file_.get(), 0) == 0; }

Result<> ResultsWriter::append(const Json& line) {
  if (!write_all(file_.get(), json::line(line) + '\n'))
    return fail("cannot-write", "cannot write {}: {}", path_.string(), system_reason());
  if (const auto now = std::chrono::steady_clock::now(); now > synced_ + std::chrono::seconds(1)) {
    ::fdatasync(file_.get());
    synced_ = now;
  }
  return {};
}

}  // namespace wordhall::tournament
