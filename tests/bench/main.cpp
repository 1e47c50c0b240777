// Times scenes through the public API, on one thread. docs/speed.md explains the columns.
#include <CLI/CLI.hpp>
#include <hwy/targets.h>
#include <zlib.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>
#include <sstream>

#include "bench/scene.hpp"
#include "roms/built_in.hpp"
#include "support/command.hpp"

namespace hblank::bench {
namespace {

struct Options {
    std::string art;
    std::vector<int> size{default_screen.width, default_screen.height};
    std::vector<std::string> peers;
    std::string only;
    std::int64_t cpu = 0;
    bool stress = false;
    bool demos = false;
};

struct Result {
    double microseconds = 0;
    unsigned long crc = 0;
};

unsigned long rgb_crc(Picture picture) {
    std::vector<std::uint8_t> bytes;
    for (int y = 0; y < picture.size.height; ++y) {
        for (const Color color : picture.row(y)) bytes.insert(bytes.end(), {color.r, color.g, color.b});
    }
    return crc32_z(0, bytes.data(), bytes.size());
}

/// The median time of a frame, of 9 calls of `draw(frames)`, and the last picture.
Result measure(const Ppu& ppu, const std::function<void(int frames)>& draw) {
    constexpr int frames = 100;
    std::array<double, 9> batches{};
    for (double& batch : batches) {
        const auto start = std::chrono::steady_clock::now();
        draw(frames);
        batch = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() / frames;
    }
    std::ranges::sort(batches);
    return {batches[batches.size() / 2], rgb_crc(ppu.picture())};
}

Result measure(const Scene& scene, const Options& options) {
    Stage stage({options.size[0], options.size[1]}, options.art);
    scene.build(stage);
    return measure(stage, [&](int frames) {
        for (stage.restart_at(0); stage.frame() < frames; stage.draw_frame()) stage.vblank();
    });
}

void run_demos(const Options& options) {
    for (const BuiltInRom& demo : built_in_roms()) {
        if (!options.only.empty() && options.only != demo.name) continue;
        Console console(built_in_rom(demo.name));
        const Result result = measure(console.rom(), [&](int frames) {
            for (int frame = 0; frame < frames; ++frame) console.step_frame();
        });
        std::printf("%s\t%.1f\t%08lx\n", demo.name.c_str(), result.microseconds, result.crc);
    }
}

/// For each scene, the best of the peer's builds.
std::map<std::string, Result> run_peers(const Options& options) {
    std::map<std::string, Result> best;
    for (const std::string& peer : options.peers) {
        const test::Outcome outcome =
            test::run({peer, options.art, std::to_string(options.size[0]), std::to_string(options.size[1])});
        if (outcome.status != 0) throw Error(peer + " failed: " + outcome.err);
        std::istringstream rows(outcome.out);
        for (std::string row; std::getline(rows, row);) {
            std::string name;
            Result result;
            if (!(std::istringstream(row) >> name >> result.microseconds >> std::hex >> result.crc)) continue;
            if (!best.contains(name) || result.microseconds < best[name].microseconds) best[name] = result;
        }
    }
    return best;
}

/// Returns whether every exact scene matched the peer.
bool run(const Options& options) {
    const std::map<std::string, Result> peer = run_peers(options);
    bool matched = true;
    double log_sum = 0;
    int compared = 0;
    for (const Scene& scene : options.stress ? stress_scenes() : peer_scenes()) {
        if (!options.only.empty() && options.only != scene.name) continue;
        const Result ours = measure(scene, options);
        std::printf("%s\t%.1f\t%08lx", scene.name, ours.microseconds, ours.crc);
        if (const auto theirs = peer.find(scene.name); theirs != peer.end()) {
            const double ratio = theirs->second.microseconds / ours.microseconds;
            const bool differs = scene.exact && theirs->second.crc != ours.crc;
            std::printf("\t%.1f\t%.1fx%s", theirs->second.microseconds, ratio, differs ? "\tPIXELS DIFFER" : "");
            matched = matched && !differs;
            log_sum += std::log(ratio);
            ++compared;
        }
        std::printf("\n");
    }
    if (compared > 0) std::printf("geometric mean\t%.1fx\n", std::exp(log_sum / compared));
    return matched;
}

}  // namespace
}  // namespace hblank::bench

int main(int argc, char** argv) try {
    hblank::bench::Options options;
    const std::map<std::string, std::int64_t> cpus{
        {"avx512", HWY_AVX3_DL}, {"avx2", HWY_AVX2}, {"ssse3", HWY_SSSE3}, {"plain", HWY_EMU128}};
    CLI::App app("Prints each scene's microseconds a frame and CRC-32; with a peer, its time and the ratio.");
    app.add_option("ART_DIR", options.art, "The scenes' art")->required()->check(CLI::ExistingDirectory);
    app.add_option("SIZE", options.size, "The screen's width and height")->expected(2)->check(CLI::Range(17, 8192));
    auto* peer = app.add_option("--peer", options.peers, "A program that draws the scenes with Tilengine; repeatable");
    peer->check(CLI::ExistingFile)->allow_extra_args(false);
    app.add_option("--cpu", options.cpu, "Use no more than this")
        ->transform(CLI::CheckedTransformer(cpus, CLI::ignore_case));
    app.add_option("--only", options.only, "One scene");
    app.add_flag("--stress", options.stress, "Time the work that the peer's scenes leave out")->excludes(peer);
    app.add_flag("--demos", options.demos, "Time the built-in ROMs, their own code included")->excludes(peer);
    CLI11_PARSE(app, argc, argv);
    hwy::DisableTargets(options.cpu == 0 ? 0 : options.cpu - 1);
    if (options.demos) hblank::bench::run_demos(options);
    return options.demos || hblank::bench::run(options) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "hblank-bench: %s\n", error.what());
    return 1;
}
