#include "eval/train/orthogonal.h"

#include "eval/train/floats.h"

#include <math.h>
#include <string.h>

// A Newton-Schulz round takes each singular value s to s (LINEAR + CUBIC s^2 + QUINTIC s^4). These
// coefficients, published with Muon by Jordan and others, raise small values fastest.
static const float LINEAR = 3.4445F;
static const float CUBIC = -4.775F;
static const float QUINTIC = 2.0315F;
enum { ROUNDS = 6 };

typedef struct {
    float at[MAX_MATRIX_COLUMNS][MAX_MATRIX_COLUMNS];
} Square;

static void run_round(float *matrix, int rows, int columns) {
    Square gram = {{{0}}};
    Square factor = {{{0}}};
    for (const float *row = matrix; row < matrix + rows * columns; row += columns)
        for (int i = 0; i < columns; i++)
            add_scaled(gram.at[i], row, row[i], columns);
    for (int i = 0; i < columns; i++) {
        factor.at[i][i] = LINEAR;
        add_scaled(factor.at[i], gram.at[i], CUBIC, columns);
        for (int k = 0; k < columns; k++)
            add_scaled(factor.at[i], gram.at[k], QUINTIC * gram.at[i][k], columns);
    }
    for (float *row = matrix; row < matrix + rows * columns; row += columns) {
        float product[MAX_MATRIX_COLUMNS] = {0};
        for (int k = 0; k < columns; k++)
            add_scaled(product, factor.at[k], row[k], columns);
        memcpy(row, product, (size_t)columns * sizeof *row);
    }
}

void orthogonalise(float *matrix, int rows, int columns) {
    double squares = 0;
    for (int i = 0; i < rows * columns; i++)
        squares += (double)matrix[i] * matrix[i];
    if (squares == 0)
        return;
    for (int i = 0; i < rows * columns; i++)
        matrix[i] = (float)(matrix[i] / sqrt(squares));
    for (int round = 0; round < ROUNDS; round++)
        run_round(matrix, rows, columns);
}
