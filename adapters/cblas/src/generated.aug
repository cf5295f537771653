// Written by `august-pkg package build` from native/rules.toml.
// Do not edit. Checksums: 3b3fddd35c26 39f9c0c2b5d5

/** What `cblas_srotmg` gives. */
record cblas_srotmg_result(float d1, float d2, float b1, List<float> P)
/** What `cblas_drotmg` gives. */
record cblas_drotmg_result(float d1, float d2, float b1, List<float> P)
/** What `cblas_srotg` gives. */
record cblas_srotg_result(float a, float b, float c, float s)
/** What `cblas_drotg` gives. */
record cblas_drotg_result(float a, float b, float c, float s)
/** What `cblas_crotg` gives. */
record cblas_crotg_result(float c, List<float> s)
/** What `cblas_zrotg` gives. */
record cblas_zrotg_result(float c, List<float> s)
extern C _cblas_dcabs1(List<float> z) returns float unless BlasError
extern C _cblas_scabs1(List<float> c) returns float unless BlasError
extern C _cblas_sdsdot(int N, float alpha, List<float> X, int incX, List<float> Y, int incY) returns float unless BlasError
extern C _cblas_dsdot(int N, List<float> X, int incX, List<float> Y, int incY) returns float unless BlasError
extern C _cblas_sdot(int N, List<float> X, int incX, List<float> Y, int incY) returns float unless BlasError
extern C _cblas_ddot(int N, List<float> X, int incX, List<float> Y, int incY) returns float unless BlasError
extern C _cblas_cdotu_sub(int N, List<float> X, int incX, List<float> Y, int incY) returns List<float> unless BlasError
extern C _cblas_cdotc_sub(int N, List<float> X, int incX, List<float> Y, int incY) returns List<float> unless BlasError
extern C _cblas_zdotu_sub(int N, List<float> X, int incX, List<float> Y, int incY) returns List<float> unless BlasError
extern C _cblas_zdotc_sub(int N, List<float> X, int incX, List<float> Y, int incY) returns List<float> unless BlasError
extern C _cblas_snrm2(int N, List<float> X, int incX) returns float unless BlasError
extern C _cblas_sasum(int N, List<float> X, int incX) returns float unless BlasError
extern C _cblas_dnrm2(int N, List<float> X, int incX) returns float unless BlasError
extern C _cblas_dasum(int N, List<float> X, int incX) returns float unless BlasError
extern C _cblas_scnrm2(int N, List<float> X, int incX) returns float unless BlasError
extern C _cblas_scasum(int N, List<float> X, int incX) returns float unless BlasError
extern C _cblas_dznrm2(int N, List<float> X, int incX) returns float unless BlasError
extern C _cblas_dzasum(int N, List<float> X, int incX) returns float unless BlasError
extern C _cblas_isamax(int N, List<float> X, int incX) returns int unless BlasError
extern C _cblas_idamax(int N, List<float> X, int incX) returns int unless BlasError
extern C _cblas_icamax(int N, List<float> X, int incX) returns int unless BlasError
extern C _cblas_izamax(int N, List<float> X, int incX) returns int unless BlasError
extern C _cblas_sswap(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes X and Y
extern C _cblas_scopy(int N, List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_saxpy(int N, float alpha, List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_dswap(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes X and Y
extern C _cblas_dcopy(int N, List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_daxpy(int N, float alpha, List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_cswap(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes X and Y
extern C _cblas_ccopy(int N, List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_caxpy(int N, List<float> alpha, List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_zswap(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes X and Y
extern C _cblas_zcopy(int N, List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_zaxpy(int N, List<float> alpha, List<float> X, int incX, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_srotmg(float d1, float d2, float b1, float b2) returns cblas_srotmg_result unless BlasError
extern C _cblas_srotm(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, List<float> P) returns void unless BlasError changes X and Y
extern C _cblas_drotmg(float d1, float d2, float b1, float b2) returns cblas_drotmg_result unless BlasError
extern C _cblas_drotm(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, List<float> P) returns void unless BlasError changes X and Y
extern C _cblas_sscal(int N, float alpha, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_dscal(int N, float alpha, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_cscal(int N, List<float> alpha, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_zscal(int N, List<float> alpha, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_csscal(int N, float alpha, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_zdscal(int N, float alpha, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_srotg(float a, float b) returns cblas_srotg_result unless BlasError
extern C _cblas_drotg(float a, float b) returns cblas_drotg_result unless BlasError
extern C _cblas_crotg(borrow List<float> a, borrow List<float> b) returns cblas_crotg_result unless BlasError changes a and b
extern C _cblas_zrotg(borrow List<float> a, borrow List<float> b) returns cblas_zrotg_result unless BlasError changes a and b
extern C _cblas_srot(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, float c, float s) returns void unless BlasError changes X and Y
extern C _cblas_drot(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, float c, float s) returns void unless BlasError changes X and Y
extern C _cblas_csrot(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, float c, float s) returns void unless BlasError changes X and Y
extern C _cblas_zdrot(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, float c, float s) returns void unless BlasError changes X and Y
extern C _cblas_sgemv(int layout, int TransA, int M, int N, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_sgbmv(int layout, int TransA, int M, int N, int KL, int KU, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_strmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_stbmv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_stpmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_strsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_stbsv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_stpsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_dgemv(int layout, int TransA, int M, int N, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_dgbmv(int layout, int TransA, int M, int N, int KL, int KU, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_dtrmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_dtbmv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_dtpmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_dtrsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_dtbsv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_dtpsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_cgemv(int layout, int TransA, int M, int N, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_cgbmv(int layout, int TransA, int M, int N, int KL, int KU, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_ctrmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ctbmv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ctpmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ctrsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ctbsv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ctpsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_zgemv(int layout, int TransA, int M, int N, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_zgbmv(int layout, int TransA, int M, int N, int KL, int KU, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_ztrmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ztbmv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ztpmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ztrsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ztbsv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ztpsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) returns void unless BlasError changes X
extern C _cblas_ssymv(int layout, int Uplo, int N, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_ssbmv(int layout, int Uplo, int N, int K, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_sspmv(int layout, int Uplo, int N, float alpha, List<float> Ap, List<float> X, int incX, float beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_sger(int layout, int M, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_ssyr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_sspr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> Ap) returns void unless BlasError changes Ap
extern C _cblas_ssyr2(int layout, int Uplo, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_sspr2(int layout, int Uplo, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A) returns void unless BlasError changes A
extern C _cblas_dsymv(int layout, int Uplo, int N, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_dsbmv(int layout, int Uplo, int N, int K, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_dspmv(int layout, int Uplo, int N, float alpha, List<float> Ap, List<float> X, int incX, float beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_dger(int layout, int M, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_dsyr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_dspr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> Ap) returns void unless BlasError changes Ap
extern C _cblas_dsyr2(int layout, int Uplo, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_dspr2(int layout, int Uplo, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A) returns void unless BlasError changes A
extern C _cblas_chemv(int layout, int Uplo, int N, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_chbmv(int layout, int Uplo, int N, int K, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_chpmv(int layout, int Uplo, int N, List<float> alpha, List<float> Ap, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_cgeru(int layout, int M, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_cgerc(int layout, int M, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_cher(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_chpr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A) returns void unless BlasError changes A
extern C _cblas_cher2(int layout, int Uplo, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_chpr2(int layout, int Uplo, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> Ap) returns void unless BlasError changes Ap
extern C _cblas_zhemv(int layout, int Uplo, int N, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_zhbmv(int layout, int Uplo, int N, int K, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_zhpmv(int layout, int Uplo, int N, List<float> alpha, List<float> Ap, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) returns void unless BlasError changes Y
extern C _cblas_zgeru(int layout, int M, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_zgerc(int layout, int M, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_zher(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_zhpr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A) returns void unless BlasError changes A
extern C _cblas_zher2(int layout, int Uplo, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) returns void unless BlasError changes A
extern C _cblas_zhpr2(int layout, int Uplo, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> Ap) returns void unless BlasError changes Ap
extern C _cblas_sgemm(int layout, int TransA, int TransB, int M, int N, int K, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_ssymm(int layout, int Side, int Uplo, int M, int N, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_ssyrk(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_ssyr2k(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_strmm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, float alpha, List<float> A, int lda, borrow List<float> B, int ldb) returns void unless BlasError changes B
extern C _cblas_strsm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, float alpha, List<float> A, int lda, borrow List<float> B, int ldb) returns void unless BlasError changes B
extern C _cblas_dgemm(int layout, int TransA, int TransB, int M, int N, int K, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_dsymm(int layout, int Side, int Uplo, int M, int N, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_dsyrk(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_dsyr2k(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_dtrmm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, float alpha, List<float> A, int lda, borrow List<float> B, int ldb) returns void unless BlasError changes B
extern C _cblas_dtrsm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, float alpha, List<float> A, int lda, borrow List<float> B, int ldb) returns void unless BlasError changes B
extern C _cblas_cgemm(int layout, int TransA, int TransB, int M, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_csymm(int layout, int Side, int Uplo, int M, int N, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_csyrk(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_csyr2k(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_ctrmm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, List<float> alpha, List<float> A, int lda, borrow List<float> B, int ldb) returns void unless BlasError changes B
extern C _cblas_ctrsm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, List<float> alpha, List<float> A, int lda, borrow List<float> B, int ldb) returns void unless BlasError changes B
extern C _cblas_zgemm(int layout, int TransA, int TransB, int M, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_zsymm(int layout, int Side, int Uplo, int M, int N, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_zsyrk(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_zsyr2k(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_ztrmm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, List<float> alpha, List<float> A, int lda, borrow List<float> B, int ldb) returns void unless BlasError changes B
extern C _cblas_ztrsm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, List<float> alpha, List<float> A, int lda, borrow List<float> B, int ldb) returns void unless BlasError changes B
extern C _cblas_chemm(int layout, int Side, int Uplo, int M, int N, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_cherk(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_cher2k(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_zhemm(int layout, int Side, int Uplo, int M, int N, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_zherk(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _cblas_zher2k(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) returns void unless BlasError changes C_
extern C _adapterMatches(int fingerprint) returns bool

/** A failure of the library, or with the code -1 a broken rule. */
error BlasError(int code, string message)

/** `double cblas_dcabs1(const void *z)` */
cblas_dcabs1(List<float> z) returns float unless BlasError:
    unsafe:
        return _cblas_dcabs1(z)

/** `float cblas_scabs1(const void *c)` */
cblas_scabs1(List<float> c) returns float unless BlasError:
    unsafe:
        return _cblas_scabs1(c)

/** `float cblas_sdsdot(const int32_t N, const float alpha, const float *X, const int32_t incX, const float *Y, const int32_t incY)` */
cblas_sdsdot(int N, float alpha, List<float> X, int incX, List<float> Y, int incY) returns float unless BlasError:
    unsafe:
        return _cblas_sdsdot(N, alpha, X, incX, Y, incY)

/** `double cblas_dsdot(const int32_t N, const float *X, const int32_t incX, const float *Y, const int32_t incY)` */
cblas_dsdot(int N, List<float> X, int incX, List<float> Y, int incY) returns float unless BlasError:
    unsafe:
        return _cblas_dsdot(N, X, incX, Y, incY)

/** `float cblas_sdot(const int32_t N, const float *X, const int32_t incX, const float *Y, const int32_t incY)` */
cblas_sdot(int N, List<float> X, int incX, List<float> Y, int incY) returns float unless BlasError:
    unsafe:
        return _cblas_sdot(N, X, incX, Y, incY)

/** `double cblas_ddot(const int32_t N, const double *X, const int32_t incX, const double *Y, const int32_t incY)` */
cblas_ddot(int N, List<float> X, int incX, List<float> Y, int incY) returns float unless BlasError:
    unsafe:
        return _cblas_ddot(N, X, incX, Y, incY)

/** `void cblas_cdotu_sub(const int32_t N, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *dotu)` */
cblas_cdotu_sub(int N, List<float> X, int incX, List<float> Y, int incY) returns List<float> unless BlasError:
    unsafe:
        return _cblas_cdotu_sub(N, X, incX, Y, incY)

/** `void cblas_cdotc_sub(const int32_t N, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *dotc)` */
cblas_cdotc_sub(int N, List<float> X, int incX, List<float> Y, int incY) returns List<float> unless BlasError:
    unsafe:
        return _cblas_cdotc_sub(N, X, incX, Y, incY)

/** `void cblas_zdotu_sub(const int32_t N, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *dotu)` */
cblas_zdotu_sub(int N, List<float> X, int incX, List<float> Y, int incY) returns List<float> unless BlasError:
    unsafe:
        return _cblas_zdotu_sub(N, X, incX, Y, incY)

/** `void cblas_zdotc_sub(const int32_t N, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *dotc)` */
cblas_zdotc_sub(int N, List<float> X, int incX, List<float> Y, int incY) returns List<float> unless BlasError:
    unsafe:
        return _cblas_zdotc_sub(N, X, incX, Y, incY)

/** `float cblas_snrm2(const int32_t N, const float *X, const int32_t incX)` */
cblas_snrm2(int N, List<float> X, int incX) returns float unless BlasError:
    unsafe:
        return _cblas_snrm2(N, X, incX)

/** `float cblas_sasum(const int32_t N, const float *X, const int32_t incX)` */
cblas_sasum(int N, List<float> X, int incX) returns float unless BlasError:
    unsafe:
        return _cblas_sasum(N, X, incX)

/** `double cblas_dnrm2(const int32_t N, const double *X, const int32_t incX)` */
cblas_dnrm2(int N, List<float> X, int incX) returns float unless BlasError:
    unsafe:
        return _cblas_dnrm2(N, X, incX)

/** `double cblas_dasum(const int32_t N, const double *X, const int32_t incX)` */
cblas_dasum(int N, List<float> X, int incX) returns float unless BlasError:
    unsafe:
        return _cblas_dasum(N, X, incX)

/** `float cblas_scnrm2(const int32_t N, const void *X, const int32_t incX)` */
cblas_scnrm2(int N, List<float> X, int incX) returns float unless BlasError:
    unsafe:
        return _cblas_scnrm2(N, X, incX)

/** `float cblas_scasum(const int32_t N, const void *X, const int32_t incX)` */
cblas_scasum(int N, List<float> X, int incX) returns float unless BlasError:
    unsafe:
        return _cblas_scasum(N, X, incX)

/** `double cblas_dznrm2(const int32_t N, const void *X, const int32_t incX)` */
cblas_dznrm2(int N, List<float> X, int incX) returns float unless BlasError:
    unsafe:
        return _cblas_dznrm2(N, X, incX)

/** `double cblas_dzasum(const int32_t N, const void *X, const int32_t incX)` */
cblas_dzasum(int N, List<float> X, int incX) returns float unless BlasError:
    unsafe:
        return _cblas_dzasum(N, X, incX)

/** `size_t cblas_isamax(const int32_t N, const float *X, const int32_t incX)` */
cblas_isamax(int N, List<float> X, int incX) returns int unless BlasError:
    unsafe:
        return _cblas_isamax(N, X, incX)

/** `size_t cblas_idamax(const int32_t N, const double *X, const int32_t incX)` */
cblas_idamax(int N, List<float> X, int incX) returns int unless BlasError:
    unsafe:
        return _cblas_idamax(N, X, incX)

/** `size_t cblas_icamax(const int32_t N, const void *X, const int32_t incX)` */
cblas_icamax(int N, List<float> X, int incX) returns int unless BlasError:
    unsafe:
        return _cblas_icamax(N, X, incX)

/** `size_t cblas_izamax(const int32_t N, const void *X, const int32_t incX)` */
cblas_izamax(int N, List<float> X, int incX) returns int unless BlasError:
    unsafe:
        return _cblas_izamax(N, X, incX)

/** `void cblas_sswap(const int32_t N, float *X, const int32_t incX, float *Y, const int32_t incY)` */
cblas_sswap(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes X and Y:
    unsafe:
        _cblas_sswap(N, X, incX, Y, incY)

/** `void cblas_scopy(const int32_t N, const float *X, const int32_t incX, float *Y, const int32_t incY)` */
cblas_scopy(int N, List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_scopy(N, X, incX, Y, incY)

/** `void cblas_saxpy(const int32_t N, const float alpha, const float *X, const int32_t incX, float *Y, const int32_t incY)` */
cblas_saxpy(int N, float alpha, List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_saxpy(N, alpha, X, incX, Y, incY)

/** `void cblas_dswap(const int32_t N, double *X, const int32_t incX, double *Y, const int32_t incY)` */
cblas_dswap(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes X and Y:
    unsafe:
        _cblas_dswap(N, X, incX, Y, incY)

/** `void cblas_dcopy(const int32_t N, const double *X, const int32_t incX, double *Y, const int32_t incY)` */
cblas_dcopy(int N, List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_dcopy(N, X, incX, Y, incY)

/** `void cblas_daxpy(const int32_t N, const double alpha, const double *X, const int32_t incX, double *Y, const int32_t incY)` */
cblas_daxpy(int N, float alpha, List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_daxpy(N, alpha, X, incX, Y, incY)

/** `void cblas_cswap(const int32_t N, void *X, const int32_t incX, void *Y, const int32_t incY)` */
cblas_cswap(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes X and Y:
    unsafe:
        _cblas_cswap(N, X, incX, Y, incY)

/** `void cblas_ccopy(const int32_t N, const void *X, const int32_t incX, void *Y, const int32_t incY)` */
cblas_ccopy(int N, List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_ccopy(N, X, incX, Y, incY)

/** `void cblas_caxpy(const int32_t N, const void *alpha, const void *X, const int32_t incX, void *Y, const int32_t incY)` */
cblas_caxpy(int N, List<float> alpha, List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_caxpy(N, alpha, X, incX, Y, incY)

/** `void cblas_zswap(const int32_t N, void *X, const int32_t incX, void *Y, const int32_t incY)` */
cblas_zswap(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes X and Y:
    unsafe:
        _cblas_zswap(N, X, incX, Y, incY)

/** `void cblas_zcopy(const int32_t N, const void *X, const int32_t incX, void *Y, const int32_t incY)` */
cblas_zcopy(int N, List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_zcopy(N, X, incX, Y, incY)

/** `void cblas_zaxpy(const int32_t N, const void *alpha, const void *X, const int32_t incX, void *Y, const int32_t incY)` */
cblas_zaxpy(int N, List<float> alpha, List<float> X, int incX, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_zaxpy(N, alpha, X, incX, Y, incY)

/** `void cblas_srotmg(float *d1, float *d2, float *b1, const float b2, float *P)` */
cblas_srotmg(float d1, float d2, float b1, float b2) returns cblas_srotmg_result unless BlasError:
    unsafe:
        return _cblas_srotmg(d1, d2, b1, b2)

/** `void cblas_srotm(const int32_t N, float *X, const int32_t incX, float *Y, const int32_t incY, const float *P)` */
cblas_srotm(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, List<float> P) unless BlasError changes X and Y:
    unsafe:
        _cblas_srotm(N, X, incX, Y, incY, P)

/** `void cblas_drotmg(double *d1, double *d2, double *b1, const double b2, double *P)` */
cblas_drotmg(float d1, float d2, float b1, float b2) returns cblas_drotmg_result unless BlasError:
    unsafe:
        return _cblas_drotmg(d1, d2, b1, b2)

/** `void cblas_drotm(const int32_t N, double *X, const int32_t incX, double *Y, const int32_t incY, const double *P)` */
cblas_drotm(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, List<float> P) unless BlasError changes X and Y:
    unsafe:
        _cblas_drotm(N, X, incX, Y, incY, P)

/** `void cblas_sscal(const int32_t N, const float alpha, float *X, const int32_t incX)` */
cblas_sscal(int N, float alpha, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_sscal(N, alpha, X, incX)

/** `void cblas_dscal(const int32_t N, const double alpha, double *X, const int32_t incX)` */
cblas_dscal(int N, float alpha, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_dscal(N, alpha, X, incX)

/** `void cblas_cscal(const int32_t N, const void *alpha, void *X, const int32_t incX)` */
cblas_cscal(int N, List<float> alpha, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_cscal(N, alpha, X, incX)

/** `void cblas_zscal(const int32_t N, const void *alpha, void *X, const int32_t incX)` */
cblas_zscal(int N, List<float> alpha, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_zscal(N, alpha, X, incX)

/** `void cblas_csscal(const int32_t N, const float alpha, void *X, const int32_t incX)` */
cblas_csscal(int N, float alpha, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_csscal(N, alpha, X, incX)

/** `void cblas_zdscal(const int32_t N, const double alpha, void *X, const int32_t incX)` */
cblas_zdscal(int N, float alpha, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_zdscal(N, alpha, X, incX)

/** `void cblas_srotg(float *a, float *b, float *c, float *s)` */
cblas_srotg(float a, float b) returns cblas_srotg_result unless BlasError:
    unsafe:
        return _cblas_srotg(a, b)

/** `void cblas_drotg(double *a, double *b, double *c, double *s)` */
cblas_drotg(float a, float b) returns cblas_drotg_result unless BlasError:
    unsafe:
        return _cblas_drotg(a, b)

/** `void cblas_crotg(void *a, void *b, float *c, void *s)` */
cblas_crotg(borrow List<float> a, borrow List<float> b) returns cblas_crotg_result unless BlasError changes a and b:
    unsafe:
        return _cblas_crotg(a, b)

/** `void cblas_zrotg(void *a, void *b, double *c, void *s)` */
cblas_zrotg(borrow List<float> a, borrow List<float> b) returns cblas_zrotg_result unless BlasError changes a and b:
    unsafe:
        return _cblas_zrotg(a, b)

/** `void cblas_srot(const int32_t N, float *X, const int32_t incX, float *Y, const int32_t incY, const float c, const float s)` */
cblas_srot(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, float c, float s) unless BlasError changes X and Y:
    unsafe:
        _cblas_srot(N, X, incX, Y, incY, c, s)

/** `void cblas_drot(const int32_t N, double *X, const int32_t incX, double *Y, const int32_t incY, const double c, const double s)` */
cblas_drot(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, float c, float s) unless BlasError changes X and Y:
    unsafe:
        _cblas_drot(N, X, incX, Y, incY, c, s)

/** `void cblas_csrot(const int32_t N, void *X, const int32_t incX, void *Y, const int32_t incY, const float c, const float s)` */
cblas_csrot(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, float c, float s) unless BlasError changes X and Y:
    unsafe:
        _cblas_csrot(N, X, incX, Y, incY, c, s)

/** `void cblas_zdrot(const int32_t N, void *X, const int32_t incX, void *Y, const int32_t incY, const double c, const double s)` */
cblas_zdrot(int N, borrow List<float> X, int incX, borrow List<float> Y, int incY, float c, float s) unless BlasError changes X and Y:
    unsafe:
        _cblas_zdrot(N, X, incX, Y, incY, c, s)

/** `void cblas_sgemv(const CBLAS_LAYOUT layout, const CBLAS_TRANSPOSE TransA, const int32_t M, const int32_t N, const float alpha, const float *A, const int32_t lda, const float *X, const int32_t incX, const float beta, float *Y, const int32_t incY)` */
cblas_sgemv(int layout, int TransA, int M, int N, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_sgemv(layout, TransA, M, N, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_sgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, const int32_t M, const int32_t N, const int32_t KL, const int32_t KU, const float alpha, const float *A, const int32_t lda, const float *X, const int32_t incX, const float beta, float *Y, const int32_t incY)` */
cblas_sgbmv(int layout, int TransA, int M, int N, int KL, int KU, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_sgbmv(layout, TransA, M, N, KL, KU, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_strmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const float *A, const int32_t lda, float *X, const int32_t incX)` */
cblas_strmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_strmv(layout, Uplo, TransA, Diag, N, A, lda, X, incX)

/** `void cblas_stbmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const int32_t K, const float *A, const int32_t lda, float *X, const int32_t incX)` */
cblas_stbmv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_stbmv(layout, Uplo, TransA, Diag, N, K, A, lda, X, incX)

/** `void cblas_stpmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const float *Ap, float *X, const int32_t incX)` */
cblas_stpmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_stpmv(layout, Uplo, TransA, Diag, N, Ap, X, incX)

/** `void cblas_strsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const float *A, const int32_t lda, float *X, const int32_t incX)` */
cblas_strsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_strsv(layout, Uplo, TransA, Diag, N, A, lda, X, incX)

/** `void cblas_stbsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const int32_t K, const float *A, const int32_t lda, float *X, const int32_t incX)` */
cblas_stbsv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_stbsv(layout, Uplo, TransA, Diag, N, K, A, lda, X, incX)

/** `void cblas_stpsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const float *Ap, float *X, const int32_t incX)` */
cblas_stpsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_stpsv(layout, Uplo, TransA, Diag, N, Ap, X, incX)

/** `void cblas_dgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, const int32_t M, const int32_t N, const double alpha, const double *A, const int32_t lda, const double *X, const int32_t incX, const double beta, double *Y, const int32_t incY)` */
cblas_dgemv(int layout, int TransA, int M, int N, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_dgemv(layout, TransA, M, N, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_dgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, const int32_t M, const int32_t N, const int32_t KL, const int32_t KU, const double alpha, const double *A, const int32_t lda, const double *X, const int32_t incX, const double beta, double *Y, const int32_t incY)` */
cblas_dgbmv(int layout, int TransA, int M, int N, int KL, int KU, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_dgbmv(layout, TransA, M, N, KL, KU, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_dtrmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const double *A, const int32_t lda, double *X, const int32_t incX)` */
cblas_dtrmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_dtrmv(layout, Uplo, TransA, Diag, N, A, lda, X, incX)

/** `void cblas_dtbmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const int32_t K, const double *A, const int32_t lda, double *X, const int32_t incX)` */
cblas_dtbmv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_dtbmv(layout, Uplo, TransA, Diag, N, K, A, lda, X, incX)

/** `void cblas_dtpmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const double *Ap, double *X, const int32_t incX)` */
cblas_dtpmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_dtpmv(layout, Uplo, TransA, Diag, N, Ap, X, incX)

/** `void cblas_dtrsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const double *A, const int32_t lda, double *X, const int32_t incX)` */
cblas_dtrsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_dtrsv(layout, Uplo, TransA, Diag, N, A, lda, X, incX)

/** `void cblas_dtbsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const int32_t K, const double *A, const int32_t lda, double *X, const int32_t incX)` */
cblas_dtbsv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_dtbsv(layout, Uplo, TransA, Diag, N, K, A, lda, X, incX)

/** `void cblas_dtpsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const double *Ap, double *X, const int32_t incX)` */
cblas_dtpsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_dtpsv(layout, Uplo, TransA, Diag, N, Ap, X, incX)

/** `void cblas_cgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, const int32_t M, const int32_t N, const void *alpha, const void *A, const int32_t lda, const void *X, const int32_t incX, const void *beta, void *Y, const int32_t incY)` */
cblas_cgemv(int layout, int TransA, int M, int N, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_cgemv(layout, TransA, M, N, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_cgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, const int32_t M, const int32_t N, const int32_t KL, const int32_t KU, const void *alpha, const void *A, const int32_t lda, const void *X, const int32_t incX, const void *beta, void *Y, const int32_t incY)` */
cblas_cgbmv(int layout, int TransA, int M, int N, int KL, int KU, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_cgbmv(layout, TransA, M, N, KL, KU, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_ctrmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const void *A, const int32_t lda, void *X, const int32_t incX)` */
cblas_ctrmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ctrmv(layout, Uplo, TransA, Diag, N, A, lda, X, incX)

/** `void cblas_ctbmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const int32_t K, const void *A, const int32_t lda, void *X, const int32_t incX)` */
cblas_ctbmv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ctbmv(layout, Uplo, TransA, Diag, N, K, A, lda, X, incX)

/** `void cblas_ctpmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const void *Ap, void *X, const int32_t incX)` */
cblas_ctpmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ctpmv(layout, Uplo, TransA, Diag, N, Ap, X, incX)

/** `void cblas_ctrsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const void *A, const int32_t lda, void *X, const int32_t incX)` */
cblas_ctrsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ctrsv(layout, Uplo, TransA, Diag, N, A, lda, X, incX)

/** `void cblas_ctbsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const int32_t K, const void *A, const int32_t lda, void *X, const int32_t incX)` */
cblas_ctbsv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ctbsv(layout, Uplo, TransA, Diag, N, K, A, lda, X, incX)

/** `void cblas_ctpsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const void *Ap, void *X, const int32_t incX)` */
cblas_ctpsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ctpsv(layout, Uplo, TransA, Diag, N, Ap, X, incX)

/** `void cblas_zgemv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, const int32_t M, const int32_t N, const void *alpha, const void *A, const int32_t lda, const void *X, const int32_t incX, const void *beta, void *Y, const int32_t incY)` */
cblas_zgemv(int layout, int TransA, int M, int N, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_zgemv(layout, TransA, M, N, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_zgbmv(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, const int32_t M, const int32_t N, const int32_t KL, const int32_t KU, const void *alpha, const void *A, const int32_t lda, const void *X, const int32_t incX, const void *beta, void *Y, const int32_t incY)` */
cblas_zgbmv(int layout, int TransA, int M, int N, int KL, int KU, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_zgbmv(layout, TransA, M, N, KL, KU, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_ztrmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const void *A, const int32_t lda, void *X, const int32_t incX)` */
cblas_ztrmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ztrmv(layout, Uplo, TransA, Diag, N, A, lda, X, incX)

/** `void cblas_ztbmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const int32_t K, const void *A, const int32_t lda, void *X, const int32_t incX)` */
cblas_ztbmv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ztbmv(layout, Uplo, TransA, Diag, N, K, A, lda, X, incX)

/** `void cblas_ztpmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const void *Ap, void *X, const int32_t incX)` */
cblas_ztpmv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ztpmv(layout, Uplo, TransA, Diag, N, Ap, X, incX)

/** `void cblas_ztrsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const void *A, const int32_t lda, void *X, const int32_t incX)` */
cblas_ztrsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ztrsv(layout, Uplo, TransA, Diag, N, A, lda, X, incX)

/** `void cblas_ztbsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const int32_t K, const void *A, const int32_t lda, void *X, const int32_t incX)` */
cblas_ztbsv(int layout, int Uplo, int TransA, int Diag, int N, int K, List<float> A, int lda, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ztbsv(layout, Uplo, TransA, Diag, N, K, A, lda, X, incX)

/** `void cblas_ztpsv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t N, const void *Ap, void *X, const int32_t incX)` */
cblas_ztpsv(int layout, int Uplo, int TransA, int Diag, int N, List<float> Ap, borrow List<float> X, int incX) unless BlasError changes X:
    unsafe:
        _cblas_ztpsv(layout, Uplo, TransA, Diag, N, Ap, X, incX)

/** `void cblas_ssymv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const float alpha, const float *A, const int32_t lda, const float *X, const int32_t incX, const float beta, float *Y, const int32_t incY)` */
cblas_ssymv(int layout, int Uplo, int N, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_ssymv(layout, Uplo, N, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_ssbmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const int32_t K, const float alpha, const float *A, const int32_t lda, const float *X, const int32_t incX, const float beta, float *Y, const int32_t incY)` */
cblas_ssbmv(int layout, int Uplo, int N, int K, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_ssbmv(layout, Uplo, N, K, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_sspmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const float alpha, const float *Ap, const float *X, const int32_t incX, const float beta, float *Y, const int32_t incY)` */
cblas_sspmv(int layout, int Uplo, int N, float alpha, List<float> Ap, List<float> X, int incX, float beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_sspmv(layout, Uplo, N, alpha, Ap, X, incX, beta, Y, incY)

/** `void cblas_sger(CBLAS_LAYOUT layout, const int32_t M, const int32_t N, const float alpha, const float *X, const int32_t incX, const float *Y, const int32_t incY, float *A, const int32_t lda)` */
cblas_sger(int layout, int M, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_sger(layout, M, N, alpha, X, incX, Y, incY, A, lda)

/** `void cblas_ssyr(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const float alpha, const float *X, const int32_t incX, float *A, const int32_t lda)` */
cblas_ssyr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_ssyr(layout, Uplo, N, alpha, X, incX, A, lda)

/** `void cblas_sspr(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const float alpha, const float *X, const int32_t incX, float *Ap)` */
cblas_sspr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> Ap) unless BlasError changes Ap:
    unsafe:
        _cblas_sspr(layout, Uplo, N, alpha, X, incX, Ap)

/** `void cblas_ssyr2(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const float alpha, const float *X, const int32_t incX, const float *Y, const int32_t incY, float *A, const int32_t lda)` */
cblas_ssyr2(int layout, int Uplo, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_ssyr2(layout, Uplo, N, alpha, X, incX, Y, incY, A, lda)

/** `void cblas_sspr2(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const float alpha, const float *X, const int32_t incX, const float *Y, const int32_t incY, float *A)` */
cblas_sspr2(int layout, int Uplo, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A) unless BlasError changes A:
    unsafe:
        _cblas_sspr2(layout, Uplo, N, alpha, X, incX, Y, incY, A)

/** `void cblas_dsymv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const double alpha, const double *A, const int32_t lda, const double *X, const int32_t incX, const double beta, double *Y, const int32_t incY)` */
cblas_dsymv(int layout, int Uplo, int N, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_dsymv(layout, Uplo, N, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_dsbmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const int32_t K, const double alpha, const double *A, const int32_t lda, const double *X, const int32_t incX, const double beta, double *Y, const int32_t incY)` */
cblas_dsbmv(int layout, int Uplo, int N, int K, float alpha, List<float> A, int lda, List<float> X, int incX, float beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_dsbmv(layout, Uplo, N, K, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_dspmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const double alpha, const double *Ap, const double *X, const int32_t incX, const double beta, double *Y, const int32_t incY)` */
cblas_dspmv(int layout, int Uplo, int N, float alpha, List<float> Ap, List<float> X, int incX, float beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_dspmv(layout, Uplo, N, alpha, Ap, X, incX, beta, Y, incY)

/** `void cblas_dger(CBLAS_LAYOUT layout, const int32_t M, const int32_t N, const double alpha, const double *X, const int32_t incX, const double *Y, const int32_t incY, double *A, const int32_t lda)` */
cblas_dger(int layout, int M, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_dger(layout, M, N, alpha, X, incX, Y, incY, A, lda)

/** `void cblas_dsyr(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const double alpha, const double *X, const int32_t incX, double *A, const int32_t lda)` */
cblas_dsyr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_dsyr(layout, Uplo, N, alpha, X, incX, A, lda)

/** `void cblas_dspr(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const double alpha, const double *X, const int32_t incX, double *Ap)` */
cblas_dspr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> Ap) unless BlasError changes Ap:
    unsafe:
        _cblas_dspr(layout, Uplo, N, alpha, X, incX, Ap)

/** `void cblas_dsyr2(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const double alpha, const double *X, const int32_t incX, const double *Y, const int32_t incY, double *A, const int32_t lda)` */
cblas_dsyr2(int layout, int Uplo, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_dsyr2(layout, Uplo, N, alpha, X, incX, Y, incY, A, lda)

/** `void cblas_dspr2(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const double alpha, const double *X, const int32_t incX, const double *Y, const int32_t incY, double *A)` */
cblas_dspr2(int layout, int Uplo, int N, float alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A) unless BlasError changes A:
    unsafe:
        _cblas_dspr2(layout, Uplo, N, alpha, X, incX, Y, incY, A)

/** `void cblas_chemv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const void *alpha, const void *A, const int32_t lda, const void *X, const int32_t incX, const void *beta, void *Y, const int32_t incY)` */
cblas_chemv(int layout, int Uplo, int N, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_chemv(layout, Uplo, N, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_chbmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const int32_t K, const void *alpha, const void *A, const int32_t lda, const void *X, const int32_t incX, const void *beta, void *Y, const int32_t incY)` */
cblas_chbmv(int layout, int Uplo, int N, int K, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_chbmv(layout, Uplo, N, K, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_chpmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const void *alpha, const void *Ap, const void *X, const int32_t incX, const void *beta, void *Y, const int32_t incY)` */
cblas_chpmv(int layout, int Uplo, int N, List<float> alpha, List<float> Ap, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_chpmv(layout, Uplo, N, alpha, Ap, X, incX, beta, Y, incY)

/** `void cblas_cgeru(CBLAS_LAYOUT layout, const int32_t M, const int32_t N, const void *alpha, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *A, const int32_t lda)` */
cblas_cgeru(int layout, int M, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_cgeru(layout, M, N, alpha, X, incX, Y, incY, A, lda)

/** `void cblas_cgerc(CBLAS_LAYOUT layout, const int32_t M, const int32_t N, const void *alpha, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *A, const int32_t lda)` */
cblas_cgerc(int layout, int M, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_cgerc(layout, M, N, alpha, X, incX, Y, incY, A, lda)

/** `void cblas_cher(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const float alpha, const void *X, const int32_t incX, void *A, const int32_t lda)` */
cblas_cher(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_cher(layout, Uplo, N, alpha, X, incX, A, lda)

/** `void cblas_chpr(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const float alpha, const void *X, const int32_t incX, void *A)` */
cblas_chpr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A) unless BlasError changes A:
    unsafe:
        _cblas_chpr(layout, Uplo, N, alpha, X, incX, A)

/** `void cblas_cher2(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const void *alpha, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *A, const int32_t lda)` */
cblas_cher2(int layout, int Uplo, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_cher2(layout, Uplo, N, alpha, X, incX, Y, incY, A, lda)

/** `void cblas_chpr2(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const void *alpha, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *Ap)` */
cblas_chpr2(int layout, int Uplo, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> Ap) unless BlasError changes Ap:
    unsafe:
        _cblas_chpr2(layout, Uplo, N, alpha, X, incX, Y, incY, Ap)

/** `void cblas_zhemv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const void *alpha, const void *A, const int32_t lda, const void *X, const int32_t incX, const void *beta, void *Y, const int32_t incY)` */
cblas_zhemv(int layout, int Uplo, int N, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_zhemv(layout, Uplo, N, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_zhbmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const int32_t K, const void *alpha, const void *A, const int32_t lda, const void *X, const int32_t incX, const void *beta, void *Y, const int32_t incY)` */
cblas_zhbmv(int layout, int Uplo, int N, int K, List<float> alpha, List<float> A, int lda, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_zhbmv(layout, Uplo, N, K, alpha, A, lda, X, incX, beta, Y, incY)

/** `void cblas_zhpmv(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const void *alpha, const void *Ap, const void *X, const int32_t incX, const void *beta, void *Y, const int32_t incY)` */
cblas_zhpmv(int layout, int Uplo, int N, List<float> alpha, List<float> Ap, List<float> X, int incX, List<float> beta, borrow List<float> Y, int incY) unless BlasError changes Y:
    unsafe:
        _cblas_zhpmv(layout, Uplo, N, alpha, Ap, X, incX, beta, Y, incY)

/** `void cblas_zgeru(CBLAS_LAYOUT layout, const int32_t M, const int32_t N, const void *alpha, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *A, const int32_t lda)` */
cblas_zgeru(int layout, int M, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_zgeru(layout, M, N, alpha, X, incX, Y, incY, A, lda)

/** `void cblas_zgerc(CBLAS_LAYOUT layout, const int32_t M, const int32_t N, const void *alpha, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *A, const int32_t lda)` */
cblas_zgerc(int layout, int M, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_zgerc(layout, M, N, alpha, X, incX, Y, incY, A, lda)

/** `void cblas_zher(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const double alpha, const void *X, const int32_t incX, void *A, const int32_t lda)` */
cblas_zher(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_zher(layout, Uplo, N, alpha, X, incX, A, lda)

/** `void cblas_zhpr(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const double alpha, const void *X, const int32_t incX, void *A)` */
cblas_zhpr(int layout, int Uplo, int N, float alpha, List<float> X, int incX, borrow List<float> A) unless BlasError changes A:
    unsafe:
        _cblas_zhpr(layout, Uplo, N, alpha, X, incX, A)

/** `void cblas_zher2(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const void *alpha, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *A, const int32_t lda)` */
cblas_zher2(int layout, int Uplo, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> A, int lda) unless BlasError changes A:
    unsafe:
        _cblas_zher2(layout, Uplo, N, alpha, X, incX, Y, incY, A, lda)

/** `void cblas_zhpr2(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, const int32_t N, const void *alpha, const void *X, const int32_t incX, const void *Y, const int32_t incY, void *Ap)` */
cblas_zhpr2(int layout, int Uplo, int N, List<float> alpha, List<float> X, int incX, List<float> Y, int incY, borrow List<float> Ap) unless BlasError changes Ap:
    unsafe:
        _cblas_zhpr2(layout, Uplo, N, alpha, X, incX, Y, incY, Ap)

/** `void cblas_sgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, CBLAS_TRANSPOSE TransB, const int32_t M, const int32_t N, const int32_t K, const float alpha, const float *A, const int32_t lda, const float *B, const int32_t ldb, const float beta, float *C, const int32_t ldc)` */
cblas_sgemm(int layout, int TransA, int TransB, int M, int N, int K, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_sgemm(layout, TransA, TransB, M, N, K, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_ssymm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, const int32_t M, const int32_t N, const float alpha, const float *A, const int32_t lda, const float *B, const int32_t ldb, const float beta, float *C, const int32_t ldc)` */
cblas_ssymm(int layout, int Side, int Uplo, int M, int N, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_ssymm(layout, Side, Uplo, M, N, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_ssyrk(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const float alpha, const float *A, const int32_t lda, const float beta, float *C, const int32_t ldc)` */
cblas_ssyrk(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_ssyrk(layout, Uplo, Trans, N, K, alpha, A, lda, beta, C_, ldc)

/** `void cblas_ssyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const float alpha, const float *A, const int32_t lda, const float *B, const int32_t ldb, const float beta, float *C, const int32_t ldc)` */
cblas_ssyr2k(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_ssyr2k(layout, Uplo, Trans, N, K, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_strmm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t M, const int32_t N, const float alpha, const float *A, const int32_t lda, float *B, const int32_t ldb)` */
cblas_strmm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, float alpha, List<float> A, int lda, borrow List<float> B, int ldb) unless BlasError changes B:
    unsafe:
        _cblas_strmm(layout, Side, Uplo, TransA, Diag, M, N, alpha, A, lda, B, ldb)

/** `void cblas_strsm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t M, const int32_t N, const float alpha, const float *A, const int32_t lda, float *B, const int32_t ldb)` */
cblas_strsm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, float alpha, List<float> A, int lda, borrow List<float> B, int ldb) unless BlasError changes B:
    unsafe:
        _cblas_strsm(layout, Side, Uplo, TransA, Diag, M, N, alpha, A, lda, B, ldb)

/** `void cblas_dgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, CBLAS_TRANSPOSE TransB, const int32_t M, const int32_t N, const int32_t K, const double alpha, const double *A, const int32_t lda, const double *B, const int32_t ldb, const double beta, double *C, const int32_t ldc)` */
cblas_dgemm(int layout, int TransA, int TransB, int M, int N, int K, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_dgemm(layout, TransA, TransB, M, N, K, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_dsymm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, const int32_t M, const int32_t N, const double alpha, const double *A, const int32_t lda, const double *B, const int32_t ldb, const double beta, double *C, const int32_t ldc)` */
cblas_dsymm(int layout, int Side, int Uplo, int M, int N, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_dsymm(layout, Side, Uplo, M, N, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_dsyrk(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const double alpha, const double *A, const int32_t lda, const double beta, double *C, const int32_t ldc)` */
cblas_dsyrk(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_dsyrk(layout, Uplo, Trans, N, K, alpha, A, lda, beta, C_, ldc)

/** `void cblas_dsyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const double alpha, const double *A, const int32_t lda, const double *B, const int32_t ldb, const double beta, double *C, const int32_t ldc)` */
cblas_dsyr2k(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_dsyr2k(layout, Uplo, Trans, N, K, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_dtrmm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t M, const int32_t N, const double alpha, const double *A, const int32_t lda, double *B, const int32_t ldb)` */
cblas_dtrmm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, float alpha, List<float> A, int lda, borrow List<float> B, int ldb) unless BlasError changes B:
    unsafe:
        _cblas_dtrmm(layout, Side, Uplo, TransA, Diag, M, N, alpha, A, lda, B, ldb)

/** `void cblas_dtrsm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t M, const int32_t N, const double alpha, const double *A, const int32_t lda, double *B, const int32_t ldb)` */
cblas_dtrsm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, float alpha, List<float> A, int lda, borrow List<float> B, int ldb) unless BlasError changes B:
    unsafe:
        _cblas_dtrsm(layout, Side, Uplo, TransA, Diag, M, N, alpha, A, lda, B, ldb)

/** `void cblas_cgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, CBLAS_TRANSPOSE TransB, const int32_t M, const int32_t N, const int32_t K, const void *alpha, const void *A, const int32_t lda, const void *B, const int32_t ldb, const void *beta, void *C, const int32_t ldc)` */
cblas_cgemm(int layout, int TransA, int TransB, int M, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_cgemm(layout, TransA, TransB, M, N, K, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_csymm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, const int32_t M, const int32_t N, const void *alpha, const void *A, const int32_t lda, const void *B, const int32_t ldb, const void *beta, void *C, const int32_t ldc)` */
cblas_csymm(int layout, int Side, int Uplo, int M, int N, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_csymm(layout, Side, Uplo, M, N, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_csyrk(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const void *alpha, const void *A, const int32_t lda, const void *beta, void *C, const int32_t ldc)` */
cblas_csyrk(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_csyrk(layout, Uplo, Trans, N, K, alpha, A, lda, beta, C_, ldc)

/** `void cblas_csyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const void *alpha, const void *A, const int32_t lda, const void *B, const int32_t ldb, const void *beta, void *C, const int32_t ldc)` */
cblas_csyr2k(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_csyr2k(layout, Uplo, Trans, N, K, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_ctrmm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t M, const int32_t N, const void *alpha, const void *A, const int32_t lda, void *B, const int32_t ldb)` */
cblas_ctrmm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, List<float> alpha, List<float> A, int lda, borrow List<float> B, int ldb) unless BlasError changes B:
    unsafe:
        _cblas_ctrmm(layout, Side, Uplo, TransA, Diag, M, N, alpha, A, lda, B, ldb)

/** `void cblas_ctrsm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t M, const int32_t N, const void *alpha, const void *A, const int32_t lda, void *B, const int32_t ldb)` */
cblas_ctrsm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, List<float> alpha, List<float> A, int lda, borrow List<float> B, int ldb) unless BlasError changes B:
    unsafe:
        _cblas_ctrsm(layout, Side, Uplo, TransA, Diag, M, N, alpha, A, lda, B, ldb)

/** `void cblas_zgemm(CBLAS_LAYOUT layout, CBLAS_TRANSPOSE TransA, CBLAS_TRANSPOSE TransB, const int32_t M, const int32_t N, const int32_t K, const void *alpha, const void *A, const int32_t lda, const void *B, const int32_t ldb, const void *beta, void *C, const int32_t ldc)` */
cblas_zgemm(int layout, int TransA, int TransB, int M, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_zgemm(layout, TransA, TransB, M, N, K, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_zsymm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, const int32_t M, const int32_t N, const void *alpha, const void *A, const int32_t lda, const void *B, const int32_t ldb, const void *beta, void *C, const int32_t ldc)` */
cblas_zsymm(int layout, int Side, int Uplo, int M, int N, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_zsymm(layout, Side, Uplo, M, N, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_zsyrk(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const void *alpha, const void *A, const int32_t lda, const void *beta, void *C, const int32_t ldc)` */
cblas_zsyrk(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_zsyrk(layout, Uplo, Trans, N, K, alpha, A, lda, beta, C_, ldc)

/** `void cblas_zsyr2k(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const void *alpha, const void *A, const int32_t lda, const void *B, const int32_t ldb, const void *beta, void *C, const int32_t ldc)` */
cblas_zsyr2k(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_zsyr2k(layout, Uplo, Trans, N, K, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_ztrmm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t M, const int32_t N, const void *alpha, const void *A, const int32_t lda, void *B, const int32_t ldb)` */
cblas_ztrmm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, List<float> alpha, List<float> A, int lda, borrow List<float> B, int ldb) unless BlasError changes B:
    unsafe:
        _cblas_ztrmm(layout, Side, Uplo, TransA, Diag, M, N, alpha, A, lda, B, ldb)

/** `void cblas_ztrsm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE TransA, CBLAS_DIAG Diag, const int32_t M, const int32_t N, const void *alpha, const void *A, const int32_t lda, void *B, const int32_t ldb)` */
cblas_ztrsm(int layout, int Side, int Uplo, int TransA, int Diag, int M, int N, List<float> alpha, List<float> A, int lda, borrow List<float> B, int ldb) unless BlasError changes B:
    unsafe:
        _cblas_ztrsm(layout, Side, Uplo, TransA, Diag, M, N, alpha, A, lda, B, ldb)

/** `void cblas_chemm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, const int32_t M, const int32_t N, const void *alpha, const void *A, const int32_t lda, const void *B, const int32_t ldb, const void *beta, void *C, const int32_t ldc)` */
cblas_chemm(int layout, int Side, int Uplo, int M, int N, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_chemm(layout, Side, Uplo, M, N, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_cherk(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const float alpha, const void *A, const int32_t lda, const float beta, void *C, const int32_t ldc)` */
cblas_cherk(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_cherk(layout, Uplo, Trans, N, K, alpha, A, lda, beta, C_, ldc)

/** `void cblas_cher2k(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const void *alpha, const void *A, const int32_t lda, const void *B, const int32_t ldb, const float beta, void *C, const int32_t ldc)` */
cblas_cher2k(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_cher2k(layout, Uplo, Trans, N, K, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_zhemm(CBLAS_LAYOUT layout, CBLAS_SIDE Side, CBLAS_UPLO Uplo, const int32_t M, const int32_t N, const void *alpha, const void *A, const int32_t lda, const void *B, const int32_t ldb, const void *beta, void *C, const int32_t ldc)` */
cblas_zhemm(int layout, int Side, int Uplo, int M, int N, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, List<float> beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_zhemm(layout, Side, Uplo, M, N, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `void cblas_zherk(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const double alpha, const void *A, const int32_t lda, const double beta, void *C, const int32_t ldc)` */
cblas_zherk(int layout, int Uplo, int Trans, int N, int K, float alpha, List<float> A, int lda, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_zherk(layout, Uplo, Trans, N, K, alpha, A, lda, beta, C_, ldc)

/** `void cblas_zher2k(CBLAS_LAYOUT layout, CBLAS_UPLO Uplo, CBLAS_TRANSPOSE Trans, const int32_t N, const int32_t K, const void *alpha, const void *A, const int32_t lda, const void *B, const int32_t ldb, const double beta, void *C, const int32_t ldc)` */
cblas_zher2k(int layout, int Uplo, int Trans, int N, int K, List<float> alpha, List<float> A, int lda, List<float> B, int ldb, float beta, borrow List<float> C_, int ldc) unless BlasError changes C_:
    unsafe:
        _cblas_zher2k(layout, Uplo, Trans, N, K, alpha, A, lda, B, ldb, beta, C_, ldc)

/** `CBLAS_IFMT` */
CBLAS_IFMT() returns string:
    return "d"

/** `CblasRowMajor` */
CblasRowMajor() returns int:
    return 101

/** `CblasColMajor` */
CblasColMajor() returns int:
    return 102

/** `CblasNoTrans` */
CblasNoTrans() returns int:
    return 111

/** `CblasTrans` */
CblasTrans() returns int:
    return 112

/** `CblasConjTrans` */
CblasConjTrans() returns int:
    return 113

/** `CblasUpper` */
CblasUpper() returns int:
    return 121

/** `CblasLower` */
CblasLower() returns int:
    return 122

/** `CblasNonUnit` */
CblasNonUnit() returns int:
    return 131

/** `CblasUnit` */
CblasUnit() returns int:
    return 132

/** `CblasLeft` */
CblasLeft() returns int:
    return 141

/** `CblasRight` */
CblasRight() returns int:
    return 142

/** Whether the native library that was loaded is the one that goes with this file. */
adapterMatches() returns bool:
    unsafe:
        return _adapterMatches(fingerprint=120508792442257)
