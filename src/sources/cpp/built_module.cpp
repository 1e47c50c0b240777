#include "sources/cpp/built_module.hpp"

#include <algorithm>
#include <cstdint>

#include "assets/file_log.hpp"
#include "platform/shared_library.hpp"

namespace hblank {
namespace {

using assets::little_endian;

/// A 64-bit ELF file ends with its table of sections.
std::uint64_t size_of_elf(std::string_view bytes) {
    const std::uint64_t table = little_endian(bytes, 0x28, 4);
    const std::uint64_t row_size = little_endian(bytes, 0x3a, 2);
    return table + row_size * little_endian(bytes, 0x3c, 2);
}

/// A DLL's table of sections follows its headers.
std::uint64_t size_of_dll(std::string_view bytes) {
    constexpr std::size_t row_size = 40;
    const std::size_t header = little_endian(bytes, 0x3c, 4);
    const std::size_t table = header + 24 + little_endian(bytes, header + 20, 2);
    std::uint64_t end = 0;
    for (std::size_t section = 0; section < little_endian(bytes, header + 6, 2); ++section) {
        const std::size_t row = table + section * row_size;
        end = std::max(end, std::uint64_t{little_endian(bytes, row + 16, 4)} + little_endian(bytes, row + 20, 4));
    }
    return end;
}

}  // namespace

bool is_built_module(const Path& file) { return extension_of(file) == ".so" || extension_of(file) == ".dll"; }

std::string read_built_module(const Path& file) {
    if (const std::string ours(platform::SharedLibrary::extension); extension_of(file) != ours) {
        throw Error("it is built for another system. A module for this one ends in " + ours);
    }
    std::string bytes = read_file(file);
    // The system's loader refuses any other kind of file, but it would map these and crash on the missing part.
    if ((bytes.starts_with("\177ELF\2") && size_of_elf(bytes) > bytes.size()) ||
        (bytes.starts_with("MZ") && size_of_dll(bytes) > bytes.size())) {
        throw Error("the module is cut short");
    }
    return bytes;
}

}  // namespace hblank
