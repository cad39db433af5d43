#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/VariadicBind.h>

#include "protocol/host/store/database.hpp"

namespace wordhall::protocol {

// One run of a statement, which is compiled only the first time. `sql` must be a literal.
class Query {
 public:
  template <class... Values>
  Query(Database& database, const char* sql, const Values&... values)
      : statement_(prepared(database, sql)) {
    if constexpr (sizeof...(values) > 0) SQLite::bind(statement_, values...);
  }
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;
  ~Query() { statement_.tryReset(); }

  void run() { statement_.exec(); }
  bool next_row() { return statement_.executeStep(); }
  void bind_blob(int place, std::string_view bytes) {
    statement_.bind(place, bytes.data(), static_cast<int>(bytes.size()));
  }

  [[nodiscard]] std::string text(int column) const {
    return statement_.getColumn(column).getString();
  }
  [[nodiscard]] int number(int column) const { return statement_.getColumn(column).getInt(); }
  [[nodiscard]] bool flag(int column) const { return number(column) != 0; }
  [[nodiscard]] std::int64_t date(int column) const {
    return statement_.getColumn(column).getInt64();
  }
  [[nodiscard]] double real(int column) const { return statement_.getColumn(column).getDouble(); }

 private:
  static SQLite::Statement& prepared(Database& database, const char* sql) {
    std::unique_ptr<SQLite::Statement>& statement = database.statements_[sql];
    if (!statement) statement = std::make_unique<SQLite::Statement>(*database.connection_, sql);
    return *statement;
  }

  SQLite::Statement& statement_;
};

}  // namespace wordhall::protocol
