#include <png.h>

#include <csetjmp>
#include <string>

#include "assets/pictures/decoders.hpp"
#include "hblank/error.hpp"

namespace hblank::assets {
namespace {

/// libpng's state, with its errors turned into exceptions.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, [](png_structp, png_const_charp) {})),
          info_(png_create_info_struct(png_)),
          rest_(bytes),
          has_end_(bytes.ends_with("IEND\xAE\x42\x60\x82")) {
        if (info_ == nullptr) throw std::bad_alloc();
        png_set_read_fn(png_, this, on_read);
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Image read() {
        run([this] {
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // Skips all metadata.
            png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_WARN_USE);
            png_read_info(png_, info_);
        });
        const Size size = checked_size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
        const bool indexed = png_get_color_type(png_, info_) == PNG_COLOR_TYPE_PALETTE;
        Image image = blank_image(size, indexed);
        if (indexed) image.palette = palette();
        std::vector<png_bytep> rows(size.height);
        for (int y = 0; y < size.height; ++y) {
            rows[y] =
                indexed ? &image.indices[y * size.width] : reinterpret_cast<png_bytep>(&image.colors[y * size.width]);
        }
        run([&] {
            if (indexed) {
                png_set_packing(png_);
            } else {
                png_set_expand(png_);
                png_set_strip_16(png_);
                png_set_gray_to_rgb(png_);
                png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
            }
            png_read_image(png_, rows.data());
        });
        return image;
    }

private:
    /// An error leaves `calls` by longjmp, so it must hold nothing that has a destructor.
    template <class Calls>
    void run(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0)
            throw Error(cut_short_ ? "the PNG is cut short" : "the PNG is damaged: " + cause_);
        calls();
    }

    std::vector<Color> palette() const {
        png_colorp colors = nullptr;
        png_bytep alphas = nullptr;
        int count = 0;
        int alpha_count = 0;
        png_get_PLTE(png_, info_, &colors, &count);
        png_get_tRNS(png_, info_, &alphas, &alpha_count, nullptr);
        std::vector<Color> entries(count);
        for (int i = 0; i < count; ++i) {
            entries[i] = rgb(colors[i].red, colors[i].green, colors[i].blue, i < alpha_count ? alphas[i] : 255);
        }
        return entries;
    }

    static void on_error(png_structp png, png_const_charp cause) {
        static_cast<PngReader*>(png_get_error_ptr(png))->cause_ = cause;
        png_longjmp(png, 1);
    }

    static void on_read(png_structp png, png_bytep out, std::size_t count) {
        PngReader& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
        std::string_view& rest = reader.rest_;
        if (rest.size() < count) {
            reader.cut_short_ = !reader.has_end_;
            png_error(png, "a chunk is longer than the file");
        }
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(out), count));
    }

    std::string cause_;
    png_structp png_;
    png_infop info_;
    std::string_view rest_;
    bool has_end_;
    bool cut_short_ = false;
};

}  // namespace

Image decode_png(std::string_view bytes) { return PngReader(bytes).read(); }

}  // namespace hblank::assets
