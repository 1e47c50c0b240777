#include <array>
#include <csetjmp>
#include <cstdio>
#include <string>
// libjpeg's headers need <cstdio> first, and this order.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "assets/limits.hpp"
#include "assets/pictures/decoders.hpp"
#include "hblank/error.hpp"

namespace hblank::assets {
namespace {

constexpr int exif_marker = JPEG_APP0 + 1;

/// libjpeg's state, with its errors turned into exceptions.
class Decompressor {
public:
    jpeg_decompress_struct info{};

    explicit Decompressor(std::string_view bytes) : has_end_(bytes.ends_with("\xFF\xD9")) {
        info.err = jpeg_std_error(&errors_);
        info.client_data = this;
        errors_.error_exit = give_up;
        errors_.emit_message = on_message;
        progress_.progress_monitor = on_progress;
        run([this] { jpeg_create_decompress(&info); });
        info.progress = &progress_;
    }
    Decompressor(const Decompressor&) = delete;
    Decompressor& operator=(const Decompressor&) = delete;
    ~Decompressor() { jpeg_destroy_decompress(&info); }

    /// An error leaves `calls` by longjmp, so it must hold nothing that has a destructor.
    template <class Calls>
    void run(const Calls& calls) {
        if (setjmp(escape_) != 0) throw Error(cause());
        calls();
    }

private:
    std::string cause() {
        if (errors_.msg_code == JWRN_JPEG_EOF) return has_end_ ? "the JPEG is damaged" : "the JPEG is cut short";
        if (info.input_scan_number > limit::jpeg_scans) return "the JPEG has more scans than the limit";
        std::array<char, JMSG_LENGTH_MAX> message{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&info), message.data());
        return std::string("the JPEG cannot be read: ") + message.data();
    }

    static Decompressor& owner(j_common_ptr common) { return *static_cast<Decompressor*>(common->client_data); }

    [[noreturn]] static void give_up(j_common_ptr common) { std::longjmp(owner(common).escape_, 1); }

    /// After these warnings libjpeg would make pixels up. Cameras cause the others, harmlessly.
    static void on_message(j_common_ptr common, int /*level*/) {
        for (const int lossy : {JWRN_JPEG_EOF, JWRN_HIT_MARKER, JWRN_HUFF_BAD_CODE, JWRN_MUST_RESYNC}) {
            if (common->err->msg_code == lossy) give_up(common);
        }
    }

    static void on_progress(j_common_ptr common) {
        if (owner(common).info.input_scan_number > limit::jpeg_scans) give_up(common);
    }

    bool has_end_;
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf escape_{};
};

/// EXIF is a TIFF file, whose first directory is a count and then entries of a tag, a type, a count and a value.
int tiff_orientation(std::string_view tiff) {
    constexpr std::size_t entry_size = 12;
    constexpr std::size_t orientation_tag = 0x112;
    constexpr std::size_t short_type = 3;
    const auto number = [&](std::size_t at, std::size_t size) {
        std::size_t value = 0;
        if (at > tiff.size() || size > tiff.size() - at) return value;
        for (std::size_t byte = 0; byte < size; ++byte) {
            value = value << 8 | static_cast<unsigned char>(tiff[at + (tiff[0] == 'M' ? byte : size - 1 - byte)]);
        }
        return value;
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
        const std::size_t at = directory + 2 + entry * entry_size;
        if (number(at, 2) == orientation_tag && number(at + 2, 2) == short_type) {
            return static_cast<int>(number(at + 8, 2));
        }
    }
    return 1;
}

/// Not by libexif, whose licence (LGPL) would bind every packed game.
int exif_orientation(const jpeg_decompress_struct& info) {
    constexpr std::string_view signature("Exif\0\0", 6);
    for (auto* marker = info.marker_list; marker != nullptr; marker = marker->next) {
        const std::string_view bytes(reinterpret_cast<const char*>(marker->data), marker->data_length);
        if (bytes.starts_with(signature)) return tiff_orientation(bytes.substr(signature.size()));
    }
    return 1;
}

Image upright(Image stored, int orientation) {
    if (orientation < 2 || orientation > 8) return stored;
    const auto [width, height] = stored.size;
    const bool turned = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image image = blank_image(turned ? Size{height, width} : stored.size, false);
    for (int y = 0; y < height; ++y) {
        const int row = from_bottom ? height - 1 - y : y;
        for (int x = 0; x < width; ++x) {
            const int column = from_right ? width - 1 - x : x;
            image.colors[turned ? column * height + row : row * width + column] = stored.colors[y * width + x];
        }
    }
    return image;
}

/// JPEG files hold the inks inverted, as Photoshop writes them.
Color from_cmyk(Color ink) { return rgb(ink.r * ink.a / 255, ink.g * ink.a / 255, ink.b * ink.a / 255); }

}  // namespace

Image decode_jpeg(std::string_view bytes) {
    Decompressor jpeg(bytes);
    jpeg_decompress_struct& info = jpeg.info;
    jpeg.run([&] {
        jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(bytes.data()),
                     static_cast<unsigned long>(bytes.size()));
        jpeg_save_markers(&info, exif_marker, 0xFFFF);
        jpeg_read_header(&info, TRUE);
    });
    Image image = blank_image(checked_size(info.image_width, info.image_height), false);
    const int orientation = exif_orientation(info);
    const bool cmyk = info.out_color_space == JCS_CMYK;
    if (!cmyk) info.out_color_space = JCS_EXT_RGBA;
    jpeg.run([&] {
        jpeg_start_decompress(&info);
        while (info.output_scanline < info.output_height) {
            auto* row = reinterpret_cast<JSAMPLE*>(&image.colors[info.output_scanline * info.output_width]);
            jpeg_read_scanlines(&info, &row, 1);
        }
    });
    if (cmyk) {
        for (Color& pixel : image.colors) pixel = from_cmyk(pixel);
    }
    return upright(std::move(image), orientation);
}

}  // namespace hblank::assets
