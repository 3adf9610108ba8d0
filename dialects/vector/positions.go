package vector

import (
	"iter"
	"slices"

	"github.com/strata-compiler/strata/dialects/ub"
	"github.com/strata-compiler/strata/ir"
)

const (
	// maxExpanded is the most elements that a rewrite spells out when its input does not.
	maxExpanded = 1 << 16
	// maxCopied is the most elements of a constant that a rewrite duplicates.
	maxCopied = 256
)

func shapeOf(v *ir.Value) []int64 { return ir.ShapeOf(v.Type()) }

// isSmall reports whether a value has a fixed number of elements, of at most limit.
func isSmall(v *ir.Value, limit int64) bool {
	return HaveAtMost(DimsOf(v.Type()), limit)
}

// HaveAtMost reports whether some dimensions are fixed, and span at most limit positions.
func HaveAtMost(dims []Dim, limit int64) bool {
	for _, dim := range dims {
		if limit /= dim.Size; dim.Scalable {
			return false
		}
	}
	return limit > 0
}

// isKnown reports whether a position has no dynamic or poison entry.
func isKnown(position []int64) bool {
	return !slices.ContainsFunc(position, func(i int64) bool { return i < 0 })
}

// Linearize returns the row-major number of the first element at a position in the leading dimensions of a shape.
func Linearize(position, shape []int64) (flat int64) {
	for d, size := range shape {
		if flat *= size; d < len(position) {
			flat += position[d]
		}
	}
	return flat
}

// Delinearize returns the position of the element with a row-major number.
func Delinearize(flat int64, shape []int64) []int64 {
	position := make([]int64, len(shape))
	for d := len(shape) - 1; d >= 0; d-- {
		position[d], flat = flat%shape[d], flat/shape[d]
	}
	return position
}

// Positions yields each position in a shape with its row-major number. It reuses the slice.
func Positions(shape []int64) iter.Seq2[int64, []int64] {
	return func(yield func(int64, []int64) bool) {
		position := make([]int64, len(shape))
		for flat := range ir.NumElements(shape) {
			if !yield(flat, position) {
				return
			}
			for d := len(shape) - 1; d >= 0; d-- {
				if position[d]++; position[d] < shape[d] {
					break
				}
				position[d] = 0
			}
		}
	}
}

// A box is a part of a vector, with an offset and a size in each dimension.
type box struct{ offsets, sizes []int64 }

// boxAt returns the box at a known position in the leading dimensions of a shape.
func boxAt(position, shape []int64) box {
	return box{withTrailingZeros(position, len(shape)), withLeadingOnes(shape[len(position):], len(shape))}
}

func (op ExtractStridedSliceOp) box() box {
	return box{withTrailingZeros(op.Offsets(), rankOf(op.Source())), shapeOf(op.Out())}
}

func (op InsertStridedSliceOp) box() box { return box{op.Offsets(), op.boxSizes()} }

func withTrailingZeros(offsets []int64, rank int) []int64 {
	return slices.Concat(offsets, make([]int64, rank-len(offsets)))
}

func (b box) overlaps(other box) bool {
	for d, start := range b.offsets {
		if start >= other.offsets[d]+other.sizes[d] || other.offsets[d] >= start+b.sizes[d] {
			return false
		}
	}
	return true
}

// within returns the offsets of a box from the start of another that contains it.
func (b box) within(outer box) (offsets []int64, ok bool) {
	offsets = make([]int64, len(b.offsets))
	for d, start := range b.offsets {
		if offsets[d] = start - outer.offsets[d]; offsets[d] < 0 || offsets[d]+b.sizes[d] > outer.sizes[d] {
			return nil, false
		}
	}
	return offsets, true
}

// elements yields the row-major number of each element within the box, and within a vector of the given shape.
func (b box) elements(shape []int64) iter.Seq2[int64, int64] {
	return func(yield func(int64, int64) bool) {
		start := Linearize(b.offsets, shape)
		for i, position := range Positions(b.sizes) {
			if !yield(i, start+Linearize(position, shape)) {
				return
			}
		}
	}
}

func elementBytes(dense *ir.DenseAttr, i int64) string {
	if dense.IsSplat() {
		return dense.Bytes()
	}
	size := int64(ir.StorageSize(dense.ShapedType().Elem()))
	return dense.Bytes()[i*size:][:size]
}

