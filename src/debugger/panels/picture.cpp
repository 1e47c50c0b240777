#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "debugger/panels/panels.hpp"
#include "history/inspect/tile_view.hpp"

namespace hblank::debugger {
namespace {

using Stage = Cursor::Stage;

constexpr float gutter = 38;
constexpr float usual_plots = 200;
constexpr float least_plots = 90;  ///< They give way to a picture that would otherwise shrink.
constexpr std::array zooms{0.125F, 0.25F, 0.5F, 1.0F, 2.0F, 3.0F, 4.0F, 6.0F, 8.0F, 12.0F, 16.0F, 24.0F};

/// The room for the picture, of all that there is inside the panel.
ImVec2 room_for_picture(Size screen, ImVec2 all) {
    const float spare = all.x - px(gutter) - to_float(screen.width);
    return moved(all, -px(gutter) - std::clamp(spare, px(least_plots), px(usual_plots)), -picture_header_height());
}

/// A whole number, unless the picture has to shrink.
float fitting_zoom(Size screen, ImVec2 room) {
    const float most = std::min(room.x / to_float(screen.width), room.y / to_float(screen.height));
    return most >= 1 ? std::floor(most) : most;
}

/// The part of the window that shows the screen.
struct Viewport {
    ImVec2 corner;
    ImVec2 size;
    float zoom = 1;
    ImVec2 origin;  ///< Where the screen's top left is.
    Rect pixels;    ///< Those in sight.

