// `next` may appear many times, so long as no path passes two.

// --- layers.aug
interceptor Clamp<R>:
    around(int n) returns R:
        while true:
            if n < 1:
                return next(n=1)
            break
        try:
            [1][n]
        catch IndexError error:
            return next(n=0)
        return next()
