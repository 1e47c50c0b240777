#include "sources/cpp/module.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>

#include "base/words.hpp"
#include "console/activity.hpp"
#include "console/module.hpp"
#include "platform/paths.hpp"
#include "platform/shared_library.hpp"
#include "platform/terminal.hpp"
#include "roms/built_in.hpp"
#include "sources/cpp/built_module.hpp"
#include "sources/cpp/cache.hpp"
#include "sources/cpp/compiler.hpp"
#include "sources/cpp/cpp_files.hpp"
#include "sources/watcher.hpp"

// The cache holds a folder for each compiler identity. In it are the precompiled header and, under roms/, a folder
// for each ROM, with a list of the files that each C++ file read, and objects and modules named by their contents.
namespace hblank {
namespace {

constexpr std::size_t kept_compilers = 4;
constexpr std::size_t kept_roms = 64;
constexpr std::size_t kept_entries_a_file = 16;

constexpr std::string_view prelude = "#include <hblank/hblank.hpp>\n";

std::string digest_of_files(const Paths& files) {
    std::string text;
    for (const Path& file : files) text += cache::digest(file.string()) + cache::digest_of_file(file);
    return cache::digest(text);
}

void store_text(const Path& file, std::string_view text) {
    cache::store(file.parent_path(), [&](const Path& draft) {
        write_file(draft, text);
        return file;
    });
}

/// One ROM's part of the cache.
class Build {
public:
    Build(const Path& code, Paths& inputs, const platform::Cancel& cancel)
        : compiler_(cancel),
          shared_(cache::open_folder(platform::cache_folder(), compiler_.identity(), kept_compilers)),
          folder_(cache::open_folder(shared_ / "roms", code.string(), kept_roms)),
          inputs_(inputs) {}

    Path module(const Paths& files) {
        const Paths objects = compile_all(files);
        std::string key;
        for (const Path& object : objects) key += object.string();
        Path library = folder_ / (cache::digest(key) += platform::SharedLibrary::extension);
        if (!cache::has(library)) {
            cache::store(folder_, [&](const Path& draft) {
                compiler_.link(objects, draft);
                return library;
            });
        }
        cache::keep_last_used(folder_, kept_entries_a_file * (files.size() + 1), std::chrono::seconds(5));
        return library;
    }

private:
    Paths compile_all(const Paths& files) {
        Paths objects(files.size());
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t at = next++; at < files.size(); at = next++) objects[at] = object_for(files[at]);
        };
        std::vector<std::future<void>> helpers;
        while (helpers.size() + 1 < std::min<std::size_t>(files.size(), std::thread::hardware_concurrency())) {
            helpers.push_back(std::async(std::launch::async, work));
        }
        work();
        for (std::future<void>& helper : helpers) helper.get();
        return objects;
    }

    Path object_for(const Path& file) {
        const Path list = folder_ / (cache::digest(file.string()) + ".inputs");
        for (Paths known = read_list(list, file);; write_list(list, known)) {
            note_inputs(known);
            const std::string before = digest_of_files(known);
            if (Path object = folder_ / (before + ".o"); cache::has(object)) return object;

            const auto started = fs::file_time_type::clock::now();
            cache::store(folder_, [&](const Path& draft) {
                const Paths read = compile(file, draft);
                const std::string after = digest_of_files(read);
                // A file that was saved meanwhile would give the object the name of code that it was not made from.
                const auto is_new_and_saved = [&](const Path& input) {
                    return std::ranges::count(known, input) == 0 && written_since(input, started);
                };
                const bool steady = digest_of_files(known) == before && std::ranges::none_of(read, is_new_and_saved);
                known = read;
                return steady ? folder_ / (after + ".o") : Path();
            });
        }
    }

    Paths compile(const Path& file, const Path& object) {
        if (platform::errors_go_to_terminal()) fmt::print(stderr, "Compiling {}\n", file.filename().string());
        const Path header = shared_ / "prelude.hpp";
        // The precompiled header is large, so it is checked only in this program's first build, and after a failure.
        static std::atomic<bool> header_checked = false;
        std::call_once(header_ready_, [&] {
            if (!header_checked.exchange(true) || !fs::exists(header.string() + ".gch")) mend_header(header);
        });
        try {
            return compiler_.compile(file, header, object);
        } catch (const CompileError&) {
            if (mend_header(header)) return compile(file, object);
            note_inputs(compiler_.includes(file, object));
            throw;
        }
    }

    /// Returns whether it had to be made.
    bool mend_header(const Path& header) {
        const std::scoped_lock lock(header_mutex_);
        Path compiled = header.string() + ".gch";
        if (cache::has(compiled) && cache::digest_of_file(header) == cache::digest(prelude)) return false;
        store_text(header, prelude);
        cache::store(shared_, [&](const Path& draft) {
            compiler_.precompile(header, draft);
            return compiled;
        });
        return true;
    }

    static Paths read_list(const Path& list, const Path& file) {
        if (!cache::has(list)) return {file};
        const std::string text = read_file(list);
        const auto names = split(text, {"\0", 1});
        return {names.begin(), names.end()};
    }

    static void write_list(const Path& list, const Paths& files) {
        std::string text;
        for (const Path& file : files) text += file.string() + '\0';
        store_text(list, text);
    }

    void note_inputs(const Paths& files) {
        const std::scoped_lock lock(inputs_mutex_);
        inputs_.insert(inputs_.end(), files.begin(), files.end());
    }

    Compiler compiler_;
    Path shared_;
    Path folder_;
    std::mutex header_mutex_;
    std::once_flag header_ready_;
    std::mutex inputs_mutex_;
    Paths& inputs_;
};

/// A copy that is named by its contents, so that the next build cannot change the code that is tried and played.
Path keep_built_module(const Path& file) {
    const std::string bytes = read_built_module(file);
    const Path shared = cache::open_folder(platform::cache_folder(), "already built", kept_compilers);
    const Path folder = cache::open_folder(shared / "roms", file.string(), kept_roms);
    Path copy = folder / (cache::digest(bytes) += platform::SharedLibrary::extension);
    if (!cache::has(copy)) store_text(copy, bytes);
    cache::keep_last_used(folder, kept_entries_a_file, std::chrono::seconds(5));
    return copy;
}

std::shared_ptr<platform::SharedLibrary> load_afresh(Path module) {
    static std::mutex loading;
    const std::scoped_lock lock(loading);
    if (platform::SharedLibrary::needs_copy(module)) {
        // The copy stays until it is among the oldest files, so that gdb can read it.
        const Path copy = draft_for(module);
        fs::copy_file(std::exchange(module, copy), copy);
    }
    const During during({.name = "a global variable's initialiser"});
    return std::make_shared<platform::SharedLibrary>(module);
}

}  // namespace

Path build_module(const Path& code, Paths& inputs, const platform::Cancel& cancel) {
    const Path absolute = fs::absolute(code);
    if (is_built_module(absolute) && !fs::is_directory(absolute)) return keep_built_module(absolute);
    const Paths files = fs::is_directory(absolute) ? cpp_files_in(absolute) : Paths{absolute};
    if (files.empty()) throw Error("this folder has no .cpp files");
    return Build(absolute, inputs, cancel).module(files);
}

std::shared_ptr<Console> start_module(const Path& module, const RomContext& context) {
    return start_library(load_afresh(module), context);
}

}  // namespace hblank
