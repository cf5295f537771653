export PatternError from errors
export Pattern from bindings
export compilePattern from api
export matches from api
export occurs from api
export findAll from api
export replaceAll from api
