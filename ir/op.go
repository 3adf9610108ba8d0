package ir

import (
	"math"
	"slices"
	"sync/atomic"
	"unsafe"
)

// An Op is an operation. Make one with a [Builder].
type Op struct {
	info                   *kindInfo
	prev, next             *Op
	block                  *Block
	values                 array[*Value] // The operands, then the results.
	uses                   array[Use]    // One for each operand.
	props                  array[Attr]   // Parallel to the definition's Props; nil where absent. It may be the kind's own.
	numOperands, numValues uint32
	attrs                  *DictAttr
	nested                 *nested // Nil for the many ops with no regions or successors.
	mark                   *Mark
	origin                 *Origin
	offset                 uint32
	order                  uint32 // Increases along the block while block.ordered holds.
}

// An array is a slice whose length is kept elsewhere. Three slices would be half of an op.
type array[T any] struct{ first *T }

func arrayOf[T any](items []T) array[T] { return array[T]{unsafe.SliceData(items)} }

func (op *Op) allValues() []*Value { return unsafe.Slice(op.values.first, op.numValues) }

func (op *Op) allUses() []Use { return unsafe.Slice(op.uses.first, op.numOperands) }

// setValues takes over the operands and results, and as many uses as there are operands.
func (op *Op) setValues(values []*Value, uses []Use) {
	op.values, op.numValues = arrayOf(values), uint32(len(values))
	op.uses, op.numOperands = arrayOf(uses), uint32(len(uses))
	for i := range uses {
		uses[i].owner, uses[i].index = op, int32(i)
		values[i].uses.add(&uses[i])
	}
}

type nested struct {
	regions    []*Region
	successors []*Block
	edges      []Use // One for each successor.

	symbols atomic.Pointer[symbolIndex] // Kept by LookupSymbol, and perhaps stale.
}

const erasedOrder = math.MaxUint32

// Kind identifies the op: op.Kind() == &arith.AddIKind.
func (op *Op) Kind() *OpKind { return op.info.kind }

// Def returns the op's declaration, with what it takes from Like filled in.
func (op *Op) Def() *OpDef { return &op.info.OpDef }

// Name returns the name with its dialect, such as "arith.addi".
func (op *Op) Name() string { return op.info.Name }

// Has reports whether the op's declaration has all the flags.
func (op *Op) Has(flags Flags) bool { return op.info.Flags&flags == flags }

// MayHave is Has, but also true of an unregistered op, about which nothing is known.
func (op *Op) MayHave(flags Flags) bool { return op.Has(flags) || op.Has(Unregistered) }

// Operation returns op. Views embed *Op, so this recovers it from any interface that includes [View].
func (op *Op) Operation() *Op { return op }

// Loc returns where the op came from.
func (op *Op) Loc() Loc { return Loc{op.origin, op.offset} }

// SetLoc changes where the op came from.
func (op *Op) SetLoc(loc Loc) { op.origin, op.offset = loc.origin, loc.offset }

// Operands returns the values that the op uses.
func (op *Op) Operands() []*Value { return unsafe.Slice(op.values.first, op.numOperands) }

// Operand returns operand i.
func (op *Op) Operand(i int) *Value { return op.Operands()[i] }

// SetOperand makes operand i use v.
func (op *Op) SetOperand(i int, v *Value) {
	use, operand := &op.allUses()[i], &op.Operands()[i]
	(*operand).uses.remove(use)
	*operand = v
	v.uses.add(use)
}

// SetOperands replaces all the operands. An op with operand segments wants [Op.SetOperandGroup].
func (op *Op) SetOperands(operands []*Value) {
	op.dropOperands()
	op.setValues(slices.Concat(operands, op.Results()), make([]Use, len(operands)))
}

func (op *Op) dropOperands() {
	uses := op.allUses()
	for i, operand := range op.Operands() {
		operand.uses.remove(&uses[i])
	}
}

