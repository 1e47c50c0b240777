// SDL2_image and stb_image each refuse or misread valid kinds of TGA, and stb_image drops the indices.

#include <algorithm>

#include "assets/file_log.hpp"
#include "assets/pictures/decoders.hpp"
#include "assets/pictures/packed_pixels.hpp"

namespace hblank::assets {
namespace {

constexpr std::size_t tga_header = 18;

bool is_color_depth(unsigned bits) { return bits == 15 || bits == 16 || bits == 24 || bits == 32; }

class TgaReader {
public:
    explicit TgaReader(std::string_view bytes) : bytes_(bytes), next_(tga_header + at(0, 1)) {}

    bool has_valid_header() const {
        if (at(1, 1) > 1 || (at(2, 1) & ~(3U | run_length)) != 0) return false;
        if (kind() == direct) return is_color_depth(bits());
        if (kind() == mapped && (at(1, 1) == 0 || !is_color_depth(map_bits()))) return false;
        return kind() != 0 && (bits() == 8 || bits() == 16);
    }

    Image read() {
        const Size size = checked_size(at(12, 2), at(14, 2));
        if ((at(17, 1) & 0xC0) != 0) throw Error("an interleaved TGA is not supported; save it as a PNG");
        const std::vector<Color> palette = read_palette();
        const bool has_palette = kind() == mapped || (kind() == grey && bits() == 8);
        const bool indexed = has_palette && (bits() == 8 || palette.size() <= 256);
        Image image = blank_image(size, indexed);
        const ChannelMasks channels = kind() == grey ? ChannelMasks{0xFF, 0xFF, 0xFF, 0xFF00} : masks(bits());
        read_pixels(size, [&](std::size_t place, std::uint32_t value) {
            if (has_palette && value > 255 && value >= palette.size()) {
                throw Error("the TGA is damaged: a pixel lies past its colour map");
            }
            if (indexed) {
                image.indices[place] = static_cast<std::uint8_t>(value);
            } else {
                image.colors[place] = has_palette ? palette[value] : channels.color(value);
            }
        });
        if (indexed) {
            image.palette = palette;
            image.palette.resize(std::min<std::size_t>(palette.size(), 256));
        } else if (!has_palette) {
            settle_alpha(image.colors, bits());
        }
        return image;
    }

private:
    static constexpr unsigned mapped = 1, direct = 2, grey = 3, run_length = 8;

    unsigned kind() const { return at(2, 1) & 3; }
    unsigned map_bits() const { return at(7, 1); }
    unsigned bits() const { return at(16, 1); }
    unsigned alpha_bits() const { return at(17, 1) & 15; }
    bool has_footer() const { return bytes_.size() >= 26 && bytes_.ends_with({"TRUEVISION-XFILE.\0", 18}); }

    std::uint32_t at(std::size_t offset, std::size_t count) const {
        // A TGA does not give its length, so a damaged header looks the same as a lost end.
        if (offset + count > bytes_.size()) throw Error("the TGA holds less than its header describes");
        return little_endian(bytes_, offset, count);
    }

    std::uint32_t take(unsigned depth) {
        const std::size_t count = (depth + 7) / 8;
        next_ += count;
        return at(next_ - count, count);
    }

    ChannelMasks masks(unsigned depth) const {
        ChannelMasks channels = usual_masks(depth);
        if (depth == 16 && alpha_bits() > 0) channels.alpha = 0x8000;
        return channels;
    }

    /// The extension area of version 2 says what the alpha bits mean: 0 none, 1 or 2 other data, 4 premultiplied.
    unsigned alpha_meaning() const {
        constexpr std::size_t length = 495;
        const std::size_t area = has_footer() ? at(bytes_.size() - 26, 4) : 0;
        const bool given = area != 0 && area + length <= bytes_.size() && at(area, 2) >= length;
        return given ? at(area + length - 1, 1) : 3;
    }

    void settle_alpha(std::span<Color> colors, unsigned depth) const {
        const unsigned meaning = alpha_meaning();
        const bool unused = meaning == 1 || meaning == 2 || (meaning == 0 && alpha_bits() == 0);
        for (Color& color : colors) {
            if (unused) color.a = 255;
            if (meaning != 4 || color.a == 0) continue;
            const auto straight = [&](int channel) { return std::min(255, (channel * 255 + color.a / 2) / color.a); };
            color = rgb(straight(color.r), straight(color.g), straight(color.b), color.a);
        }
        if (alpha_bits() == 0 || (depth == 16 && kind() != grey)) make_opaque_if_all_clear(colors);
    }

    /// Entries before the map's first are black. Other kinds may have a map that they do not use.
    std::vector<Color> read_palette() {
        const std::size_t count = at(1, 1) * at(5, 2);
        std::vector<Color> palette;
        if (kind() != mapped) {
            next_ += count * ((map_bits() + 7) / 8);
            for (int level = 0; level < 256; ++level) palette.push_back(rgb(level, level, level));
            return palette;
        }
        if (count == 0) throw Error("the TGA is damaged: its colour map is empty");
        palette.resize(at(3, 2), black);
        for (std::size_t i = 0; i < count; ++i) palette.push_back(masks(map_bits()).color(take(map_bits())));
        settle_alpha(std::span(palette).last(count), map_bits());
        return palette;
    }

    /// Calls `put(place, value)` for each pixel. A packet may run on into the next row.
    template <class Put>
    void read_pixels(Size size, const Put& put) {
        const bool packets = (at(2, 1) & run_length) != 0;
        const bool from_right = (at(17, 1) & 0x10) != 0;
        const bool from_top = (at(17, 1) & 0x20) != 0;
        const unsigned depth = bits();
        std::uint32_t value = 0;
        unsigned left = 0;  // In this packet.
        bool repeats = false;
        for (int y = 0; y < size.height; ++y) {
            const int row = from_top ? y : size.height - 1 - y;
            for (int x = 0; x < size.width; ++x, --left) {
                if (left == 0) {
                    const unsigned packet = packets ? take(8) : 0;
                    repeats = packet >= 128;
                    left = packet % 128 + 1;
                    value = take(depth);
                } else if (!repeats) {
                    value = take(depth);
                }
                put(row * size.width + (from_right ? size.width - 1 - x : x), value);
            }
        }
    }

    std::string_view bytes_;
    std::size_t next_;
};

}  // namespace

bool is_tga(std::string_view bytes) { return bytes.size() >= tga_header && TgaReader(bytes).has_valid_header(); }

Image decode_tga(std::string_view bytes) { return TgaReader(bytes).read(); }

}  // namespace hblank::assets
