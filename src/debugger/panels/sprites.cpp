#include <fmt/format.h>

#include "debugger/panels/panels.hpp"
#include "history/inspect/tile_view.hpp"
#include "history/report/names.hpp"

namespace hblank::debugger {
namespace {

std::vector<const Sprite*> listed_sprites(const Ui& ui) {
    std::vector<const Sprite*> listed;
    for (int id = 0; id < ui.record().population.sprites; ++id) {
        const Sprite& sprite = ui.inspection().vram().sprites()[id];
        const auto box = sprite_box(sprite);
        const bool on_line = box && Lines{box->y, box->bottom() - 1}.contains(ui.line());
        if (on_line || !ui.settings.sprites_of_line) listed.push_back(&sprite);
    }
    return listed;
}

void register_cell(const Ui& ui, const Sprite& sprite, std::string_view name, ImU32 color) {
    const Address address{Device::sprite, sprite.id(), find_register(Device::sprite, name)};
    const std::int64_t value = sprite.vram().peek(address);
    const bool changed = ui.inspection().origins().of(address).changed_to(value);
    cell(value_text(ui.names(), address, value), changed ? ink::beam : color);
}

/// Its picture is left for draw_thumbnails, at the place returned.
ImVec2 sprite_row(const Ui& ui, const Sprite& sprite) {
    std::optional<int>& selected = ui.choices().sprite;
    if (begin_row(sprite.id(), selected == sprite.id()))
        selected = selected == sprite.id() ? std::nullopt : std::optional(sprite.id());
    const ImVec2 place = ImGui::GetCursorScreenPos();
    const ImU32 color = sprite.visible ? ink::text : ink::faint;
    cell(object_name(ui.names(), sprite), color);
    register_cell(ui, sprite, "x", color);
    register_cell(ui, sprite, "y", color);
    cell(sprite_tile(sprite) != nullptr ? std::to_string(sprite.shown_tile()) : "none", color);
    register_cell(ui, sprite, "tileset", color);
    return place;
}

struct Thumbnail {
    const Sprite* sprite;
    ImVec2 place;
};

void draw_thumbnails(const Ui& ui, const std::vector<Thumbnail>& thumbnails) {
    if (thumbnails.empty()) return;
    const int side = static_cast<int>(px(18));
    const int count = static_cast<int>(thumbnails.size());
    Image strip{.size = {side, side * count},
                .colors = std::vector(static_cast<std::size_t>(side) * side * count, transparent)};
    for (int i = 0; i < count; ++i) {
        const Sprite& sprite = *thumbnails[i].sprite;
        if (const Tile* tile = sprite_tile(sprite))
            paint_tile(strip, {0, i * side, side, side}, *tile, sprite.palette_override);
    }
    const ImTextureID texture = ui.gui.upload("sprites", picture_of(strip));
    for (int i = 0; i < count; ++i) {
        const ImVec2 low = moved(thumbnails[i].place, 0, -px(2));
        ImGui::GetWindowDrawList()->AddImage(texture, low, moved(low, to_float(side), to_float(side)),
                                             {0, to_float(i) / to_float(count)},
                                             {1, to_float(i + 1) / to_float(count)});
    }
}

}  // namespace

void sprites_panel(const Ui& ui) {
    if (ui.record().population.sprites == 0) return paragraph("This ROM has no sprites.");
    const std::vector<const Sprite*> listed = listed_sprites(ui);
    small_check("Only those on this line", ui.settings.sprites_of_line);
    ImGui::SameLine(0, px(16));
    label(fmt::format("{} of {}. Click one for its registers.", listed.size(), ui.record().population.sprites),
          ink::dim);
    if (!begin_table("sprites", {{"", 18}, {"Sprite", -1}, {"x", 68}, {"y", 68}, {"Tile", 34}, {"Tileset", -1.1F}}))
        return;

    std::vector<Thumbnail> thumbnails;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(listed.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i)
            thumbnails.push_back({listed[i], sprite_row(ui, *listed[i])});
    }
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    draw_thumbnails(ui, thumbnails);
    ImGui::EndTable();
}

}  // namespace hblank::debugger
