#include <fmt/format.h>

#include "bake/consoles/tables.hpp"

namespace hblank::bake {
namespace megadrive {
namespace {

constexpr Size screen{320, 224};
constexpr Layout layout{.word = 2, .big_endian = true};
/// The VDP's FIFO holds four, but a fourth would take the interrupt past a line's 488 cycles.
constexpr int words_a_line = 3;
constexpr int cartridge = 4 << 20;

// A port's address is the command that begins a write there.
constexpr int vsram = 0x40000010;
constexpr int hscroll = -1;
/// The first word of the command comes before each colour, in the table.
constexpr int any_color = 0;
int cram(int slot) { return static_cast<int>(0xC0000000U | slot << 17); }

int pack(Color color) { return (color.b >> 5 << 9) | (color.g >> 5 << 5) | (color.r >> 5 << 1); }

/// Both planes share one table, in which a positive number moves the picture right.
Table hscroll_table(const Take& take, const Fitting& fitting) {
    Table table{"hscroll", {2, {"hscroll", hscroll, 2, Series(0), {}}}};
    for (std::size_t i = 0; i < fitting.layers().size(); ++i) {
        const Fitting::Layer& layer = fitting.layers()[i];
        table.ports[i].values = layer.x.mapped([](int x) { return -x; });
        table.ports[i].origin = layer.plane->address("scroll_x");
        table.per_line |= layer.x.first_in_mid_frame(take.lines) >= 0;
    }
    return table;
}

/// Those that the interrupt writes are in its order: a colour shows at once, so it cannot wait.
std::vector<Port> ports_of(const Take& take, Fitting& fitting, Result& result) {
    std::vector<Port> scrolls;
    int words = 0;
    for (const Fitting::Layer& layer : fitting.layers()) {
        scrolls.push_back({scrolls.empty() ? "vscroll_a" : "vscroll_b", scrolls.empty() ? vsram : vsram | 2 << 16, 2,
                           layer.y, layer.plane->address("scroll_y")});
        if (layer.y.first_in_mid_frame(take.lines) >= 0) ++words;
    }
    const auto lanes = fitting.color_lanes(words_a_line - words);
    result.needs.push_back({"Words a line, by interrupt", words + result.needs.back().needs, words_a_line});
    std::vector<Port> ports = fitting.colors_beside(lanes);
    for (Port& port : ports) port.address = cram(port.address);
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        const ColorLane& lane = lanes[i];
        if (lane.slot.constant()) {
            ports.push_back({fmt::format("color{}", lane.slot[0]), cram(lane.slot[0]), 2, lane.color, lane.origin});
            continue;
        }
        Series entries;
        for (int at = 0; at < take.length(); ++at) entries.set(at, cram(lane.slot[at]) | lane.color[at]);
        ports.push_back({fmt::format("cram{}", i), any_color, 4, entries, lane.origin});
    }
    ports.insert(ports.end(), scrolls.begin(), scrolls.end());
    return ports;
}

bool is_vscroll(const Table& table) { return table.name.starts_with("vscroll"); }

std::string form_of(const Table& table) {
    const char* rate = table.per_line ? "line" : "frame";
    if (table.address() == hscroll) return fmt::format("the H-scroll table: a word for A and one for B, a {}", rate);
    if (table.address() == any_color) return "for each line, the first word of a CRAM command and then a colour";
    return fmt::format("{} word{} a {}, to {} at {}", table.bytes() / 2, table.bytes() > 2 ? "s" : "", rate,
                       is_vscroll(table) ? "VSRAM" : "CRAM", table.address() >> 16 & 0xFF);
}

/// Writes one entry from a0, with the control port in a1.
std::string entry_code(const Table& table) {
    if (table.address() == any_color)
        return "    move.w (%a0)+, (%a1)\n    move.w #0, (%a1)\n    move.w (%a0)+, -4(%a1)\n";
    std::string code = fmt::format("    move.l #0x{:08X}, (%a1)\n", static_cast<unsigned>(table.address()));
    for (int i = 0; i < table.bytes(); i += 2) code += "    move.w (%a0)+, -4(%a1)\n";
    return code;
}

/// With twice the line in d0. The VDP has read this line's scroll already, so it is given the next line's.
std::string line_code(const Table& table, const std::string& name) {
    std::string code = fmt::format("    move.l {}_now, %a0\n", name);
    for (int i = 0; i < table.bytes(); i += 2) code += "    add.w %d0, %a0\n";
    if (is_vscroll(table)) code += "    addq.l #2, %a0\n";
    return code + entry_code(table);
}

std::string hscroll_code(const Table& table, const std::string& prefix) {
    return fmt::format(
        "    move.w #0x8B0{1}, (%a1)\n    move.w #0x8D00 + ({0}_hscroll_vram >> 10), (%a1)\n"
        "    move.l #0x40000000 + (({0}_hscroll_vram & 0x3FFF) << 16) + ({0}_hscroll_vram >> 14), (%a1)\n"
        "    move.w #{2}, %d1\n1:  move.l (%a0)+, -4(%a1)\n    dbra %d1, 1b\n",
        prefix, table.per_line ? 3 : 0, table.per_line ? screen.height - 1 : 0);
}

constexpr const char* program = R"(/* Made by hblank bake, for the GNU assembler. {0}.txt says how to use it. */
    .ifndef {0}_hscroll_vram
    .set {0}_hscroll_vram, 0xFC00
    .endif
    .text
    .balign 2
    .global {0}_vblank, {0}_hblank
{0}_vblank:
    move.l 4(%sp), %d0
    lsl.l #2, %d0
    lea 0xC00004, %a1
    move.w #0x8F02, (%a1)
{1}    rts

{0}_hblank:
    movem.l %d0/%a0-%a1, -(%sp)
    lea 0xC00004, %a1
    moveq #0, %d0
    move.b 4(%a1), %d0  /* The line that is beginning. */
    cmp.w #224, %d0
    bcc 1f
    cmp.w #222, %d0     /* Line 223's is then the last: one more could make the 68000 miss VBLANK's. */
    bne 2f
    move.w #0x8AFF, (%a1)
2:  add.w %d0, %d0
{2}1:  movem.l (%sp)+, %d0/%a0-%a1
    rte
{3}{4})";

void write(const Take& take, const std::string& prefix, Result& result) {
    const Machine machine{screen, {"Plane A", "Plane B"}, 1024, 512 * 512, 64, 0, pack};
    Fitting fitting(take, machine, result);
    for (const Refusal& gap : fitting.gaps())
        result.refusals.push_back({gap.address, gap.at, "the plane is hidden here, and the machine cannot hide one"});
    std::vector<Table> tables = make_tables(ports_of(take, fitting, result), take, words_a_line);
    tables.insert(tables.begin(), hscroll_table(take, fitting));
    if (!result.refusals.empty()) return;

    std::string vblank, hblank, variables;
    for (Table& table : tables) {
        slide(table, frames_of(table, take, layout), layout);
        table.form = form_of(table);
        const std::string name = prefix + "_" + table.name;
        vblank += fmt::format("    lea {}_frames, %a0\n    move.l {}, %a0\n", name,
                              table.starts.size() > 1 ? "(%a0,%d0.l)" : "(%a0)");
        if (table.per_line && table.address() != hscroll) {
            vblank += fmt::format("    move.l %a0, {}_now\n", name);
            hblank += line_code(table, name);
            variables += fmt::format("    .lcomm {}_now, 4\n", name);
        }
        vblank += table.address() == hscroll ? hscroll_code(table, prefix) : entry_code(table);
    }
    if (!hblank.empty()) vblank += "    move.w #0x8A00, (%a1)\n";
    const std::string assembler =
        fmt::format(program, prefix, vblank, hblank, variables, gnu_tables(tables, prefix, layout));
    add_table_files(tables, take, fitting, layout, cartridge, prefix, assembler, result);
    result.usage += fmt::format(
        "In each VBLANK, call `void {0}_vblank(long frame)` with a frame from 0 to {1}. It sets VDP registers 11, 13 "
        "and\n"
        "15, and puts the H-scroll table at 0xFC00, or at {0}_hscroll_vram if you define that.\n",
        prefix, take.frames.count() - 1);
    if (hblank.empty()) return;
    result.usage +=
        fmt::format("Make {}_hblank the H-interrupt's vector, and enable it. Both routines set register 10.\n", prefix);
}

}  // namespace
}  // namespace megadrive

Target megadrive_target() {
    return {"megadrive", "the Mega Drive", "scroll_x scroll_y visible lines_first lines_last edge_x edge_y backdrop",
            megadrive::screen, megadrive::write};
}

}  // namespace hblank::bake
