#include "pkg/fetch/trust.h"

#include "support/process.h"

namespace august::pkg {

namespace {

Path FindBundle() {
  for (const char* variable : {"SSL_CERT_FILE", "CURL_CA_BUNDLE"}) {
    if (std::optional<std::string> file = Environment(variable)) return *file;
  }

  for (const char* bundle : {
           "/etc/ssl/certs/ca-certificates.crt",                 // Debian, Ubuntu, Arch
           "/etc/pki/tls/certs/ca-bundle.crt",                   // Fedora, RHEL
           "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  // Newer Fedora
           "/etc/ssl/ca-bundle.pem",                             // openSUSE
           "/etc/ssl/cert.pem",                                  // Alpine, macOS
       }) {
    if (IsFile(bundle)) return bundle;
  }
  return {};
}

}  // namespace

Authorities FindAuthorities() {
  return {FindBundle(), Environment("SSL_CERT_DIR").value_or("")};
}

}  // namespace august::pkg
