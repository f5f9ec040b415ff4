#include "output/pdf_assembly.hpp"

#include <qpdf/qpdf-c.h>

#include "core/text.hpp"
#include "output/lazy_library.hpp"

#define QPDF(name) TILEWRIGHT_LAZY(qpdf_file_name().c_str(), qpdf_##name)

namespace tw {
namespace {

constexpr const char* kIsolatedGroup = "<< /Type /Group /S /Transparency /I true /CS /DeviceRGB >>";

// The number of the shared library goes up with qpdf's major version: qpdf 11 has 29.
std::string qpdf_file_name() {
    constexpr int kOffset = 18;
    return fmt::format("libqpdf.so.{}", QPDF_MAJOR_VERSION + kOffset);
}

std::string pdf_number(double value) {
    constexpr int kPlaces = 6;
    return format_decimal(value, kPlaces);
}

std::string pdf_rectangle(const Box& box) {
    return fmt::format("[{} {} {} {}]", pdf_number(box.low.x), pdf_number(box.low.y),
                       pdf_number(box.high.x), pdf_number(box.high.y));
}

// qpdf notes an error and goes on, so write() alone checks for one.
class PdfAssembler {
public:
    // `cairo_file` must outlive this.
    explicit PdfAssembler(const std::string& cairo_file) {
        QPDF(silence_errors)(file_);
        QPDF(read_memory)(file_, "cairo's pages", cairo_file.data(), cairo_file.size(), "");
        // The last page is the quickest to remove.
        for (int index = QPDF(get_num_pages)(file_) - 1; index >= 0; --index) {
            cairo_pages_.push_back(QPDF(get_page_n)(file_, index));
            QPDF(remove_page)(file_, cairo_pages_.back());
        }
        std::ranges::reverse(cairo_pages_);
    }
    PdfAssembler(const PdfAssembler&) = delete;
    PdfAssembler& operator=(const PdfAssembler&) = delete;
    ~PdfAssembler() { cleanup_(&file_); }

    void add(const PdfForm& form) {
        const qpdf_oh stream = form.cairo_page ? form_stream(*form.cairo_page, form.bounds.height())
                                               : form_stream(form.content);
        const qpdf_oh entries = QPDF(oh_get_dict)(file_, stream);
        set(entries, "/Type", parse("/XObject"));
        set(entries, "/Subtype", parse("/Form"));
        set(entries, "/BBox", parse(pdf_rectangle(form.bounds)));
        forms_.push_back(stream);
    }

    void add(const PdfSheet& sheet) {
        const qpdf_oh page = parse(fmt::format("<< /Type /Page /Group {} >>", kIsolatedGroup));
        // In a PDF, y grows upwards.
        const auto set_box = [&](const char* key, const std::optional<Box>& box) {
            if (box) {
                const auto [low, high] = intersection(*box, {{}, sheet.size});
                const Box flipped{{low.x, sheet.size.y - high.y}, {high.x, sheet.size.y - low.y}};
                set(page, key, parse(pdf_rectangle(flipped)));
            }
        };
        set_box("/MediaBox", Box{{}, sheet.size});
        set_box("/TrimBox", sheet.trim_box);
        set_box("/BleedBox", sheet.bleed_box);
        set(page, "/Contents", new_stream(sheet.content));
        set(page, "/Resources", resources(sheet.content));
        QPDF(add_page)(file_, file_, QPDF(make_indirect_object)(file_, page), QPDF_FALSE);
    }

    std::string write() {
        QPDF(init_write_memory)(file_);
        QPDF(set_deterministic_ID)(file_, QPDF_TRUE);
        QPDF(set_decode_level)(file_, qpdf_dl_none);
        QPDF(write)(file_);
        if (QPDF(has_error)(file_) == QPDF_TRUE) {
            fail("cannot write the PDF: {}",
                 QPDF(get_error_full_text)(file_, QPDF(get_error)(file_)));
        }
        return {reinterpret_cast<const char*>(QPDF(get_buffer)(file_)),
                QPDF(get_buffer_length)(file_)};
    }

private:
    qpdf_oh parse(const std::string& text) { return QPDF(oh_parse)(file_, text.c_str()); }

    void set(qpdf_oh dictionary, const std::string& key, qpdf_oh value) {
        QPDF(oh_replace_key)(file_, dictionary, key.c_str(), value);
    }

    qpdf_oh new_stream(const PdfStream& content) {
        const qpdf_oh stream = QPDF(oh_new_stream)(file_);
        const auto* bytes = reinterpret_cast<const unsigned char*>(content.compressed.data());
        auto* const replace_data = QPDF(oh_replace_stream_data);
        replace_data(file_, stream, bytes, content.compressed.size(), parse("/FlateDecode"),
                     parse("null"));
        return stream;
    }

    qpdf_oh resources(const PdfStream& content) {
        std::string states;
        for (const int alpha : content.alphas) {
            states += fmt::format("{0} << /ca {1} /CA {1} >>", pdf_alpha_name(alpha),
                                  pdf_number(1.0 * alpha / Color::kFull));
        }
        const qpdf_oh all = parse(fmt::format("<< /ExtGState << {} >> >>", states));
        const qpdf_oh forms = parse("<< >>");
        for (const int number : content.forms) {
            set(forms, pdf_form_name(number), forms_[number]);
        }
        set(all, "/XObject", forms);
        return all;
    }

    qpdf_oh form_stream(const PdfStream& content) {
        const qpdf_oh stream = new_stream(content);
        set(QPDF(oh_get_dict)(file_, stream), "/Resources", resources(content));
        return stream;
    }

    qpdf_oh form_stream(const CairoPage& source, double height) {
        const qpdf_oh page = cairo_pages_.at(source.index);
        const qpdf_oh stream = QPDF(oh_get_key)(file_, page, "/Contents");
        const qpdf_oh entries = QPDF(oh_get_dict)(file_, stream);
        set(entries, "/Resources", QPDF(oh_get_key)(file_, page, "/Resources"));
        set(entries, "/Matrix", parse(fmt::format("[1 0 0 -1 0 {}]", pdf_number(height))));
        if (source.is_isolated) {
            set(entries, "/Group", parse(kIsolatedGroup));
        }
        return stream;
    }

    decltype(qpdf_cleanup)* cleanup_ = QPDF(cleanup);  // Loading may throw; a destructor must not.
    qpdf_data file_ = QPDF(init)();
    std::vector<qpdf_oh> cairo_pages_;
    std::vector<qpdf_oh> forms_;
};

}  // namespace

std::string assemble_pdf(const PdfParts& parts) {
    PdfAssembler assembler(parts.cairo_file);
    for (const PdfForm& form : parts.forms) {
        assembler.add(form);
    }
    for (const PdfSheet& sheet : parts.sheets) {
        assembler.add(sheet);
    }
    return assembler.write();
}

}  // namespace tw

#undef QPDF
