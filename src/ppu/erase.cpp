// Erasing what a scene has added to video memory.
#include <tuple>
#include <utility>

#include "hblank/vram.hpp"
#include "ppu/cell_word.hpp"
#include "ppu/map_store.hpp"

namespace hblank {
namespace {

using Objects = std::vector<const VideoObject*>;

void add_named_by_registers(const Vram& vram, Device device, int id, Objects& art) {
    for (Address at{device, id, 0}; const Register& field : registers(device)) {
        if (field.type == RegisterType::object) art.push_back(vram.object(vram.peek(at)));
        ++at.index;
    }
}

struct PaintedCell {
    TileMap* map;
    Point at;
    Cell cell;
};

/// Calls visit(place, cell) for each cell that has a palette of its own.
template <class Visit>
void for_each_painted_cell(const TileMap& map, Visit visit) {
    const MapStore& store = MapStore::of(map);
    for (int row = 0; store.traits().cell_palettes && row < map.rows(); ++row) {
        for (int column = 0; const std::uint32_t word : store.words().row(row)) {
            if (cell_word::palette(word) >= 0) visit(Point{column, row}, map.unpack(word));
            ++column;
        }
    }
}

/// Adds the art that this object is made of or shows. Some may be null.
void add_parts_of(const VideoObject& object, Objects& art) {
    add_named_by_registers(object.vram(), object.device(), object.id(), art);
    if (object.device() == Device::bitmap) {
        if (const auto& bitmap = static_cast<const Bitmap&>(object); bitmap.indexed()) art.push_back(&bitmap.palette());
    } else if (object.device() == Device::tileset) {
        for (const Tile& tile : static_cast<const Tileset&>(object).tiles()) art.push_back(tile.bitmap);
    } else if (object.device() == Device::map) {
        const auto& map = static_cast<const TileMap&>(object);
        art.push_back(&map.tileset());
        for_each_painted_cell(map, [&](Point, const Cell& cell) { art.push_back(cell.palette); });
    }
}

/// Visits the art, and then the parts of each for which that returns true.
template <class Visit>
void visit_with_parts(Objects art, Visit visit) {
    while (!art.empty()) {
        const VideoObject* next = art.back();
        art.pop_back();
        if (next != nullptr && visit(*next)) add_parts_of(*next, art);
    }
}

/// A plane that is at its first depth stays at its id, behind the planes that are added next.
void close_up_depths(Bank<Plane>& planes, int first_ending_scene) {
    int id = 0;
    for (Plane& plane : planes) {
        if (plane.scene() >= first_ending_scene) continue;
        if (plane.depth.raw() == Fixed(plane.id()).raw()) plane.depth = id;
        ++id;
    }
}

}  // namespace

void Vram::share(VideoObject& art) const {
    if (art.scene_ == VideoObject::orphan || art.scene_ > adding_scene_) art.scene_ = adding_scene_;
}

void Vram::erase_objects(int first_scene) {
    const auto for_each_bank = [this](const auto& visit) {
        std::apply(
            [&](auto&... bank) { (visit(bank), ...); },
            std::tie(layers_, sprites_, planes_, displacements_, columns_, maps_, tilesets_, bitmaps_, palettes_));
    };
    const auto is_ending = [&](const VideoObject& object) { return object.scene_ >= first_scene; };
    settle_changes();

    // Art that anything lasting still uses is spared, so that no register dangles. It has no scene from then on, and
    // goes when a later scene ends with nothing using it.
    Objects used;
    add_named_by_registers(*this, Device::screen, 0, used);
    for_each_bank([&](auto& bank) {
        for (VideoObject& object : bank) {
            if (object.scene_ == VideoObject::orphan) object.scene_ = first_scene;
            if (!is_ending(object)) add_parts_of(object, used);
        }
    });
    visit_with_parts(used, [&](const VideoObject& art) {
        if (!is_ending(art)) return false;
        object(object_code(&art))->scene_ = VideoObject::orphan;
        return true;
    });

    // Cells and object layers hold ids, which are about to change.
    std::vector<PaintedCell> painted;
    for (TileMap& map : maps_) {
        if (is_ending(map)) continue;
        for_each_painted_cell(map, [&](Point at, const Cell& cell) { painted.push_back({&map, at, cell}); });
    }
    for (Sprite& sprite : sprites_) {
        if (sprite.layer_ != nullptr && is_ending(*sprite.layer_)) sprite.layer_ = nullptr;
    }

    close_up_depths(planes_, first_scene);

    for_each_bank([&](auto& bank) {
        bank.erase_if(is_ending);
        for (int id = 0; VideoObject & object : bank) object.slot_.id_ = id++;
    });

    Observer* const observer = std::exchange(observer_, nullptr);
    for (const auto& [map, at, cell] : painted) map->set(at.x, at.y, cell);
    observer_ = observer;
    for (ObjectLayer& layer : layers_) layer.members_.count = 0;
    for (Sprite& sprite : sprites_) {
        if (sprite.layer_ != nullptr && sprite.layer_->members_.count++ == 0)
            sprite.layer_->members_.first = sprite.id();
    }
    settle_changes();
    watch_all();
}

}  // namespace hblank
