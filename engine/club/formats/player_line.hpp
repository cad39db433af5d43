#pragma once

#include "engine/club/event.hpp"

// What .t and .tou files share: a line for each player, with a name and then numbers.
namespace wordhall::club {

// A name that ends in a number gets a full stop, or it would run into the numbers. One that begins
// like a comment or a heading gets a space.
std::string name_before_numbers(std::string name);

struct NamedNumbers {
  std::string name;
  std::vector<std::string_view> numbers;
};

Result<NamedNumbers> split_name(std::string_view line);

// The division's players follow those of the event. Their opponents are still numbers from 1.
Result<> add_division(Event& event, std::vector<Player> players);

// Each player's number in the division, by id. Zero stands for itself.
std::map<int, int> numbers_in(const Event& event, const std::string& division);

}  // namespace wordhall::club
