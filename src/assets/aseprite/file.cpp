#include "assets/aseprite/file.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>

#include "assets/animation_list.hpp"
#include "assets/file_log.hpp"
#include "assets/limits.hpp"
#include "assets/pictures/decoders.hpp"
#include "base/words.hpp"

namespace hblank::assets {

bool is_aseprite(std::string_view bytes) { return bytes.size() >= 6 && bytes.substr(4, 2) == "\xE0\xA5"; }

}  // namespace hblank::assets

namespace hblank::assets::aseprite {
namespace {

/// Reads the specification's types, one after another.
class Fields {
public:
    explicit Fields(std::string_view bytes) : rest_(bytes) {}

    std::string_view bytes(std::size_t count) {
        if (count > rest_.size()) fail_damaged("a part of it holds less than it describes");
        rest_.remove_prefix(count);
        return {rest_.data() - count, count};
    }
    std::string_view rest() const { return rest_; }
    int byte() { return static_cast<int>(little_endian(bytes(1), 0, 1)); }
    int word() { return static_cast<int>(little_endian(bytes(2), 0, 2)); }
    int signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() { return little_endian(bytes(4), 0, 4); }
    std::string text() { return std::string(bytes(word())); }
    Size size() { return {word(), word()}; }
    /// A frame or a chunk, which begins with its length.
    Fields part() {
        const std::uint32_t length = dword();
        if (length < 6) fail_damaged("a part of it has no length");
        return Fields(bytes(length - 4));
    }

private:
    std::string_view rest_;
};

enum Chunk : std::uint16_t {
    old_palette_chunk = 0x0004,
    six_bit_palette_chunk = 0x0011,
    layer_chunk = 0x2004,
    cel_chunk = 0x2005,
    tags_chunk = 0x2018,
    palette_chunk = 0x2019,
    tileset_chunk = 0x2023,
};

class FileReader {
public:
    File read(std::string_view bytes) {
        constexpr std::size_t header_size = 128;
        if (bytes.size() < header_size || bytes.size() < little_endian(bytes, 0, 4)) {
            throw Error("the Aseprite file is cut short");
        }
        Fields fields(bytes);
        const int count = read_header(Fields(fields.bytes(header_size)));
        while (std::ssize(file_.frames) < count) read_frame(fields.part());
        add_tags();
        for (Layer& layer : file_.layers) layer.mode = as_its_author_saw(layer.mode);
        return std::move(file_);
    }

private:
    Mode as_its_author_saw(Mode mode) const {
        if (file_.bytes_a_pixel == 2 && takes_whole_color(mode)) return Mode::normal;
        if (has_both_palettes_ && mode == Mode::hue) return Mode::early_hue;
        return has_both_palettes_ && mode == Mode::saturation ? Mode::early_saturation : mode;
    }

    /// Gives the number of frames.
    int read_header(Fields header) {
        header.bytes(6);
        const int frames = header.word();
        if (frames == 0) fail_damaged("it has no frames");
        const Size size = header.size();
        file_.size = checked_size(size.width, size.height);
        const int depth = header.word();
        if (depth != 8 && depth != 16 && depth != 32) fail_damaged(fmt::format("it has {} bits a pixel", depth));
        file_.bytes_a_pixel = depth / 8;
        const std::uint32_t flags = header.dword();
        has_opacity_ = (flags & 1) != 0;
        file_.composes_groups = (flags & 2) != 0;
        usual_milliseconds_ = header.word();
        header.bytes(8);
        if (const int clear = header.byte(); depth == 8) file_.clear_index = clear;
        header.bytes(3);
        const int colors = header.word();
        file_.palettes.emplace_back(colors == 0 ? Palette::size : std::min(colors, Palette::size), black);
        return frames;
    }

    void read_frame(Fields fields) {
        if (fields.word() != 0xF1FA)
            fail_damaged(fmt::format("frame {} is not where it should be", frame_number() + 1));
        const std::uint32_t old_count = fields.word();
        const int milliseconds = fields.word();
        fields.bytes(2);
        const std::uint32_t new_count = fields.dword();
        file_.frames.push_back({std::max(milliseconds > 0 ? milliseconds : usual_milliseconds_, 1),
                                static_cast<int>(file_.palettes.size()) - 1});
        for (std::uint32_t left = new_count > 0 ? new_count : old_count; left > 0; --left) read_chunk(fields.part());
        if (file_.layers.size() * file_.frames.size() > limit::animation_steps) {
            throw Error(
                fmt::format("its layers times its frames are more than the limit of {}", limit::animation_steps));
        }
    }

