#include "cli/output_file.hpp"

#include <map>
#include <mutex>
#include <set>
#include <vector>

#include <unistd.h>

#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "io/document_reader.hpp"
#include "project/document.hpp"

namespace tw::cli {

struct OutputFile::State {
    explicit State(const std::string& given) : path(given), replaced(file_id(given)), file(given) {}

    std::string path;
    std::optional<FileId> replaced;
    AtomicFile file;
    std::int64_t documents = 0;
    bool holds_originals = true;  // So far it holds the first documents of `replaced`, in order.
};

namespace {

template <typename... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw UnsafeOutput(fmt::format(format, std::forward<Arguments>(arguments)...));
}

// What this process has read, and what it has written or begun to write.
struct OpenFiles {
    std::mutex mutex;
    std::optional<FileId> standard_output;
    std::set<FileId> inputs;
    std::set<std::pair<std::optional<FileId>, std::string>> outputs;  // By folder and name.
    std::vector<std::shared_ptr<OutputFile::State>> finished;

    bool has_read(const std::optional<FileId>& file) {
        const std::scoped_lock lock(mutex);
        return file && inputs.contains(*file);
    }
} open_files;

void check_documents_so_far(const OutputFile::State& output) {
    if (!output.holds_originals && open_files.has_read(output.replaced)) {
        refuse("{} is an input, and would be replaced by something else; write to another path",
               output.path);
    }
}

// Fails unless the output has all the documents of the input that it replaces. Returns whether
// that file holds more than a project can: comments, or another format.
bool needs_backup(const OutputFile::State& output) {
    check_documents_so_far(output);
    DocumentReader reader({output.path == "-" ? "./-" : output.path});
    std::int64_t documents = 0;
    bool is_foreign = false;
    while (const std::optional<RawDocument> document = reader.next()) {
        if (++documents <= output.documents) {
            is_foreign |= !document->is_json() || !is_tilewright_document(document->json());
        }
    }
    if (documents != output.documents) {
        refuse("{} is an input, and would keep only {} of its {}; write to another path",
               output.path, output.documents, count_of(documents, "document"));
    }
    return is_foreign || reader.saw_comment();
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : state_(std::make_shared<State>(path)) {
    const std::filesystem::path& place = state_->file.destination();
    if (place.empty()) {
        state_->replaced.reset();
        return;
    }
    const std::optional<FileId> folder = file_id(place.parent_path() / ".");
    const std::scoped_lock lock(open_files.mutex);
    if (!open_files.outputs.emplace(folder, place.filename()).second) {
        refuse("two documents would be written to {}; give each its own path, or add {{n}}", path);
    }
    if (state_->replaced && state_->replaced == open_files.standard_output) {
        refuse("standard output goes to {} too; give each its own path", path);
    }
}

void OutputFile::begin_document(const std::optional<Original>& original) {
    State& output = *state_;
    ++output.documents;
    output.holds_originals &=
        original && original->file == output.replaced && original->number == output.documents;
    check_documents_so_far(output);
}

const File& OutputFile::file() const {
    return state_->file.file();
}

void OutputFile::finish(Timing timing) {
    state_->file.close();
    if (timing == Timing::AtOnceIfNew && !state_->replaced) {
        state_->file.commit();
        return;
    }
    const std::scoped_lock lock(open_files.mutex);
    open_files.finished.push_back(state_);
}

void watch_inputs() {
    open_files.standard_output = file_id(STDOUT_FILENO);
    listen_to_inputs([](FileId file) {
        if (file == open_files.standard_output) {
            refuse("standard output goes to a file that is also an input; use -o PATH");
        }
        const std::scoped_lock lock(open_files.mutex);
        open_files.inputs.insert(file);
    });
}

void commit_outputs() {
    const auto outputs = std::exchange(open_files.finished, {});
    std::vector<std::string> to_back_up;
    for (const auto& output : outputs) {
        if (open_files.has_read(output->replaced) && needs_backup(*output)) {
            to_back_up.push_back(output->path);
        }
    }
    for (const std::string& path : to_back_up) {
        report_warning(fmt::format("{} had comments or another format, so it is kept as {}", path,
                                   back_up(path)));
    }
    for (const auto& output : outputs) {
        output->file.commit();
    }
}

void discard_outputs() {
    open_files.finished.clear();
}

std::string back_up(const std::string& path) {
    for (int number = 1;; ++number) {
        const std::string backup = path + ".bak" + (number > 1 ? std::to_string(number) : "");
        std::error_code error;
        const bool is_output =
            open_files.outputs.contains({file_id(std::filesystem::path(backup).parent_path() / "."),
                                         std::filesystem::path(backup).filename()});
        if (is_output || exists(std::filesystem::symlink_status(backup, error))) {
            continue;
        }
        if (!std::filesystem::copy_file(path, backup, error)) {
            const std::string reason = error.message();
            std::filesystem::remove(backup, error);
            fail("cannot write {}: {}", backup, reason);
        }
        return backup;
    }
}

}  // namespace tw::cli
