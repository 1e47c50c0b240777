#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "bake/consoles/tables.hpp"

namespace hblank::bake {
namespace snes {
namespace {

constexpr Size screen{256, 224};
constexpr Layout layout{.word = 1};
constexpr int channels = 8;
constexpr int longest_run = 127;
constexpr int repeat = 0x80;
constexpr int indirect = 0x40;
/// Two counts, each with an address, and the 0 that ends it.
constexpr int indirect_bytes = 7;
/// A table cannot cross a bank, and this is the size of LoROM's.
constexpr int bank = 0x8000;
constexpr int cartridge = 4 << 20;

// The low bytes of the PPU's registers, which are at $2100.
constexpr int bg1hofs = 0x0D, cgadd = 0x21, cgdata = 0x22, w12sel = 0x23, wh0 = 0x26, wbglog = 0x2A, tm = 0x2C,
              tmw = 0x2E;

/// A count from 1 to 127 writes once and holds for so many lines. With the top bit, it writes on each of them.
std::string direct_table(const std::string& frame, int bytes) {
    const auto entry = [&](int line) { return std::string_view(frame).substr(std::size_t{1} * line * bytes, bytes); };
    const auto run_at = [&](int line) {
        int run = 1;
        while (run < longest_run && line + run < screen.height && entry(line + run) == entry(line)) ++run;
        return run;
    };
    // A run pays only if it saves more than its count, and that of the lines after it.
    const auto pays = [&](int line) { return (run_at(line) - 1) * bytes > 2; };
    std::string table;
    for (int line = 0, count = 0; line < screen.height; line += count) {
        if (pays(line)) {
            count = run_at(line);
            (table += static_cast<char>(count)) += entry(line);
            continue;
        }
        for (count = 1; count < longest_run && line + count < screen.height && !pays(line + count);) ++count;
        table += static_cast<char>(repeat | count);
        for (int i = 0; i < count; ++i) table += entry(line + i);
    }
    return table + '\0';
}

/// The registers that the bytes of one entry go to: 0 is r, 1 is r r+1, 2 is r r, 3 is r r r+1 r+1, 4 is r to r+3.
int pattern_of(const Table& table) {
    if (table.ports[0].is_color || table.bytes() == 1) return 0;
    if (table.address() <= cgadd) return table.bytes() == 2 ? 2 : 3;
    return table.bytes() == 2 ? 1 : 4;
}

/// Puts each different frame after the last, but never across a bank.
void lay_end_to_end(Table& table, const std::vector<std::string>& frames) {
    std::map<std::string, int> known;
    for (const std::string& frame : frames) {
        if (!known.contains(frame)) {
            const std::string bytes = table.per_line ? direct_table(frame, table.bytes()) : frame;
            if (table.data.size() % bank + bytes.size() > bank)
                table.data.resize((table.data.size() / bank + 1) * bank);
            known[frame] = static_cast<int>(table.data.size());
            table.data += bytes;
        }
        table.starts.push_back(known[frame]);
    }
}

/// Gives the value for DMAPn.
int encode(Table& table, const Take& take) {
    const auto frames = frames_of(table, take, layout);
    Table sliding = table;
    slide(sliding, frames, layout);
    lay_end_to_end(table, frames);
    const std::size_t sliding_size = sliding.data.size() + (table.per_line ? indirect_bytes * frames.size() : 0);
    const bool slides = sliding_size <= bank && sliding_size < table.data.size() / 2;
    if (slides) table = sliding;

    const int mode = pattern_of(table) | (slides && table.per_line ? indirect : 0);
    if (table.per_line) {
        table.form = fmt::format("{}, with DMAP = ${:02X} and BBAD = ${:02X}",
                                 slides ? "one sliding table for indirect HDMA" : "a direct HDMA table a frame", mode,
                                 table.address());
    } else {
        table.form = table.ports[0].is_color ? fmt::format("once a frame, to CGRAM from colour {}", table.address())
                                             : fmt::format("once a frame, to $21{:02X}", table.address());
    }
    return mode;
}

/// A layer's four bits of W12SEL or W34SEL, and above them its two of WBGLOG, for where it is to show.
int window_setting(int shows) {
    for (int setting = 0;; ++setting) {
        const int first = (setting & 1) != 0 ? 0b0101 : 0b1010;
        const int second = (setting & 4) != 0 ? 0b0011 : 0b1100;
        const std::array both{first | second, first & second, first ^ second, 0b1111 ^ first ^ second};
        const std::array hidden{0, first, second, both[setting >> 4]};
        if (hidden[(setting >> 1 & 1) | (setting >> 2 & 2)] == (0b1111 ^ shows)) return setting;
    }
}

void add_windows(const Take& take, const Fitting& fitting, std::vector<Port>& ports) {
    const auto gaps = fitting.gaps();
    if (fitting.windows().empty() && gaps.empty()) return;
    Series select, logic, main_screen;
    std::array<Series, 2> edges;
    for (int at = 0; at < take.length(); ++at) {
        int selects = 0, logics = 0, layers = 0x10, number = 0;
        for (const Fitting::Layer& layer : fitting.layers()) {
            const int shows = fitting.shows_in(layer, at);
            const int setting = shows == 0 ? 0 : window_setting(shows);
            selects |= (setting & 15) << (4 * number);
            logics |= setting >> 4 << (2 * number);
            layers |= (shows != 0 ? 1 : 0) << number++;
        }
        select.set(at, selects);
        logic.set(at, logics);
        main_screen.set(at, layers);
        for (std::size_t i = 0; i < fitting.windows().size(); ++i) {
            // Both edges are inside, and a left edge past the right one makes it empty.
            const int left = fitting.windows()[i].edges->left[at];
            const int right = std::min(fitting.windows()[i].edges->right[at], screen.width) - 1;
            edges[i].set(at, left > right ? 1 : left | right << 8);
        }
    }
    const Address origin = gaps.empty() ? fitting.windows()[0].origin : gaps[0].address;
    if (!main_screen.always(0x0F + (1 << fitting.layers().size()))) ports.push_back({"tm", tm, 1, main_screen, origin});
    if (fitting.windows().empty()) return;
    ports.push_back({"w12sel", w12sel, 2, select, origin});
    ports.push_back({"wbglog", wbglog, 1, logic, origin});
    ports.push_back({"tmw", tmw, 1, Series((1 << fitting.layers().size()) - 1), origin});
    for (int i = 0; i < std::ssize(fitting.windows()); ++i)
        ports.push_back({fmt::format("window{}", i + 1), wh0 + 2 * i, 2, edges[i], fitting.windows()[i].origin, i > 0});
}

std::vector<Port> ports_of(const Take& take, Fitting& fitting) {
    std::vector<Port> ports;
    int number = 0;
    for (const Fitting::Layer& layer : fitting.layers()) {
        const int address = bg1hofs + 2 * number++;
        ports.push_back({fmt::format("bg{}hofs", number), address, 2, layer.x, layer.plane->address("scroll_x")});
        // The first line that shows is the machine's line 1.
        ports.push_back({fmt::format("bg{}vofs", number), address + 1, 2, layer.y.mapped([](int y) { return y - 1; }),
                         layer.plane->address("scroll_y"), true});
    }
    add_windows(take, fitting, ports);
    const auto lanes = fitting.color_lanes(channels);
    for (const Port& color : fitting.colors_beside(lanes)) ports.push_back(color);
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        Series entries;
        for (int at = 0; at < take.length(); ++at)
            entries.set(at, lanes[i].slot[at] * 0x101 | lanes[i].color[at] << 16);
        ports.push_back({fmt::format("cgram{}", i), cgadd, 4, entries, lanes[i].origin});
    }
    return ports;
}

std::string data_of(const Table& table, const std::string& name, int mode, bool starts_bank) {
    std::string text = fmt::format("\n; {1}\n.export {0}, {0}_frames\n{2}{0}:\n{3}", name, table.form,
                                   starts_bank ? ".align $8000\n" : "", assembler_data(table, layout, ".byte", "$"));
    std::string frames = name + "_frames:\n";
    if ((mode & indirect) != 0) text += name + "_indirect:\n";
    constexpr int half = screen.height / 2;
    for (std::size_t i = 0; i < table.starts.size(); ++i) {
        const int start = table.starts[i];
        frames += (mode & indirect) != 0 ? fmt::format("    .dword {}_indirect + {}\n", name, indirect_bytes * i)
                                         : fmt::format("    .dword {} + {}\n", name, start);
        if ((mode & indirect) == 0) continue;
        text += fmt::format("    .byte ${1:02X}, <({0} + {2}), >({0} + {2}), ${1:02X}, <({0} + {3}), >({0} + {3}), 0\n",
                            name, repeat | half, start, start + half * table.bytes());
    }
    return text + frames;
}

constexpr const char* set_up_channel = R"(    rep #$20
    .a16
    lda #${2:04X}
    sta f:$43{1}0
    lda f:{0}_frames{3}
    sta f:$43{1}2
    lda #{4}
    sta f:$43{1}5
    sep #$20
    .a8
    lda f:{0}_frames + 2{3}
    sta f:$43{1}4
    sta f:$43{1}7
)";

constexpr const char* program = R"(; Made by hblank bake, for ca65. {0}.txt says how to use it.
.p816
.export {0}_vblank

.segment "CODE"
{0}_vblank:
    php
    rep #$30
    .a16
    .i16
    txa
    asl
    asl
    tax
{1}{2}    sep #$20
    .a8
    lda #${3:02X}
    sta f:$420C
    plp
    rtl

.segment "RODATA"
{4})";

