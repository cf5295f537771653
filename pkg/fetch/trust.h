// Which certificate authorities downloads trust. libcurl ignores the usual variables, and looks only where the
// distribution that built it keeps its bundle.

#pragma once

#include "support/files.h"

namespace august::pkg {

/// Either may be empty.
struct Authorities {
  /// The file named by `SSL_CERT_FILE` or `CURL_CA_BUNDLE`, else this system's bundle.
  Path bundle;
  /// `SSL_CERT_DIR`: more certificates, named as `openssl rehash` names them.
  Path folder;
};

Authorities FindAuthorities();

}  // namespace august::pkg
