#include "history/report/register_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/files.hpp"
#include "history/report/names.hpp"

namespace hblank::history {
namespace {

struct Table {
    Address address;
    std::string name;
    RegisterType type = RegisterType::fixed;
    int lines = 0;
    std::vector<double> values = {};
};

/// Notes one value for each table on each line, for as long as it lives.
class Probe : private Observer {
public:
    Probe(Ppu& ppu, std::vector<Table>& tables) : ppu_(ppu), tables_(tables) { ppu.set_observer(this); }
    ~Probe() override { ppu_.set_observer(nullptr); }

private:
    void on_erased() override { renumbered_ = true; }
    void on_frame_begin() override {
        if (!std::exchange(renumbered_, false)) return;
        for (Table& table : tables_) {
            table.address =
                failing_in(fmt::format("a scene ends at frame {}, and {} with it", ppu_.frame(), table.name),
                           [&] { return parse_address(ppu_, table.name); });
        }
    }
    void on_line(int /*line*/) override {
        for (Table& table : tables_) table.values.push_back(value_number(table.type, ppu_.peek(table.address)));
    }

    Ppu& ppu_;
    std::vector<Table>& tables_;
    bool renumbered_ = false;
};

void check_length(const TableRequest& request, int lines) {
    const std::int64_t frames = std::int64_t{request.last_frame} - request.first_frame + 1;
    const std::int64_t most = most_table_values / (lines * std::ssize(request.names));
    if (frames > most)
        throw Error(fmt::format("a table holds at most {} frames of {} lines, not {}", most, lines, frames));
}

std::vector<Table> empty_tables(Rom& rom, const TableRequest& request) {
    std::vector<Table> tables;
    for (const std::string& name : request.names) {
        const Address address = parse_address(rom, name);
        const Table table{address, address_name(rom, address), value_type(rom, address), rom.height()};
        if (table.type == RegisterType::object) throw Error(table.name + " holds an object, not a number");
        tables.push_back(table);
    }
    if (request.fraction_bits && std::ranges::count(tables, RegisterType::fixed, &Table::type) == 0) {
        throw Error(tables[0].name + " has no fraction to round");
    }
    return tables;
}

std::vector<Table> measure(Console& console, const TableRequest& request) {
    Rom& rom = console.rom();
    check_length(request, rom.height());
    console.seek(request.first_frame);
    console.begin_frame();
    check_length(request, rom.height());
    std::vector<Table> tables = empty_tables(rom, request);

    const Probe probe(rom, tables);
    for (int frame = request.first_frame; frame <= request.last_frame; ++frame) {
        console.seek(frame + 1);
        if (rom.height() != tables[0].lines) throw Error(fmt::format("the screen changes size at frame {}", frame));
    }
    for (Table& table : tables) {
        if (!request.fraction_bits || table.type != RegisterType::fixed) continue;
        for (double& value : table.values) value = std::ceil(std::ldexp(value, *request.fraction_bits) - 0.5) + 0.0;
    }
    return tables;
}

std::string number_text(const Table& table, double value) {
    if (table.type == RegisterType::color) return fmt::format("0x{:08X}", static_cast<std::uint32_t>(value));
    return fmt::format("{}", value);
}

std::string csv_field(const std::string& text) {
    if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
    std::string field = "\"";
    for (const char c : text) field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

/// Several tables follow each other, and each row then starts with its register's name.
void write_csv(const std::vector<Table>& tables, int first_frame, const TextSink& out) {
    std::string row = tables.size() > 1 ? "register,frame" : "frame";
    for (int line = 0; line < tables[0].lines; ++line) row += fmt::format(",line{}", line);
    for (const Table& table : tables) {
        const std::string name = tables.size() > 1 ? csv_field(table.name) + "," : "";
        for (std::size_t i = 0; i < table.values.size(); ++i) {
            if (i % table.lines == 0) {
                out(row + "\n");
                row = name + std::to_string(first_frame + static_cast<int>(i / table.lines));
            }
            row += "," + number_text(table, table.values[i]);
        }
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

void write_c_array(const Table& table, const std::string& identifier, const TableRequest& request,
                   const TextSink& out) {
    const std::string type = c_type(table);
    const int per_row = type == "double" || type == "uint32_t" ? 6 : 16;
    std::string unit;
    if (table.type == RegisterType::color) unit = ", as 0xRRGGBBAA";
    const int bits = table.type == RegisterType::fixed ? request.fraction_bits.value_or(0) : 0;
    if (bits > 0) unit = fmt::format(", with {} fraction bits", bits);
    out(fmt::format("\n/* [frame][line], for frames {} to {}{}. */\nstatic const {} {}[{}][{}] = {{\n",
                    request.first_frame, request.last_frame, unit, type, identifier, table.values.size() / table.lines,
                    table.lines));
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

void write_c_arrays(const std::vector<Table>& tables, const TableRequest& request, const TextSink& out) {
    out("#include <stdint.h>\n");
    std::vector<std::string> taken;
    for (const Table& table : tables) {
        // Names that differ only in punctuation, or in letters that C lacks, would clash.
        std::string identifier = c_identifier(table.name);
        while (std::ranges::count(taken, identifier) > 0) identifier += "_2";
        write_c_array(table, taken.emplace_back(identifier), request, out);
    }
}

}  // namespace

std::string c_identifier(const std::string& name) {
    constexpr std::size_t longest = 120;
    std::string identifier = "raster";
    bool gap = true;
    for (const char c : name) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        if (plain && gap) identifier += '_';
        if (plain) identifier += c;
        gap = !plain;
    }
    return identifier.substr(0, longest);
}

void write_register_table(Console& console, const TableRequest& request, const TextSink& out) {
    const std::vector<Table> tables = measure(console, request);
    if (request.format == TableRequest::Format::csv) {
        write_csv(tables, request.first_frame, out);
    } else {
        write_c_arrays(tables, request, out);
    }
}

}  // namespace hblank::history
