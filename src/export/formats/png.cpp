#include "export/formats/png.hpp"

#include <png.h>

#include <csetjmp>
#include <new>

#include "export/formats/color_table.hpp"

namespace hblank {

namespace {

void write_bytes(png_structp png, png_bytep bytes, std::size_t count) {
    if (!static_cast<OutputFile*>(png_get_io_ptr(png))->write(bytes, count)) png_error(png, "a write failed");
}

void keep_cause(png_structp png, png_const_charp cause) {
    *static_cast<std::string*>(png_get_error_ptr(png)) = cause;
    png_longjmp(png, 1);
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
    : file_(file),
      size_(size),
      png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, &cause_, keep_cause, nullptr)),
      info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
}

PngEncoder::~PngEncoder() { png_destroy_write_struct(&png_, &info_); }

void PngEncoder::begin(Picture first_rows) {
    png_set_write_fn(png_, &file_, write_bytes, [](png_structp) {});
    png_set_IHDR(png_, info_, size_.width, size_.height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Filters break up the exact repeats that make pixel art small, but a photograph needs one.
    png_set_filter(png_, PNG_FILTER_TYPE_BASE, has_few_colors(first_rows) ? PNG_FILTER_NONE : PNG_FILTER_SUB);
    png_set_compression_level(png_, 3);
    png_write_info(png_, info_);
}

void PngEncoder::add_rows(Picture rows) {
    // libpng reports errors by longjmp, so nothing below may hold an object with a destructor across a call to it.
    if (setjmp(png_jmpbuf(png_)) != 0) file_.fail(cause_);
    if (rows_written_ == 0) begin(rows);
    for (int y = 0; y < rows.size.height; ++y)
        png_write_row(png_, reinterpret_cast<png_const_bytep>(rows.row(y).data()));
    rows_written_ += rows.size.height;
    if (rows_written_ == size_.height) png_write_end(png_, nullptr);
}

}  // namespace hblank
