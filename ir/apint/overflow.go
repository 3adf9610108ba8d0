package apint

// SAddOverflows reports whether signed a + b wraps around.
func SAddOverflows(a, b Int) bool {
	return a.IsNegative() == b.IsNegative() && Add(a, b).IsNegative() != a.IsNegative()
}

// UAddOverflows reports whether unsigned a + b wraps around.
func UAddOverflows(a, b Int) bool { return UCmp(Add(a, b), a) < 0 }

// SSubOverflows reports whether signed a - b wraps around.
func SSubOverflows(a, b Int) bool {
	return a.IsNegative() != b.IsNegative() && Sub(a, b).IsNegative() != a.IsNegative()
}

// USubOverflows reports whether unsigned a - b wraps around.
func USubOverflows(a, b Int) bool { return UCmp(a, b) < 0 }

// SMulOverflows reports whether signed a * b wraps around.
func SMulOverflows(a, b Int) bool {
	if Mul(a, b).IsNegative() {
		return !SMulHigh(a, b).IsAllOnes()
	}
	return !SMulHigh(a, b).IsZero()
}

// UMulOverflows reports whether unsigned a * b wraps around.
func UMulOverflows(a, b Int) bool { return !UMulHigh(a, b).IsZero() }

// SShlOverflows reports whether a << b is undefined or differs from signed a * 2^b.
func SShlOverflows(a, b Int) bool {
	return !validShift(a, b) || int(b.low) >= pick(a.IsNegative(), Not(a), a).LeadingZeros()
}

// UShlOverflows reports whether a << b is undefined or shifts out a set bit.
func UShlOverflows(a, b Int) bool { return !validShift(a, b) || int(b.low) > a.LeadingZeros() }