    ImVec2 place_of(int x, int y) const { return moved(origin, to_float(x) * zoom, to_float(y) * zoom); }
    LineRuler ruler() const { return {origin.y, zoom, pixels.y, pixels.bottom()}; }
    Point pixel_at(ImVec2 place) const {
        const float x = std::clamp((place.x - origin.x) / zoom, to_float(pixels.x), to_float(pixels.right() - 1));
        return {static_cast<int>(x), ruler().line_at(place.y)};
    }
};

/// Zooms by whole steps about a place in the viewport.
void zoom_by(Settings& settings, float& zoom, int steps, ImVec2 about) {
    if (steps == 0) return;
    const auto next = steps > 0 ? std::ranges::upper_bound(zooms, zoom) - zooms.begin()
                                : std::ranges::lower_bound(zooms, zoom) - zooms.begin() - 1;
    if (next < 0 || next == std::ssize(zooms)) return;
    settings.zoom = zooms[next];
    settings.pan =
        moved(settings.pan, about.x / zoom - about.x / settings.zoom, about.y / zoom - about.y / settings.zoom);
    zoom = settings.zoom;
}

Viewport steer(const Ui& ui, ImVec2 corner, ImVec2 size, float fit) {
    Settings& settings = ui.settings;
    const Size screen = ui.record().size;
    const ImGuiIO& io = ImGui::GetIO();
    float zoom = settings.zoom > 0 ? settings.zoom : fit;

    const float line = to_float(ui.line());
    if (const int steps = std::exchange(settings.zoom_steps, 0); steps != 0) {
        const float x = ui.choices().pixel_x ? to_float(*ui.choices().pixel_x) : settings.pan.x + size.x / zoom / 2;
        zoom_by(settings, zoom, steps, {});
        settings.pan = {x - size.x / zoom / 2, line - size.y / zoom / 2};
    }
    if (ImGui::IsItemHovered())
        zoom_by(settings, zoom, static_cast<int>(io.MouseWheel), moved(io.MousePos, -corner.x, -corner.y));
    if (ImGui::IsItemActive() && !io.MouseDown[0])
        settings.pan = moved(settings.pan, -io.MouseDelta.x / zoom, -io.MouseDelta.y / zoom);

    const ImVec2 sight{size.x / zoom, size.y / zoom};
    if (settings.changed("picture line", std::to_string(ui.line())) &&
        (line < settings.pan.y || line + 1 > settings.pan.y + sight.y)) {
        settings.pan.y = line - sight.y / 2;
    }
    settings.pan = {std::max(0.0F, std::min(settings.pan.x, to_float(screen.width) - sight.x)),
                    std::max(0.0F, std::min(settings.pan.y, to_float(screen.height) - sight.y))};

    const Point first{static_cast<int>(settings.pan.x), static_cast<int>(settings.pan.y)};
    const Point end{std::min(screen.width, static_cast<int>(std::ceil(settings.pan.x + sight.x))),
                    std::min(screen.height, static_cast<int>(std::ceil(settings.pan.y + sight.y)))};
    return {corner,
            size,
            zoom,
            moved(corner, -std::round(settings.pan.x * zoom), -std::round(settings.pan.y * zoom)),
            {first.x, first.y, std::max(end.x - first.x, 1), std::max(end.y - first.y, 1)}};
}

void draw_boxes(const Ui& ui, const Viewport& port) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    for (const auto& [area, color, text] : ui.session.history().summary(ui.session.cursor().frame).output.boxes) {
        const ImVec2 low = port.place_of(area.x, area.y);
        const ImVec2 high = moved(low, to_float(area.width) * port.zoom, to_float(area.height) * port.zoom);
        draw.AddRectFilled(low, high, faded(ink_of(color), 40));
        draw.AddRect(low, high, ink_of(color));
        const ImVec2 above = moved(low, 0, -ImGui::GetTextLineHeight());
        draw.AddRectFilled(above, moved(low, ImGui::CalcTextSize(text.c_str()).x, 0), faded(ink::well, 215));
        draw.AddText(above, ink_of(color), text.c_str());
    }
}

void draw_screen(const Ui& ui, const Viewport& port) {
    const Rect& area = port.pixels;
    if (ui.settings.changed("picture", fmt::format("{} {} {} {} {}", ui.inspection().revision(), area.x, area.y,
                                                   area.width, area.height))) {
        ui.gui.upload("picture", stopped_picture(ui.inspection(), area));
    }
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.PushClipRect(port.corner, moved(port.corner, port.size.x, port.size.y), true);
    draw.AddRectFilled(port.corner, moved(port.corner, port.size.x, port.size.y), ink::well);
    draw.AddImage(ui.gui.texture("picture"), port.place_of(area.x, area.y), port.place_of(area.right(), area.bottom()));
    if (ui.settings.shows_boxes) draw_boxes(ui, port);

    const auto outline = [&](Rect box, float gap, ImU32 color) {
        const ImVec2 low = moved(port.place_of(box.x, box.y), -gap, -gap);
        const ImVec2 high = moved(port.place_of(box.right(), box.bottom()), gap, gap);
        draw.AddRect(moved(low, -1, -1), moved(high, 1, 1), ink::well);
        draw.AddRect(low, high, color);
    };
    const Choices& choices = ui.choices();
    if (choices.sprite && *choices.sprite < ui.record().population.sprites) {
        const Sprite& sprite = ui.inspection().vram().sprites()[*choices.sprite];
        if (const auto box = sprite_box(sprite)) outline(*box, 1, ink::handler);
    }
    if (choices.pixel_x) outline({*choices.pixel_x, ui.line(), 1, 1}, px(3), ink::text);
    draw.PopClipRect();
}

void draw_line_numbers(const Ui& ui, const Viewport& port) {
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    const LineRuler ruler = port.ruler();
    const float half = ImGui::GetTextLineHeight() / 2;
    const auto middle_of = [&](int line) {
        return std::max(port.corner.y + half,
                        std::min(ruler.top_of(line) + ruler.zoom / 2, port.corner.y + port.size.y - half));
    };
    const auto number = [&](int line, ImU32 color) {
        const std::string text = std::to_string(line);
        draw.AddText({port.corner.x - px(7) - ImGui::CalcTextSize(text.c_str()).x, middle_of(line) - half}, color,
                     text.c_str());
    };
    const bool selected_in_sight = ui.line() >= ruler.first && ui.line() < ruler.end;
    int step = 1;
    while (to_float(step) * ruler.zoom < px(20)) step *= 2;
    for (int line = (ruler.first + step - 1) / step * step; line < ruler.end; line += step) {
        const float y = std::max(port.corner.y, std::floor(ruler.top_of(line) + ruler.zoom / 2));
        draw.AddRectFilled({port.corner.x - px(4), y}, {port.corner.x, y + 1}, ink::faint);
        if (!selected_in_sight || std::abs(middle_of(line) - middle_of(ui.line())) > 2 * half) number(line, ink::dim);
    }
    if (!selected_in_sight) return;
    const float y = middle_of(ui.line());
    draw.AddRectFilled({port.corner.x - px(gutter + 2), y - half}, {port.corner.x - px(3), y + half},
                       ui.session.cursor().stage == Stage::before ? ink::waiting : ink::beam, px(2));
    number(ui.line(), ink::well);
}

/// A thin mark just below the selected line if it is drawn, and just above it if not, so that it hides none of it.
void draw_beam(const Ui& ui, const Viewport& port) {
    const Stage stage = ui.session.cursor().stage;
    const float y =
        std::floor(stage == Stage::before ? port.ruler().top_of(ui.line()) : port.ruler().top_of(ui.line() + 1));
    if (y < port.corner.y || y > port.corner.y + port.size.y) return;
    const ImU32 color = stage == Stage::before ? ink::waiting : faded(ink::beam, stage == Stage::whole ? 130 : 255);
    ImGui::GetWindowDrawList()->AddRectFilled({port.corner.x - px(4), y}, {port.corner.x + port.size.x, y + 1}, color);
}

bool mouse_is_the_games(const Ui& ui) {
    return ui.session.playing() && ui.session.transport().console().uses_pointer();
}

void draw_status(const Ui& ui, const Viewport& port, bool pointed_at) {
    const Cursor& cursor = ui.session.cursor();
    label(fmt::format("Frame {}", cursor.frame));
    ImGui::SameLine(0, px(14));
    if (cursor.stage == Stage::before) {
        label(fmt::format("Line {} is not drawn yet", cursor.line), ink::waiting);
    } else {
        label(fmt::format("Line {} is drawn", cursor.line), ink::drawn);
    }
    if (ui.inspection().lines_shown() == ui.record().size.height) {
        then_label("and so is the whole frame", ink::dim);
    } else if (ui.inspection().frame_before().lines > 0) {
        then_label(fmt::format("over frame {}, dimmed", cursor.frame - 1), ink::dim);
    }

    ImGui::SetCursorScreenPos(moved(port.corner, 0, -ImGui::GetTextLineHeightWithSpacing()));
    label(fmt::format("Zoom {:.3g}x", port.zoom), ink::dim);
    ImGui::SameLine(0, px(14));
    if (pointed_at && !mouse_is_the_games(ui)) {
        const Point pixel = port.pixel_at(ImGui::GetIO().MousePos);
        label(fmt::format("x {}, line {}: click to explain", pixel.x, pixel.y), ink::dim);
    } else if (ui.choices().hidden.any()) {
        label("Some layers are hidden", ink::effect);
    }
}

}  // namespace

