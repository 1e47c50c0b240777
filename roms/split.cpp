// Two players' views of one Tiled map, with a status bar between them. A write in HBLANK holds
// to the end of the frame, so each split is one handler on one line.

#include <algorithm>
#include <array>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

constexpr int view_height = 97;
constexpr int second_view = view_height + 32;
constexpr int help_line = second_view + view_height;

struct Split : Rom {
    Level& town = add_level("split/town.tmx", {.edge = Edge::wrap});
    TileMap& stars = town.plane("stars").map();
    Tileset& witch_art = load_tileset("split/witches.png", {32, 24});
    Plane& bar = add_plane("split/bar.png");
    Text scores{*this, {.name = "scores"}};

    double& speed = tunable("speed", 1.5, 0, 6, "Pixels a frame");
    double& lead = tunable("lead", 24, -96, 96, "How far each camera looks ahead");

    struct Witch {
        Sprite& sprite;
        double x, y;
        double facing = 1;  // Eases between -1 and 1.
        int score = 0;
    };
    std::array<Witch, 2> witches{{{add_sprite(witch_art), 40, 60}, {add_sprite(witch_art), 420, 40, -1}}};

    Split() {
        description = "Two players' views of one Tiled map, and a status bar that stays still";
        bar.visible = false;
        scores.plane().scroll_x = -4;  // These centre row 14 in the bar.
        scores.plane().scroll_y = 3;
        scores.print_centered(14, "SPLIT", Ink::yellow);
        for (const Witch& witch : witches) witch.sprite.center_pivot();
        add_caption(*this, "", "[←→↑↓] pink   [WASD] blue");

        add_handler("first view", [this](int line) { show_view(witches[0], line); }, {0, 0});
        add_handler("status bar", [this](int line) { show_bar(line); }, {view_height, view_height});
        add_handler("second view", [this](int line) { show_view(witches[1], line); }, {second_view, second_view});
        add_handler("help", [this](int) { clear_for_help(); }, {help_line, help_line});
    }

    /// Points the map at one witch from this line down. Both sprites move too, so each can show twice.
    void show_view(const Witch& viewer, int line) {
        const double left = std::round(viewer.x + viewer.facing * lead) - 128;
        const double top = std::clamp(std::round(viewer.y) - 36, 0.0, 1.0 * town.size().height - view_height);
        town.scroll_to(left, top, {0, line});
        for (const Witch& witch : witches) {
            witch.sprite.move_to(128 + std::remainder(witch.x - left - 128, town.size().width), witch.y - top + line);
        }
        bar.visible = false;
        show_sprites = true;
    }

    void show_bar(int line) {
        bar.visible = true;
        bar.scroll_y = -line;
        show_sprites = false;
    }

    void clear_for_help() {
        town.set_visible(false);
        show_sprites = false;
        backdrop = rgb(0x282850);
    }

    void on_vblank() override {
        for (const int player : {0, 1}) {
            Witch& witch = witches[player];
            const Pad& input = pad(player);
            // Until its player joins in, a witch follows the trail of stars.
            const double trail = 50 + 24 * std::sin((witch.x - 8) * 0.0245);
            const double dx = input.touched() ? input.x() : 1 - 2 * player;
            const double dy = input.touched() ? input.y() : std::clamp(trail - witch.y, -1.0, 1.0);
            witch.x = std::fmod(witch.x + dx * speed + town.size().width, town.size().width);
            witch.y = std::clamp(witch.y + dy * speed, 12.0, town.size().height - 36.0);
            witch.facing = std::clamp(witch.facing + dx * 0.08, -1.0, 1.0);
            witch.sprite.flip_x = witch.facing < 0;
            witch.sprite.tile = player * 2 + frame() / 8 % 2;
            catch_star(witch);
            scores.print_number(player == 0 ? 7 : 23, 14, witch.score % 1000, 3);
        }
    }

    /// A star that is caught comes back a third of the way round the town.
    void catch_star(Witch& witch) {
        const int column = static_cast<int>(witch.x) / 16, row = static_cast<int>(witch.y) / 16;
        const Cell star = stars.cell(column, row);
        if (star.empty()) return;
        stars.set(column, row, Cell{});
        stars.set((column + 16) % stars.columns(), row, star);
        ++witch.score;
    }
};

}  // namespace

HBLANK_ROM(Split)
