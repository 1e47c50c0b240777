#include <doctest/doctest.h>

#include <algorithm>

#include "hblank/registers.hpp"
#include "hblank/table.hpp"
#include "history/inspect/redraw.hpp"
#include "history/test_rom.hpp"
#include "support/random_scene.hpp"

using namespace hblank;
using namespace hblank::history;

namespace {

using Row = std::vector<Color>;

/// One number for every register, palette entry, cell and pixel of art of the objects that there were.
std::uint64_t digest(const Vram& vram, const Population& population) {
    std::uint64_t hash = 0;
    const auto add = [&](Device device, int object, std::size_t count) {
        for (int index = 0; index < static_cast<int>(count); ++index) {
            hash = (hash ^ static_cast<std::uint64_t>(vram.peek({device, object, index}))) * 0x100000001b3 + 1;
        }
    };
    const auto area = [](Size size) { return static_cast<std::size_t>(size.width) * size.height; };
    add(Device::screen, 0, registers(Device::screen).size());
    for (int id = 0; id < population.planes; ++id) add(Device::plane, id, registers(Device::plane).size());
    for (int id = 0; id < population.sprites; ++id) add(Device::sprite, id, registers(Device::sprite).size());
    for (int id = 0; id < population.palettes; ++id) add(Device::palette, id, Palette::size);
    for (const auto& table : vram.column_offsets()) add(Device::columns, table.id(), table.count());
    for (const auto& map : vram.maps()) add(Device::map, map.id(), area({map.columns(), map.rows()}));
    for (const auto& bitmap : vram.bitmaps()) add(Device::bitmap, bitmap.id(), area(bitmap.size()));
    for (const auto& shifts : vram.displacements()) add(Device::displacement, shifts.id(), area(shifts.size()));
    return hash;
}

/// Notes the state that a few lines of each frame were drawn with.
struct Witness : Observer {
    explicit Witness(Ppu& watched) : ppu(watched) { ppu.set_observer(this); }
    ~Witness() override { ppu.set_observer(nullptr); }

    void on_line(int line) override {
        if (line == ppu.frame() % ppu.height()) digests.push_back(digest(ppu, Population::of(ppu)));
    }

    Ppu& ppu;
    std::vector<std::uint64_t> digests;
};

void vblank_with_new_objects(test::RandomScene& scene) {
    Ppu& ppu = scene.ppu;
    if (ppu.frame() == 5) ppu.add_plane(ppu.bitmaps()[0]).opacity = 0.5;
    if (ppu.frame() == 6) ppu.add_palette(std::array{white, black});
    if (ppu.frame() % 3 == 1 && !ppu.sprites().empty()) ppu.add_sprite(*ppu.sprites()[0].tileset.get()).move_to(3, 3);
    scene.vblank();
}

std::vector<Row> rows_of(Picture picture) {
    std::vector<Row> rows;
    rows.reserve(picture.size.height);
    for (int y = 0; y < picture.size.height; ++y) rows.emplace_back(picture.row(y).begin(), picture.row(y).end());
    return rows;
}

bool replays_as(History& history, int frame, int line, const Row& expected) {
    Redraw redraw(history, history.record(frame));
    redraw.enter(line);
    return std::ranges::equal(redraw.draw(), expected);
}

bool replays_as(History& history, int frame, const std::vector<Row>& expected) {
    Redraw redraw(history, history.record(frame));
    bool same = true;
    for (int line = 0; line < std::ssize(expected); ++line) {
        redraw.enter(line);
        same = std::ranges::equal(redraw.draw(), expected[line]) && same;
    }
    return same;
}

constexpr int frame_count = 14;
constexpr HistoryLimits short_history{.least_frames = 6, .most_frames = 6, .key_interval = 4};

}  // namespace

