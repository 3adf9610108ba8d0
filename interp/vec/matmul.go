package vec

import (
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/gonum"
)

// MatMul adds to c, which is m by n, the product of a, which is m by k, and b, which is k by n.
func MatMul[T Number](c, a, b []T, m, n, k int) {
	if m == 0 || n == 0 || k == 0 {
		return
	}
	// BLAS skips the zeros of a, which would hide an infinity or a NaN in b.
	if !hasZero(a[:m*k]) || isFinite(b[:k*n]) {
		switch c := any(c).(type) {
		case []float32:
			gonum.Implementation{}.Sgemm(blas.NoTrans, blas.NoTrans, m, n, k, 1, any(a).([]float32), k, any(b).([]float32), n, 1, c, n)
			return
		case []float64:
			gonum.Implementation{}.Dgemm(blas.NoTrans, blas.NoTrans, m, n, k, 1, any(a).([]float64), k, any(b).([]float64), n, 1, c, n)
			return
		}
	}
	for i := range m {
		sums := c[i*n:][:n]
		for l, x := range a[i*k:][:k] {
			Zip(sums, sums, b[l*n:], func(sum, y T) T { return sum + T(x*y) }) //nolint:unconvert // It forbids a fused multiply-add.
		}
	}
}

func hasZero[T Number](items []T) bool {
	for _, x := range items {
		if x == 0 {
			return true
		}
	}
	return false
}

func isFinite[T Number](items []T) bool {
	for _, x := range items {
		if x*0 != 0 {
			return false
		}
	}
	return true
}
