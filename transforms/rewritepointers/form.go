package rewritepointers

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
)

// A form describes a tensor of integers or of pointers, whose lane p is
//
//	base + offset + sum p[k]*stride[k] + scattered[p]
//
// or a block pointer. Forms are immutable, and their values dominate the value that they describe.
type form struct {
	shape []int64
	elem  ir.Type   // The type of the numbers: the tensor's element type, or i64 for pointers.
	base  *ir.Value // A scalar pointer, or nil for integers.
	// numbers holds the offset and then the strides, which are 0 on dims of extent 1.
	// For a block pointer it holds the sizes, the strides and the position.
	numbers []number
	// scattered, if set, has extent 1 on the dims along which it is constant. It may be narrower than elem.
	scattered *ir.Value
}

func (f form) offset() number { return f.numbers[0] }

func (f form) strides() []number { return f.numbers[1:] }

// blockParts splits the numbers of a block pointer.
func (f form) blockParts() (sizes, strides, position []number) {
	rank := len(f.shape)
	return f.numbers[:rank], f.numbers[rank : 2*rank], f.numbers[2*rank:]
}

func (f form) isUniform() bool {
	return f.scattered == nil && !slices.ContainsFunc(f.strides(), func(x number) bool { return !is(x, 0) })
}

// withOffset returns f with another offset.
func (f form) withOffset(offset number) form {
	f.numbers = slices.Clone(f.numbers)
	f.numbers[0] = offset
	return f
}

// zeroForm returns the form of a value of type t in which all is zero, and which lacks its base.
func zeroForm(t ir.Type) form {
	if block := tt.BlockOf(t); block != nil {
		return form{shape: block.Shape(), elem: ir.I64, numbers: make([]number, 3*block.Rank())}
	}
	f := form{shape: ir.ShapeOf(t), elem: ir.ElemOf(t), numbers: make([]number, 1+len(ir.ShapeOf(t)))}
	if isCompound(t) {
		f.elem = ir.I64
	}
	return f
}

// baseType returns the type of the base of a compound type.
func baseType(t ir.Type) ir.Type {
	if block := tt.BlockOf(t); block != nil {
		return tt.PointerIn(block.Elem(), t.(*tt.PointerType).AddressSpace())
	}
	return ir.ElemOf(t)
}

// opaque returns the form of an integer tensor about which nothing is known.
func (e emitter) opaque(v *ir.Value) form {
	f := zeroForm(v.Type())
	if ir.NumElements(f.shape) > 1 {
		f.scattered = v
		return f
	}
	return f.withOffset(numberOf(tt.NewUnsplat(e, v).Out()))
}

// pointing returns the form of base plus a tensor of i64 offsets.
func (e emitter) pointing(base, offsets *ir.Value) form {
	f := e.opaque(offsets)
	f.base = base
	return f
}

// sum adds a form of integers to another form with the same elem.
func (e emitter) sum(f, g form) form {
	f.numbers = slices.Clone(f.numbers)
	for i, x := range g.numbers {
		f.numbers[i] = e.add(f.elem, f.numbers[i], x)
	}
	f.scattered = e.plus(f.elem, f.scattered, g.scattered)
	return f
}

// scaled multiplies all but the base.
func (e emitter) scaled(f form, factor number) form {
	f.numbers = slices.Clone(f.numbers)
	for i, x := range f.numbers {
		f.numbers[i] = e.mul(f.elem, x, factor)
	}
	if f.scattered != nil && !is(factor, 1) {
		wide := e.withElem(f.scattered, f.elem)
		f.scattered = arith.NewMulI(e, wide, e.like(wide, factor)).Out()
	}
	return f
}

// extended converts a form of integers to a wider type.
func (e emitter) extended(f form, elem ir.Type) form {
	if f.elem == elem {
		return f
	}
	if f.scattered != nil {
		// The parts may overflow where their sum does not.
		f = e.absorbed(f, shapeOf(f.scattered))
		f.scattered = e.withElem(f.scattered, ir.Int(max(32, ir.BitWidth(elemOf(f.scattered)))))
	}
	f.elem, f.numbers = elem, slices.Clone(f.numbers)
	for i, x := range f.numbers {
		f.numbers[i] = e.resize(elem, x)
	}
	return f
}

// absorbed moves the offset, and the strides of the dims on which shape exceeds 1, into a scattered tensor of that shape.
func (e emitter) absorbed(f form, shape []int64) form {
	total := f.scattered
	if !is(f.offset(), 0) || total == nil {
		total = e.plus(f.elem, total, e.splat(ones(len(shape)), f.elem, f.offset()))
	}
	f = f.withOffset(constant(0))
	for dim, stride := range f.strides() {
		if shape[dim] > 1 && !is(stride, 0) {
			steps := e.withElem(e.iota(shape, dim), f.elem)
			total = e.plus(f.elem, total, arith.NewMulI(e, steps, e.like(steps, stride)).Out())
			f.strides()[dim] = constant(0)
		}
	}
	f.scattered = e.broadcast(total, shape)
	return f
}

// offsets returns each lane's distance from the base.
func (e emitter) offsets(f form) *ir.Value {
	return e.withElem(e.absorbed(f, f.shape).scattered, f.elem)
}

// addresses returns each lane's byte address.
func (e emitter) addresses(f form) *ir.Value {
	bytes := e.scaled(f, constant(tt.ByteSize(pointeeOf(f.base))))
	return e.offsets(bytes.withOffset(e.add(ir.I64, bytes.offset(), e.address(f.base))))
}

func (e emitter) address(pointer *ir.Value) number {
	return numberOf(tt.NewPtrToInt(e, ir.I64, pointer).Out())
}

func (e emitter) null(t ir.Type) *ir.Value {
	return tt.NewIntToPtr(e, t, arith.ConstInt(e, ir.I64, 0)).Out()
}

// atAddresses returns the form of pointers of type t with the given byte addresses.
func (e emitter) atAddresses(t ir.Type, addresses *ir.Value) form {
	base := e.null(t)
	size := e.like(addresses, constant(tt.ByteSize(pointeeOf(base))))
	return e.pointing(base, arith.NewDivUI(e, addresses, size).Out())
}

// rebased returns the same pointers, measured from another base.
func (e emitter) rebased(f form, base *ir.Value) form {
	if f.base == base {
		return f
	}
	bytes := e.value(ir.I64, e.sub(ir.I64, e.address(f.base), e.address(base)))
	distance := arith.NewDivSI(e, bytes, arith.ConstInt(e, ir.I64, tt.ByteSize(pointeeOf(base))))
	f.base = base
	return f.withOffset(e.add(ir.I64, f.offset(), numberOf(distance.Out())))
}

// rebuild makes the compound value of type t that f describes, for ops that keep it, such as atomics.
func (e emitter) rebuild(t ir.Type, f form) *ir.Value {
	if tt.BlockOf(t) == nil {
		return tt.NewAddPtr(e, tt.NewSplat(e, t, f.base).Out(), e.offsets(f)).Out()
	}
	sizes, strides, position := f.blockParts()
	order, narrow := make([]int64, len(position)), make([]number, len(position))
	for dim, x := range position {
		order[dim], narrow[dim] = int64(len(position)-1-dim), e.resize(ir.I32, x)
	}
	return tt.NewMakeTensorPtr(e, t, f.base, e.values(ir.I64, sizes), e.values(ir.I64, strides), e.values(ir.I32, narrow), order).Out()
}
