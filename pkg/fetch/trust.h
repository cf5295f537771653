// Which certificate authorities downloads trust. libcurl ignores the usual variables, and looks only where the
// distribution that built it keeps its bundle.

#pragma once

#include "support/files.h"

namespace august::pkg {

/// The file named by `SSL_CERT_FILE` or `CURL_CA_BUNDLE`, else this system's bundle. Empty if it has none.
Path FindAuthorities();

}  // namespace august::pkg
