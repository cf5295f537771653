export normalize from api

// From here to the next such line, `august-pkg package build` lists what is bound.
export PngError from generated
export decodePng_result from generated
export decodePng from generated
export encodePng from generated
export compressorVersion from generated
// End of what is bound.
