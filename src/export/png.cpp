#include "export/png.hpp"

#include <spng.h>

#include <new>

#include "export/color_table.hpp"

namespace hblank {

namespace {

int write_bytes(spng_ctx* /*context*/, void* file, void* bytes, std::size_t count) {
    return static_cast<OutputFile*>(file)->write(bytes, count) ? SPNG_OK : SPNG_IO_ERROR;
}

bool has_few_colors(Picture picture) {
    ColorTable table;
    for (int y = 0; y < picture.size.height; ++y) {
        for (const Color color : picture.row(y)) {
            if (table.add(color) == ColorTable::full) return false;
        }
    }
    return true;
}

}  // namespace

void write_png(const std::filesystem::path& path, Picture picture) {
    OutputFile file(path);
    PngEncoder(file, picture.size).add_rows(picture);
    file.commit();
}

PngEncoder::PngEncoder(OutputFile& file, Size size)
    : file_(file), size_(size), context_(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free) {
    if (!context_) throw std::bad_alloc();
}

void PngEncoder::begin(Picture first_rows) {
    spng_ihdr header{};
    header.width = size_.width;
    header.height = size_.height;
    header.bit_depth = 8;
    header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
    check(spng_set_ihdr(context_.get(), &header));
    check(spng_set_png_stream(context_.get(), write_bytes, &file_));

    // Filters break up the exact repeats that make pixel art small, but a photograph needs one.
    const int filter = has_few_colors(first_rows) ? SPNG_DISABLE_FILTERING : SPNG_FILTER_CHOICE_UP;
    check(spng_set_option(context_.get(), SPNG_FILTER_CHOICE, filter));
    check(spng_set_option(context_.get(), SPNG_IMG_COMPRESSION_LEVEL, 3));
    check(spng_encode_image(context_.get(), nullptr, 0, SPNG_FMT_PNG, SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
    begun_ = true;
}

void PngEncoder::add_rows(Picture rows) {
    if (!begun_) begin(rows);
    for (int y = 0; y < rows.size.height; ++y) {
        check(spng_encode_row(context_.get(), rows.row(y).data(), rows.row(y).size_bytes()));
    }
}

void PngEncoder::check(int result) const {
    if (result != SPNG_OK && result != SPNG_EOI) file_.fail(spng_strerror(result));
}

}  // namespace hblank
