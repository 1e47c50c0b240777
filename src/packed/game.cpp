#include "packed/game.hpp"

#include "console/saves.hpp"
#include "packed/manifest.hpp"
#include "setup/art_rom.hpp"
#include "setup/overrides.hpp"

namespace hblank {

PackedGame open_packed_game(const Path& data, const StartRom& start_rom, const std::optional<InputLog>& replay,
                            const WindowOptions& given) {
    std::error_code missing;
    const Path top = fs::canonical(data, missing);
    if (missing)
        throw Error("the folder " + data.string() + " is missing. Unpack the whole zip, and then start the game");
    Manifest manifest = read_manifest((top / Manifest::file_name).string(), given);
    SourceOptions& options = manifest.options;
    options.in_window = true;

    RomContext context = options.context();
    give_saves(context, manifest.window.title, replay);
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
    if (replay) game->console->replay(*replay);

    WindowOptions& window = manifest.window;
    window.developer_keys = false;
    if (given.scale > 0) window.scale = given.scale;
    if (!window.icon.empty()) window.icon = (top / window.icon).string();
    return {{game, game->console.get()}, window};
}

}  // namespace hblank
