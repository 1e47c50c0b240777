#include "export/files/output_file.hpp"

#include <cerrno>
#include <map>
#include <string>
#include <system_error>

#include "base/files.hpp"

namespace hblank {

namespace {

int last_error() { return errno != 0 ? errno : EIO; }

/// Knows a file under any name or link. Only files of one size are compared, so a long series costs little.
class InputGuard {
public:
    explicit InputGuard(const InputFiles& inputs) {
        for (const Path& input : inputs ? inputs() : Paths()) {
            std::error_code missing;
            const std::uintmax_t size = fs::file_size(input, missing);
            if (!missing) by_size_.emplace(size, input);
        }
    }

    void check(const Path& output) const {
        std::error_code missing;
        for (auto [input, end] = by_size_.equal_range(fs::file_size(output, missing)); input != end; ++input) {
            if (!fs::equivalent(input->second, output, missing)) continue;
            throw Error("cannot write " + output.string() + ": that would replace the input " + input->second.string());
        }
    }

private:
    std::multimap<std::uintmax_t, Path> by_size_;
};

}  // namespace

OutputFile::OutputFile(fs::path path, InputFiles inputs) : path_(std::move(path)), inputs_(std::move(inputs)) {
    InputGuard(inputs_).check(path_);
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

void OutputFile::start_again() {
    close();
    stream_.open(draft(), std::ios::binary);
    if (!stream_) fail(std::generic_category().message(last_error()));
}

void OutputFile::close() {
    if (stream_.is_open()) {
        stream_.close();
        if (write_error_ == 0 && !stream_) write_error_ = last_error();
    }
    if (write_error_ != 0) fail({});
    InputGuard(inputs_).check(path_);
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

OutputSeries::OutputSeries(int total, std::function<fs::path(int)> name, InputFiles inputs)
    : total_(total), name_(std::move(name)), inputs_(std::move(inputs)) {
    protect_inputs();
}

void OutputSeries::protect_inputs() const {
    const InputGuard guard(inputs_);
    for (int i = 0; i < total_; ++i) guard.check(name_(i));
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
    protect_inputs();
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
