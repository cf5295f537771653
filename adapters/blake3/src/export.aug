export HashError from errors
export Hasher from bindings
export hash from api
export newHasher from api
export newKeyedHasher from api
export update from api
export digest from api
