#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <string>

#include "assets/pictures/decoders.hpp"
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

/// Reads up to the first frame's pixels, and gives its transparent index.
int seek_first_frame(GifFileType& gif) {
    GraphicsControlBlock control{};
    control.TransparentColor = NO_TRANSPARENT_COLOR;
    GifRecordType record{};
    for (check(gif, DGifGetRecordType(&gif, &record)); record == EXTENSION_RECORD_TYPE;
         check(gif, DGifGetRecordType(&gif, &record))) {
        int code = 0;
        GifByteType* block = nullptr;
        check(gif, DGifGetExtension(&gif, &code, &block));
        if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) DGifExtensionToGCB(block[0], block + 1, &control);
        while (block != nullptr) check(gif, DGifGetExtensionNext(&gif, &block));
    }
    if (record != IMAGE_DESC_RECORD_TYPE) throw Error("the GIF has no frame");
    check(gif, DGifGetImageHeader(&gif));
    return control.TransparentColor;
}

std::vector<Color> read_palette(const GifFileType& gif, int clear) {
    const ColorMapObject* map = gif.Image.ColorMap != nullptr ? gif.Image.ColorMap : gif.SColorMap;
    if (map == nullptr) throw Error("the GIF has no palette");
    std::vector<Color> palette(std::max(map->ColorCount, clear + 1));
    std::transform(map->Colors, map->Colors + map->ColorCount, palette.begin(),
                   [](GifColorType color) { return rgb(color.Red, color.Green, color.Blue); });
    if (clear >= 0) palette[clear].a = 0;
    return palette;
}

void read_rows(GifFileType& gif, Image& image) {
    const GifImageDesc& frame = gif.Image;
    const auto pass = [&](int first, int step) {
        for (int y = first; y < frame.Height; y += step) {
            check(gif, DGifGetLine(&gif, &image.indices[(frame.Top + y) * image.size.width + frame.Left], frame.Width));
        }
    };
    pass(0, frame.Interlace ? 8 : 1);
    for (int step = 8; frame.Interlace && step > 1; step /= 2) pass(step / 2, step);
}

}  // namespace

Image decode_gif(std::string_view bytes) {
    GifInput input{bytes};
    int error = 0;
    const auto close = [](GifFileType* open) { DGifCloseFile(open, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&input, read_bytes, &error));
    if (!gif) input.fail(error);
    const int clear = seek_first_frame(*gif);
    const GifImageDesc& frame = gif->Image;
    const Size covered = checked_size(frame.Width, frame.Height);
    const Size size =
        checked_size(std::max(gif->SWidth, frame.Left + frame.Width), std::max(gif->SHeight, frame.Top + frame.Height));
    Image image = blank_image(size, true);
    image.palette = read_palette(*gif, clear);
    if (covered != size) {
        const int entry = clear_entry(image.palette);
        std::ranges::fill(image.indices, static_cast<std::uint8_t>(entry >= 0 ? entry : gif->SBackGroundColor));
    }
    read_rows(*gif, image);
    return image;
}

}  // namespace hblank::assets
