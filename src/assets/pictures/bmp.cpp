// SDL2_image and stb_image each refuse or misread valid kinds of BMP, and stb_image drops the indices.

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "assets/file_log.hpp"
#include "assets/pictures/decoders.hpp"
#include "assets/pictures/packed_pixels.hpp"

namespace hblank::assets {
namespace {

class BmpReader {
public:
    explicit BmpReader(std::string_view bytes) : bytes_(bytes), header_(at(14, 4)), start_(at(10, 4)) {
        const bool oldest = header_ == 12;
        const std::int64_t height = oldest ? std::int64_t{at(20, 2)} : static_cast<std::int32_t>(at(22, 4));
        size_ = checked_size(static_cast<std::int32_t>(at(18, oldest ? 2 : 4)), std::abs(height));
        top_down_ = height < 0;
        bits_ = at(oldest ? 24 : 28, 2);
        compression_ = field(30);
        if (start_ < file_header + header_) throw Error("the BMP is damaged: its pixels start inside its header");
    }

    Image read() const {
        if ((compression_ == rle8 && bits_ == 8) || (compression_ == rle4 && bits_ == 4)) return read_runs();
        const bool indexed = bits_ == 1 || bits_ == 2 || bits_ == 4 || bits_ == 8;
        const bool direct = bits_ == 16 || bits_ == 24 || bits_ == 32;
        if (compression_ == plain && (indexed || direct)) return read_rows();
        if ((compression_ == bit_fields || compression_ == alpha_bit_fields) && direct) return read_rows();
        throw Error(fmt::format("a BMP with a depth of {} and compression {} is not supported; save it as a PNG", bits_,
                                compression_));
    }

private:
    static constexpr std::size_t file_header = 14;
    static constexpr unsigned plain = 0, rle8 = 1, rle4 = 2, bit_fields = 3, alpha_bit_fields = 6;

    void need(std::size_t length) const {
        if (length <= bytes_.size()) return;
        if (little_endian(bytes_, 2, 4) > bytes_.size()) throw Error("the BMP is cut short");
        throw Error("the BMP is damaged: it holds less than its header describes");
    }

    std::uint32_t at(std::size_t offset, std::size_t count) const {
        need(offset + count);
        return little_endian(bytes_, offset, count);
    }

    /// Zero if this version's header ends before it.
    std::uint32_t field(std::size_t offset) const { return offset + 4 <= file_header + header_ ? at(offset, 4) : 0; }

    ChannelMasks masks() const {
        if (compression_ == plain) return usual_masks(bits_);
        // The colours' masks are in the same place whether they are part of the header or follow it.
        return {at(54, 4), at(58, 4), at(62, 4), compression_ == alpha_bit_fields ? at(66, 4) : field(66)};
    }

    Image blank() const {
        Image image = blank_image(size_, bits_ <= 8);
        if (bits_ > 8) return image;
        const std::size_t first = file_header + header_;
        const std::size_t entry = header_ == 12 ? 3 : 4;
        const std::size_t used = field(46) == 0 ? SIZE_MAX : field(46);
        const std::size_t count = std::min({used, std::size_t{1} << bits_, (start_ - first) / entry});
        if (count == 0) throw Error("the BMP is damaged: it has no palette");
        for (std::size_t i = 0; i < count; ++i) image.palette.push_back(rgb(at(first + i * entry, 3)));
        return image;
    }

    std::size_t place(std::size_t x, std::size_t row) const {
        return (top_down_ ? row : size_.height - 1 - row) * size_.width + x;
    }

    /// Pixel `n` of those that are packed from an offset on, high bits first.
    std::uint8_t index(std::size_t offset, std::size_t n) const {
        const std::size_t bit = n * bits_;
        return static_cast<std::uint8_t>(at(offset + bit / 8, 1) >> (8 - bits_ - bit % 8) & ((1U << bits_) - 1));
    }

    Image read_rows() const {
        const std::size_t row_bits = std::size_t{bits_} * size_.width;
        const std::size_t pitch = (row_bits + 31) / 32 * 4;
        need(start_ + pitch * (size_.height - 1) + (row_bits + 7) / 8);
        Image image = blank();
        const ChannelMasks channels = masks();
        for (int row = 0; row < size_.height; ++row) {
            const std::size_t offset = start_ + row * pitch;
            for (int x = 0; x < size_.width; ++x) {
                if (image.indexed()) {
                    image.indices[place(x, row)] = index(offset, x);
                } else {
                    image.colors[place(x, row)] = channels.color(at(offset + x * bits_ / 8, bits_ / 8));
                }
            }
        }
        if (compression_ == plain) make_opaque_if_all_clear(image.colors);
        return image;
    }

    /// Pixels that the codes skip are index 0.
    Image read_runs() const {
        Image image = blank();
        const std::size_t width = size_.width;
        const std::size_t height = size_.height;
        std::size_t x = 0;
        std::size_t row = 0;
        const auto put = [&](std::size_t count, std::size_t offset, std::size_t period) {
            // Some programs encode a row's padding too.
            if (x + count > width + 32 / bits_) throw Error("the BMP is damaged: a run passes the end of its row");
            for (std::size_t n = 0; n < count && x + n < width; ++n) {
                image.indices[place(x + n, row)] = index(offset, n % period);
            }
            x += count;
        };
        for (std::size_t next = start_; row < height && (row + 1 < height || x < width);) {
            const std::size_t count = at(next, 1);
            const std::size_t code = at(next + 1, 1);
            next += 2;
            if (count > 0) {
                put(count, next - 1, 8 / bits_);
            } else if (code == 0) {  // The end of a row.
                x = 0;
                ++row;
            } else if (code == 1) {  // The end of the picture.
                break;
            } else if (code == 2) {  // A jump.
                x += at(next, 1);
                row += at(next + 1, 1);
                next += 2;
            } else {
                put(code, next, code);
                next += (code * bits_ + 15) / 16 * 2;
            }
        }
        return image;
    }

    std::string_view bytes_;
    std::size_t header_;  ///< Its length tells the version.
    std::size_t start_;   ///< Of the pixels.
    Size size_;
    bool top_down_ = false;
    unsigned bits_ = 0;
    unsigned compression_ = plain;
};

}  // namespace

bool is_bmp(std::string_view bytes) {
    if (!bytes.starts_with("BM") || bytes.size() < 18) return false;
    const std::uint32_t header = little_endian(bytes, 14, 4);
    return header >= 12 && header <= 124;
}

Image decode_bmp(std::string_view bytes) { return BmpReader(bytes).read(); }

}  // namespace hblank::assets
