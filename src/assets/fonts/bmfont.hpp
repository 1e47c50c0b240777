#pragma once

#include <string>

#include "assets/file_log.hpp"
#include "hblank/font.hpp"

namespace hblank::assets {

Font load_bmfont(const std::string& path, FileLog& files);

/// The picture that a page names. Some tools write the whole path that it had then, so it may be beside the font.
std::string font_page_path(const std::string& font, const std::string& written);

}  // namespace hblank::assets
