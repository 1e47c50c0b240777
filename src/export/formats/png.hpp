#pragma once

#include <filesystem>
#include <string>

#include "export/files/output_file.hpp"
#include "hblank/image.hpp"

struct png_struct_def;
struct png_info_def;

namespace hblank {

/// Writes an 8-bit RGBA PNG, replacing any earlier file only once it is whole.
void write_png(const std::filesystem::path& path, Picture picture);

/// Encodes an 8-bit RGBA PNG a band of rows at a time. It is complete after the last row.
class PngEncoder {
public:
    PngEncoder(OutputFile& file, Size size);
    PngEncoder(const PngEncoder&) = delete;
    PngEncoder& operator=(const PngEncoder&) = delete;
    ~PngEncoder();

    void add_rows(Picture rows);

private:
    void begin(Picture first_rows);

    OutputFile& file_;
    Size size_;
    int rows_written_ = 0;
    std::string cause_;
    png_struct_def* png_;
    png_info_def* info_;
};

}  // namespace hblank
