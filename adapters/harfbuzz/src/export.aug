export shape from api

// From here to the next such line, `august-pkg package build` lists what is bound.
export HarfBuzzError from generated
export Glyph from generated
export hb_buffer_t from generated
export hb_font_t from generated
export hb_script_from_string from generated
export hb_buffer_create from generated
export hb_buffer_set_direction from generated
export hb_buffer_get_direction from generated
export hb_buffer_set_script from generated
export hb_buffer_clear_contents from generated
export hb_buffer_add_utf8 from generated
export hb_buffer_get_length from generated
export hb_ft_font_create from generated
export hb_ft_font_get_face from generated
export hb_ft_font_changed from generated
export glyphAt from generated
export shapeBuffer from generated
export setLanguage from generated
export HB_DIRECTION_LTR from generated
export HB_DIRECTION_RTL from generated
export HB_DIRECTION_TTB from generated
export HB_DIRECTION_BTT from generated
// End of what is bound.
