#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "platform/process.hpp"

namespace hblank {

/// what() is the compiler's own output.
class CompileError : public Error {
public:
    using Error::Error;
};

/// The system's C++ compiler, or the one that CXX names, set up for ROMs.
class Compiler {
public:
    /// Its calls throw platform::Cancelled once `cancel` is set.
    explicit Compiler(const platform::Cancel& cancel);

    /// The flags that an editor needs to understand a ROM.
    static std::vector<std::string> language_flags();

    /// Differs between compilers, flags and versions of hblank's headers: code is reused only under the same one.
    const std::string& identity() const { return identity_; }

    /// Makes `output` from a header that includes hblank.hpp. Named HEADER.gch, it speeds up compile().
    void precompile(const Path& header, const Path& output) const;
    /// Returns the files that it read, apart from the system's and hblank's. Warnings go to standard error.
    Paths compile(const Path& cpp_file, const Path& header, const Path& object) const;
    /// The same list for a file that does not compile, with any headers that are missing.
    Paths includes(const Path& cpp_file, const Path& scratch_file) const;
    void link(const Paths& objects, const Path& library) const;

private:
    /// Returns what the compiler printed.
    std::string run(const std::vector<std::string>& arguments) const;

    const platform::Cancel& cancel_;
    std::vector<std::string> command_;
    std::string identity_;
};

/// The files after the colon of the Makefile rule that a compiler writes.
Paths parse_prerequisites(std::string_view rule);

}  // namespace hblank
