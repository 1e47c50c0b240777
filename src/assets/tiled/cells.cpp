#include "assets/tiled/cells.hpp"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <memory>

#include "assets/text.hpp"

namespace hblank::assets {
namespace {

using Gids = std::vector<std::uint32_t>;

enum class Encoding : std::uint8_t { xml, csv, base64 };
enum class Compression : std::uint8_t { none, zlib, gzip, zstd };

constexpr const char* too_much = "the compressed data inflates past the size of the layer";

[[noreturn]] void fail_gid(std::string_view text, std::size_t index) {
    throw Error(fmt::format("cell {} of the data is {}, which is not a tile id", index + 1, in_quotes(text)));
}

Gids from_elements(const Node& block) {
    Gids gids;
    for (const pugi::xml_node tile : block.element().children("tile")) {
        const char* text = tile.attribute("gid").as_string("0");
        const auto gid = parse_number<std::uint32_t>(text);
        if (!gid) fail_gid(text, gids.size());
        gids.push_back(*gid);
    }
    return gids;
}

Gids from_csv(std::string_view text) {
    const auto separates = [](char c) { return c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t'; };
    Gids gids;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); (at = std::find_if_not(at, end, separates)) != end;) {
        const auto [next, error] = std::from_chars(at, end, gids.emplace_back());
        if (error != std::errc{} || (next != end && !separates(*next))) {
            fail_gid({at, std::find_if(at, end, separates)}, gids.size() - 1);
        }
        at = next;
    }
    return gids;
}

/// These two give how many bytes they wrote.
std::size_t inflate_zlib(std::string_view packed, std::span<char> out) {
    z_stream stream{};
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) throw Error(too_much);
    if (status != Z_STREAM_END) throw Error("the compressed data is damaged");
    return stream.total_out;
}

std::size_t inflate_zstd(std::string_view packed, std::span<char> out) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) throw Error(too_much);
    if (ZSTD_isError(size) != 0) throw Error("the zstd data is damaged");
    return size;
}

Gids from_bytes(std::string_view bytes) {
    if (bytes.size() % 4 != 0) throw Error("the data ends in the middle of a cell");
    Gids gids(bytes.size() / 4);
    for (std::size_t i = 0; i < gids.size(); ++i) gids[i] = little_endian(bytes, 4 * i, 4);
    return gids;
}

Gids from_base64(std::string_view text, Compression compression, std::size_t count) {
    const std::string packed = decode_base64(text);
    if (compression == Compression::none) return from_bytes(packed);
    // Left unwritten, so that a small file that declares a huge layer costs nothing.
    const auto bytes = std::make_unique_for_overwrite<char[]>(4 * count);
    const auto inflate = compression == Compression::zstd ? inflate_zstd : inflate_zlib;
    return from_bytes({bytes.get(), inflate(packed, {bytes.get(), 4 * count})});
}

}  // namespace

std::vector<Block> blocks_of(const Node& layer) {
    const Node data = layer.child("data");
    const Node map = layer.document().root();
    std::vector<Block> blocks;
    for (const Node& chunk : data.children("chunk")) {
        blocks.push_back(
            {chunk, {chunk.coordinate("x"), chunk.coordinate("y"), chunk.count("width"), chunk.count("height")}});
    }
    const bool blank = trimmed(data.contents()).empty() && !data.child("tile");
    if (blocks.empty() && !(blank && map.flag("infinite", false))) {
        blocks.push_back(
            {layer.required_child("data"),
             {0, 0, layer.count("width", map.count("width")), layer.count("height", map.count("height"))}});
    }
    return blocks;
}

Gids read_gids(const Node& layer, const Block& block) {
    const Node data = layer.child("data");
    const auto encoding = static_cast<Encoding>(data.choice("encoding", {"xml", "csv", "base64"}));
    const auto compression = static_cast<Compression>(data.choice("compression", {"none", "zlib", "gzip", "zstd"}));
    const auto count = static_cast<std::size_t>(block.area.width) * block.area.height;
    return block.node.attempt([&] {
        Gids gids = encoding == Encoding::xml   ? from_elements(block.node)
                    : encoding == Encoding::csv ? from_csv(block.node.contents())
                                                : from_base64(block.node.contents(), compression, count);
        if (gids.size() != count) {
            throw Error(fmt::format("the data has {} cells, but {}x{} needs {}", gids.size(), block.area.width,
                                    block.area.height, count));
        }
        return gids;
    });
}

Cell cell_of(std::uint32_t gid) {
    // The fourth bit from the top turns hexagons, and Tiled ignores it on other maps.
    const auto bit = [gid](int from_top) { return (gid >> (31 - from_top) & 1) != 0; };
    return {
        .tile = static_cast<int>(gid & 0x0FFFFFFF) - 1, .flip_x = bit(0), .flip_y = bit(1), .flip_diagonal = bit(2)};
}

std::string decode_base64(std::string_view text) {
    static constexpr auto values = [] {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<int, 256> table{};
        table.fill(-1);
        for (int i = 0; i < std::ssize(digits); ++i) table[digits[i]] = i;
        return table;
    }();
    std::string bytes;
    std::uint32_t bits = 0;
    int held = 0;
    for (const char c : text) {
        const int value = values[static_cast<std::uint8_t>(c)];
        if (value < 0) {
            if (c == '=' || white_space.find(c) != std::string_view::npos) continue;
            throw Error(fmt::format("the base64 data has a wrong character after {} bytes", bytes.size()));
        }
        bits = bits << 6 | value;
        held += 6;
        if (held >= 8) bytes.push_back(static_cast<char>(bits >> (held -= 8)));
    }
    return bytes;
}

}  // namespace hblank::assets
