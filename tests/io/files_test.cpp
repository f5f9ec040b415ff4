#include "support/files.hpp"

#include "io/document_reader.hpp"
#include "json/writer.hpp"
#include "support/catch.hpp"

using namespace tw;

namespace {

std::vector<RawDocument> documents_in(std::string_view content) {
    const ScratchFolder folder;
    DocumentReader reader({folder.write("input", content)});
    std::vector<RawDocument> documents;
    while (std::optional<RawDocument> document = reader.next()) {
        documents.push_back(std::move(*document));
    }
    return documents;
}

}  // namespace

TEST_CASE("a stream is cut into documents however it is laid out") {
    const std::vector<RawDocument> documents = documents_in(
        "// a comment }\n{\"a\":\"}\\\"\"}{\"b\":2}\n\n{\n \"c\": [1, 2,], /* ] "
        "*/\n}\n###\n#1#\n\n+.\n");
    REQUIRE(documents.size() == 5);
    CHECK(json_text(documents[0].json()) == R"({"a":"}\""})");
    CHECK(json_text(documents[2].json()) == R"({"c":[1,2]})");
    CHECK(documents[2].line == 4);
    CHECK(documents[3].text == "###\n#1#");
    CHECK(documents[4].number == 5);
}

TEST_CASE("an XML document ends where its root element closes") {
    const std::string first =
        "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY b 'c>'>]>\n"
        "<a t='/>'><a><b/></a><!-- </a> --><![CDATA[</a>]]></a >";
    const std::vector<RawDocument> documents = documents_in(first + "<b/>\n<!-- c -->{}<d><e>");
    REQUIRE(documents.size() == 4);
    CHECK(documents[0].text == first);
    CHECK(documents[1].text == "<b/>");
    CHECK(documents[3].text == "<d><e>");
}

TEST_CASE("gzip data may have many members") {
    const ScratchFolder folder;
    const std::string large(200'000, 'x');
    CHECK(read_text(folder.write("many", gzip("") + gzip(large) + gzip("y"))) == large + "y");
    CHECK_THROWS_WITH(read_text(folder.write("bad", gzip("x") + "junk")), contains("damaged"));
}

TEST_CASE("text arrives as UTF-8 with LF, even when a character spans two reads") {
    const std::string padding(32'766, 'x');
    std::string little_endian = "\xff\xfe";
    for (const char16_t unit : std::u16string(padding.size(), u'x') + u"\U0001F3B2\r\n\u00e9\r") {
        little_endian += {static_cast<char>(unit & 0xffU), static_cast<char>(unit >> 8U)};
    }
    const ScratchFolder folder;
    CHECK(read_text(folder.write("wide", little_endian)) == padding + "\U0001F3B2\n\u00e9\n");
    CHECK(read_text(folder.write("dos", "x\r\n\r\ny")) == "x\n\ny");
    CHECK_THROWS_WITH(read_text(folder.write("odd", "\xff\xfex")),
                      contains("middle of a character"));
}

TEST_CASE("an atomic file changes nothing until it is committed") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    const std::string target = folder.write("target", "old");
    fs::permissions(target, fs::perms::owner_all);
    fs::create_symlink("target", folder.path("link"));
    AtomicFile(folder.path("link")).file().write("abandoned");
    CHECK(read_file(target) == "old");
    CHECK(folder.file_count() == 2);

    write_file(folder.path("link"), "new");
    CHECK(read_file(target) == "new");
    CHECK(fs::is_symlink(folder.path("link")));
    CHECK(fs::status(target).permissions() == fs::perms::owner_all);
}