TEST_CASE("on random scenes, every past line has the pixels and the state that it was first drawn with") {
    for (std::uint32_t seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        test::RandomScene plain(seed);
        const Witness witness(plain.ppu);
        test::RandomScene scene(seed);
        History history(scene.ppu, short_history);
        std::vector<std::vector<Row>> pictures;
        std::mt19937 random(seed);

        for (int frame = 0; frame < frame_count; ++frame) {
            vblank_with_new_objects(plain);
            plain.ppu.draw_frame();
            pictures.push_back(rows_of(plain.ppu.picture()));
            vblank_with_new_objects(scene);
            scene.ppu.draw_frame();

            const int past = history.first_frame() + static_cast<int>(random() % (frame + 1 - history.first_frame()));
            CAPTURE(past);
            REQUIRE(replays_as(history, past, pictures[past]));
            const FrameRecord& record = history.record(past);
            Redraw redraw(history, record);
            redraw.enter(past % record.size.height);
            REQUIRE(digest(redraw.ppu(), record.population) == witness.digests[past]);
        }
        REQUIRE(history.first_frame() == 8);
        for (int frame = frame_count - 1; frame >= history.first_frame(); --frame) {
            for (int line = scene.ppu.height() - 1; line >= 0; --line)
                REQUIRE(replays_as(history, frame, line, pictures[frame][line]));
        }
    }
}

TEST_CASE("on random scenes, recording and looking back in mid-frame change no pixel and call no handler") {
    for (std::uint32_t seed = 1000; seed < 1100; ++seed) {
        CAPTURE(seed);
        test::RandomScene plain(seed);
        test::RandomScene scene(seed);
        History history(scene.ppu, short_history);
        for (int frame = 0; frame < 8; ++frame) {
            vblank_with_new_objects(plain);
            plain.ppu.draw_frame();
            const std::vector<Row> expected = rows_of(plain.ppu.picture());
            vblank_with_new_objects(scene);
            for (int line = 0; line < scene.ppu.height(); ++line) {
                scene.ppu.draw_line();
                if (line % 7 == 0) what_if(history, history.record(history.first_frame()), {});
                REQUIRE(replays_as(history, frame, line / 2, expected[line / 2]));
            }
            REQUIRE(rows_of(scene.ppu.picture()) == expected);
            REQUIRE(scene.handler_calls == plain.handler_calls);
        }
    }
}

TEST_CASE("packed events come back as they were, whatever their values") {
    std::mt19937_64 random(7);
    std::vector<Event> events;
    for (int line = vblank_line; line < 300; line += static_cast<int>(random() % 2)) {
        const auto value = [&] { return static_cast<std::int64_t>(random()) >> (16 + random() % 48); };
        const Address address{Device::sprite, static_cast<int>(random() % 16384), static_cast<int>(random() % INT_MAX)};
        events.push_back({{address, value(), value()},
                          line,
                          {static_cast<Cause::Kind>(random() % 3), static_cast<int>(random() % 2)}});
    }
    std::vector<std::uint8_t> scratch;
    std::vector<Event> unpacked;
    PackedEvents(events, false, scratch).unpack(unpacked);
    CHECK(std::ranges::equal(events, unpacked, [](const Event& a, const Event& b) {
        return a.write.address == b.write.address && a.write.before == b.write.before &&
               a.write.after == b.write.after && a.line == b.line && a.cause == b.cause;
    }));
}

TEST_CASE_FIXTURE(test::TestConsole, "history keeps at least ten seconds and stops growing") {
    History history(rom);
    console.seek(2000);
    const std::size_t bytes = history.bytes();
    console.seek(8000);
    CHECK(history.last_frame() - history.first_frame() >= 600);
    CHECK(history.bytes() < bytes + bytes / 4);
}

