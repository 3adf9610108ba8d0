package vec

import "math"

// AddEighths sets dst to the sum of the eight parts of a, as three halvings with Add would.
func AddEighths(dst, a []float32) {
	touch(a)
	n := len(dst)
	p0, p1, p2, p3 := a[:n], a[n:][:n], a[2*n:][:n], a[3*n:][:n]
	p4, p5, p6, p7 := a[4*n:][:n], a[5*n:][:n], a[6*n:][:n], a[7*n:][:n]
	for i := range dst {
		dst[i] = ((p0[i] + p4[i]) + (p2[i] + p6[i])) + ((p1[i] + p5[i]) + (p3[i] + p7[i]))
	}
}

// Greatest returns the greatest element, with -0 below +0. It fails if it meets a NaN.
// A new record is rare, so the branches are cheaper than computing a maximum.
func Greatest(a []float32) (best float32, ok bool) {
	best = a[0]
	for len(a) > 0 {
		if len(a) >= 8 {
			if x := eight(a, 0); x[0] < best && x[1] < best && x[2] < best && x[3] < best && x[4] < best && x[5] < best && x[6] < best && x[7] < best {
				a = a[8:]
				continue
			}
		}
		for _, x := range a[:min(8, len(a))] {
			best = max(best, x)
		}
		a = a[min(8, len(a)):]
	}
	return best, best == best
}

// touch asks for the cache lines in order, which a processor foresees better than several short streams.
//
//go:noinline
func touch(a []float32) (sum uint32) {
	const perLine = 16
	for i := 0; i < len(a); i += perLine {
		sum += math.Float32bits(a[i])
	}
	return sum
}
