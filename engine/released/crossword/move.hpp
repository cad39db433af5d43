#pragma once

#include "engine/letters/move.hpp"
