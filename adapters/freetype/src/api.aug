import everything from generated

/** The first face of a font file, at this many pixels to the em. It has a library of its own, which ends with it. */
openFace(string path, int pixels) returns own FT_Face unless FreeTypeError:
    own FT_Library library = FT_Init_FreeType()
    own FT_Face face = FT_New_Face(library, path, face_index=0)
    FT_Set_Pixel_Sizes(face, pixel_width=0, pixel_height=pixels)
    return face

test openFace:
    when "the file is a font":
        it "reads its names and measures":
            own FT_Face face = openFace(path="/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", pixels=32)
            assertEqual(actual=familyName(face), expected="DejaVu Sans")
            assertEqual(actual=$"{unitsPerEm(face)} {sizeMetrics(face).y_ppem}", expected="2048 32")

            letter = FT_Get_Char_Index(face, charcode=65)
            assertEqual(actual=FT_Get_Glyph_Name(face, glyph_index=letter), expected="A")
            FT_Load_Glyph(face, glyph_index=letter, load_flags=FT_LOAD_NO_SCALE())
            assertEqual(actual=glyphMetrics(face).horiAdvance, expected=1401)
        it "draws a full block, and nothing for a space":
            own FT_Face face = openFace(path="/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", pixels=32)
            block = renderGlyph(face, glyph=FT_Get_Char_Index(face, charcode=9608))
            assertEqual(actual=block.pixels.length(), expected=block.width * block.height)
            middle = block.width * 10 + 10
            assertEqual(actual=block.pixels.slice(start=middle, end=middle + 2).hex(), expected="ffff")

            space = renderGlyph(face, glyph=FT_Get_Char_Index(face, charcode=32))
            assertEqual(actual=space.pixels.length(), expected=0)
    when "it is not":
        it "gives FreeType's reason":
            try:
                own FT_Face face = openFace(path="/nonexistent.ttf", pixels=32)
                assert(false)
            catch FreeTypeError failure:
                assertEqual(actual=failure.message, expected="cannot open resource")
