#include "bake/bake.hpp"

#include <fmt/format.h>

#include <array>

#include "bake/take.hpp"
#include "base/arithmetic.hpp"
#include "export/export.hpp"
#include "export/formats/png.hpp"
#include "history/record/history.hpp"
#include "history/report/names.hpp"
#include "history/report/register_table.hpp"

namespace hblank::bake {
namespace {

auto all_targets() {
    return std::array{glsl_target(), godot_target(), unity_target(), snes_target(), megadrive_target(), gba_target()};
}

/// The same job with its frames chosen, as an export would choose them.
Job with_frames(const Job& given, Result& result) {
    Job job = given;
    if (job.frames) return job;
    Camera camera([&] { return run_of(job.open()); });
    const ChosenLoop loop =
        choose_loop(camera, job.is_code, {[&](const std::string& note) { result.notes.push_back(note); }});
    job.frames = loop.frames;
    job.open = [open = job.open, change = loop.change] {
        auto console = open();
        change(console->rom());
        return console;
    };
    return job;
}

/// Runs the source again as far as the refusal, to find who made the write.
std::string explain(const Job& job, const Take& take, const Refusal& refusal) {
    const int frame = take.frames.first + refusal.at / take.lines;
    const int line = refusal.at % take.lines;
    const auto console = job.open();
    Rom& rom = console->rom();
    console->seek(frame);
    history::History history(rom);
    console->seek(frame + 1);

    const history::FrameRecord& record = history.record(frame);
    const history::Event* write = record.last_write(refusal.address, line);
    // A value also changes where an effect stops writing it.
    if (write == nullptr && line > 0) write = record.last_write(refusal.address, line - 1);
    std::string writer;
    if (write != nullptr && write->cause.kind == history::Cause::Kind::handler) {
        const Handler& handler = rom.handlers()[write->cause.id];
        const CodePlace in_script = history.place_of(write->cause);
        const std::string place = history::place_text(in_script.line > 0 ? in_script : handler.added_at);
        writer = ", by the handler " + in_quotes(handler.name) + (place.empty() ? "" : " (" + place + ")");
    } else if (write != nullptr) {
        writer = write->by_effect() ? ", by the effect " + in_quotes(history.cause_name(frame, write->cause))
                                    : ", in VBLANK";
    }
    return fmt::format("{}, on line {} of frame {}{}: {}", printable(history::address_name(rom, refusal.address)), line,
                       frame, writer, refusal.reason);
}

[[noreturn]] void refuse_all(const Job& job, const Target& target, const Take& take, const Result& result) {
    constexpr std::size_t most_explained = 12;
    std::string text = fmt::format("this cannot be baked for {}:", target.title);
    for (std::size_t i = 0; i < std::min(result.refusals.size(), most_explained); ++i)
        text += "\n  " + explain(job, take, result.refusals[i]);
    if (result.refusals.size() > most_explained)
        text += fmt::format("\n  and {} more", result.refusals.size() - most_explained);
    throw Error(text + "\n--leave-out NAME bakes it without a plane, a register, a palette or the sprites");
}

std::string report(const Target& target, const Take& take, const Result& result) {
    std::string text = fmt::format("Frames {}..{} of {}, for {}\n", take.frames.first, take.frames.last,
                                   to_text(take.screen), target.title);
    if (!result.needs.empty()) text += fmt::format("\n  {:<28}{:>9}{:>9}\n", "", "needs", "has");
    for (const Need& need : result.needs) {
        text += fmt::format("  {:<28}{:>9}{:>9}{}\n", need.what, need.needs, need.has,
                            need.needs > need.has ? "  too many" : "");
    }
    if (!result.notes.empty()) text += "\n";
    for (const std::string& note : result.notes) text += "Note: " + note + ".\n";
    return text;
}

void write_files(const Path& folder, const std::vector<File>& files, const InputFiles& inputs) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw Error("cannot make the folder " + folder.string() + ": " + error.message());
    OutputSeries series(static_cast<int>(files.size()), [&](int i) { return folder / files[i].name; }, inputs);
    for (const File& file : files) {
        series.add([&](OutputFile& out) {
            if (file.picture.size() != Size{}) PngEncoder(out, file.picture.size()).add_rows(file.picture);
            out.write(file.bytes);
        });
    }
    series.commit();
}

/// Also names the tables of an earlier bake, which could be taken for this one's.
std::string list_files(const Path& folder, const std::string& prefix, const std::vector<File>& files) {
    std::string text = "Written:\n";
    for (const File& file : files) text += "  " + (folder / file.name).string() + "\n";
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with(prefix + "_") && name.ends_with(".bin") && find_name(files, name) < 0)
            text += entry.path().string() + " is not part of this bake, and was left as it is\n";
    }
    return text;
}

}  // namespace

Names target_names() { return names_of(all_targets()); }

void bake(const Job& given, const std::function<void(std::string_view text)>& print) {
    const int found = find_name(all_targets(), given.target);
    if (found < 0) throw Error(no_such("target", given.target, target_names()));
    const Target target = all_targets()[found];

    Result result;
    const Job job = with_frames(given, result);
    const auto console = job.open();
    const Take take = record(*console, *job.frames, target, job.left_out, result);
    const std::string prefix =
        history::c_identifier((fs::absolute(job.folder) / "").lexically_normal().parent_path().filename().string());
    target.write(take, prefix, result);

    const std::string fit = report(target, take, result);
    print(fit);
    if (!result.refusals.empty()) refuse_all(job, target, take, result);

    result.files.push_back({prefix + ".txt", fit + "\n" + result.usage});
    write_files(job.folder, result.files, [&] {
        Paths inputs = job.opened();
        for (const auto& file : console->rom().loader().files()) inputs.emplace_back(file);
        return inputs;
    });
    print(fmt::format("\n{}\n{}", result.usage, list_files(job.folder, prefix, result.files)));
}

}  // namespace hblank::bake
