#pragma once

#include <string>
#include <vector>

// Fits messages to the little room and the small font of the window.
namespace hblank {

/// A compiler's messages without their source excerpts and their files' folders. Other text is unchanged.
std::string abridged(const std::string& message);

/// Broken at spaces where it can be. Rows past `most_rows` are left out.
std::vector<std::string> fold_into_rows(const std::string& text, std::size_t columns, std::size_t most_rows);

}  // namespace hblank
