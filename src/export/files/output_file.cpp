#include "export/files/output_file.hpp"

#include <cerrno>
#include <string>
#include <system_error>

#include "base/files.hpp"

namespace hblank {

namespace {

int last_error() { return errno != 0 ? errno : EIO; }

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
    std::error_code error;
    target_ = fs::weakly_canonical(fs::absolute(path_, error), error);
    if (error) fail(error.message());

    const fs::file_status earlier = fs::status(target_, error);
    if (fs::is_directory(earlier)) fail("it is a folder");
    if (fs::exists(earlier) && !fs::is_regular_file(earlier)) fail("it is not an ordinary file");
    if (fs::exists(earlier) && (earlier.permissions() & fs::perms::owner_write) == fs::perms::none) {
        fail("it is read-only");
    }
    if (!fs::is_directory(target_.parent_path(), error)) fail("there is no folder " + path_.parent_path().string());

    draft_.emplace(draft_for(target_.parent_path() / path_.filename()));
    stream_.open(draft(), std::ios::binary);
    if (!stream_) fail(std::generic_category().message(last_error()));
    if (fs::exists(earlier)) fs::permissions(draft(), earlier.permissions(), error);
}

bool OutputFile::write(const void* bytes, std::size_t count) noexcept {
    if (write_error_ == 0 && !stream_.write(static_cast<const char*>(bytes), static_cast<std::streamsize>(count))) {
        write_error_ = last_error();
    }
    return write_error_ == 0;
}

void OutputFile::close() {
    if (stream_.is_open()) {
        stream_.close();
        if (write_error_ == 0 && !stream_) write_error_ = last_error();
    }
    if (write_error_ != 0) fail({});
}

void OutputFile::move_to(const fs::path& place) {
    close();
    std::error_code error;
    fs::rename(draft(), place, error);
    if (error) fail(error.message());
}

void OutputFile::fail(std::string_view cause) const {
    const std::string reason = write_error_ != 0 ? std::generic_category().message(write_error_) : std::string(cause);
    throw Error("cannot write " + path_.string() + ": " + reason);
}

void OutputSeries::add(const std::function<void(OutputFile&)>& write) {
    OutputFile file(name_(count_));
    if (!folder_) {
        folder_.emplace(draft_for(file.draft().parent_path() / ""));
        if (std::error_code error; !fs::create_directory(folder_->path(), error)) file.fail(error.message());
    }
    write(file);
    file.move_to(held(count_));
    ++count_;
}

void OutputSeries::commit() {
    // From the last, so that the numbers of those still held have no gap.
    while (count_ > 0) {
        const fs::path path = name_(--count_);
        std::error_code error;
        const fs::path target = fs::weakly_canonical(path, error);
        if (!error) fs::rename(held(count_), target, error);
        if (error) throw Error("cannot write " + path.string() + ": " + error.message());
    }
}

}  // namespace hblank