// Results returns the values that the op defines.
func (op *Op) Results() []*Value { return op.allValues()[op.numOperands:] }

// Result returns result i. A view whose result is named "result" shadows it with Result().
func (op *Op) Result(i int) *Value { return op.Results()[i] }

// Out returns the first result, which for most ops is the only one.
func (op *Op) Out() *Value { return op.allValues()[op.numOperands] }

// Type returns the type of the first result.
func (op *Op) Type() Type { return op.Out().typ }

// DropResults takes away all the results, which must be unused and in no more than one declared group.
func (op *Op) DropResults() { op.numValues = op.numOperands }

// IsUsed reports whether anything uses any result.
func (op *Op) IsUsed() bool {
	for _, result := range op.Results() {
		if result.HasUses() {
			return true
		}
	}
	return false
}

// Prop returns the declaration's property i, or nil if it is absent.
func (op *Op) Prop(i int) Attr { return op.Props()[i] }

// Props returns every property, in the declaration's order, with nil where one is absent.
func (op *Op) Props() []Attr { return unsafe.Slice(op.props.first, len(op.info.Props)) }

// SetProp sets the declaration's property i. Nil removes it, or restores its default.
func (op *Op) SetProp(i int, a Attr) {
	if a == nil {
		a = op.info.initial[i]
	}
	if props := op.Props(); props[i] != a {
		if op.props.first == &op.info.initial[0] {
			op.props = arrayOf(slices.Clone(props))
		}
		op.Props()[i] = a
	}
}

// Attrs returns the discardable attributes, which are those that are no property. It is nil if there are none.
func (op *Op) Attrs() *DictAttr { return op.attrs }

// SetAttrs replaces the discardable attributes.
func (op *Op) SetAttrs(attrs *DictAttr) {
	if len(attrs.Entries()) == 0 {
		attrs = nil
	}
	op.attrs = attrs
}

// Attr returns the property or discardable attribute of that name, or nil.
func (op *Op) Attr(name string) Attr {
	if i := op.info.PropIndex(name); i >= 0 {
		return op.Prop(i)
	}
	return op.attrs.Get(name)
}

// SetAttr sets the property or discardable attribute of that name. Nil removes it.
func (op *Op) SetAttr(name string, a Attr) {
	if i := op.info.PropIndex(name); i >= 0 {
		op.SetProp(i, a)
	} else {
		op.SetAttrs(op.attrs.With(name, a))
	}
}

// Regions returns the regions that the op holds.
func (op *Op) Regions() []*Region {
	if op.nested == nil {
		return nil
	}
	return op.nested.regions
}

// Successors returns the blocks to which the op may branch.
func (op *Op) Successors() []*Block {
	if op.nested == nil {
		return nil
	}
	return op.nested.successors
}

// SetSuccessor makes successor i the given block.
func (op *Op) SetSuccessor(i int, block *Block) {
	n := op.nested
	n.successors[i].preds.remove(&n.edges[i])
	n.successors[i] = block
	block.preds.add(&n.edges[i])
	if op.block != nil {
		op.block.region.branchesChanged()
	}
}

// Block returns the block that holds the op, or nil.
func (op *Op) Block() *Block { return op.block }

// Parent returns the op in whose region the op lies, or nil.
func (op *Op) Parent() *Op { return op.block.Parent() }

// Prev returns the op before this one in its block, or nil.
func (op *Op) Prev() *Op { return op.prev }

// Next returns the op after this one in its block, or nil.
func (op *Op) Next() *Op { return op.next }

// Contains reports whether other is op, or lies anywhere inside it.
func (op *Op) Contains(other *Op) bool {
	for other != nil && other != op {
		other = other.Parent()
	}
	return other != nil
}

// Remove takes the op out of its block, leaving its operands and results as they are.
func (op *Op) Remove() {
	if op.block != nil {
		op.block.unlink(op)
	}
}
