#include "window/screen.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/look/stopped_frame.hpp"
#include "hblank/text.hpp"
#include "window/note_text.hpp"

namespace hblank {

namespace {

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

void Screen::draw_picture(Canvas picture, int beam_line) {
    put_over_checkerboard(picture.rows());
    window_.clear();
    const Size size = picture.size();
    Rect place = place_picture(size, window_.output_size(), scaling);

    // A zoom with a fraction is done in two steps, so that all pixels come out equally wide and still sharp:
    // up to the next whole number, and then smoothly down.
    const bool whole = place.height % size.height == 0;
    const int zoom = std::max((place.height + size.height - 1) / size.height, crt ? 2 : 1);
    const bool filters = place.height >= size.height && (crt || scaling.wide_pixels || !whole);
    const Picture shown = filters ? filter_.apply(picture, {zoom, crt, scaling.wide_pixels}) : picture;
    // The filter may round the width differently, and stretching by a pixel would blur the mask.
    if (filters && shown.size.height == place.height) place.width = shown.size.width;
    picture_.draw(shown, place,
                  whole && shown.size.height <= place.height ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);

    if (beam_line == 0) return;
    // The mark lies on the first row that is not drawn, and so hides nothing of this frame.
    const int y = place.y + place.height * beam_line / size.height;
    window_.fill({0, y, window_.output_size().width, std::clamp(place.height / size.height, 1, 2)}, rgb(0xffe020));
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

Point Screen::pixel_at(Point in_window, Size picture) const {
    const Size output = window_.output_size();
    const Rect place = place_picture(picture, output, scaling);
    const double density = 1.0 * output.width / std::max(window_.place().width, 1);
    const auto pixel = [&](int at, int start, int length, int pixels) {
        return static_cast<int>(std::floor(((at + 0.5) * density - start) * pixels / length));
    };
    return {pixel(in_window.x, place.x, place.width, picture.width),
            pixel(in_window.y, place.y, place.height, picture.height)};
}

void Screen::forget_textures() {
    picture_.forget();
    note_.forget();
}

}  // namespace hblank
