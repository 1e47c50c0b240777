#include "base/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>

#include "base/words.hpp"

namespace hblank {
namespace {

Path fenced_folder;
thread_local Confinement* own_confinement = nullptr;

/// Empty if that cannot be told.
Path real_path(const Path& path) {
    std::error_code error;
    return fs::weakly_canonical(fs::absolute(path, error), error);
}

}  // namespace

std::string extension_of(const Path& file) { return lower_case(file.extension().string()); }

std::string read_file(const Path& file, std::size_t most) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (status.type() == fs::file_type::not_found || Fence::shuts_out(file)) throw Error("there is no such file");
    if (error) throw Error(error.message());
    if (!fs::is_regular_file(status)) throw Error(fs::is_directory(status) ? "it is a folder" : "it is not a file");

    std::ifstream stream(file, std::ios::binary | std::ios::ate);
    if (!stream) throw Error("it cannot be opened; check its permissions");
    const auto size = static_cast<std::size_t>(stream.tellg());
    if (size == 0) throw Error("the file is empty");
    if (size > most) throw Error("the file is larger than the limit of " + std::to_string(most / megabyte) + " MB");
    std::string bytes(size, '\0');
    if (!stream.seekg(0).read(bytes.data(), static_cast<std::streamsize>(size))) throw Error("reading it failed");
    return bytes;
}

std::string_view utf8_text(std::string_view bytes) {
    if (bytes.find('\0') != std::string_view::npos) throw Error("it is binary or UTF-16; save it as UTF-8 text");
    return bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

Fence::Fence(const Path& folder, const Path& working_folder) {
    std::error_code error;
    old_working_folder_ = fs::current_path(error);
    fs::current_path(working_folder, error);
    if (error) throw Error(working_folder.string() + ": " + error.message());
    fenced_folder = folder;
}

Fence::~Fence() {
    fenced_folder.clear();
    std::error_code gone;
    fs::current_path(old_working_folder_, gone);
}

bool Fence::is_up() { return !fenced_folder.empty(); }

bool Fence::shuts_out(const Path& file) {
    if (own_confinement != nullptr && own_confinement->shuts_out(file)) return true;
    return is_up() && !is_within(fs::absolute(file), fenced_folder);
}

Confinement::Confinement(const Paths& folders) {
    for (const Path& folder : folders) folders_.push_back(real_path(folder / "."));
}

Confinement::Inside::Inside(Confinement& confinement) : outer_(std::exchange(own_confinement, &confinement)) {}

Confinement::Inside::~Inside() { own_confinement = outer_; }

bool Confinement::shuts_out(const Path& file) {
    const Path real = real_path(file);
    const auto holds = [&](const Path& folder) { return !folder.empty() && is_within(real, folder); };
    const bool is_out = real.empty() || std::ranges::none_of(folders_, holds);
    refused_ = refused_ || (is_out && file.has_extension());
    return is_out;
}

bool is_within(const Path& file, const Path& folder) {
    const Path way = file.lexically_normal().lexically_relative(folder.lexically_normal());
    return !way.empty() && *way.begin() != "..";
}

Path draft_for(const Path& file) {
    std::random_device random;
    const std::string name = ".hblank-" + std::to_string(random()) + "-" + std::to_string(random());
    return file.parent_path() / (name + file.extension().string());
}

Path unused_name(const std::string& stem, const char* extension) {
    for (int number = 1;; ++number) {
        Path name = stem + "-" + std::to_string(number) + extension;
        if (!fs::exists(fs::symlink_status(name))) return name;
    }
}

void write_file(const Path& file, std::string_view bytes) {
    const Path draft = draft_for(file);
    std::ofstream stream(draft, std::ios::binary);
    stream << bytes;
    stream.close();
    std::error_code error(stream ? 0 : errno, std::generic_category());
    if (stream) fs::rename(draft, file, error);
    if (stream && !error) return;
    std::error_code never_made;
    fs::remove(draft, never_made);
    throw Error("cannot write " + file.string() + ": " + error.message());
}

}  // namespace hblank
