// How many numbers a BLAS routine reads or writes. A complex argument is `void *`, and takes two numbers an item.
//
// The library ends the program on a bad argument, so each macro gives -1 for one, which fails the call instead.

#define WIDTH(array) (sizeof *(array) == 1 ? 2 : 1)

/// `lines` runs of `length` items each, which start `step` items apart.
#define RUNS(array, lines, length, step) \
  ((lines) < 0 || (length) < 0     ? -1  \
   : (lines) == 0 || (length) == 0 ? 0   \
                                   : ((AUG_WIDE(lines) - 1) * (step) + (length)) * WIDTH(array))

#define VECTOR(array, n, inc) RUNS(array, n, 1, (inc) < 0 ? -AUG_WIDE(inc) : (inc))
#define PACKED(array, n) RUNS(array, 1, AUG_WIDE(n) * (AUG_WIDE(n) + 1) / 2, 0)
#define LINES(array, lines, length, ld) ((ld) < 1 || (ld) < (length) ? -1 : RUNS(array, lines, length, ld))

#define MATRIX(array, rows, columns, ld) \
  (layout == CblasRowMajor ? LINES(array, rows, columns, ld) : LINES(array, columns, rows, ld))
#define OPERAND(array, trans, rows, columns, ld) \
  ((trans) == CblasNoTrans ? MATRIX(array, rows, columns, ld) : MATRIX(array, columns, rows, ld))

#define IS_LAYOUT (layout == CblasRowMajor || layout == CblasColMajor)
#define IS_UPLO (Uplo == CblasUpper || Uplo == CblasLower)
#define IS_DIAG (Diag == CblasUnit || Diag == CblasNonUnit)
#define IS_SIDE (Side == CblasLeft || Side == CblasRight)
#define IS_TRANS(trans) ((trans) == CblasNoTrans || (trans) == CblasTrans || (trans) == CblasConjTrans)
