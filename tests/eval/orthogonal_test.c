#include "engine/base/random.h"
#include "eval/train/orthogonal.h"
#include "tests/support/test.h"

#include <math.h>

// The rows are orthogonal, so their lengths are the singular values.
TEST(orthogonalising_evens_out_the_singular_values_and_keeps_the_directions) {
    enum { ROWS = 3, COLUMNS = 4 };
    static const float SIGNS[ROWS][COLUMNS] = {{1, 1, 1, 1}, {1, -1, 1, -1}, {1, 1, -1, -1}};
    Random random = {7};
    for (int trial = 0; trial < 200; trial++) {
        float matrix[ROWS * COLUMNS];
        for (int row = 0; row < ROWS; row++) {
            float length = (float)pow(10, 2.5 * random_fraction(&random) - 6);
            for (int column = 0; column < COLUMNS; column++)
                matrix[row * COLUMNS + column] = length * SIGNS[row][column];
        }
        orthogonalise(matrix, ROWS, COLUMNS);
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            float length = 2 * matrix[i] * SIGNS[i / COLUMNS][i % COLUMNS];
            CHECK_THAT(length > 0.6F && length < 1.3F, "a singular value of %f", (double)length);
        }
    }
}

TEST(a_matrix_of_zeros_stays_zero_when_orthogonalised) {
    float matrix[4] = {0};
    orthogonalise(matrix, 2, 2);
    for (int i = 0; i < 4; i++)
        CHECK(matrix[i] == 0);
}
