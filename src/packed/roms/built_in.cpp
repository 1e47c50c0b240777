#include "roms/built_in.hpp"

#include "packed/game.hpp"

std::shared_ptr<hblank::Console> hblank::start_linked_rom(const std::string& name, const RomContext& context) {
    return std::make_shared<Console>(built_in_or_script(name), context);
}
