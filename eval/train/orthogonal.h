// The matrix step of the Muon optimiser.
#ifndef EVAL_TRAIN_ORTHOGONAL_H
#define EVAL_TRAIN_ORTHOGONAL_H

enum { MAX_MATRIX_COLUMNS = 64 };

// Keeps a matrix's singular vectors and brings its singular values to between 0.6 and 1.3, except
// those below a thousandth of its norm. The matrix is stored row by row.
void orthogonalise(float *matrix, int rows, int columns);

#endif
