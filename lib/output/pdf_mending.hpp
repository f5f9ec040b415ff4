// Changes to a PDF file that cairo has written, for what cairo gets wrong or cannot say.
#pragma once

#include <span>
#include <string>

namespace tw {

// Cairo lists a form among a page's resources once for every use, but the keys of a dictionary
// must differ. Repeats become spaces, so that all offsets in the file stay true.
void blank_repeated_forms(std::string& file);

// Adds text to the dictionary of each page in turn. The file must be of version 1.4.
void add_page_entries(std::string& file, std::span<const std::string> entries);

}  // namespace tw
