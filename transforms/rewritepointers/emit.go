package rewritepointers

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// A number is a scalar integer whose type its holder knows. Constants stay static, so that == finds them equal.
type number = ir.Mixed

func constant(n int64) number { return number{Static: n} }

func is(x number, n int64) bool { return x == constant(n) }

func numberOf(v *ir.Value) number {
	if n, ok := ir.ConstInt64(v); ok {
		return constant(n)
	}
	return ir.MixedValue(v)
}

// wrapped returns n as the integer type t holds it.
func wrapped(t ir.Type, n int64) number {
	spare := 64 - ir.BitWidth(t)
	return constant(n << spare >> spare)
}

// An emitter builds arithmetic, and leaves out what constants make needless.
type emitter struct{ *ir.Builder }

func (e emitter) value(t ir.Type, x number) *ir.Value {
	if x.Value != nil {
		return x.Value
	}
	return arith.ConstInt(e, t, x.Static)
}

func (e emitter) values(t ir.Type, list []number) []*ir.Value {
	values := make([]*ir.Value, len(list))
	for i, x := range list {
		values[i] = e.value(t, x)
	}
	return values
}

func areStatic(x, y number) bool { return x.Value == nil && y.Value == nil }

func (e emitter) add(t ir.Type, x, y number) number {
	switch {
	case areStatic(x, y):
		return wrapped(t, x.Static+y.Static)
	case is(x, 0):
		return y
	case is(y, 0):
		return x
	}
	return numberOf(arith.NewAddI(e, e.value(t, x), e.value(t, y)).Out())
}

func (e emitter) sub(t ir.Type, x, y number) number {
	switch {
	case y.Value == nil:
		return e.add(t, x, wrapped(t, -y.Static))
	case x == y:
		return constant(0)
	}
	return numberOf(arith.NewSubI(e, e.value(t, x), y.Value).Out())
}

func (e emitter) mul(t ir.Type, x, y number) number {
	switch {
	case areStatic(x, y):
		return wrapped(t, x.Static*y.Static)
	case is(x, 0), is(y, 1):
		return x
	case is(y, 0), is(x, 1):
		return y
	}
	return numberOf(arith.NewMulI(e, e.value(t, x), e.value(t, y)).Out())
}

// resize converts x to another integer type, keeping its sign.
func (e emitter) resize(to ir.Type, x number) number {
	if x.Value == nil {
		return wrapped(to, x.Static)
	}
	return numberOf(e.withElem(x.Value, to))
}

// withElem converts an integer, or a tensor of them, to another width, keeping signs.
func (e emitter) withElem(v *ir.Value, elem ir.Type) *ir.Value {
	switch from, to := ir.BitWidth(ir.ElemOf(v.Type())), ir.BitWidth(elem); {
	case from < to:
		return arith.NewExtSI(e, ir.WithElem(v.Type(), elem), v).Out()
	case from > to:
		return arith.NewTruncI(e, ir.WithElem(v.Type(), elem), v).Out()
	}
	return v
}

func (e emitter) splat(shape []int64, elem ir.Type, x number) *ir.Value {
	if x.Value == nil {
		return arith.ConstInt(e, ir.Tensor(shape, elem), x.Static)
	}
	return tt.NewSplat(e, ir.Tensor(shape, elem), x.Value).Out()
}

// like returns x in every lane of v's type.
func (e emitter) like(v *ir.Value, x number) *ir.Value { return e.splat(shapeOf(v), elemOf(v), x) }

// iota returns the positions along one dim, in a tensor whose other dims are 1.
func (e emitter) iota(shape []int64, dim int) *ir.Value {
	line := tt.NewMakeRange(e, ir.Tensor(shape[dim:dim+1], ir.I32), 0, shape[dim]).Out()
	thin := ones(len(shape))
	thin[dim] = shape[dim]
	return e.reshape(line, thin)
}

func (e emitter) broadcast(v *ir.Value, shape []int64) *ir.Value {
	if slices.Equal(shapeOf(v), shape) {
		return v
	}
	return tt.NewBroadcast(e, ir.Tensor(shape, elemOf(v)), v).Out()
}

