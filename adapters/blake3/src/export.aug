export HashError from generated
export Hasher from generated
export hash from generated
export newHasher from generated
export newKeyedHasher from generated
export update from generated
export digest from api
