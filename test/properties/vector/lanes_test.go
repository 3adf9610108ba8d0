// Package vector_test checks that passes keep the lane from which each element of a rearranged vector comes.
package vector_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/passes"
	"github.com/strata-compiler/strata/transforms/lowervector"
)

func shapeOf(v *ir.Value) []int64 { return ir.ShapeOf(v.Type()) }

// lane returns the number that the element of v at a position holds. Each element of an argument has its own.
func lane(v *ir.Value, at []int64) int64 {
	flat := vector.Linearize(at, shapeOf(v))
	if v.IsBlockArg() {
		return -1 - flat - 1e6*int64(v.Index())
	}
	switch op := ir.ViewOf(v.DefiningOp()).(type) {
	case arith.ConstantOp:
		if dense, ok := ir.ConstantOf(v).(*ir.DenseAttr); ok {
			return dense.Int(flat).Int64()
		}
		return ir.DecodeInt(ir.ConstantOf(v))
	case vector.BroadcastOp:
		shape := shapeOf(op.Source())
		return lane(op.Source(), zip(at[len(at)-len(shape):], shape, func(i, size int64) int64 { return i % size }))
	case vector.TransposeOp:
		return lane(op.Vector(), shaping.Permute(at, shaping.InvertPermutation(op.Permutation())))
	case vector.ShapeCastOp:
		return lane(op.Source(), vector.Delinearize(flat, shapeOf(op.Source())))
	case vector.ExtractOp:
		return lane(op.Source(), slices.Concat(op.StaticPosition(), at))
	case vector.InsertOp:
		if n := len(op.StaticPosition()); slices.Equal(at[:n], op.StaticPosition()) {
			return lane(op.ValueToStore(), at[n:])
		}
		return lane(op.Dest(), at)
	case vector.ExtractStridedSliceOp:
		return lane(op.Source(), zip(at, op.Offsets(), func(i, offset int64) int64 { return i + offset }))
	case vector.InsertStridedSliceOp:
		inner, shape := zip(at, op.Offsets(), func(i, offset int64) int64 { return i - offset }), shapeOf(op.ValueToStore())
		sizes := append(slices.Repeat([]int64{1}, len(at)-len(shape)), shape...)
		if slices.EqualFunc(inner, sizes, func(i, size int64) bool { return i >= 0 && i < size }) {
			return lane(op.ValueToStore(), inner[len(at)-len(shape):])
		}
		return lane(op.Dest(), at)
	case vector.ShuffleOp:
		source, row := op.V1(), op.Mask()[at[0]]
		if rows := shapeOf(source)[0]; row >= rows {
			source, row = op.V2(), row-rows
		}
		return lane(source, slices.Concat([]int64{row}, at[1:]))
	case vector.InterleaveOp:
		return lane(op.Operand(int(flat%2)), vector.Delinearize(flat/2, shapeOf(op.Lhs())))
	case vector.FromElementsOp:
		return lane(op.Operand(int(flat)), nil)
	case vector.ToElementsOp:
		return lane(op.Source(), vector.Delinearize(int64(v.Index()), shapeOf(op.Source())))
	}
	return 0 // Poison, which no input holds.
}

// zip returns a with each entry that b also has combined with it.
func zip(a, b []int64, combine func(x, y int64) int64) []int64 {
	a = slices.Clone(a)
	for i := range b {
		a[i] = combine(a[i], b[i])
	}
	return a
}

func lanesOf(v *ir.Value) (lanes []int64) {
	for _, at := range vector.Positions(shapeOf(v)) {
		lanes = append(lanes, lane(v, at))
	}
	return lanes
}

type generator struct {
	ir.Builder
	*rand.Rand
}

func (g *generator) upTo(limits []int64) []int64 {
	return zip(limits, limits, func(limit, _ int64) int64 { return 1 + g.Int64N(limit) })
}

// offsets places a box of the given sizes in the leading dimensions of a shape.
func (g *generator) offsets(sizes, shape []int64) []int64 {
	return zip(sizes, shape[:len(sizes)], func(size, whole int64) int64 { return g.Int64N(whole - size + 1) })
}

