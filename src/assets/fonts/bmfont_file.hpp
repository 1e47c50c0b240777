#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// AngelCode's BMFont files. The text, XML and binary forms all hold the same lines.
namespace hblank::assets {

/// Such as `page id=0 file="a.png"`.
struct FontLine {
    std::string tag;
    std::vector<std::pair<std::string, std::string>> values = {};

    /// Empty if it has none.
    std::string text(std::string_view key) const;
    /// A fraction is rounded. An Error if it is no number, or is missing and has no fallback.
    int number(std::string_view key, std::optional<int> fallback = {}) const;
};

/// An Error, of its own or of `visit`, names the file and the place.
void read_font_lines(const std::string& path, const std::function<void(const FontLine&)>& visit);

/// By its contents.
bool is_bmfont(const std::string& path);

/// The font in the text form, with the files of some pages changed.
std::string with_pages_renamed(const std::string& path, const std::map<std::string, std::string>& changes);

}  // namespace hblank::assets