TEST_CASE_FIXTURE(test::TestConsole, "a ROM that writes very much loses old frames, not the memory limit") {
    rom.extra = [&](int line) {
        for (int x = 0; x < 16 && line >= 0; ++x) rom.sea.bitmap().set(x, line, (rom.frame() + x) % 16);
    };
    History history(rom, {.usual_bytes = 10'000, .most_bytes = 50'000});
    console.seek(200);
    console.step_frame();
    CHECK(history.bytes() <= 50'000);
    CHECK(history.first_frame() < 198);
    CHECK(replays_as(history, 200, rows_of(rom.picture())));
}

TEST_CASE_FIXTURE(test::TestConsole, "a past frame keeps its size and lacks the planes that came later") {
    History history(rom);
    console.step_frame();
    const std::vector<Row> first = rows_of(rom.picture());
    rom.resize({20, 5});
    rom.add_plane(rom.add_bitmap({.size = {1, 1}, .colors = {white}}));
    console.step_frame();
    CHECK(replays_as(history, 0, first));
    CHECK(replays_as(history, 1, std::vector(5, Row(20, white))));
}

TEST_CASE_FIXTURE(test::TestConsole, "a write is marked only if game code replaces it before a line is drawn") {
    rom.wave.strength = 1;
    rom.extra = [&](int line) {
        if (line == 8 || line == 9) rom.sea.scroll_x = line;
    };
    History history(rom);
    console.step_frame();
    const FrameRecord& record = history.record(0);
    const std::vector<bool> marks = record.overwritten();
    REQUIRE(std::ranges::count(marks, true) == 1);
    const Event& lost = record.events[std::ranges::find(marks, true) - marks.begin()];
    CHECK(lost.line == 8);
    CHECK(history.cause_name(0, lost.cause) == "split");
    CHECK(record.time_of(0).calls == 1);
    CHECK(record.time_of(1).calls == 12);
}

TEST_CASE("a write that a later handler builds on is not marked, unless a third replaces them both") {
    using Act = std::function<void(test::TestRom&)>;
    const auto marks_after = [](const std::vector<Act>& acts) {
        test::TestConsole game;
        for (const Act& act : acts) game.rom.add_handler("act", [&](int) { act(game.rom); }, {3, 3});
        History history(game.rom);
        game.console.step_frame();
        return std::ranges::count(history.record(0).overwritten(), true);
    };
    using R = test::TestRom;
    const Act scroll = [](R& rom) { rom.sea.scroll_y = 5; };
    const Act add = [](R& rom) { rom.sea.scroll_y += 3; };
    CHECK(marks_after({scroll, add}) == 0);
    CHECK(marks_after({scroll, [](R& rom) { rom.sea.scroll_y = rom.sea.scroll_y * 2 + 1; }}) == 0);
    CHECK(marks_after({scroll, add, scroll}) == 2);
    CHECK(marks_after({scroll, [](R& rom) { rom.sea.scroll_y = rom.sea.scroll_x + 1; }}) == 1);
    CHECK(marks_after({scroll, [](R& rom) { rom.sea.show_row(1); }}) == 1);

    const Act move = [](R& rom) { rom.boat.move_to(7, 7); };
    CHECK(marks_after({move, [](R& rom) { rom.boat.move_to(rom.boat.x + 1, rom.boat.y.get() + 1); }}) == 0);
    CHECK(marks_after({move, [](R& rom) { rom.boat.move_to(1, 1); }}) == 2);
    CHECK(marks_after({[](R& rom) { rom.boat.mask_first = 4; }, [](R& rom) { ++rom.boat.mask_first; }}) == 0);

    const Act paint = [](R& rom) { rom.sea.palette()[1] = white; };
    CHECK(marks_after({paint, [](R& rom) { rom.sea.palette()[1] = mix(rom.sea.palette()[1], black, 0.5); }}) == 0);
    CHECK(marks_after({paint, [](R& rom) { rom.sea.palette().fade(black, 0.5, 1, 1); }}) == 1);
}

TEST_CASE("a relative table builds on the write before it, and any other table replaces it") {
    for (const bool relative : {true, false}) {
        test::TestConsole game;
        add_table(game.rom, "wobble", game.rom.sea.scroll_y, {1, 2}).relative = relative;
        History history(game.rom);
        game.rom.sea.scroll_y = 9;
        game.console.step_frame();
        CHECK(std::ranges::count(history.record(0).overwritten(), true) == (relative ? 0 : 1));
    }
}

TEST_CASE_FIXTURE(test::TestConsole, "history stays within its usual size at every frame, and uses most of it") {
    constexpr HistoryLimits limits{.least_frames = 20, .usual_bytes = 100'000, .key_interval = 10};
    const History history(rom, limits);
    for (int frame = 1; frame < 1000; ++frame) {
        console.seek(frame);
        REQUIRE(history.bytes() <= limits.usual_bytes);
    }
    CHECK(history.first_frame() > 0);
    CHECK(history.bytes() > limits.usual_bytes / 2);
}
