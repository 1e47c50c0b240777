#include "packed/game.hpp"

#include "packed/manifest.hpp"
#include "setup/art_rom.hpp"
#include "setup/overrides.hpp"

namespace hblank {

PackedGame open_packed_game(const Path& data, const StartRom& start_rom) {
    std::error_code missing;
    const Path top = fs::canonical(data, missing);
    if (missing)
        throw Error("the folder " + data.string() + " is missing. Unpack the whole zip, and then start the game");
    Manifest manifest = read_manifest((top / Manifest::file_name).string());
    SourceOptions& options = manifest.options;
    options.in_window = true;

    RomContext context = options.context();
    for (const std::string& folder : manifest.folders) context.folders.push_back((top / folder).string());
    struct Running {
        std::unique_ptr<Fence> fence;
        std::shared_ptr<Console> console;
    };
    const auto game = std::make_shared<Running>();
    game->fence = std::make_unique<Fence>(top, context.folders.front());
    game->console =
        manifest.is_art ? std::make_shared<Console>(art_rom(options), context) : start_rom(options.source, context);
    apply_overrides(*game->console, options, manifest.is_art);

    WindowOptions& window = manifest.window;
    window.developer_keys = false;
    if (!window.icon.empty()) window.icon = (top / window.icon).string();
    return {{game, game->console.get()}, window};
}

}  // namespace hblank