func (e emitter) reshape(v *ir.Value, shape []int64) *ir.Value {
	if slices.Equal(shapeOf(v), shape) {
		return v
	}
	return tt.NewReshape(e, ir.Tensor(shape, elemOf(v)), v).Out()
}

func (e emitter) transpose(v *ir.Value, order []int64) *ir.Value {
	if slices.IsSorted(order) {
		return v
	}
	return tt.NewTrans(e, v, order).Out()
}

// aligned broadcasts two tensors to one shape, and extends them to one width.
func (e emitter) aligned(x, y *ir.Value) (_, _ *ir.Value) {
	t := unionType(x.Type(), y.Type())
	return e.fit(x, t), e.fit(y, t)
}

// fit extends and broadcasts v to t. A nil v stands for zeros.
func (e emitter) fit(v *ir.Value, t ir.Type) *ir.Value {
	if v == nil {
		return arith.ConstInt(e, t, 0)
	}
	return e.broadcast(e.withElem(v, ir.ElemOf(t)), ir.ShapeOf(t))
}

// plus adds two tensors as elem, broadcasting them. Either may be nil.
func (e emitter) plus(elem ir.Type, x, y *ir.Value) *ir.Value {
	if x == nil || y == nil {
		return cmp.Or(x, y)
	}
	x, y = e.aligned(e.withElem(x, elem), y)
	return arith.NewAddI(e, x, y).Out()
}

// both is the conjunction of two conditions, or of two masks, which it broadcasts. A nil one always holds.
func (e emitter) both(x, y *ir.Value) *ir.Value {
	if x == nil || y == nil {
		return cmp.Or(x, y)
	}
	if x.Type() != y.Type() {
		x, y = e.aligned(x, y)
	}
	return arith.NewAndI(e, x, y).Out()
}

// reduce combines the elements of a rank-1 tensor.
func reduce[Op ir.View](e emitter, v *ir.Value, combine func(ir.Site, *ir.Value, *ir.Value) Op) *ir.Value {
	op := tt.NewReduce(e, []*ir.Value{v}, 0)
	body := op.CombineOp().AddBlock(elemOf(v), elemOf(v))
	e.Within(ir.AtEnd(body), func() {
		tt.NewReduceReturn(e, combine(e, body.Args()[0], body.Args()[1]).Operation().Results())
	})
	return op.Out()
}

func (e emitter) advance(pointer *ir.Value, offset number) *ir.Value {
	if is(offset, 0) {
		return pointer
	}
	return tt.NewAddPtr(e, pointer, e.value(ir.I64, offset)).Out()
}

// repoint casts a pointer, or a tensor of them, to another pointee.
func (e emitter) repoint(pointer *ir.Value, pointee ir.Type) *ir.Value {
	if pointeeOf(pointer) == pointee {
		return pointer
	}
	to := tt.PointerIn(pointee, elemOf(pointer).(*tt.PointerType).AddressSpace())
	return tt.NewBitcast(e, ir.WithElem(pointer.Type(), to), pointer).Out()
}

func shapeOf(v *ir.Value) []int64 { return ir.ShapeOf(v.Type()) }

func elemOf(v *ir.Value) ir.Type { return ir.ElemOf(v.Type()) }

func pointeeOf(v *ir.Value) ir.Type { return elemOf(v).(*tt.PointerType).Pointee() }

func ones(rank int) []int64 { return slices.Repeat([]int64{1}, rank) }

// unionType returns the least integer tensor type to which both can be extended and broadcast. x may be nil.
func unionType(x, y ir.Type) ir.Type {
	if x == nil {
		return y
	}
	shape, _ := ir.BroadcastShapes(ir.ShapeOf(x), ir.ShapeOf(y))
	return ir.Tensor(shape, ir.Int(max(ir.BitWidth(ir.ElemOf(x)), ir.BitWidth(ir.ElemOf(y)))))
}
