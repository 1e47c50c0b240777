#include "app/module_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <sstream>
#include <thread>

#include "app/compiler.hpp"
#include "app/watcher.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "platform/terminal.hpp"

// The cache holds a folder for each compiler identity. In it are the precompiled header and, under roms/, a folder
// for each ROM, with a list of the files that each source read, and objects and modules named by their contents.
// Everything is made under a temporary name and then renamed, so programs can share the cache.
namespace hblank {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t kept_compilers = 4;
constexpr std::size_t kept_roms = 64;
constexpr std::size_t kept_files_a_source = 8;

std::string digest(const std::string& text) { return fmt::format("{:016x}", std::hash<std::string>{}(text)); }

std::string digest_of_files(const Paths& files) {
    std::string text;
    for (const Path& file : files) text += digest(file.string()) + digest(contents_or_nothing(file));
    return digest(text);
}

Path temporary_in(const Path& folder) {
    static std::atomic<int> count;
    return folder / fmt::format("{}-{}.tmp", platform::process_id(), ++count);
}

/// False if it does not exist.
bool mark_used(const Path& entry) {
    std::error_code missing;
    fs::last_write_time(entry, fs::file_time_type::clock::now(), missing);
    return !missing;
}

/// Those used in the last `grace` stay too, since another program may be at work in them.
void keep_last_used(const Path& folder, std::size_t count, std::chrono::seconds grace) {
    std::error_code raced;
    std::vector<std::pair<fs::file_time_type, Path>> entries;
    for (const auto& entry : fs::directory_iterator(folder, raced))
        entries.emplace_back(entry.last_write_time(raced), entry);
    std::ranges::sort(entries, std::greater{});
    for (std::size_t at = count; at < entries.size(); ++at) {
        if (entries[at].first < fs::file_time_type::clock::now() - grace) fs::remove_all(entries[at].second, raced);
    }
}

Path open_folder(const Path& parent, const std::string& key, std::size_t kept) {
    Path folder = parent / digest(key);
    std::error_code failure;
    if (fs::create_directories(folder, failure)) keep_last_used(parent, kept, std::chrono::minutes(5));
    if (failure)
        throw Error(fmt::format("{}: cannot keep compiled ROMs there: {}", parent.string(), failure.message()));
    mark_used(folder);
    return folder;
}

void replace_file(const Path& file, std::string_view bytes) {
    const Path temporary = temporary_in(file.parent_path());
    write_file(temporary, bytes);
    fs::rename(temporary, file);
}

/// One ROM's part of the cache.
class Build {
public:
    Build(const Path& source, Paths& inputs)
        : shared_(open_folder(platform::cache_folder(), compiler_.identity(), kept_compilers)),
          folder_(open_folder(shared_ / "roms", source.string(), kept_roms)),
          inputs_(inputs) {}

    Path module(const Paths& sources) {
        const Paths objects = compile_all(sources);
        std::string key;
        for (const Path& object : objects) key += object.string();
        Path library = folder_ / (digest(key) += platform::SharedLibrary::extension);
        if (!mark_used(library)) {
            const Path temporary = temporary_in(folder_);
            compiler_.link(objects, temporary);
            fs::rename(temporary, library);
        }
        keep_last_used(folder_, kept_files_a_source * (sources.size() + 1), std::chrono::seconds(5));
        return library;
    }

private:
    Paths compile_all(const Paths& sources) {
        Paths objects(sources.size());
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t at = next++; at < sources.size(); at = next++) objects[at] = object_for(sources[at]);
        };
        std::vector<std::future<void>> helpers;
        while (helpers.size() + 1 < std::min<std::size_t>(sources.size(), std::thread::hardware_concurrency())) {
            helpers.push_back(std::async(std::launch::async, work));
        }
        work();
        for (std::future<void>& helper : helpers) helper.get();
        return objects;
    }

    Path object_for(const Path& source) {
        const Path list = folder_ / (digest(source.string()) + ".inputs");
        for (Paths known = read_list(list, source);;) {
            note_inputs(known);
            const std::string before = digest_of_files(known);
            if (Path object = folder_ / (before + ".o"); mark_used(object)) return object;

            const auto started = fs::file_time_type::clock::now();
            const Path temporary = temporary_in(folder_);
            const Paths read = compile(source, temporary);
            const std::string after = digest_of_files(read);
            // A file that was saved meanwhile would give the object the name of code that it was not made from.
            const bool steady = digest_of_files(known) == before && std::ranges::none_of(read, [&](const Path& file) {
                                    return std::ranges::count(known, file) == 0 && written_since(file, started);
                                });
            if (steady) fs::rename(temporary, folder_ / (after + ".o"));
            fs::remove(temporary);
            write_list(list, read);
            known = read;
        }
    }

    Paths compile(const Path& source, const Path& object) {
        if (platform::errors_go_to_terminal()) fmt::print(stderr, "Compiling {}\n", source.filename().string());
        std::call_once(precompiled_, [this] { precompile(); });
        try {
            return compiler_.compile(source, header(), object);
        } catch (const CompileError&) {
            note_inputs(compiler_.includes(source, object));
            throw;
        }
    }

    Path header() const { return shared_ / "prelude.hpp"; }

    void precompile() {
        const Path output = header().string() + ".gch";
        if (fs::exists(output)) return;
        if (!fs::exists(header())) replace_file(header(), "#include <hblank/hblank.hpp>\n");
        const Path temporary = temporary_in(shared_);
        compiler_.precompile(header(), temporary);
        fs::rename(temporary, output);
    }

    static Paths read_list(const Path& list, const Path& source) {
        Paths files;
        std::istringstream text(mark_used(list) ? contents_or_nothing(list) : "");
        for (std::string name; std::getline(text, name, '\0');) files.emplace_back(name);
        return files.empty() ? Paths{source} : files;
    }

    static void write_list(const Path& list, const Paths& files) {
        std::string text;
        for (const Path& file : files) text += file.string() + '\0';
        replace_file(list, text);
    }

    void note_inputs(const Paths& files) {
        const std::scoped_lock lock(inputs_mutex_);
        inputs_.insert(inputs_.end(), files.begin(), files.end());
    }

    Compiler compiler_;
    Path shared_;
    Path folder_;
    std::once_flag precompiled_;
    std::mutex inputs_mutex_;
    Paths& inputs_;
};

}  // namespace

std::unique_ptr<platform::SharedLibrary> load_module(const Path& source, Paths& inputs) {
    const Path absolute = fs::absolute(source);
    inputs.push_back(absolute);
    const Paths sources = fs::is_directory(absolute) ? sources_in(absolute) : Paths{absolute};
    if (sources.empty()) throw Error("this folder has no .cpp files");

    Path library = Build(absolute, inputs).module(sources);
    static std::mutex loading;
    const std::scoped_lock lock(loading);
    if (platform::SharedLibrary::is_loaded(library)) {
        // The copy stays until it is among the oldest files, so that gdb can read it.
        const Path copy = temporary_in(library.parent_path());
        fs::copy_file(library, copy, fs::copy_options::overwrite_existing);
        library = copy;
    }
    return std::make_unique<platform::SharedLibrary>(library);
}

}  // namespace hblank