constexpr const char* usage = R"(In each VBLANK, put the frame (0 to {1}) in X and `jsl {0}_vblank`.
It changes A and X, uses DMA channel 7, and sets HDMAEN to ${2:02X}.
{3}
)";

/// A table that is written once a frame goes by plain DMA, on the last channel before HDMA takes it.
std::string channel_code(const Table& table, const std::string& name, int mode, int channel) {
    const bool is_color = table.ports[0].is_color;
    std::string code = fmt::format(set_up_channel, name, channel, (is_color ? cgdata : table.address()) << 8 | mode,
                                   table.starts.size() > 1 ? ",x" : "", table.bytes());
    if (is_color) code += fmt::format("    lda #{}\n    sta f:$2121\n", table.address());
    return table.per_line ? code : code + "    lda #$80\n    sta f:$420B\n";
}

void write(const Take& take, const std::string& prefix, Result& result) {
    const Machine machine{screen, {"BG1", "BG2", "BG3", "BG4"}, 1024, 1024 * 1024, 256, 2, bgr555};
    Fitting fitting(take, machine, result);
    std::vector<Table> tables = make_tables(ports_of(take, fitting), take, channels);
    check_channels(tables, take, "HDMA channels", channels, result);
    if (!result.refusals.empty()) return;

    std::string data, once, by_line;
    std::size_t end = 0;  // Of the data so far.
    int channel = channels;
    for (Table& table : tables) {
        const std::string name = prefix + "_" + table.name;
        const int mode = encode(table, take);
        const std::size_t size =
            table.data.size() + table.starts.size() * ((mode & indirect) != 0 ? 4 + indirect_bytes : 4);
        const bool starts_bank = end % bank + size > bank;
        end = (starts_bank ? (end + bank - 1) / bank * bank : end) + size;
        data += data_of(table, name, mode, starts_bank);
        (table.per_line ? by_line : once) += channel_code(table, name, mode, table.per_line ? --channel : channels - 1);
    }
    const int enabled = 0xFF << channel & 0xFF;
    add_table_files(tables, take, fitting, layout, cartridge, prefix,
                    fmt::format(program, prefix, once, by_line, enabled, data), result);
    result.usage +=
        fmt::format(usage, prefix, take.frames.count() - 1, enabled,
                    end > bank ? "The tables are over 32 KB, so they need HiROM, with RODATA aligned to $8000."
                               : "Keep its RODATA within one bank.");
}

}  // namespace
}  // namespace snes

Target snes_target() { return {"snes", "the SNES", windowed_console_registers, snes::screen, snes::write}; }

}  // namespace hblank::bake
