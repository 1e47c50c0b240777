#include "history/report/register_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "history/report/names.hpp"

namespace hblank::history {
namespace {

struct Table {
    std::string name;
    RegisterType type = RegisterType::fixed;
    int lines = 0;
    std::vector<double> values;
};

/// Notes one value on each line, for as long as it lives.
class Probe : private Observer {
public:
    Probe(Ppu& ppu, const Address& address, Table& table) : ppu_(ppu), address_(address), table_(table) {
        ppu.set_observer(this);
    }
    ~Probe() override { ppu_.set_observer(nullptr); }

private:
    void on_line(int /*line*/) override { table_.values.push_back(value_number(table_.type, ppu_.peek(address_))); }

    Ppu& ppu_;
    Address address_;
    Table& table_;
};

Table measure(Console& console, const TableRequest& request) {
    Rom& rom = console.rom();
    const std::int64_t frames = std::int64_t{request.last_frame} - request.first_frame + 1;
    if (frames * rom.height() > most_table_values) {
        throw Error(fmt::format("a table holds at most {} frames of {} lines, not {}", most_table_values / rom.height(),
                                rom.height(), frames));
    }
    console.seek(request.first_frame);
    console.begin_frame();
    const Address address = parse_address(rom, request.name);
    Table table{address_name(rom, address), value_type(rom, address), rom.height(), {}};
    if (table.type == RegisterType::object) throw Error(table.name + " holds an object, not a number");
    if (request.fraction_bits && table.type != RegisterType::fixed)
        throw Error(table.name + " has no fraction to round");

    const Probe probe(rom, address, table);
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        console.seek(rom.frame() + 1);
        if (rom.height() != table.lines)
            throw Error(fmt::format("the screen changes size at frame {}", rom.frame() - 1));
    }
    if (request.fraction_bits) {
        for (double& value : table.values) value = std::ceil(std::ldexp(value, *request.fraction_bits) - 0.5) + 0.0;
    }
    return table;
}

std::string number_text(const Table& table, double value) {
    if (table.type == RegisterType::color) return fmt::format("0x{:08X}", static_cast<std::uint32_t>(value));
    return fmt::format("{}", value);
}

void write_csv(const Table& table, int frame, const TextSink& out) {
    std::string row = "frame";
    for (int line = 0; line < table.lines; ++line) row += fmt::format(",line{}", line);
    for (std::size_t i = 0; i < table.values.size(); ++i) {
        if (i % table.lines == 0) {
            out(row + "\n");
            row = std::to_string(frame + static_cast<int>(i / table.lines));
        }
        row += "," + number_text(table, table.values[i]);
    }
    out(row + "\n");
}

/// The smallest that holds every value.
std::string c_type(const Table& table) {
    if (table.type == RegisterType::color) return "uint32_t";
    if (std::ranges::any_of(table.values, [](double value) { return value != std::floor(value); })) return "double";
    const auto [low, high] = std::ranges::minmax(table.values);
    for (const int bits : {8, 16, 32}) {
        const double half = std::ldexp(1, bits - 1);
        if (low >= -half && high < half) return fmt::format("int{}_t", bits);
        if (low >= 0 && high < 2 * half) return fmt::format("uint{}_t", bits);
    }
    return "int64_t";
}

std::string c_identifier(const std::string& name) {
    std::string identifier = "raster";
    bool gap = true;
    for (const char c : name) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        if (plain && gap) identifier += '_';
        if (plain) identifier += c;
        gap = !plain;
    }
    return identifier;
}

void write_c_array(const Table& table, const TableRequest& request, const TextSink& out) {
    const std::string type = c_type(table);
    const int per_row = type == "double" || type == "uint32_t" ? 6 : 16;
    std::string unit;
    if (table.type == RegisterType::color) unit = ", as 0xRRGGBBAA";
    if (request.fraction_bits.value_or(0) > 0) unit = fmt::format(", with {} fraction bits", *request.fraction_bits);
    out(fmt::format(
        "/* [frame][line], for frames {} to {}{}. */\n#include <stdint.h>\n\nstatic const {} {}[{}][{}] = {{\n",
        request.first_frame, request.last_frame, unit, type, c_identifier(table.name),
        table.values.size() / table.lines, table.lines));
    for (std::size_t start = 0; start < table.values.size(); start += table.lines) {
        std::string row = "    {";
        for (int line = 0; line < table.lines; ++line) {
            if (line > 0) row += line % per_row == 0 ? ",\n     " : ", ";
            row += number_text(table, table.values[start + line]);
        }
        out(row + "},\n");
    }
    out("};\n");
}

}  // namespace

void write_register_table(Console& console, const TableRequest& request, const TextSink& out) {
    const Table table = measure(console, request);
    if (request.format == TableRequest::Format::csv) {
        write_csv(table, request.first_frame, out);
    } else {
        write_c_array(table, request, out);
    }
}

}  // namespace hblank::history
