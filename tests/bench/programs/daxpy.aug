import cblas_daxpy from library

run(int n):
    X = [i % 1000 * 1.0 for i in 0.until(end=n)]
    own List<float> Y = [1.0 for i in 0.until(end=n)]
    for round in 0.until(end=1000):
        cblas_daxpy(N=n, alpha=2.0, X, incX=1, Y, incY=1)
    return Y[n - 1].truncate()
