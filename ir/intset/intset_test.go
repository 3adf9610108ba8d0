package intset_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/intset"
)

const radius = 4

func linear(constant int64, coeffs ...int64) affine.Expr {
	sum := affine.Const(constant)
	for i, c := range coeffs {
		sum = affine.Add(sum, affine.Mul(affine.Dim(i), affine.Const(c)))
	}
	return sum
}

func atLeastZero(numDims int, exprs ...affine.Expr) *affine.Set {
	var constraints []affine.Constraint
	for _, e := range exprs {
		constraints = append(constraints, affine.Constraint{Expr: e})
	}
	return affine.NewSet(numDims, 0, constraints...)
}

// randomSet returns a set within the cube of the given radius.
func randomSet(rng *rand.Rand) *affine.Set {
	small := func() int64 { return rng.Int64N(15) - 7 }
	var constraints []affine.Constraint
	for _, d := range affine.Dims(3) {
		constraints = append(constraints,
			affine.Constraint{Expr: affine.Add(d, affine.Const(radius))}, affine.Constraint{Expr: affine.Sub(affine.Const(radius), d)})
	}
	for range rng.IntN(4) {
		e := linear(small(), small(), small(), small())
		if rng.IntN(4) == 0 {
			kind := affine.KindMod + affine.Kind(rng.IntN(3))
			e = affine.Add(affine.Binary(kind, e, affine.Const(2+rng.Int64N(4))), linear(small()/3, small()/4))
		}
		constraints = append(constraints, affine.Constraint{Expr: e, IsEq: rng.IntN(4) == 0})
	}
	return affine.NewSet(3, 0, constraints...)
}

func bruteForce(sets ...*affine.Set) (points [][]int64) {
	const side = 2*radius + 1
	for i := range int64(side * side * side) {
		point := []int64{i/side/side - radius, i/side%side - radius, i%side - radius}
		if !slices.ContainsFunc(sets, func(s *affine.Set) bool { in, _ := s.Contains(point, nil); return !in }) {
			points = append(points, point)
		}
	}
	return points
}

func must(t *testing.T, set *affine.Set) *intset.Set {
	t.Helper()
	s, err := intset.FromSet(set)
	if err != nil {
		t.Fatal(set, err)
	}
	return s
}

// agree checks every query on s against its sorted points.
func agree(t *testing.T, name string, s *intset.Set, want [][]int64) {
	t.Helper()
	var got [][]int64
	err := s.Each(len(want), func(p []int64) bool { got = append(got, slices.Clone(p)); return true })
	if err != nil || !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("%s: points %v, %v; want %v", name, got, err, want)
	}
	if empty, err := s.IsEmpty(); err != nil || empty != (len(want) == 0) {
		t.Fatalf("%s: IsEmpty = %v, %v", name, empty, err)
	}
	if len(want) == 0 {
		return
	}
	wantBox, volume := make([]intset.Range, s.NumVars()), int64(1)
	for v := range wantBox {
		r := intset.Range{Min: radius, Max: -radius}
		for _, p := range want {
			r = intset.Range{Min: min(r.Min, p[v]), Max: max(r.Max, p[v])}
		}
		wantBox[v], volume = r, volume*(r.Max-r.Min+1)
	}
	if box, isBox, err := s.AsBox(); err != nil || !slices.Equal(box, wantBox) || isBox != (volume == int64(len(want))) {
		t.Fatalf("%s: AsBox = %v, %v, %v; want %v", name, box, isBox, err, wantBox)
	}
	origin := make([]int64, s.NumVars())
	if in, err := s.Contains(origin...); err != nil || in != slices.ContainsFunc(want, func(p []int64) bool { return slices.Equal(p, origin) }) {
		t.Fatalf("%s: Contains = %v, %v", name, in, err)
	}
}

func TestAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		set := randomSet(rng)
		s, points := must(t, set), bruteForce(set)
		agree(t, set.String(), s, points)

		var projected [][]int64
		for _, p := range points {
			projected = append(projected, []int64{p[2], p[0]})
		}
		slices.SortFunc(projected, slices.Compare)
		agree(t, "projection of "+set.String(), s.Project(2, 0), slices.CompactFunc(projected, slices.Equal))

		if simple := intset.Simplify(set); !slices.EqualFunc(bruteForce(simple), points, slices.Equal) {
			t.Fatalf("%v simplifies to %v", set, simple)
		}
	}
}

