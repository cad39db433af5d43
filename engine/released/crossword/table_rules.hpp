#pragma once

#include "engine/game/table_rules.hpp"
