package apfloat

// An Ordering is the outcome of a comparison.
type Ordering int8

// The outcomes of Compare.
const (
	Less Ordering = iota - 1
	Equal
	Greater
	Unordered // An operand is NaN.
)

// Compare orders two values of one format. The zeros are equal.
func Compare(a, b Float) Ordering {
	switch {
	case a.IsNaN() || b.IsNaN():
		return Unordered
	case a.IsZero() && b.IsZero():
		return Equal
	}
	return totalOrder(a, b)
}

// totalOrder orders numbers with -0 before +0.
func totalOrder(a, b Float) Ordering {
	order := Greater
	if a.sign == b.sign {
		order = Ordering(a.magnitude.cmp(b.magnitude))
	}
	if a.sign {
		return -order
	}
	return order
}

// Minimum returns the lesser value, with -0 below +0, or NaN if either is.
func Minimum(a, b Float) Float { return extreme(a, b, Less) }

// Maximum returns the greater value, with -0 below +0, or NaN if either is.
func Maximum(a, b Float) Float { return extreme(a, b, Greater) }

// MinNum is like Minimum, but ignores a lone NaN.
func MinNum(a, b Float) Float { return Minimum(a.orIfNaN(b), b.orIfNaN(a)) }

// MaxNum is like Maximum, but ignores a lone NaN.
func MaxNum(a, b Float) Float { return Maximum(a.orIfNaN(b), b.orIfNaN(a)) }

func (x Float) orIfNaN(other Float) Float {
	if x.IsNaN() {
		return other
	}
	return x
}

func extreme(a, b Float, want Ordering) Float {
	switch {
	case a.IsNaN() || b.IsNaN():
		return propagate(a, b)
	case totalOrder(a, b) == want:
		return a
	}
	return b
}