int LineRuler::line_at(float y) const {
    return static_cast<int>(std::clamp((y - origin) / zoom, to_float(first), to_float(end - 1)));
}

float picture_header_height() { return 2 * ImGui::GetTextLineHeightWithSpacing(); }

float picture_panel_width(const Ui& ui) {
    return to_float(ui.record().size.width) + px(gutter + usual_plots) + 2 * ImGui::GetStyle().WindowPadding.x;
}

float picture_panel_height(const Ui& ui, ImVec2 room) {
    const Size screen = ui.record().size;
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const ImVec2 inside = room_for_picture(screen, moved(room, -2 * padding.x, -2 * padding.y));
    const float height = fitting_zoom(screen, inside) * to_float(screen.height) + room.y - inside.y;
    return std::max(std::ceil(height), std::floor(room.y * 0.8F));
}

void picture_panel(const Ui& ui) {
    const Size screen = ui.record().size;
    const ImVec2 start = ImGui::GetCursorScreenPos();
    const ImVec2 all = ImGui::GetContentRegionAvail();
    const ImVec2 room = room_for_picture(screen, all);
    const float fit = fitting_zoom(screen, room);
    const ImVec2 corner = moved(start, px(gutter), picture_header_height());
    const ImVec2 size{std::max(std::floor(fit * to_float(screen.width)), std::floor(room.x * 0.7F)), room.y};

    ImGui::SetCursorScreenPos(corner);
    ImGui::InvisibleButton(
        "screen", size,
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    ui.gui.name_item("picture");
    const Viewport port = steer(ui, corner, size, fit);
    const bool pointed_at = ImGui::IsItemHovered();
    ui.settings.pointer.on_screen = pointed_at;
    if (pointed_at) ui.settings.pointer.position = port.pixel_at(ImGui::GetIO().MousePos);
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(0) && !mouse_is_the_games(ui)) {
        ui.session.select_pixel(port.pixel_at(ImGui::GetIO().MousePos));
        ui.settings.wanted_tab = Tab::pixel;
    }
    ImGui::SetCursorScreenPos(moved(corner, -px(gutter), 0));
    ImGui::InvisibleButton("lines", {px(gutter), size.y});
    ui.gui.name_item("line numbers");
    if (ImGui::IsItemActive()) ui.select_line(port.ruler().line_at(ImGui::GetIO().MousePos.y));

    draw_screen(ui, port);
    draw_line_numbers(ui, port);
    draw_beam(ui, port);
    ImGui::SetCursorScreenPos({corner.x, start.y});
    draw_status(ui, port, pointed_at);
    plots_panel(ui, port.ruler(), {corner.x + size.x, start.y}, {all.x - px(gutter) - size.x, all.y});
}

}  // namespace hblank::debugger
