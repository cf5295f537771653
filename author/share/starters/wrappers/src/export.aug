export TallyError from errors
export Tally from bindings
export newTally from api
export add from api
export count from api
export longest from api
