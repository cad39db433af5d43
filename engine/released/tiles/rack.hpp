#pragma once

namespace wordhall {

// It was the usual size too, and programs deal that many tiles.
inline constexpr int kMaxRackSize = kUsualRack;

}  // namespace wordhall
