export isSeriesOne from api

// From here to the next such line, `august-pkg package build` lists what is bound.
export LibzError from generated
export libzVersion from generated
// End of what is bound.
