import everything from generated
import FT_Face and FreeTypeError and FT_Get_Glyph_Name and openFace from freetype

/** The glyphs of a run of text in one script, from left to right. `features` is a list such as `-liga,+smcp`. */
shape(hb_font_t font, string text, optional string features) returns List<Glyph> unless HarfBuzzError:
    own hb_buffer_t buffer = hb_buffer_create()
    hb_buffer_add_utf8(buffer, text)
    shapeBuffer(font, buffer, features=features otherwise "")

    List<Glyph> glyphs = []
    while glyphs.length() < hb_buffer_get_length(buffer):
        glyph = glyphAt(buffer, position=glyphs.length())
        borrow glyphs:
            glyphs.append(value=glyph)
    return glyphs

_openFont() returns own hb_font_t unless FreeTypeError and HarfBuzzError:
    own FT_Face face = openFace(path="/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", pixels=32)
    return hb_ft_font_create(face)

_names(string text, optional string features) returns string unless FreeTypeError and HarfBuzzError:
    own hb_font_t font = _openFont()
    own FT_Face face = hb_ft_font_get_face(font)
    List<string> names = []
    for glyph in shape(font, text, features):
        borrow names:
            names.append(value=FT_Get_Glyph_Name(face, glyph_index=glyph.index))
    return names.join(separator=" ")

test shape:
    when "the font has outlived its face's variable":
        it "makes ligatures, unless they are turned off":
            assertEqual(actual=_names(text="fin"), expected="fi n")
            assertEqual(actual=_names(text="fin", features="+kern,-liga"), expected="f i n")
        it "gives nothing for no text":
            assertEqual(actual=_names(text=""), expected="")
    when "it is misused":
        it "refuses a feature that it cannot read":
            try:
                _names(text="fin", features="=")
                assert(false)
            catch HarfBuzzError failure:
                assertEqual(actual=failure.message, expected="a feature cannot be read")
        it "refuses more text for a buffer that is shaped":
            own hb_font_t font = _openFont()
            own hb_buffer_t buffer = hb_buffer_create()
            hb_buffer_add_utf8(buffer, text="a")
            shapeBuffer(font, buffer, features="")
            try:
                hb_buffer_add_utf8(buffer, text="b")
                assert(false)
            catch HarfBuzzError failure:
                assertEqual(actual=failure.code, expected=-1)
