export mediaType from api

// From here to the next such line, `august-pkg package build` lists what is bound.
export MagicError from generated
export Magic from generated
export openMagic from generated
export describe from generated
export MIME_TYPE from generated
// End of what is bound.
