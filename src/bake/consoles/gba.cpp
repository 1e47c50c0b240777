#include <fmt/format.h>

#include <algorithm>

#include "bake/consoles/tables.hpp"

namespace hblank::bake {
namespace gba {
namespace {

constexpr Size screen{240, 160};
constexpr Layout layout{.word = 2};
/// DMA 1 to 3. DMA 0 cannot read the cartridge.
constexpr int channels = 3;
/// The flag rises 1,006 cycles into a line of 1,232.
constexpr int hblank_cycles = 226;
constexpr int cartridge = 32 << 20;

constexpr int bg0hofs = 0x04000010, win0h = 0x04000040, win0v = 0x04000044, winin = 0x04000048, winout = 0x0400004A,
              dma0 = 0x040000B0, palette = 0x05000000;
constexpr unsigned now = 0x80000000;
/// Repeats, and goes back to the first register each time.
constexpr unsigned at_hblank = 0xA2600000;

/// With the wait states that the machine starts with.
int cycles_of(const Table& table) { return 4 + 4 * table.bytes() / 2; }

/// The layers that show in one region, with sprites and blending.
int layers_in(const Fitting& fitting, int region, int at) {
    int bits = 0x30;
    int number = 0;
    for (const Fitting::Layer& layer : fitting.layers())
        bits |= (fitting.shows_in(layer, at) >> region & 1) << number++;
    return bits;
}

/// WIN0 covers WIN1, so the part in both cannot differ from the rest of WIN0. Gives the first place where it does.
int overlap_differs(const Take& take, const Fitting& fitting, int front) {
    const int alone = 1 << front;
    for (int at = 0; at < take.length() && fitting.windows().size() == 2; ++at) {
        const int regions = fitting.regions_at(at);
        if ((regions >> alone & regions >> 3 & 1) != 0 && layers_in(fitting, alone, at) != layers_in(fitting, 3, at))
            return at;
    }
    return -1;
}

/// Gives the bits for DISPCNT. A gap is made with the windows too, since a layer takes some lines to switch on.
int add_windows(const Take& take, const Fitting& fitting, std::vector<Port>& ports, Result& result) {
    const auto& windows = fitting.windows();
    const auto gaps = fitting.gaps();
    if (windows.empty() && gaps.empty()) return 0;
    const int front = overlap_differs(take, fitting, 0) < 0 ? 0 : 1;
    if (const int at = overlap_differs(take, fitting, front); at >= 0)
        result.refusals.push_back(
            {windows[1].origin, at, "one of the machine's windows covers the other where they meet"});

    std::array<Series, 2> edges;
    Series inside, outside;
    for (int at = 0; at < take.length(); ++at) {
        for (std::size_t i = 0; i < windows.size(); ++i) {
            const WindowSeries& window = *windows[i ^ front].edges;
            edges[i].set(at, std::min(window.left[at], screen.width) << 8 | std::min(window.right[at], screen.width));
        }
        const bool overlap = (fitting.regions_at(at) & 0b1000) != 0;
        inside.set(at, layers_in(fitting, overlap ? 3 : 1 << front, at) | layers_in(fitting, 2 >> front, at) << 8);
        outside.set(at, layers_in(fitting, 0, at));
    }
    const Address origin = gaps.empty() ? windows[0].origin : gaps[0].address;
    const int count = windows.size() == 2 ? 2 : 1;
    for (int i = 0; i < count; ++i) {
        ports.push_back({fmt::format("win{}h", i), win0h + 2 * i, 2, edges[i],
                         windows.empty() ? origin : windows[i ^ front].origin, i > 0});
    }
    for (int i = 0; i < count; ++i)
        ports.push_back({fmt::format("win{}v", i), win0v + 2 * i, 2, Series(screen.height), origin});
    ports.push_back({"winin", winin, 2, windows.empty() ? Series(0) : inside, origin});
    ports.push_back({"winout", winout, 2, outside, origin, true});
    return count == 2 ? 0x6000 : 0x2000;
}

void check_time(const std::vector<Table>& tables, const Take& take, Result& result) {
    Need cycles{"Cycles of DMA a line", 0, hblank_cycles};
    Need colors{"Colours a line", 0, (hblank_cycles - 4) / 4};
    for (const Table& table : tables) {
        if (!table.per_line) continue;
        if (table.ports[0].is_color) colors.needs += table.bytes() / 2;
        const bool was_within = cycles.needs <= hblank_cycles;
        cycles.needs += cycles_of(table);
        if (!was_within || cycles.needs <= hblank_cycles) continue;
        const Port& last = table.ports.back();
        result.refusals.push_back(
            {last.origin, std::max(last.values.first_in_mid_frame(take.lines), 0), "the transfers outlast HBLANK"});
    }
    result.needs.insert(result.needs.end(), {colors, cycles});
}

/// Line 0 is copied at once. The DMA then starts from line 1, since it runs after each line.
std::string table_code(const Table& table, const std::string& name, int channel) {
    const auto start = [&](int number, unsigned control) {
        return fmt::format("    ldr r3, =0x{:08X}\n    ldr r12, =0x{:08X}\n    stmia r12, {{r1-r3}}\n",
                           control | table.bytes() / 2, dma0 + 12 * number);
    };
    std::string code = fmt::format("    ldr r1, ={}_frames\n    ldr r1, [r1{}]\n    ldr r2, =0x{:08X}\n", name,
                                   table.starts.size() > 1 ? ", r0, lsl #2" : "", table.address()) +
                       start(3, now);
    if (table.per_line) code += fmt::format("    add r1, r1, #{}\n", table.bytes()) + start(channel, at_hblank);
    return code + "    b 1f\n    .pool\n1:\n";
}

void write(const Take& take, const std::string& prefix, Result& result) {
    const Machine machine{screen, {"BG0", "BG1", "BG2", "BG3"}, 512, 512 * 512, 256, 2, bgr555};
    const Fitting fitting(take, machine, result);
    std::vector<Port> ports;
    for (const Fitting::Layer& layer : fitting.layers()) {
        const int number = static_cast<int>(ports.size()) / 2;
        const int address = bg0hofs + 4 * number;
        ports.push_back(
            {fmt::format("bg{}hofs", number), address, 2, layer.x, layer.plane->address("scroll_x"), number > 0});
        ports.push_back(
            {fmt::format("bg{}vofs", number), address + 2, 2, layer.y, layer.plane->address("scroll_y"), true});
    }
    const int window_bits = add_windows(take, fitting, ports, result);
    for (Port color : fitting.colors()) {
        color.address = palette + 2 * color.address;
        ports.push_back(color);
    }
    std::vector<Table> tables = make_tables(ports, take, channels);
    check_channels(tables, take, "DMA channels", channels, result);
    check_time(tables, take, result);
    if (!result.refusals.empty()) return;

    // DMA 3 makes the first copies, so it is the last to be given a table.
    const int used = static_cast<int>(std::ranges::count(tables, true, &Table::per_line));
    int channel = channels - used;
    std::string once, by_line;
    for (Table& table : tables) {
        slide(table, frames_of(table, take, layout), layout);
        table.form = fmt::format("{} halfword{} a {}, to 0x{:08X}", table.bytes() / 2, table.bytes() > 2 ? "s" : "",
                                 table.per_line ? "line from line 0" : "frame", table.address());
        (table.per_line ? by_line : once) +=
            table_code(table, prefix + "_" + table.name, table.per_line ? ++channel : 3);
    }
    std::string stop = "    mov r12, #0x04000000\n    mov r1, #0\n";
    for (int number = std::min(channels + 1 - used, 3); number <= 3; ++number)
        stop += fmt::format("    strh r1, [r12, #0x{:X}]\n", (dma0 & 0xFF) + 12 * number + 10);
    if (window_bits != 0)
        stop += fmt::format("    ldrh r1, [r12]\n    orr r1, r1, #0x{:X}\n    strh r1, [r12]\n", window_bits);
    const std::string assembler = fmt::format(
        "/* Made by hblank bake, for the GNU assembler. {0}.txt says how to use it. */\n    .text\n    .arm\n"
        "    .balign 4\n    .global {0}_vblank\n    .type {0}_vblank, %function\n{0}_vblank:\n{1}{2}{3}    bx lr\n{4}",
        prefix, stop, once, by_line, gnu_tables(tables, prefix, layout));
    add_table_files(tables, take, fitting, layout, cartridge, prefix, assembler, result);
    result.usage += fmt::format(
        "In each VBLANK, call `void {0}_vblank(int frame)` with a frame from 0 to {1}. It copies line 0, and starts "
        "H-blank\n"
        "DMA from line 1, on {2}. Give BG0 the first priority, and so on.\n",
        prefix, take.frames.count() - 1, used > 1 ? fmt::format("channels {} to 3", 4 - used) : "channel 3");
}

}  // namespace
}  // namespace gba

Target gba_target() { return {"gba", "the Game Boy Advance", windowed_console_registers, gba::screen, gba::write}; }

}  // namespace hblank::bake
