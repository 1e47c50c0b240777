#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>

#include "assets/pictures/decoders.hpp"
#include "assets/pictures/film.hpp"
#include "base/arithmetic.hpp"
#include "hblank/error.hpp"

namespace hblank::assets {
namespace {

struct GifInput {
    std::string_view rest;
    bool has_end = rest.ends_with({"\0;", 2});
    bool cut_short = false;

    [[noreturn]] void fail(int code) const {
        if (cut_short) throw Error("the GIF is cut short");
        const char* cause = GifErrorString(code);
        throw Error(cause != nullptr ? std::string("the GIF is damaged: ") + cause : "the GIF is damaged");
    }
};

void check(const GifFileType& gif, int status) {
    if (status == GIF_ERROR) static_cast<const GifInput*>(gif.UserData)->fail(gif.Error);
}

int read_bytes(GifFileType* gif, GifByteType* out, int count) {
    auto& input = *static_cast<GifInput*>(gif->UserData);
    const auto given = static_cast<int>(input.rest.copy(reinterpret_cast<char*>(out), count));
    input.rest.remove_prefix(given);
    input.cut_short = given < count && !input.has_end;
    return given;
}

/// The part of the picture that one frame paints.
struct Patch {
    Rect area;
    GraphicsControlBlock control;
    Image image = {};
};

/// Reads up to the next frame's pixels. Once there is a frame, anything but another ends the file, as in browsers.
std::optional<GraphicsControlBlock> seek_frame(GifFileType& gif, bool is_first) {
    GraphicsControlBlock control{};
    control.TransparentColor = NO_TRANSPARENT_COLOR;
    for (;;) {
        GifRecordType record = TERMINATE_RECORD_TYPE;
        if (const int status = DGifGetRecordType(&gif, &record); is_first) check(gif, status);
        if (record == IMAGE_DESC_RECORD_TYPE) break;
        if (record != EXTENSION_RECORD_TYPE) return {};
        int code = 0;
        GifByteType* block = nullptr;
        check(gif, DGifGetExtension(&gif, &code, &block));
        if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) DGifExtensionToGCB(block[0], block + 1, &control);
        while (block != nullptr) check(gif, DGifGetExtensionNext(&gif, &block));
    }
    check(gif, DGifGetImageHeader(&gif));
    return control;
}

/// Browsers show an index past the palette as black.
std::vector<Color> read_palette(const GifFileType& gif, int clear, int highest) {
    const ColorMapObject* map = gif.Image.ColorMap != nullptr ? gif.Image.ColorMap : gif.SColorMap;
    if (map == nullptr) throw Error("the GIF has no palette");
    std::vector<Color> palette(std::max({map->ColorCount, clear + 1, highest + 1}));
    std::transform(map->Colors, map->Colors + map->ColorCount, palette.begin(),
                   [](GifColorType color) { return rgb(color.Red, color.Green, color.Blue); });
    if (clear >= 0) palette[clear].a = 0;
    return palette;
}

Patch read_patch(GifFileType& gif, const GraphicsControlBlock& control) {
    const GifImageDesc& frame = gif.Image;
    Image image = blank_image(checked_size(frame.Width, frame.Height), true);
    const auto pass = [&](int first, int step) {
        for (int y = first; y < frame.Height; y += step) {
            check(gif, DGifGetLine(&gif, &image.indices[static_cast<std::size_t>(y) * frame.Width], frame.Width));
        }
    };
    pass(0, frame.Interlace ? 8 : 1);
    for (int step = 8; frame.Interlace && step > 1; step /= 2) pass(step / 2, step);
    image.palette = read_palette(gif, control.TransparentColor, std::ranges::max(image.indices));
    return {{frame.Left, frame.Top, frame.Width, frame.Height}, control, std::move(image)};
}

/// `size` becomes the canvas's, which holds the first frame even if the file says otherwise.
std::vector<Patch> read_patches(GifFileType& gif, bool first_only, Size& size) {
    std::vector<Patch> patches;
    while (const auto control = seek_frame(gif, patches.empty())) {
        const GifImageDesc& frame = gif.Image;
        if (patches.empty()) {
            size = checked_size(std::max(gif.SWidth, frame.Left + frame.Width),
                                std::max(gif.SHeight, frame.Top + frame.Height));
        }
        check_film_size({std::max(size.width, frame.Width), std::max(size.height, frame.Height)}, patches.size() + 1,
                        1);
        patches.push_back(read_patch(gif, *control));
        if (first_only) break;
    }
    if (patches.empty()) throw Error("the GIF has no frame");
    return patches;
}

void paint_patch(Painting& canvas, const Patch& patch) {
    const Rect part = intersect(canvas.area, patch.area);
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) {
            const std::uint8_t index = patch.image.indices[(y - patch.area.y) * patch.area.width + x - patch.area.x];
            if (index == patch.control.TransparentColor) continue;
            canvas.colors[canvas.place_of(x, y)] = patch.image.palette[index];
            canvas.indices[canvas.place_of(x, y)] = index;
        }
    }
}

void clear_area(Painting& canvas, Rect area) {
    const Rect part = intersect(canvas.area, area);
    for (int y = part.y; !part.empty() && y < part.bottom(); ++y) {
        std::fill_n(&canvas.colors[canvas.place_of(part.x, y)], part.width, transparent);
    }
}

}  // namespace

// The frames keep the indices of the first one's palette for as long as those give the right colours.
Film decode_gif(std::string_view bytes, const FilmOptions& options) {
    GifInput input{bytes};
    int error = 0;
    const auto close = [](GifFileType* open) { DGifCloseFile(open, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&input, read_bytes, &error));
    if (!gif) input.fail(error);
    Film film;
    std::vector<Patch> patches = read_patches(*gif, options.first_frame_only, film.size);

    film.palette = patches[0].image.palette;
    const auto uncovers = [](const Patch& patch) { return patch.control.DisposalMode >= DISPOSE_BACKGROUND; };
    if (patches[0].image.size != film.size || std::any_of(patches.begin(), patches.end() - 1, uncovers)) {
        clear_entry(film.palette);
    }
    Painting canvas = Painting::blank({0, 0, film.size.width, film.size.height}, 0);
    for (Patch& patch : patches) {
        Painting before = patch.control.DisposalMode == DISPOSE_PREVIOUS ? canvas : Painting{};
        paint_patch(canvas, patch);
        patch.image = {};
        Image image = canvas.image(film.palette);
        if (!image.indexed()) check_film_size(film.size, patches.size(), sizeof(Color));
        add_frame(film, std::move(image), 10 * patch.control.DelayTime);
        if (patch.control.DisposalMode == DISPOSE_PREVIOUS) canvas = std::move(before);
        if (patch.control.DisposalMode == DISPOSE_BACKGROUND) clear_area(canvas, patch.area);
    }
    return film;
}

}  // namespace hblank::assets
