#include <array>
#include <csetjmp>
#include <cstdio>
#include <memory>
#include <string>
// libjpeg's headers need <cstdio> first, and this order.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on
#include <libexif/exif-data.h>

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

int exif_orientation(const jpeg_decompress_struct& info) {
    for (auto* marker = info.marker_list; marker != nullptr; marker = marker->next) {
        const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
            exif_data_new_from_data(marker->data, marker->data_length), exif_data_unref);
        const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
        if (entry != nullptr && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2) {
            return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
        }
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
        jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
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
