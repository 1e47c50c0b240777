#pragma once

#include <cstdint>
#include <string_view>

#include "hblank/assets.hpp"

// An Error from these gives the cause; the caller names the file.
namespace hblank::assets {

/// Whether the first bytes are those of a kind of picture. They are all that decides its format.
bool is_picture(std::string_view bytes);
/// Of an animation, the first frame, with all its visible layers.
Image decode_image(std::string_view bytes);

bool is_bmp(std::string_view bytes);
/// TGA has no signature, but few other files start with a valid header.
bool is_tga(std::string_view bytes);

// Each of these needs a file that starts as its format does.
Image decode_png(std::string_view bytes);
Image decode_jpeg(std::string_view bytes);
Image decode_bmp(std::string_view bytes);
Image decode_tga(std::string_view bytes);

/// An Error if no bitmap can have that size. Ask before allocating.
Size checked_size(std::int64_t width, std::int64_t height);
/// Every pixel is index 0, or clear.
Image blank_image(Size size, bool indexed);
/// An entry that is clear, added if there is none. -1 if there is no room for it.
int clear_entry(std::vector<Color>& palette);
Image to_rgba(Image image);
/// index_together(), if `colors` asks for it and any of the pictures is RGBA. `entries` are dropped if they leave no
/// room.
void convert_together(const std::vector<Image*>& images, Colors colors, const std::vector<Color>& entries = {});
Image converted(Image image, Colors colors);

}  // namespace hblank::assets
