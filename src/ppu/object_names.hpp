#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "hblank/vram.hpp"

namespace hblank {

/// Written as in "sea.scroll_x". These share one set of names,
inline constexpr std::array devices_with_registers{Device::screen, Device::plane, Device::sprite, Device::layer};
/// and so do these, which are written as in "sky[5]". Each other device has a set of its own.
inline constexpr std::array devices_with_entries{Device::palette, Device::columns};

/// The names that people type for objects: "water", "stage1/water", or by number, "plane2".
class ObjectNames {
public:
    ObjectNames(const Vram& vram) : vram_(vram) {}

    const Vram& vram() const { return vram_; }

    /// Without this, each call of of() goes through all the objects. No object may be added or renamed afterwards.
    void index();

    /// The first of its three names that means it alone.
    std::string of(Device device, int id) const;
    /// As an address with index 0. A name that several have is an Error, which lists the choices.
    std::optional<Address> find(std::span<const Device> devices, std::string_view name) const;

private:
    std::vector<Address> all_named(std::span<const Device> devices, std::string_view name) const;
    std::optional<Address> numbered(std::span<const Device> devices, std::string_view name) const;

    const Vram& vram_;
    std::unordered_map<Device, std::unordered_map<std::string, int>> uses_;  ///< By the first device of each set.
};

/// From "sea.scroll_x" or "palette0[5]": a register, a palette's entry or a column's offset. The object can be left out
/// if it is the screen or the only plane. An Error lists the valid names.
Address parse_address(const Vram& vram, std::string_view text);

/// How the value at an address is coded. Cells and displacements count as whole numbers.
RegisterType value_type(const Vram& vram, const Address& address);

/// Those that it was made with, and up to the last that has been changed.
int entries_in_use(const Palette& palette);

}  // namespace hblank
