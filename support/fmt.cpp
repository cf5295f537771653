// The one compiled copy of fmt. Debian ships no static library, and the header-only form would compile all of it
// again in every file; with this, the rest of the project needs only <fmt/core.h>.

#include <fmt/format-inl.h>

namespace fmt {

template auto detail::locale_ref::get<std::locale>() const -> std::locale;
template detail::locale_ref::locale_ref(const std::locale&);
template auto detail::thousands_sep_impl(detail::locale_ref) -> detail::thousands_sep_result<char>;
template auto detail::decimal_point_impl(detail::locale_ref) -> char;
template void detail::buffer<char>::append(const char*, const char*);
template void detail::vformat_to(detail::buffer<char>&, string_view, format_args, detail::locale_ref);
template auto detail::dragonbox::to_decimal(float) noexcept -> detail::dragonbox::decimal_fp<float>;
template auto detail::dragonbox::to_decimal(double) noexcept -> detail::dragonbox::decimal_fp<double>;

}  // namespace fmt
