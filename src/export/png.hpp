#pragma once

#include <filesystem>
#include <memory>

#include "export/output_file.hpp"
#include "hblank/image.hpp"

struct spng_ctx;

namespace hblank {

/// Writes an 8-bit RGBA PNG, replacing any earlier file only once it is whole.
void write_png(const std::filesystem::path& path, Picture picture);

/// Encodes an 8-bit RGBA PNG a band of rows at a time. It is complete after the last row.
class PngEncoder {
public:
    PngEncoder(OutputFile& file, Size size);

    void add_rows(Picture rows);

private:
    void begin(Picture first_rows);
    void check(int result) const;

    OutputFile& file_;
    Size size_;
    std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context_;
    bool begun_ = false;
};

}  // namespace hblank
