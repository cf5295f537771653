import everything from generated

_show(borrow List<float> numbers) returns string:
    return [$"{number}" for number in numbers].join(separator=" ")

/** The code with which `daxpy` refuses these arguments over three items, or 0. */
_refusal(int N, int incX) returns int:
    own List<float> Y = [0.0, 0.0, 0.0]
    try:
        cblas_daxpy(N, alpha=1.0, X=[1.0, 2.0, 3.0], incX, Y, incY=0)
        return 0
    catch BlasError failure:
        return failure.code

test _show:
    when "vectors are given":
        own List<float> Y = [10.0, 20.0, 30.0]
        it "changes one in place, with a stride that runs backwards":
            cblas_daxpy(N=2, alpha=2.0, X=[1.0, 99.0, 2.5], incX=-2, Y, incY=1)
            assertEqual(actual=_show(numbers=Y), expected="15 22 30")
        it "does so for `float` too":
            cblas_sscal(N=3, alpha=0.5, X=Y, incX=1)
            assertEqual(actual=_show(numbers=Y), expected="5 10 15")
        it "takes a complex number as two items":
            product = cblas_zdotu_sub(N=1, X=[1.0, 2.0], incX=1, Y=[3.0, 4.0], incY=1)
            assert(product[0] == -5.0 and product[1] == 10.0)
        it "refuses an extent beyond the list, even one that wraps in C" for (N, incX, code) in [
            (3, 1, 0), (4, 1, -1), (2, 3, -1), (-1, 1, -1), (65537, 65536, -1), (2, -2147483648, -1),
        ]:
            assertEqual(actual=_refusal(N, incX), expected=code)
    when "matrices are given":
        A = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]
        own List<float> c = [1.0, 1.0, 1.0, 1.0]
        it "multiplies them in place":
            cblas_dgemm(layout=CblasRowMajor(), TransA=CblasNoTrans(), TransB=CblasTrans(), M=2, N=2, K=3, alpha=1.0,
                        A, lda=3, B=A, ldb=3, beta=100.0, C_=c, ldc=2)
            assertEqual(actual=_show(numbers=c), expected="114 132 132 177")
        it "refuses what would make the library exit" for (layout, lda) in [(7, 3), (101, 2)]:
            try:
                cblas_dgemm(layout, TransA=CblasNoTrans(), TransB=CblasTrans(), M=2, N=2, K=3, alpha=1.0,
                            A, lda, B=A, ldb=3, beta=0.0, C_=c, ldc=2)
                assert(false)
            catch BlasError failure:
                assertEqual(actual=failure.code, expected=-1)
