#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "export/files/output_file.hpp"

namespace hblank::pack {

/// Writes a plain zip file, with no dates in it, so that the same files give the same bytes.
/// An Error past 65,535 files or 4 GB.
class ZipWriter {
public:
    explicit ZipWriter(OutputFile& file) : file_(file) {}

    /// `name` is UTF-8, with / between folders.
    void add(const std::string& name, std::string_view bytes, bool is_program);
    /// Returns the size of the zip.
    std::uint64_t finish();

private:
    void write(std::string_view bytes);

    OutputFile& file_;
    std::uint64_t size_ = 0;
    std::uint64_t count_ = 0;
    std::string directory_;
};

}  // namespace hblank::pack
