package ir

import (
	"slices"
	"unsafe"
)

// The properties that say how an op with several optional or variadic groups divides its values among them.
const (
	OperandSegmentsName = "operandSegmentSizes"
	ResultSegmentsName  = "resultSegmentSizes"
)

// A grouping divides an op's operands, or its results, among the declared groups.
type grouping struct {
	defs     []ValueDef
	variable int // How many groups are optional or variadic.
	segments int // The index of the property that holds the sizes, or -1 if the variable groups are equally long.
}

func (g *grouping) bounds(op *Op, total, group int) (start, end int) {
	if g.variable == 0 {
		return group, group + 1
	}
	if g.segments >= 0 {
		sizes := op.Props()[g.segments].(*DenseArrayAttr).Ints()
		for _, size := range sizes[:group] {
			start += int(size)
		}
		return start, start + int(sizes[group])
	}
	variableSize := (total - len(g.defs) + g.variable) / g.variable
	for i := range g.defs[:group+1] {
		start = end
		if g.defs[i].Arity == Single {
			end++
		} else {
			end += variableSize
		}
	}
	return start, end
}

func (g *grouping) of(op *Op, values []*Value, group int) []*Value {
	start, end := g.bounds(op, len(values), group)
	return values[start:end:end]
}

// OperandGroup returns the operands of the declaration's group i.
func (op *Op) OperandGroup(i int) []*Value { return op.info.operands.of(op, op.Operands(), i) }

// OperandGroupStart returns the position of group i's first operand among all the operands.
func (op *Op) OperandGroupStart(i int) int {
	start, _ := op.info.operands.bounds(op, len(op.Operands()), i)
	return start
}

// SetOperandGroup replaces the operands of the declaration's group i, and keeps the segment sizes true.
func (op *Op) SetOperandGroup(i int, values ...*Value) {
	groups := &op.info.operands
	start, end := groups.bounds(op, len(op.Operands()), i)
	if len(values) == end-start {
		for j, v := range slices.Clone(values) {
			op.SetOperand(start+j, v)
		}
		return
	}
	op.SetOperands(slices.Concat(op.Operands()[:start], values, op.Operands()[end:]))
	if groups.segments >= 0 {
		sizes := slices.Clone(op.Props()[groups.segments].(*DenseArrayAttr).Ints())
		sizes[i] = int64(len(values))
		op.SetProp(groups.segments, DenseArray(I32, sizes))
	}
}

// ResultGroup returns the results of the declaration's group i.
func (op *Op) ResultGroup(i int) []*Value { return op.info.results.of(op, op.Results(), i) }

// FirstOrNil returns the one value of an optional group, or nil.
func FirstOrNil(values []*Value) *Value {
	if len(values) == 0 {
		return nil
	}
	return values[0]
}

// NoneOrOne returns the optional group that holds v, which may be nil.
func NoneOrOne[T comparable](v T) []T {
	var absent T
	if v == absent {
		return nil
	}
	return []T{v}
}

// IndexIn returns the position in all at which part starts, if part is a slice of the same array; otherwise -1.
// It tells which operands an interface returned, even when one value is used twice.
func IndexIn(all, part []*Value) int {
	if len(all) == 0 || len(part) == 0 {
		return -1
	}
	i := (uintptr(unsafe.Pointer(&part[0])) - uintptr(unsafe.Pointer(&all[0]))) / unsafe.Sizeof(all[0])
	if i >= uintptr(len(all)) {
		return -1
	}
	return int(i)
}
