#include "packed/game.hpp"

extern "C" void hblank_rom(hblank::RomType* type);

std::shared_ptr<hblank::Console> hblank::start_linked_rom(const std::string& /*name*/, const RomContext& context) {
    RomType type;
    hblank_rom(&type);
    return std::make_shared<Console>(type, context);
}
