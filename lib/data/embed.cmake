# Writes OUTPUT, a C++ file that holds FILES as the table declared in core/data.hpp.

set(entries "")
foreach(path IN LISTS FILES)
  file(RELATIVE_PATH name ${CMAKE_CURRENT_LIST_DIR}/../.. ${path})
  string(REGEX REPLACE "^lib/(.*/)?data/" "" name ${name})
  file(SIZE ${path} size)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"core/data.hpp\"

std::span<const tw::DataFile> tw::embedded_files() {
  static constexpr DataFile kFiles[] = {
${entries}  };
  return kFiles;
}
")