// input returns a new argument or a constant, which is a scalar if it has no dimensions.
func (g *generator) input(shape []int64) *ir.Value {
	if len(shape) == 0 {
		return g.Point().Block.AddArg(ir.I32, g.Loc)
	}
	t := ir.Vector(shape, ir.I32)
	if g.IntN(3) > 0 {
		return g.Point().Block.AddArg(t, g.Loc)
	}
	return arith.Const(g, ir.DenseInts(t, g.upTo(slices.Repeat([]int64{1000}, int(ir.NumElements(shape))))...))
}

func (g *generator) rearrange(v *ir.Value) *ir.Value {
	shape := shapeOf(v)
	n := 1 + g.IntN(len(shape))
	ones := slices.Repeat([]int64{1}, len(shape))
	switch g.IntN(8) {
	case 0:
		stretched := zip(shape, g.upTo(slices.Repeat([]int64{2}, len(shape))), func(size, other int64) int64 { return max(size, other) })
		return vector.NewBroadcast(g, ir.Vector(slices.Concat(g.upTo([]int64{3})[:g.IntN(2)], stretched), ir.I32), v).Out()
	case 1:
		var order []int64
		for _, d := range g.Perm(len(shape)) {
			order = append(order, int64(d))
		}
		return vector.Transpose(g, v, order).Out()
	case 2:
		regrouped := append([]int64{ir.NumElements(shape[n:])}, shape[:n]...)
		return vector.NewShapeCast(g, ir.Vector(regrouped, ir.I32), v).Out()
	case 3:
		return vector.ExtractAt(g, v, g.offsets(ones[:n-1], shape)...)
	case 4:
		return vector.InsertAt(g, g.input(shape[n:]), v, g.offsets(ones[:n], shape)...)
	case 5:
		sizes := g.upTo(shape[:n])
		return vector.ExtractSlice(g, v, g.offsets(sizes, shape), sizes).Out()
	case 6:
		sizes := g.upTo(shape[n-1:])
		return vector.InsertSlice(g, g.input(sizes), v, g.offsets(slices.Concat(ones[:n-1], sizes), shape)).Out()
	}
	mask := g.offsets(slices.Repeat([]int64{1}, n), slices.Repeat([]int64{2 * shape[0]}, n))
	return vector.NewShuffle(g, v, g.input(shape), mask).Out()
}

// generate returns a function that rearranges its arguments a few times, and its return op.
func generate(seed uint64) (function, exit *ir.Op) {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	f := funcs.NewFunc(g, "f", ir.Function(nil, nil))
	body := f.Body().AddBlock()
	g.SetPoint(ir.AtEnd(body))
	v := g.input(g.upTo([]int64{4, 3, 4}[:1+g.IntN(3)]))
	for range 2 + g.IntN(4) {
		v = g.rearrange(v)
	}
	f.SetFunctionType(ir.Function(ir.TypesOf(body.Args()), []ir.Type{v.Type()}))
	return f.Op, funcs.NewReturn(g, []*ir.Value{v}).Op
}

func TestLanesKeepTheirSources(t *testing.T) {
	for name, patterns := range map[string][]rewrite.Pattern{
		"canonicalize":    rewrite.CanonicalPatterns(passes.Dialects...),
		"lower-vector":    lowervector.Patterns(lowervector.Options{}),
		"with shuffle 1d": lowervector.Patterns(lowervector.Options{Transpose: "shuffle1d"}),
	} {
		set := rewrite.NewSet(patterns...)
		for seed := range uint64(3000) {
			function, exit := generate(seed)
			want := lanesOf(exit.Operand(0))
			stopped := rewrite.Greedy(function, set, rewrite.Config{}).Stopped
			if err := ir.Verify(function); err != nil || stopped || !slices.Equal(lanesOf(exit.Operand(0)), want) {
				var input strings.Builder
				original, _ := generate(seed)
				if err := asm.Print(&input, original, asm.PrintOptions{}); err != nil {
					t.Fatal(err)
				}
				t.Fatalf("%s changes seed %d (error: %v, stopped: %v):\n%s", name, seed, err, stopped, &input)
			}
		}
	}
}
