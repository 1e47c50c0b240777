#include "pack/output/zip.hpp"

#include <zlib.h>

#include <initializer_list>
#include <utility>

// The format is PKWARE's APPNOTE.TXT, section 4.3.
namespace hblank::pack {
namespace {

/// Each number with its size in bytes, little-endian.
std::string zip_fields(std::initializer_list<std::pair<std::uint64_t, int>> fields) {
    std::string bytes;
    for (const auto& [number, size] : fields) {
        for (int at = 0; at < size; ++at) bytes += static_cast<char>(number >> 8 * at);
    }
    return bytes;
}

const Bytef* zlib_bytes(std::string_view bytes) { return reinterpret_cast<const Bytef*>(bytes.data()); }

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string stream(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(stream.data()), &size, zlib_bytes(bytes), static_cast<uLong>(bytes.size())) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    // A zip holds the stream without zlib's header and checksum.
    stream.resize(size - 4);
    return stream.erase(0, 2);
}

}  // namespace

void ZipWriter::add(const std::string& name, std::string_view bytes, bool is_program) {
    constexpr std::uint64_t version = 20;
    constexpr std::uint64_t from_unix = 3 << 8;
    constexpr std::uint64_t utf8_name = 1 << 11;
    constexpr std::uint64_t first_day_of_1980 = 0x21 << 16;

    const std::string smaller = deflated(bytes);
    const bool shrinks = smaller.size() < bytes.size();
    const std::string_view stored = shrinks ? smaller : bytes;
    const std::string facts = zip_fields({{version, 2},
                                          {utf8_name, 2},
                                          {shrinks ? Z_DEFLATED : 0, 2},
                                          {first_day_of_1980, 4},
                                          {crc32_z(0, zlib_bytes(bytes), bytes.size()), 4},
                                          {stored.size(), 4},
                                          {bytes.size(), 4},
                                          {name.size(), 2},
                                          {0, 2}});
    const std::uint64_t mode = is_program ? 0100755 : 0100644;
    directory_ += "PK\1\2" + zip_fields({{from_unix | version, 2}}) + facts +
                  zip_fields({{0, 6}, {mode << 16, 4}, {size_, 4}}) + name;
    ++count_;
    write("PK\3\4" + facts + name);
    write(stored);
}

std::uint64_t ZipWriter::finish() {
    if (count_ > UINT16_MAX || size_ + directory_.size() >= UINT32_MAX)
        file_.fail("a zip holds at most 65,535 files and 4 GB");
    write(directory_ + "PK\5\6" +
          zip_fields({{0, 4}, {count_, 2}, {count_, 2}, {directory_.size(), 4}, {size_, 4}, {0, 2}}));
    return size_;
}

void ZipWriter::write(std::string_view bytes) {
    if (!file_.write(bytes)) file_.fail({});
    size_ += bytes.size();
}

}  // namespace hblank::pack
