export PatternError from errors
export Pattern from generated
export compilePattern from api
export matches from api
export occurs from api
export findAll from api
export captures from api
export replaceAll from api
