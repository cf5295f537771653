export openFace from api

// From here to the next such line, `august-pkg package build` lists what is bound.
export FreeTypeError from generated
export FT_Face from generated
export FT_Glyph_Metrics from generated
export FT_Library from generated
export FT_Size_Metrics from generated
export FT_Vector from generated
export renderGlyph_result from generated
export FT_Init_FreeType from generated
export FT_New_Face from generated
export FT_New_Memory_Face from generated
export FT_Set_Char_Size from generated
export FT_Set_Pixel_Sizes from generated
export FT_Load_Glyph from generated
export FT_Load_Char from generated
export FT_Get_Kerning from generated
export FT_Get_Glyph_Name from generated
export FT_Get_Char_Index from generated
export familyName from generated
export glyphCount from generated
export unitsPerEm from generated
export sizeMetrics from generated
export glyphMetrics from generated
export renderGlyph from generated
export FT_LOAD_DEFAULT from generated
export FT_LOAD_NO_SCALE from generated
export FT_LOAD_NO_HINTING from generated
export FT_LOAD_NO_BITMAP from generated
export FT_KERNING_DEFAULT from generated
export FT_KERNING_UNFITTED from generated
export FT_KERNING_UNSCALED from generated
// End of what is bound.