    /// As Aseprite shows it, from 1.
    std::size_t frame_number() const { return file_.frames.size(); }

    /// The other kinds, such as slices and user data, do not change the picture.
    void read_chunk(Fields chunk) {
        switch (const int kind = chunk.word()) {
            case old_palette_chunk:
            case six_bit_palette_chunk:
                has_both_palettes_ |= has_new_palette_;
                if (!has_new_palette_) read_old_palette(chunk, kind == six_bit_palette_chunk);
                break;
            case palette_chunk:
                return read_palette(chunk);
            case layer_chunk:
                return read_layer(chunk);
            case cel_chunk:
                return read_cel(chunk);
            case tags_chunk:
                tag_chunks_.push_back(chunk);
                break;
            case tileset_chunk:
                return read_tileset(chunk);
            default:
                break;
        }
    }

    /// The palette from this frame on.
    void use_palette(std::vector<Color> colors) {
        if (colors.empty() || colors == file_.palettes.back()) return;
        const bool is_shared = frame_number() > 1 && file_.frames.rbegin()[1].palette == file_.frames.back().palette;
        if (is_shared) file_.palettes.emplace_back();
        file_.palettes.back() = std::move(colors);
        file_.frames.back().palette = static_cast<int>(file_.palettes.size()) - 1;
    }

    void read_old_palette(Fields chunk, bool six_bits) {
        std::vector<Color> colors = file_.palettes.back();
        const auto channel = [&] { return six_bits ? (chunk.byte() * 255 + 31) / 63 : chunk.byte(); };
        int entry = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            entry += chunk.byte();
            const int count = chunk.byte();
            for (const int end = entry + (count == 0 ? Palette::size : count); entry < end; ++entry) {
                const std::array parts{channel(), channel(), channel()};
                if (entry >= Palette::size) continue;
                colors.resize(std::max<std::size_t>(colors.size(), entry + 1), black);
                colors[entry] = rgb(parts[0], parts[1], parts[2]);
            }
        }
        use_palette(std::move(colors));
    }

