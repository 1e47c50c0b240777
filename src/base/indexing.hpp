#pragma once

#include <vector>

#include "hblank/image.hpp"

namespace hblank {

/// Gives the pictures indices into one palette, exactly. It begins with `entries`, and gains the other colours in the
/// order that they first appear. False, with nothing changed, if it would need more than 256 entries.
bool index_together(const std::vector<Image*>& images, const std::vector<Color>& entries = {});

}  // namespace hblank
