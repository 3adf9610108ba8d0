package vector

import (
	"slices"
	"strconv"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
)

// maxElements bounds the vectors that are taken apart into a value or a constant per element.
const maxElements = 1 << 24

func (d Dim) String() string {
	if d.Scalable {
		return "[" + strconv.FormatInt(d.Size, 10) + "]"
	}
	return strconv.FormatInt(d.Size, 10)
}

func doubled(t ir.Type) ir.Type {
	dims := DimsOf(t)
	if len(dims) == 0 {
		dims = []Dim{UnitDim}
	}
	dims[len(dims)-1].Size *= 2
	return OfDims(dims, ir.ElemOf(t))
}

func halved(t ir.Type) ir.Type {
	dims := DimsOf(t)
	last := &dims[len(dims)-1]
	last.Size = max(1, last.Size/2)
	return OfDims(dims, ir.ElemOf(t))
}

// Verify implements ir.Verifier.
func (op DeinterleaveOp) Verify() error {
	if doubled(op.Res1().Type()) != op.Source().Type() {
		return op.Errorf("failed to verify that the trailing dimension of the source vector has an even number of elements")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op BitCastOp) Verify() error {
	from, to := TypeOf(op.Source()), TypeOf(op.Result())
	for i := range from.Rank() - 1 {
		if from.Shape()[i] != to.Shape()[i] {
			return op.Errorf("dimension size mismatch at: %d", i)
		}
	}
	if rowBits(from) != rowBits(to) {
		return op.Errorf("source/result bitwidth of the minor 1-D vectors must be equal")
	}
	return nil
}

// CanBroadcast reports whether a vector.broadcast can take one type to the other.
func CanBroadcast(from ir.Type, to *ir.VectorType) bool { return broadcastObjection(from, to) == "" }

func broadcastObjection(from ir.Type, to *ir.VectorType) string {
	if from == to.Elem() {
		return ""
	}
	if !ir.Isa[*ir.VectorType](from) {
		return "source type is not a vector"
	}
	source, target := DimsOf(from), DimsOf(to)
	if len(source) > len(target) {
		return "source rank higher than destination rank"
	}
	for i, d := range target[len(target)-len(source):] {
		if source[i] != d && source[i] != UnitDim {
			return "dimension mismatch (" + source[i].String() + " vs. " + d.String() + ")"
		}
	}
	return ""
}

// Verify implements ir.Verifier.
func (op BroadcastOp) Verify() error {
	if reason := broadcastObjection(op.Source().Type(), TypeOf(op.Vector())); reason != "" {
		return op.Errorf("%s", reason)
	}
	return nil
}

func isValidPosition(index, size int64) bool { return index >= PoisonIndex && index < size }

func verifyPosition(op *ir.Op, static []int64, dynamic []*ir.Value, whole *ir.Value, which string) error {
	shape := TypeOf(whole).Shape()
	if ir.CountDynamic(static) != len(dynamic) {
		return op.Errorf("mismatch between dynamic and static positions")
	}
	if len(static) > len(shape) {
		return op.Errorf("expected position attribute of rank no greater than %s rank", which)
	}
	for i, index := range static {
		if index != ir.Dynamic && !isValidPosition(index, shape[i]) {
			return op.Errorf("expected position attribute #%d to be a non-negative integer smaller than the corresponding %s dimension or poison (-1)",
				i+1, which)
		}
	}
	return nil
}

// partType returns the type of what lies at a position of the given length in a vector.
func partType(whole *ir.Value, length int) ir.Type {
	return vectorOrScalar(DimsOf(whole.Type())[length:], TypeOf(whole).Elem())
}

// Verify implements ir.Verifier. A vector of one element may stand for a scalar.
func (op ExtractOp) Verify() error {
	if isVector(op.Result()) && rankOf(op.Result()) == 0 {
		return op.Errorf("expected a scalar instead of a 0-d vector as the result type")
	}
	if err := verifyPosition(op.Op, op.StaticPosition(), op.DynamicPosition(), op.Source(), "vector"); err != nil {
		return err
	}
	want := partType(op.Source(), len(op.StaticPosition()))
	if got := op.Type(); got != want && (ir.ElemOf(got) != want || !slices.Equal(DimsOf(got), []Dim{UnitDim})) {
		return op.Errorf("inferred type(s) %v are incompatible with return type(s) of operation %v", want, got)
	}
	return nil
}

// Verify implements ir.Verifier.
func (op InsertOp) Verify() error {
	part := op.ValueToStore()
	if isVector(part) && rankOf(part) == 0 {
		return op.Errorf("expected a scalar instead of a 0-d vector as the source operand")
	}
	if err := verifyPosition(op.Op, op.StaticPosition(), op.DynamicPosition(), op.Dest(), "dest vector"); err != nil {
		return err
	}
	switch length := len(op.StaticPosition()); {
	case length+rankOf(part) != rankOf(op.Dest()) && isVector(part):
		return op.Errorf("expected position attribute rank + source rank to match dest vector rank")
	case length+rankOf(part) != rankOf(op.Dest()):
		return op.Errorf("expected position attribute rank to match the dest vector rank")
	case part.Type() != partType(op.Dest(), length):
		return op.Errorf("expected a source of type %v", partType(op.Dest(), length))
	}
	return nil
}

// verifyBox checks that a box with unit strides lies in the given dimensions, and has the whole of each scalable one.
func verifyBox(op *ir.Op, whole []Dim, offsets, sizes, strides []int64) error {
	if !allEqual(strides, 1) {
		return op.Errorf("expected strides to be confined to [1, 2)")
	}
	for i, offset := range offsets {
		switch d := whole[i]; {
		case offset < 0 || offset >= d.Size:
			return op.Errorf("expected offsets dimension %d to be confined to [0, %d)", i, d.Size)
		case sizes[i] < 1 || sizes[i] > d.Size:
			return op.Errorf("expected sizes dimension %d to be confined to [1, %d)", i, d.Size+1)
		case sizes[i] > d.Size-offset:
			return op.Errorf("expected sum(offsets, sizes) dimension %d to be confined to [1, %d)", i, d.Size+1)
		}
	}
	return nil
}

func partOfScalable(op *ir.Op, i int, size, whole int64) error {
	return op.Errorf("expected size at idx=%d to match the corresponding base size from the input vector (%d vs %d)", i, size, whole)
}

// Verify implements ir.Verifier.
func (op ExtractStridedSliceOp) Verify() error {
	dims, offsets, sizes := DimsOf(op.Source().Type()), op.Offsets(), op.Sizes()
	if len(offsets) != len(sizes) || len(offsets) != len(op.Strides()) {
		return op.Errorf("expected offsets, sizes and strides attributes of same size")
	}
	if len(offsets) > len(dims) {
		return op.Errorf("expected offsets attribute of rank no greater than vector rank")
	}
	if err := verifyBox(op.Op, dims, offsets, sizes, op.Strides()); err != nil {
		return err
	}
	for i, size := range sizes {
		if dims[i].Scalable && size != dims[i].Size {
			return partOfScalable(op.Op, i, size, dims[i].Size)
		}
	}
	if want := sliceType(op.Source(), sizes); want != op.Type() {
		return op.Errorf("expected result type to be %v", want)
	}
	return nil
}

func sliceType(source *ir.Value, sizes []int64) ir.Type {
	return TypeOf(source).WithShape(slices.Concat(sizes, TypeOf(source).Shape()[len(sizes):]))
}

// Verify implements ir.Verifier.
func (op InsertStridedSliceOp) Verify() error {
	part, whole := DimsOf(op.ValueToStore().Type()), DimsOf(op.Type())
	switch {
	case len(op.Offsets()) != len(whole):
		return op.Errorf("expected offsets of same size as destination vector rank")
	case len(op.Strides()) != len(part):
		return op.Errorf("expected strides of same size as source vector rank")
	case len(part) > len(whole):
		return op.Errorf("expected source rank to be no greater than destination rank")
	}
	if err := verifyBox(op.Op, whole, op.Offsets(), op.boxSizes(), op.Strides()); err != nil {
		return err
	}
	for i, d := range whole[len(whole)-len(part):] {
		if d.Scalable != part[i].Scalable {
			return op.Errorf("mismatching scalable flags (at source vector idx=%d)", i)
		}
		if d.Scalable && d.Size != part[i].Size {
			return partOfScalable(op.Op, i, part[i].Size, d.Size)
		}
	}
	return nil
}

// boxSizes returns the extent of what is inserted in each dimension of the destination.
func (op InsertStridedSliceOp) boxSizes() []int64 {
	return withLeadingOnes(TypeOf(op.ValueToStore()).Shape(), rankOf(op.Dest()))
}

func withLeadingOnes(shape []int64, rank int) []int64 {
	return append(slices.Repeat([]int64{1}, rank-len(shape)), shape...)
}

// Verify implements ir.Verifier.
func (op ScalableExtractOp) Verify() error {
	return verifyRunStart(op.Op, op.Pos(), op.Result(), "result")
}

// Verify implements ir.Verifier.
func (op ScalableInsertOp) Verify() error {
	return verifyRunStart(op.Op, op.Pos(), op.ValueToStore(), "source")
}

func verifyRunStart(op *ir.Op, position int64, run *ir.Value, role string) error {
	if position%TypeOf(run).Shape()[0] != 0 {
		return op.Errorf("failed to verify that position is a multiple of the %s length.", role)
	}
	return nil
}

func countOf(v *ir.Value) int64 { return ir.NumElements(ir.ShapeOf(v.Type())) }

func countScalable(t *ir.VectorType) (n int) {
	for _, scalable := range t.ScalableDims() {
		if scalable {
			n++
		}
	}
	return n
}

// Verify implements ir.Verifier.
func (op ShapeCastOp) Verify() error {
	switch from, to := TypeOf(op.Source()), TypeOf(op.Result()); {
	case from.Elem() != to.Elem():
		return op.Errorf("has different source and result element types")
	case countOf(op.Source()) != countOf(op.Result()):
		return op.Errorf("has different number of elements at source (%d) and result (%d)", countOf(op.Source()), countOf(op.Result()))
	case countScalable(from) != countScalable(to):
		return op.Errorf("has different number of scalable dims at source (%d) and result (%d)", countScalable(from), countScalable(to))
	}
	return nil
}

// rowCount returns how many rows a shuffle's operand has. A 0-d vector is one.
func rowCount(v *ir.Value) int64 { return ir.NumElements(shapeOf(v)[:min(1, rankOf(v))]) }

// InferTypes implements ir.TypeInferrer.
func (op ShuffleOp) InferTypes() ([]ir.Type, error) {
	if len(op.Mask()) == 0 {
		return nil, op.Errorf("invalid mask length")
	}
	t := TypeOf(op.V1())
	return []ir.Type{ir.Vector(append([]int64{int64(len(op.Mask()))}, t.Shape()[min(1, t.Rank()):]...), t.Elem())}, nil
}

// Verify implements ir.Verifier.
func (op ShuffleOp) Verify() error {
	first, second := TypeOf(op.V1()).Shape(), TypeOf(op.V2()).Shape()
	if len(first) != len(second) {
		return op.Errorf("rank mismatch")
	}
	if len(first) > 0 && !slices.Equal(first[1:], second[1:]) {
		return op.Errorf("dimension mismatch")
	}
	for i, row := range op.Mask() {
		if !isValidPosition(row, rowCount(op.V1())+rowCount(op.V2())) {
			return op.Errorf("mask index #%d out of range", i+1)
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op FromElementsOp) Verify() error {
	if n := countOf(op.Dest()); n != int64(len(op.Elements())) {
		return op.Errorf("number of operands and types do not match: got %d operands and %d types", len(op.Elements()), n)
	}
	return nil
}

// InferTypes implements ir.TypeInferrer.
func (op ToElementsOp) InferTypes() ([]ir.Type, error) {
	n := countOf(op.Source())
	if n < 0 || n > maxElements {
		return nil, op.Errorf("has more than %d results", maxElements)
	}
	return slices.Repeat([]ir.Type{TypeOf(op.Source()).Elem()}, int(n)), nil
}

// Verify implements ir.Verifier.
func (op TransposeOp) Verify() error {
	from, to, order := DimsOf(op.Vector().Type()), DimsOf(op.Type()), op.Permutation()
	switch {
	case len(from) != len(to):
		return op.Errorf("vector result rank mismatch: %d", len(to))
	case len(order) != len(to):
		return op.Errorf("transposition length mismatch: %d", len(order))
	case !shaping.IsPermutation(order):
		return op.Errorf("transposition index out of range, or duplicate position index")
	}
	for i, d := range order {
		if to[i].Size != from[d].Size {
			return op.Errorf("dimension size mismatch at: %d", d)
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op PrintOp) Verify() error {
	if op.HasStringLiteral() && (op.Source() != nil || op.Punctuation() != PunctuationNewline) {
		return op.Errorf("failed to verify that `source` or `punctuation` are not set when printing strings")
	}
	return nil
}
