#include "bake/consoles/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <optional>
#include <unordered_map>

namespace hblank::bake {
namespace {

void append_number(std::string& bytes, int number, int count, Layout layout) {
    for (int i = 0; i < count; ++i) bytes += static_cast<char>(number >> (8 * (layout.big_endian ? count - 1 - i : i)));
}

/// Where the frame begins, if it lies in the strand or hangs over one end by no more than half.
std::optional<int> overlap(const std::string& strand, const std::string& frame, int step) {
    const int size = static_cast<int>(frame.size());
    const int length = static_cast<int>(strand.size());
    const auto fits = [&](int start) {
        const int from = std::max(start, 0);
        return strand[from] == frame[from - start] &&
               std::memcmp(&strand[from], &frame[from - start], std::min(start + size, length) - from) == 0;
    };
    // Only so far in from either end, or the search would grow with the square of the frames.
    const int depth = std::min(length - size, 4 * size);
    for (int over = -depth; over <= size / 2; over += step) {
        if (fits(length - size + over)) return length - size + over;
        if (fits(-over)) return -over;
    }
    return {};
}

std::string numbers(const std::string& data, Layout layout, std::string_view before, std::string_view hex,
                    std::string_view after) {
    constexpr std::size_t row = 16;
    std::string text;
    for (std::size_t at = 0; at < data.size(); at += layout.word) {
        text.append(at % row == 0 ? before : ", ").append(hex);
        for (int i = 0; i < layout.word; ++i) {
            const auto byte = static_cast<unsigned char>(data[at + (layout.big_endian ? i : layout.word - 1 - i)]);
            text += {"0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
        }
        if ((at + layout.word) % row == 0 || at + layout.word == data.size()) text.append(after) += '\n';
    }
    return text;
}

std::string c_form(const Table& table, const std::string& name, Layout layout) {
    const std::string type = fmt::format("uint{}_t", 8 * layout.word);
    std::string text = fmt::format("\n/* {} */\nstatic const {} {}[{}] = {{\n{}}};\n", table.form, type, name,
                                   table.data.size() / layout.word, numbers(table.data, layout, "    ", "0x", ","));
    if (table.starts.size() == 1) return text;
    text += fmt::format("static const {} *const {}_frames[{}] = {{\n", type, name, table.starts.size());
    for (const int start : table.starts) text += fmt::format("    {} + {},\n", name, start / layout.word);
    return text + "};\n";
}

}  // namespace

int Table::bytes() const {
    int sum = 0;
    for (const Port& port : ports) sum += port.bytes;
    return sum;
}

std::vector<Table> make_tables(const std::vector<Port>& ports, const Take& take, int channels) {
    std::vector<Table> tables;
    for (const bool crowded : {false, true}) {
        tables.clear();
        for (const Port& port : ports) {
            const bool per_line = port.values.first_in_mid_frame(take.lines) >= 0;
            const bool joins =
                port.follows && !tables.empty() && (crowded || (port.is_color && per_line == tables.back().per_line));
            if (!joins) tables.push_back({port.name, {}});
            tables.back().ports.push_back(port);
            tables.back().per_line |= per_line;
        }
        if (std::ranges::count(tables, true, &Table::per_line) <= channels) break;
    }
    for (Table& table : tables) {
        if (table.ports.size() > 1) table.name += "_to_" + table.ports.back().name;
    }
    return tables;
}

std::vector<std::string> frames_of(const Table& table, const Take& take, Layout layout) {
    std::vector<std::string> frames;
    for (int top = 0; top < take.length(); top += take.lines) {
        std::string& bytes = frames.emplace_back();
        for (int at = top; at < top + (table.per_line ? take.lines : 1); ++at) {
            for (const Port& port : table.ports) append_number(bytes, port.values[at], port.bytes, layout);
        }
    }
    if (std::ranges::count(frames, frames[0]) == std::ssize(frames)) frames.resize(1);
    return frames;
}

void slide(Table& table, const std::vector<std::string>& frames, Layout layout) {
    // A wave that moves by part of a line in a frame is several tables, which take turns.
    constexpr int strands_tried = 64;
    struct Strand {
        std::string bytes;
        int grown = 0;  ///< At the front. In the end, also what lies before it in the data.
    };
    struct Start {
        int strand = 0;
        int place = 0;
    };
    std::vector<Strand> strands;
    std::unordered_map<std::string, Start> starts;
    const int step = table.per_line ? table.bytes() : std::max(layout.word, table.ports[0].bytes);
    const auto add = [&](const std::string& frame) -> Start {
        const int count = static_cast<int>(strands.size());
        for (int i = count - 1; i >= std::max(count - strands_tried, 0); --i) {
            Strand& strand = strands[i];
            const auto start = overlap(strand.bytes, frame, step);
            if (!start) continue;
            const Start found{i, *start - strand.grown};
            if (*start >= 0) {
                strand.bytes.append(frame, std::min(strand.bytes.size() - *start, frame.size()));
            } else {
                strand.bytes.insert(0, frame, 0, -*start);
                strand.grown -= *start;
            }
            return found;
        }
        strands.push_back({frame});
        return {count, 0};
    };
    for (const std::string& frame : frames) {
        if (!starts.contains(frame)) starts[frame] = add(frame);
    }
    for (Strand& strand : strands) {
        strand.grown += static_cast<int>(table.data.size());
        table.data += strand.bytes;
    }
    for (const std::string& frame : frames)
        table.starts.push_back(strands[starts[frame].strand].grown + starts[frame].place);
}

void check_channels(const std::vector<Table>& tables, const Take& take, const std::string& what, int most,
                    Result& result) {
    int count = 0;
    for (const Table& table : tables) {
        if (!table.per_line || ++count <= most) continue;
        for (const Port& port : table.ports) {
            const int at = port.values.first_in_mid_frame(take.lines);
            if (at < 0) continue;
            result.refusals.push_back({port.origin, at, fmt::format("all {} {} are taken", most, what)});
            break;
        }
    }
    result.needs.push_back({what, count, most});
}

std::string assembler_data(const Table& table, Layout layout, std::string_view directive, std::string_view hex) {
    return numbers(table.data, layout, fmt::format("    {} ", directive), hex, "");
}

std::string gnu_tables(const std::vector<Table>& tables, const std::string& prefix, Layout layout) {
    std::string text = "\n    .section .rodata\n";
    for (const Table& table : tables) {
        const std::string name = prefix + "_" + table.name;
        text += fmt::format(
            "\n/* {1} */\n    .global {0}, {0}_frames\n    .balign 4\n{0}:\n{2}    .balign 4\n{0}_frames:\n", name,
            table.form, assembler_data(table, layout, ".short", "0x"));
        for (const int start : table.starts) text += fmt::format("    .long {} + {}\n", name, start);
    }
    return text;
}

void add_table_files(const std::vector<Table>& tables, const Take& take, const Fitting& fitting, Layout layout,
                     int cartridge, const std::string& prefix, const std::string& assembler, Result& result) {
    Need size{"Bytes of tables", 0, cartridge};
    std::string header = fmt::format(
        "/* Made by hblank bake. {0}.txt says how to use it. */\n#pragma once\n#include <stdint.h>\n\n"
        "enum {{ {0}_frame_count = {1} }};\n",
        prefix, take.frames.count());
    result.usage = fitting.legend() + "  Colour 0 is the backdrop, which is black unless a table sets it\n\n";
    for (const Table& table : tables) {
        const std::string name = prefix + "_" + table.name;
        const bool was_within = size.needs <= cartridge;
        size.needs += static_cast<int>(table.data.size() + 4 * table.starts.size());
        if (was_within && size.needs > cartridge)
            result.refusals.push_back(
                {table.ports[0].origin, 0, "its table overfills the cartridge; choose fewer --frames"});
        header += c_form(table, name, layout);
        if (!table.per_line && table.starts.size() == 1) continue;
        result.usage += fmt::format("{}.bin, {} bytes: {}\n", name, table.data.size(), table.form);
        result.files.push_back({name + ".bin", table.data});
        if (table.starts.size() == 1) continue;
        std::string starts;
        for (const int start : table.starts) append_number(starts, start, 4, layout);
        result.files.push_back({name + "_starts.bin", starts});
    }
    result.needs.push_back(size);
    result.files.push_back({prefix + ".h", header});
    result.files.push_back({prefix + ".s", assembler});
    if (take.frames.count() > 1)
        result.usage += "A _starts.bin gives the byte at which each frame's table begins, in 32 bits.\n";
    result.usage += fmt::format("{0}.h and {0}.s hold the same, and the registers that never change.\n", prefix);
}

}  // namespace hblank::bake
