package math

import (
	gomath "math"
	"testing"
)

var samples = []float64{
	0, 1e-300, 1e-9, 0.3, 0.5, 0.999, 1, 1.5, 2, 3, 6.5, 26, 100, 700, 1e6, gomath.Inf(1), gomath.NaN(),
	-1e-300, -0.3, -1, -2, -7.25, -700, gomath.Inf(-1),
}

func isClose(a, b float64) bool {
	return a == b || gomath.IsNaN(a) && gomath.IsNaN(b) || gomath.Abs(a/b-1) < 1e-9
}

func TestPreciseFunctionsAgreeWithGo(t *testing.T) {
	for _, x := range samples {
		for _, kind := range (Dialect{}).Ops() {
			if quick := Float64Func(kind); quick != nil && !isClose(preciseElementary(kind, x), quick(x)) {
				t.Errorf("%s(%g) = %g, want about %g", kind.Name(), x, preciseElementary(kind, x), quick(x))
			}
		}
		for _, y := range samples {
			if !isClose(precisePow(x, y), gomath.Pow(x, y)) || !isClose(preciseAtan2(x, y), gomath.Atan2(x, y)) {
				t.Errorf("at %g, %g: pow is %g and atan2 is %g", x, y, precisePow(x, y), preciseAtan2(x, y))
			}
		}
	}
}

func TestWholeResultsAreExact(t *testing.T) {
	for n := range 23 {
		x, power := float64(n), gomath.Pow10(n)
		if preciseElementary(&Log10Kind, power) != x || Float64Func(&Log10Kind)(power) != x ||
			precisePow(10, x) != power || preciseElementary(&CbrtKind, x*x*x) != x {
			t.Errorf("a logarithm, power or root that involves %d is inexact", n)
		}
	}
}
