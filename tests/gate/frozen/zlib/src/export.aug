export ZlibError from errors
export compress from api
export gzip from api
export decompress from api
export crc32 from api
export adler32 from api
