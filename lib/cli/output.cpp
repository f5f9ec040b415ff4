#include "cli/output.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/registry.hpp"
#include "core/names.hpp"
#include "core/utf8.hpp"
#include "io/compression.hpp"

namespace tw::cli {
namespace {

constexpr std::string_view kNumber = "{n}";
constexpr std::string_view kName = "{name}";
constexpr std::string_view kSeed = "{seed}";
constexpr std::size_t kLongestName = 60;

constexpr std::array<std::string_view, 5> kPictureEndings = {"png", "svg", "pdf", "gif", "html"};

// The command that writes files with this ending. It is empty if the ending promises no format.
std::string writer_of(std::string_view ending) {
    if (std::ranges::count(kPictureEndings, ending) > 0) {
        return ending == "pdf" ? "render or print" : "render";
    }
    const Format* format = find_named(formats(), ending);
    return format != nullptr && format->is_file_extension ? fmt::format("migrate --to {}", ending)
                                                          : "";
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// A name is the user's text, and must not steer the path out of its folder.
std::string as_file_name(std::string_view name) {
    std::string safe(first_characters(trim(name), kLongestName));
    for (char& letter : safe) {
        if (contains(R"(<>:"/\|?*)", {&letter, 1}) || static_cast<unsigned char>(letter) < ' ') {
            letter = '_';
        }
    }
    if (safe.starts_with('.') || safe.starts_with('-')) {
        safe.front() = '_';
    }
    return safe.empty() ? "unnamed" : safe;
}

void refuse_unknown_placeholders(std::string_view path) {
    for (std::size_t open = path.find('{'); open != std::string_view::npos;
         open = path.find('{', open + 1)) {
        const std::size_t close = path.find('}', open);
        const std::string_view word = path.substr(open, close - open + 1);
        if (close != std::string_view::npos && word != kNumber && word != kName && word != kSeed) {
            throw UsageError(fmt::format("-o: unknown placeholder {}; choose from {}, {}, {}",
                                         quote(word), kNumber, kName, kSeed));
        }
    }
}

}  // namespace

bool is_in_a_folder(const std::string& path) {
    std::error_code ignored;
    return !path.empty() && path != "-" && !path.starts_with("/dev/std") &&
           !std::filesystem::is_other(path, ignored);
}

void check_ending(const std::string& path, std::string_view own) {
    const std::filesystem::path name = path;
    const std::string ending =
        to_lower((wants_gzip(path) ? name.stem() : name).extension().string()).erase(0, 1);
    const std::string writer = writer_of(ending);
    refuse_if(!writer.empty() && ending != own,
              fmt::format("{} would hold {}; for {}, see {}", quote(path), own, ending, writer));
}

Output::Output(std::string path, Content content) : path_(std::move(path)), content_(content) {
    refuse_unknown_placeholders(path_);
    if (content == Content::Lines) {
        check_ending(path_, "JSON or text");
    }
    if (path_.empty() || path_ == "-") {
        shared_ = &standard_output_.emplace(File::standard_output());
    } else if (!contains(path_, kNumber) && !contains(path_, kName) && !contains(path_, kSeed)) {
        shared_ = &file_.emplace(path_).file();
    }
    refuse_if(content == Content::Binary && is_terminal(),
              "will not write binary data to a terminal; use -o PATH or a pipe");
}

void Output::write(const DocumentLabel& label, const std::function<void(const File&)>& produce) {
    refuse_if(wants_gzip(path_), "this output cannot be gzipped here; pipe it through gzip");
    write_file(label, produce);
}

void Output::write_file(const DocumentLabel& label,
                        const std::function<void(const File&)>& produce) {
    if (shared_ == nullptr) {
        OutputFile own(path_for(path_, label));
        own.begin_document(label.original);
        produce(own.file());
        own.finish(OutputFile::Timing::AtOnceIfNew);
        return;
    }
    if (written_++ > 0 && content_ != Content::Lines) {
        if (content_ != Content::Paragraphs) {
            fail("two documents would be written to {}; give -o a path with {}, {} or {} in it",
                 shared_->name(), kNumber, kName, kSeed);
        }
        shared_->write(wants_gzip(path_) ? gzip("\n") : "\n");
    }
    if (file_) {
        file_->begin_document(label.original);
    }
    produce(*shared_);
}

void Output::write(const DocumentLabel& label, std::string_view bytes) {
    write_pieces(label, [&](const Sink& sink) { sink(bytes); });
}

void Output::write_pieces(const DocumentLabel& label,
                          const std::function<void(const Sink&)>& produce) {
    write_file(label, [&](const File& file) {
        produce(
            [&](std::string_view bytes) { file.write(wants_gzip(path_) ? gzip(bytes) : bytes); });
    });
}

void Output::write_beside(const DocumentLabel& label, const std::string& name,
                          std::string_view bytes) {
    const std::filesystem::path path =
        std::filesystem::path(path_for(path_, label)).replace_filename(name);
    if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
        tw::write_file(path, bytes);
    }
}

void Output::finish() {
    if (file_) {
        file_->finish(OutputFile::Timing::AtTheEnd);
    }
}

std::string path_for(const std::string& pattern, const DocumentLabel& label) {
    if (!label.seed && contains(pattern, kSeed)) {
        fail("document {} has no seed for the path; use {} or {}", label.number, kNumber, kName);
    }
    return fill_placeholders(pattern,
                             {{std::string(kNumber), std::to_string(label.number)},
                              {std::string(kName), as_file_name(label.name)},
                              {std::string(kSeed), std::to_string(label.seed.value_or(0))}});
}

}  // namespace tw::cli