    void read_palette(Fields chunk) {
        has_new_palette_ = true;
        std::vector<Color> colors = file_.palettes.back();
        if (const std::uint32_t count = chunk.dword(); count > 0) {
            colors.resize(std::min<std::uint32_t>(count, Palette::size), black);
        }
        const std::uint32_t first = chunk.dword();
        const std::uint32_t last = chunk.dword();
        chunk.bytes(8);
        for (std::uint32_t entry = first; entry <= last && entry < colors.size(); ++entry) {
            const bool has_name = (chunk.word() & 1) != 0;
            const std::array parts{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            colors[entry] = rgb(parts[0], parts[1], parts[2], parts[3]);
            if (has_name) chunk.text();
        }
        use_palette(std::move(colors));
    }

    void read_layer(Fields chunk) {
        const int flags = chunk.word();
        const int kind = chunk.word();
        const int level = chunk.word();
        chunk.size();
        const int mode = chunk.word();
        const int opacity = chunk.byte();
        chunk.bytes(3);
        Layer layer{.name = chunk.text(), .is_group = kind == 1, .visible = (flags & 1) != 0 && (flags & 64) == 0};
        layer.is_background = (flags & 8) != 0 && !layer.is_group;
        if (kind == 2) layer.tileset = chunk.dword();
        if (kind > 2 && layer.visible) fail_unknown(layer, "kind", kind);
        if (!layer.is_background && (!layer.is_group || file_.composes_groups)) {
            if (mode > static_cast<int>(Mode::divide)) fail_unknown(layer, "blend mode", mode);
            layer.mode = static_cast<Mode>(mode);
            if (has_opacity_) layer.opacity = opacity;
        }
        add_layer(std::move(layer), level);
    }

    [[noreturn]] static void fail_unknown(const Layer& layer, const char* what, int number) {
        throw Error(
            fmt::format("layer {}: its {}, number {}, is newer than this hblank", in_quotes(layer.name), what, number));
    }

    void add_layer(Layer layer, int level) {
        if (level > limit::nesting)
            throw Error(fmt::format("its groups are nested deeper than the limit of {}", limit::nesting));
        if (file_.layers.size() == limit::layers)
            throw Error(fmt::format("it has more layers than the limit of {}", limit::layers));
        if (level > std::ssize(latest_) || (level > 0 && !file_.layers[latest_[level - 1]].is_group)) {
            fail_damaged("layer " + in_quotes(layer.name) + " is in a group that is not there");
        }
        if (level > 0) layer.parent = latest_[level - 1];
        if (level < std::ssize(latest_)) layer.sibling = file_.layers[latest_[level]].sibling + 1;
        latest_.resize(level);
        latest_.push_back(static_cast<int>(file_.layers.size()));
        file_.layers.push_back(std::move(layer));
    }

    void read_cel(Fields chunk) {
        Placement cel{.layer = chunk.word(), .at = {chunk.signed_word(), chunk.signed_word()}, .opacity = chunk.byte()};
        const int kind = chunk.word();
        cel.z_index = chunk.signed_word();
        chunk.bytes(5);
        if (cel.layer >= std::ssize(file_.layers) || file_.layers[cel.layer].is_group) {
            fail_damaged(fmt::format("frame {} has a cel on a layer that is not there", frame_number()));
        }
        if (kind > 3) fail_unknown(file_.layers[cel.layer], "kind of cel", kind);
        if (kind == 1) {
            const int linked = chunk.word();
            if (linked >= std::ssize(file_.frames))
                fail_damaged(fmt::format("frame {} is linked to a later one", frame_number()));
            const auto original = file_.frames[linked].cels.find(cel.layer);
            if (original == file_.frames[linked].cels.end()) return;
            cel.block = original->second.block;
        } else {
            const Block block = read_block(chunk, kind);
            if (block.size.width == 0 || block.size.height == 0) return;
            cel.block = static_cast<int>(file_.blocks.size());
            file_.blocks.push_back(block);
        }
        file_.frames.back().cels[cel.layer] = cel;
    }

    static Block read_block(Fields chunk, int kind) {
        Block block{.size = chunk.size(), .bytes = {}, .compressed = kind != 0};
        if (kind == 3) {
            const int bits = chunk.word();
            if (bits != 8 && bits != 16 && bits != 32) fail_damaged(fmt::format("a tilemap has {} bits a tile", bits));
            block.tiles = {bits / 8, chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
            chunk.bytes(10);
        }
        block.bytes = chunk.rest();
        return block;
    }

    void read_tileset(Fields chunk) {
        Tiles& tiles = file_.tilesets[chunk.dword()];
        const std::uint32_t flags = chunk.dword();
        tiles.count = chunk.dword();
        tiles.size = chunk.size();
        tiles.zero_is_empty = (flags & 4) != 0;
        if (tiles.size.width == 0 || tiles.size.height == 0) fail_damaged("a tileset's tiles have no size");
        chunk.bytes(16);
        chunk.text();
        if ((flags & 1) != 0) chunk.bytes(8);
        tiles.bytes = (flags & 2) != 0 ? chunk.bytes(chunk.dword()) : std::string_view();
    }

    /// They come in the first frame, and need the durations of the rest.
    void add_tags() {
        AnimationList tags;
        const int last_frame = static_cast<int>(file_.frames.size()) - 1;
        for (Fields chunk : tag_chunks_) {
            int count = chunk.word();
            for (chunk.bytes(8); count > 0; --count) {
                const int first = std::min(chunk.word(), last_frame);
                const int last = std::clamp(chunk.word(), first, last_frame);
                const int direction = chunk.byte();
                const int repeats = chunk.word();
                chunk.bytes(10);
                std::vector<AnimationStep> steps;
                for (int frame = first; frame <= last; ++frame)
                    steps.push_back({frame, file_.frames[frame].milliseconds});
                tags.add_tag(chunk.text(), steps, direction > 3 ? Direction::forward : Direction(direction), repeats);
            }
        }
        file_.tags = tags.take();
    }

    File file_;
    bool has_opacity_ = false;
    bool has_new_palette_ = false;
    bool has_both_palettes_ = false;  ///< The mark of an Aseprite before 1.3.5.
    int usual_milliseconds_ = 0;
    std::vector<int> latest_;  ///< The last layer to be read, after its groups.
    std::vector<Fields> tag_chunks_;
};

}  // namespace

LayerPath File::path_of(int layer) const {
    LayerPath path;
    for (; layer >= 0; layer = layers[layer].parent) path.insert(path.begin(), layers[layer].name);
    return path;
}

File read(std::string_view bytes) { return FileReader().read(bytes); }

std::string inflated(std::string_view packed, std::uint64_t count) {
    constexpr std::uint64_t best_ratio = 1032;
    if (count > packed.size() * best_ratio) fail_damaged("some of its pixels are missing");
    std::string bytes(static_cast<std::size_t>(count), '\0');
    auto given = static_cast<uLongf>(count);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &given,
                                  reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
    if (status != Z_OK || given != count) fail_damaged("some of its pixels cannot be unpacked");
    return bytes;
}

void fail_damaged(const std::string& cause) { throw Error("the Aseprite file is damaged: " + cause); }

}  // namespace hblank::assets::aseprite