func TestIntersect(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		a, b := randomSet(rng), randomSet(rng)
		agree(t, a.String()+" and "+b.String(), must(t, a).Intersect(must(t, b)), bruteForce(a, b))
	}
}

func TestRationalPointsDoNotCount(t *testing.T) {
	set := atLeastZero(2, linear(-27, 11, 13), linear(45, -11, -13), linear(10, 7, -9), linear(4, -7, 9))
	agree(t, set.String(), must(t, set), nil)
}

func TestBindMakesSemiAffineSetsAffine(t *testing.T) {
	d, s := affine.Dim(0), affine.Symbol(0)
	set := affine.NewSet(1, 1, affine.Constraint{Expr: affine.Mod(d, s), IsEq: true},
		affine.Constraint{Expr: d}, affine.Constraint{Expr: affine.Sub(affine.Mul(s, affine.Const(9)), d)})
	if _, err := intset.FromSet(set); !errors.Is(err, intset.ErrNotAffine) {
		t.Errorf("FromSet: %v", err)
	}
	if _, err := intset.Bind(set, []int64{0}); !errors.Is(err, intset.ErrNotAffine) {
		t.Errorf("Bind to zero: %v", err)
	}
	sparse, err := intset.Bind(set, []int64{1e12})
	if err != nil {
		t.Fatal(err)
	}
	if n, err := sparse.Count(10); n != 10 || err != nil {
		t.Errorf("Count = %d, %v", n, err)
	}
	if _, err := sparse.Count(9); !errors.Is(err, intset.ErrTooLarge) {
		t.Errorf("Count past its limit: %v", err)
	}
}

func TestUnbounded(t *testing.T) {
	s := must(t, atLeastZero(2, linear(-7, 2, -3), linear(-1, 0, 1)))
	if r, err := s.Bounds(affine.Unit(0)); err != nil || r != (intset.Range{Min: 5, Max: intset.NoMax}) {
		t.Errorf("Bounds = %v, %v", r, err)
	}
	if _, err := s.Count(10); !errors.Is(err, intset.ErrUnbounded) {
		t.Errorf("Count: %v", err)
	}
}

func TestOverflowIsReported(t *testing.T) {
	const huge = math.MaxInt64
	s := must(t, atLeastZero(2, linear(1, huge, huge-1), linear(1, 2-huge, huge-4), linear(1, 5, -huge)))
	if _, err := s.BoundingBox(); !errors.Is(err, intset.ErrTooLarge) {
		t.Errorf("BoundingBox: %v", err)
	}
}

// A wide set is solved in parts, and must answer as its narrow factors do.
func TestWideSetsAgreeWithTheirFactors(t *testing.T) {
	const factors = 10
	rng, answers := rand.New(rand.NewPCG(5, 6)), map[bool]int{}
	for range 100 {
		wide, isEmpty := intset.New(0), false
		var firsts []affine.Linear
		var ranges []intset.Range
		for len(ranges) < factors && !isEmpty {
			set, inputs := randomSet(rng), []affine.Linear{wide.AddLocal(), wide.AddLocal(), wide.AddLocal()}
			points := bruteForce(set)
			if isEmpty = len(points) == 0; isEmpty && len(ranges) < factors-1 {
				isEmpty = false
				continue
			}
			if err := wide.AddSet(set, inputs); err != nil {
				t.Fatal(err)
			}
			if empty, err := wide.IsEmpty(); err != nil || empty != isEmpty {
				t.Fatalf("IsEmpty = %v, %v after %v", empty, err, set)
			}
			if !isEmpty {
				firsts, ranges = append(firsts, inputs[0]), append(ranges, intset.Range{Min: points[0][0], Max: points[len(points)-1][0]})
			}
		}
		if answers[isEmpty]++; isEmpty {
			continue
		}
		sum, _ := firsts[0].AddScaled(firsts[factors-1], 1)
		want := intset.Range{Min: ranges[0].Min + ranges[factors-1].Min, Max: ranges[0].Max + ranges[factors-1].Max}
		if got, err := wide.Bounds(sum); err != nil || got != want {
			t.Fatalf("Bounds = %v, %v; want %v", got, err, want)
		}
		if empty, err := wide.Excludes(sum, firsts[1]); err != nil || empty != (want.Max < 0 || ranges[1].Max < 0) {
			t.Fatalf("Excludes = %v, %v for %v and %v", empty, err, want, ranges[1])
		}
	}
	if answers[true] == 0 || answers[false] == 0 {
		t.Errorf("the sets are too one-sided: %v", answers)
	}
}
