#include "app/screen.hpp"

#include <algorithm>
#include <utility>

#include "app/note_text.hpp"
#include "base/look/stopped_frame.hpp"
#include "hblank/text.hpp"

namespace hblank {

namespace {

bool is_opaque(Picture picture) {
    for (int y = 0; y < picture.size.height; ++y) {
        if (!std::ranges::all_of(picture.row(y), [](Color pixel) { return pixel.a == 255; })) return false;
    }
    return true;
}

void put_over_checkerboard(Rows<Color> rows) {
    for (int y = 0; y < rows.size.height; ++y) {
        for (int x = 0; Color & pixel : rows.row(y)) {
            const Color square = rgb((x++ / 8 + y / 8) % 2 == 0 ? 0x666666 : 0x999999);
            if (pixel.a != 255) pixel = pixel.a == 0 ? square : blend(square, pixel);
        }
    }
}

constexpr int row_pitch = glyph_side + 3;

Canvas print_rows(const std::vector<std::string>& rows, int columns) {
    Canvas page({(columns + 1) * glyph_side, static_cast<int>(rows.size()) * row_pitch});
    int width = 1;
    for (int y = 0; const std::string& row : rows) {
        const Image image = text_image(row.empty() ? " " : row);
        paste({image.colors.data(), image.size, image.size.width}, page.rows(),
              {0, std::exchange(y, y + row_pitch) + 1});
        width = std::max(width, image.size.width);
    }
    return Canvas(crop(page.picture(), {0, 0, width, page.size().height}));
}

}  // namespace

void Screen::draw_picture(const Ppu& ppu) {
    Picture picture = ppu.picture();
    if (ppu.line() > 0 || !is_opaque(picture)) {
        canvas_.assign(picture);
        if (ppu.line() > 0) dim_undrawn(canvas_.rows(), ppu.line());
        put_over_checkerboard(canvas_.rows());
        picture = canvas_;
    }

    window_.clear();
    Rect place = place_picture(picture.size, window_.output_size(), scaling);
    const bool shrunk = place.height < ppu.height();
    if ((crt || scaling.wide_pixels) && !shrunk) {
        place = draw_filtered(picture, place);
    } else {
        picture_.draw(picture, place, shrunk ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    }
    if (ppu.line() > 0) draw_beam(place, ppu);
}

Rect Screen::draw_filtered(Picture picture, Rect place) {
    const int zoom = std::max(place.height / picture.size.height, crt ? 2 : 1);
    const Picture filtered = filter_.apply(picture, {.scale = zoom, .crt = crt, .famicom_pixels = scaling.wide_pixels});
    // The filter may round the width differently, and stretching by a pixel would blur the mask.
    if (filtered.size.height == place.height) place.width = filtered.size.width;
    picture_.draw(filtered, place, filtered.size.height == place.height ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    return place;
}

void Screen::draw_beam(Rect place, const Ppu& ppu) {
    // It lies on the first row that is not drawn, and so hides nothing of this frame.
    const int y = place.y + place.height * ppu.line() / ppu.height();
    const int thickness = std::clamp(place.height / ppu.height(), 1, 2);
    window_.fill({0, y, window_.output_size().width, thickness}, rgb(0xffe020));
}

void Screen::draw_note(const std::string& text, Side side, Color box) {
    if (text.empty()) return;
    const Size output = window_.output_size();
    const int zoom = std::max(1, std::min(output.width / 360, output.height / 360));
    const int margin = 4 * zoom;
    const int columns = std::max(1, (output.width - 2 * margin) / (glyph_side * zoom));
    const int most_rows = std::max(1, (output.height - 2 * margin) / (row_pitch * zoom));
    const Canvas page = print_rows(fold_into_rows(text, columns, most_rows), columns);

    const Size size{page.size().width * zoom, page.size().height * zoom};
    const int top = side == Side::top ? 0 : output.height - size.height - 2 * margin;
    window_.fill({0, top, size.width + 2 * margin, size.height + 2 * margin}, box);
    note_.draw(page, {margin, top + margin, size.width, size.height});
}

void Screen::forget_textures() {
    picture_.forget();
    note_.forget();
}

}  // namespace hblank
