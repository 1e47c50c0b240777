#include "ppu/journal.hpp"

#include "hblank/registers.hpp"
#include "ppu/fields.hpp"
#include "ppu/scoped_value.hpp"

namespace hblank {
namespace {

template <class T>
void make_room(std::vector<T>& list, std::size_t size) {
    if (list.capacity() < size) list.reserve(size + size / 2);
}

}  // namespace

void Vram::note_write(VideoObject& object, const Write& write) {
    const ScopedValue not_the_game(in_game_code_, false);
    if (observer_ != nullptr) observer_->on_write(write);
    if (in_frame_ && !object.saved_ && !is_memory(object.device())) save_object(object);
    if (object.changed_) {
        // The renderer already knows.
    } else if (object.device() == Device::map && journal_->cells.size() < Journal::max_cells) {
        journal_->cells.push_back(write.address);
    } else {
        object.changed_ = true;
        journal_->changed.push_back(&object);
    }
    object.watched_ = observer_ != nullptr;
}

void Vram::settle_changes() {
    for (VideoObject* object : journal_->changed) {
        object->changed_ = false;
        object->watched_ = true;
    }
    journal_->changed.clear();
    journal_->cells.clear();
}

void Vram::watch_all() {
    const auto watch_each = [](auto& bank) {
        for (VideoObject& object : bank) watch_object(object);
    };
    watch_each(palettes_);
    watch_each(columns_);
    watch_each(sprites_);
    if (observer_ == nullptr) return;
    watch_each(bitmaps_);
    watch_each(displacements_);
}

void Vram::save_registers() {
    Journal& journal = *journal_;
    journal.saved_screen = *this;
    journal.saved_planes.clear();
    for (const Plane& plane : planes_) journal.saved_planes.push_back(plane);
    journal.saved_layers.clear();
    for (const ObjectLayer& layer : layers_) journal.saved_layers.push_back(layer);

    // So that no write allocates, however late in the run it first comes.
    std::size_t values = sprites_.count() * registers(Device::sprite).size();
    for (const ColumnOffsets& table : columns_) values += table.count();
    const int restored = palettes_.count() + sprites_.count() + columns_.count();
    make_room(journal.saved_values, values);
    make_room(journal.saved_colors, palettes_.count());
    make_room(journal.saved_objects, restored);
    make_room(journal.changed, restored + bitmaps_.count() + maps_.count() + displacements_.count());
    make_room(journal.cells, Journal::max_cells);
    watch_all();
}

void Vram::save_object(VideoObject& object) {
    object.saved_ = true;
    journal_->saved_objects.push_back(&object);
    if (object.device() == Device::palette) {
        journal_->saved_colors.push_back(static_cast<Palette&>(object).colors());
        return;
    }
    if (object.device() == Device::sprite) {
        for (const Field<Sprite>& field : fields<Sprite>())
            journal_->saved_values.push_back(field.get(static_cast<Sprite&>(object)));
        return;
    }
    const int count = value_layout(object.device(), object.id()).count;
    for (int i = 0; i < count; ++i) {
        journal_->saved_values.push_back(peek({object.device(), object.id(), i}));
    }
}

void Vram::restore() {
    Journal& journal = *journal_;
    Observer* const observer = std::exchange(observer_, nullptr);
    static_cast<ScreenRegisters&>(*this) = journal.saved_screen;
    for (Plane& plane : planes_) static_cast<detail::PlaneState&>(plane) = journal.saved_planes[plane.id()];
    for (ObjectLayer& layer : layers_) static_cast<LayerRegisters&>(layer) = journal.saved_layers[layer.id()];

    auto colors = journal.saved_colors.begin();
    auto value = journal.saved_values.begin();
    for (VideoObject* object : journal.saved_objects) {
        if (object->device() == Device::palette) {
            note_write(*object, {});
            static_cast<Palette*>(object)->colors_ = *colors++;
        } else if (object->device() == Device::sprite) {
            for (const Field<Sprite>& field : fields<Sprite>())
                field.set(static_cast<Sprite&>(*object), *value++, *this);
        } else {
            const int count = value_layout(object->device(), object->id()).count;
            for (int i = 0; i < count; ++i) poke({object->device(), object->id(), i}, *value++);
        }
        object->saved_ = false;
        object->watched_ = true;
    }
    journal.saved_objects.clear();
    journal.saved_colors.clear();
    journal.saved_values.clear();

    observer_ = observer;
    // The renderer lists the sprites afresh for each frame, so it needs no word of writes in VBLANK.
    for (VideoObject& sprite : sprites_) sprite.watched_ = observer != nullptr;
}

}  // namespace hblank
