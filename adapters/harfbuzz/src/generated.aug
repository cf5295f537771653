// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: 26a5fcd11773 1dea7913daba

import FT_Face from freetype

/** `struct hb_font_t *` */
extern C resource hb_font_t
/** `struct hb_buffer_t *` */
extern C resource hb_buffer_t
/** `Glyph` */
record Glyph(int index, int cluster, int x_advance, int y_advance, int x_offset, int y_offset)
extern C _hb_script_from_string(string tag) returns int unless HarfBuzzError
extern C _hb_buffer_create() returns own hb_buffer_t unless HarfBuzzError
extern C _hb_buffer_set_direction(borrow hb_buffer_t buffer, int direction) returns void changes buffer unless HarfBuzzError
extern C _hb_buffer_get_direction(hb_buffer_t buffer) returns int unless HarfBuzzError
extern C _hb_buffer_set_script(borrow hb_buffer_t buffer, int script) returns void changes buffer unless HarfBuzzError
extern C _hb_buffer_clear_contents(borrow hb_buffer_t buffer) returns void changes buffer unless HarfBuzzError
extern C _hb_buffer_add_utf8(borrow hb_buffer_t buffer, string text) returns void changes buffer unless HarfBuzzError
extern C _hb_buffer_get_length(hb_buffer_t buffer) returns int unless HarfBuzzError
extern C _hb_ft_font_create(borrow FT_Face face) returns own hb_font_t changes face unless HarfBuzzError
extern C _hb_ft_font_get_face(hb_font_t font) returns own FT_Face unless HarfBuzzError
extern C _hb_ft_font_changed(borrow hb_font_t font) returns void changes font unless HarfBuzzError
extern C _glyphAt(hb_buffer_t buffer, int position) returns Glyph unless HarfBuzzError
extern C _shapeBuffer(hb_font_t font, borrow hb_buffer_t buffer, string features) returns void changes buffer unless HarfBuzzError
extern C _setLanguage(borrow hb_buffer_t buffer, string tag) returns void changes buffer unless HarfBuzzError
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error HarfBuzzError(int code, string message)

/** `hb_script_t hb_script_from_string(const char *str, int len)` */
hb_script_from_string(string tag) returns int unless HarfBuzzError:
    unsafe:
        return _hb_script_from_string(tag)

/** `hb_buffer_t *hb_buffer_create(void)` */
hb_buffer_create() returns own hb_buffer_t unless HarfBuzzError:
    unsafe:
        return _hb_buffer_create()

/** `void hb_buffer_set_direction(hb_buffer_t *buffer, hb_direction_t direction)` */
hb_buffer_set_direction(borrow hb_buffer_t buffer, int direction) changes buffer unless HarfBuzzError:
    unsafe:
        _hb_buffer_set_direction(buffer, direction)

/** `hb_direction_t hb_buffer_get_direction(const hb_buffer_t *buffer)` */
hb_buffer_get_direction(hb_buffer_t buffer) returns int unless HarfBuzzError:
    unsafe:
        return _hb_buffer_get_direction(buffer)

/** `void hb_buffer_set_script(hb_buffer_t *buffer, hb_script_t script)` */
hb_buffer_set_script(borrow hb_buffer_t buffer, int script) changes buffer unless HarfBuzzError:
    unsafe:
        _hb_buffer_set_script(buffer, script)

/** `void hb_buffer_clear_contents(hb_buffer_t *buffer)` */
hb_buffer_clear_contents(borrow hb_buffer_t buffer) changes buffer unless HarfBuzzError:
    unsafe:
        _hb_buffer_clear_contents(buffer)

/** `void hb_buffer_add_utf8(hb_buffer_t *buffer, const char *text, int text_length, unsigned int item_offset, int item_length)` */
hb_buffer_add_utf8(borrow hb_buffer_t buffer, string text) changes buffer unless HarfBuzzError:
    unsafe:
        _hb_buffer_add_utf8(buffer, text)

/** `unsigned int hb_buffer_get_length(const hb_buffer_t *buffer)` */
hb_buffer_get_length(hb_buffer_t buffer) returns int unless HarfBuzzError:
    unsafe:
        return _hb_buffer_get_length(buffer)

/** `hb_font_t *hb_ft_font_create(FT_Face ft_face, hb_destroy_func_t destroy)` */
hb_ft_font_create(borrow FT_Face face) returns own hb_font_t changes face unless HarfBuzzError:
    unsafe:
        return _hb_ft_font_create(face)

/** `FT_Face hb_ft_font_get_face(hb_font_t *font)` */
hb_ft_font_get_face(hb_font_t font) returns own FT_Face unless HarfBuzzError:
    unsafe:
        return _hb_ft_font_get_face(font)

/** `void hb_ft_font_changed(hb_font_t *font)` */
hb_ft_font_changed(borrow hb_font_t font) changes font unless HarfBuzzError:
    unsafe:
        _hb_ft_font_changed(font)

/** `Glyph glyphAt(hb_buffer_t *buffer, unsigned int position)` */
glyphAt(hb_buffer_t buffer, int position) returns Glyph unless HarfBuzzError:
    unsafe:
        return _glyphAt(buffer, position)

/** `const char *shapeBuffer(hb_font_t *font, hb_buffer_t *buffer, const char *features)` */
shapeBuffer(hb_font_t font, borrow hb_buffer_t buffer, string features) changes buffer unless HarfBuzzError:
    unsafe:
        _shapeBuffer(font, buffer, features)

/** `void setLanguage(hb_buffer_t *buffer, const char *tag)` */
setLanguage(borrow hb_buffer_t buffer, string tag) changes buffer unless HarfBuzzError:
    unsafe:
        _setLanguage(buffer, tag)

/** `HB_DIRECTION_LTR` */
HB_DIRECTION_LTR() returns int:
    return 4

/** `HB_DIRECTION_RTL` */
HB_DIRECTION_RTL() returns int:
    return 5

/** `HB_DIRECTION_TTB` */
HB_DIRECTION_TTB() returns int:
    return 6

/** `HB_DIRECTION_BTT` */
HB_DIRECTION_BTT() returns int:
    return 7

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=228742074098917)