// cutFrom returns the elements of a constant that lie in the box, as a constant of type t.
func (b box) cutFrom(whole *ir.DenseAttr, t ir.Type) ir.Attr {
	shape := whole.ShapedType().Shape()
	shaped, isShaped := t.(ir.Shaped)
	switch {
	case !isShaped:
		return whole.Element(Linearize(b.offsets, shape))
	case whole.IsSplat():
		return whole.WithType(shaped)
	}
	var data []byte
	for _, at := range b.elements(shape) {
		data = append(data, elementBytes(whole, at)...)
	}
	return ir.DenseFromBytes(shaped, string(data))
}

// pastedInto returns the constant whole with the box replaced by part. It gives nil unless both are made of numbers
// and the result is small enough: one that is to be kept beside whole must be smaller still.
func (b box) pastedInto(result *ir.Value, whole, part ir.Attr, keepsWhole bool) ir.Attr {
	dest, ok := whole.(*ir.DenseAttr)
	source := asDense(part, ir.Vector(nil, ir.ElemOf(result.Type())))
	switch {
	case !ok || source == nil || isScalable(result.Type()) || keepsWhole && !isSmall(result, maxCopied):
		return nil
	case dest.IsSplat() && dest.Bytes() == source.Bytes():
		return dest
	case dest.IsSplat() && !isSmall(result, maxExpanded):
		return nil
	}
	data := spelledOut(dest)
	b.paste(data, shapeOf(result), source)
	return ir.DenseFromBytes(TypeOf(result), string(data))
}

// spelledOut returns the bytes of every element, even of a splat.
func spelledOut(dense *ir.DenseAttr) []byte {
	if dense.IsSplat() {
		return slices.Repeat([]byte(dense.Bytes()), int(dense.Len()))
	}
	return []byte(dense.Bytes())
}

// paste writes a constant over the box in the bytes of a vector.
func (b box) paste(data []byte, shape []int64, part *ir.DenseAttr) {
	size := int64(ir.StorageSize(part.ShapedType().Elem()))
	for i, at := range b.elements(shape) {
		copy(data[at*size:], elementBytes(part, i))
	}
}

// asDense returns a dense constant itself, a number as a splat of type t, and nil for anything else.
func asDense(a ir.Attr, t *ir.VectorType) *ir.DenseAttr {
	if isNumberOf(a, t.Elem()) {
		return ir.Dense(t, a)
	}
	dense, _ := a.(*ir.DenseAttr)
	return dense
}

func isNumberOf(a ir.Attr, t ir.Type) bool {
	return (ir.Isa[*ir.IntegerAttr](a) || ir.Isa[*ir.FloatAttr](a)) && a.(ir.TypedAttr).Type() == t
}

// uniformAs returns a splat or poison as a constant like result, for an op that only picks and moves elements.
func uniformAs(result *ir.Value, source ir.Attr) ir.Attr {
	if dense, ok := source.(*ir.DenseAttr); ok && dense.IsSplat() {
		return dense.WithType(TypeOf(result))
	} else if ub.IsPoison(source) {
		return source
	}
	return nil
}

// foldPosition makes static each constant of an extract's or insert's position that is in range or poison.
// The dynamic entries are the op's last group of operands, and consts ends with their constants.
func foldPosition(op *ir.Op, static []int64, whole *ir.Value, consts []ir.Attr) (changed bool) {
	group := len(op.Def().Operands) - 1
	if !slices.ContainsFunc(consts[group:], ir.Isa[*ir.IntegerAttr]) {
		return false
	}
	position := ir.JoinMixed(static, op.OperandGroup(group))
	for d, entry := range position {
		if n, known := entry.Const(); known && entry.Value != nil && isValidPosition(n, shapeOf(whole)[d]) {
			position[d], changed = ir.MixedInt(n), true
		}
	}
	if changed {
		setPosition(op, position)
	}
	return changed
}

func setPosition(op *ir.Op, position []ir.Mixed) {
	static, dynamic := ir.SplitMixed(position)
	op.SetOperandGroup(len(op.Def().Operands)-1, dynamic...)
	op.SetProp(0, ir.I64Array.Make(static))
}
