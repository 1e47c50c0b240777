#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "debugger/panels/panels.hpp"
#include "history/inspect/tile_view.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

/// A tileset as something on the line uses it.
struct Use {
    const Tileset* tileset = nullptr;
    const Palette* palette = nullptr;
    int tile = -1;
};

Use use_by(const VideoObject& owner) {
    if (owner.device() == Device::sprite) {
        const auto& sprite = static_cast<const Sprite&>(owner);
        return {sprite.tileset, sprite.palette_override};
    }
    const auto& plane = static_cast<const Plane&>(owner);
    if (plane.source == nullptr || plane.source->device() != Device::map) return {};
    return {&plane.map().tileset(), plane.palette_override};
}

/// That of the selected pixel, sprite or plane, unless another was chosen.
Use use_to_show(const Ui& ui) {
    const Vram& vram = ui.inspection().vram();
    const Choices& choices = ui.choices();
    Use use;
    if (const auto& layers = ui.inspection().pixel(); !layers.empty() && front_fragment(layers).texel.tile >= 0) {
        const Fragment& front = front_fragment(layers);
        use = {use_by(*front.owner).tileset, front.texel.palette, front.texel.tile};
    } else if (choices.sprite && *choices.sprite < vram.sprites().count()) {
        use = use_by(vram.sprites()[*choices.sprite]);
    } else if (choices.plane < vram.planes().count()) {
        use = use_by(vram.planes()[choices.plane]);
    }
    const int id = std::min(ui.settings.tileset.value_or(use.tileset != nullptr ? use.tileset->id() : 0),
                            vram.tilesets().count() - 1);
    return use.tileset == &vram.tilesets()[id] ? use : Use{&vram.tilesets()[id]};
}

void choose_tileset(const Ui& ui, const Tileset& shown) {
    const Vram& names = ui.names();
    ImGui::SetNextItemWidth(px(200));
    if (!ImGui::BeginCombo("##tileset", object_name(names, shown).c_str(), ImGuiComboFlags_HeightLarge)) return;
    if (ImGui::Selectable("Follow the selection", !ui.settings.tileset)) ui.settings.tileset.reset();
    for (const Tileset& tileset : names.tilesets()) {
        if (ImGui::Selectable(object_name(names, tileset).c_str(), tileset.id() == ui.settings.tileset))
            ui.settings.tileset = tileset.id();
    }
    ImGui::EndCombo();
}

/// Room for the largest tile: at two or more times life size if it is small, and shrunk if it is large.
int box_side(const Tileset& tileset) {
    int largest = 1;
    for (const Tile& tile : tileset.tiles()) largest = std::max({largest, tile.area.width, tile.area.height});
    const int wanted = static_cast<int>(px(48));
    return std::min(largest * std::clamp(wanted / largest, 1, wanted / 12), 3 * wanted);
}

void draw_grid(const Ui& ui, const Use& use) {
    const Tileset& tileset = *use.tileset;
    const int side = box_side(tileset);
    const int pitch = side + 2;
    const int columns = std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x) / pitch);
    const int rows = (tileset.count() + columns - 1) / columns;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto place_of = [&](int tile) {
        const auto [row, column] = std::div(tile, columns);
        return moved(corner, to_float(column * pitch), to_float(row * pitch));
    };
    if (use.tile >= 0 && ui.settings.changed("tile", std::to_string(use.tile))) {
        ImGui::SetScrollY(place_of(use.tile).y - corner.y - ImGui::GetWindowHeight() / 2);
    }
    ImGui::Dummy({to_float(columns * pitch), to_float(rows * pitch)});

    // Only the rows in sight are drawn.
    const int first = std::min(static_cast<int>(ImGui::GetScrollY()) / pitch, rows - 1) * columns;
    const int end =
        std::min(tileset.count(), first + (static_cast<int>(ImGui::GetWindowHeight()) / pitch + 2) * columns);
    const Size size{columns * pitch, (end - first + columns - 1) / columns * pitch};
    if (ui.settings.changed("tiles", fmt::format("{} {} {} {} {} {}", ui.inspection().revision(), tileset.id(),
                                                 object_code(use.palette), first, size.width, size.height))) {
        Image sheet{.size = size,
                    .colors = std::vector(static_cast<std::size_t>(size.width) * size.height, rgb(0x171a23))};
        for (int i = 0; i < end - first; ++i) {
            paint_tile(sheet, {i % columns * pitch + 1, i / columns * pitch + 1, side, side}, tileset.tile(first + i),
                       use.palette);
        }
        ui.gui.upload("tiles", picture_of(sheet));
    }
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    draw.AddImage(ui.gui.texture("tiles"), place_of(first),
                  moved(place_of(first), to_float(size.width), to_float(size.height)));
    if (use.tile >= 0)
        draw.AddRect(place_of(use.tile), moved(place_of(use.tile), to_float(pitch), to_float(pitch)), ink::beam, 0, 0,
                     2);

    if (!ImGui::IsItemHovered()) return;
    const ImVec2 mouse = moved(ImGui::GetIO().MousePos, -corner.x, -corner.y);
    const int number = static_cast<int>(mouse.y) / pitch * columns + static_cast<int>(mouse.x) / pitch;
    if (number >= tileset.count() || tileset.tile(number).bitmap == nullptr) return;
    const Tile& tile = tileset.tile(number);
    tip(fmt::format("Tile {}{}\n{}x{} at {}, {} in {}", number, tile.animation >= 0 ? ", animated" : "",
                    tile.area.width, tile.area.height, tile.area.x, tile.area.y,
                    object_name(ui.names(), *tile.bitmap)));
}

}  // namespace

void tiles_panel(const Ui& ui) {
    if (ui.inspection().vram().tilesets().empty())
        return paragraph("This ROM has no tiles. The Plane tab shows its bitmaps.");
    const Use use = use_to_show(ui);
    choose_tileset(ui, *use.tileset);
    then_label(fmt::format("{} tiles, in the colours of line {}", use.tileset->count(), ui.line()), ink::dim);
    if (use.tileset->count() == 0) return;
    if (ImGui::BeginChild("grid", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar)) draw_grid(ui, use);
    ImGui::EndChild();
}

}  // namespace hblank::debugger
