package convert

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A Rewriter is what a conversion's patterns work with. Its Replace and ReplaceAllUses take values of any type.
type Rewriter struct {
	rewrite.Rewriter
	// Types is the conversion's, and may be nil.
	Types *TypeConverter

	driver *driver
}

// On returns the pattern that tries convert on each op that is a T, as [rewrite.On] does, provided that the type of
// each operand converts to exactly one.
func On[T any](convert func(rw *Rewriter, op T) bool) Pattern { return on(convert, false) }

// OnMany is On for a pattern that also copes with operands that become several values, or none.
func OnMany[T any](convert func(rw *Rewriter, op T) bool) Pattern { return on(convert, true) }

func on[T any](convert func(*Rewriter, T) bool, many bool) Pattern {
	return rewrite.On(func(base *rewrite.Rewriter, op T) bool {
		rw := &base.Deferrer.(*driver).rw
		return rw.prepare(rw.Point().Before, many) && convert(rw, op)
	}).Named(convert)
}

// prepare casts op's operands in order, so that the casts' order does not depend on how a pattern is written.
func (rw *Rewriter) prepare(op *ir.Op, many bool) bool {
	if rw.Types == nil {
		return true
	}
	var few [4]*ir.Value
	for _, operand := range op.Operands() {
		types, ok := rw.Types.Expanded(operand.Type())
		if !ok || !many && len(types) != 1 {
			return false
		}
		rw.driver.appendAs(few[:0], operand, types, op.Loc())
	}
	return true
}

// Converted returns the value of the converted type that stands for v, or nil if there is not exactly one or v is nil.
func (rw *Rewriter) Converted(v *ir.Value) *ir.Value {
	var few [4]*ir.Value
	if v != nil {
		if values := rw.appendConverted(few[:0], v); len(values) == 1 {
			return values[0]
		}
	}
	return nil
}

// ConvertedAll returns all the values that stand for the given ones, in a new slice.
func (rw *Rewriter) ConvertedAll(values ...*ir.Value) []*ir.Value {
	converted := make([]*ir.Value, 0, len(values))
	for _, v := range values {
		converted = rw.appendConverted(converted, v)
	}
	return converted
}

// Latest returns the values by which v has been replaced so far, whatever their types, or v itself.
func (rw *Rewriter) Latest(v *ir.Value) []*ir.Value { return rw.driver.appendLatest(nil, v) }

func (rw *Rewriter) appendConverted(values []*ir.Value, v *ir.Value) []*ir.Value {
	if rw.Types == nil {
		return rw.driver.appendLatest(values, v)
	}
	types, _ := rw.Types.Expanded(v.Type())
	return rw.driver.appendAs(values, v, types, rw.Loc)
}

// ReplaceValue makes any number of values stand for v.
func (rw *Rewriter) ReplaceValue(v *ir.Value, with ...*ir.Value) { rw.driver.replace(v, with, false) }

// ReplaceMany is Replace with any number of values for each result.
func (rw *Rewriter) ReplaceMany(op ir.View, values ...[]*ir.Value) {
	for i, result := range op.Operation().Results() {
		rw.ReplaceValue(result, values[i]...)
	}
	rw.Erase(op)
}

// ReplaceExpanded is Replace with, for each result in turn, as many of the values as its type converts to.
func (rw *Rewriter) ReplaceExpanded(op ir.View, values []*ir.Value) {
	for _, result := range op.Operation().Results() {
		types, _ := rw.Types.Expanded(result.Type())
		rw.ReplaceValue(result, values[:len(types)]...)
		values = values[len(types):]
	}
	rw.Erase(op)
}

// Refuse returns false, and gives the reason that the error will state if no other pattern applies.
func (rw *Rewriter) Refuse(format string, args ...any) bool {
	rw.driver.reason = ir.Sprintf(format, args...)
	return false
}

// Fail returns false, and ends the conversion with err.
func (rw *Rewriter) Fail(err error) bool {
	rw.driver.err = err
	return false
}

// ChangeSignature gives a block, in place of each argument, new ones of the types that typesOf returns for it.
// They stand for the old one unless [Rewriter.ReplaceValue] then says otherwise. An argument that keeps its type stays.
func (rw *Rewriter) ChangeSignature(block *ir.Block, typesOf func(arg *ir.Value) []ir.Type) {
	old := slices.Clone(block.Args())
	var stale ir.Table[ir.Value, struct{}]
	types := make([][]ir.Type, len(old))
	for i, arg := range old {
		types[i] = typesOf(arg)
	}
	for i, arg := range old {
		if haveTypes(old[i:i+1], types[i]) {
			continue
		}
		first := arg.Index() + 1
		for j, t := range types[i] {
			block.InsertArg(first+j, t, arg.Loc())
		}
		rw.ReplaceValue(arg, block.Args()[first:][:len(types[i])]...)
		stale.Set(arg, struct{}{})
	}
	block.EraseArgs(stale.Has)
}

// ConvertBlock converts the types of a block's arguments. If it cannot, it changes nothing and returns false.
func (rw *Rewriter) ConvertBlock(block *ir.Block) bool {
	if rw.Types.AreLegal(block.Args()) {
		return true
	}
	if !rw.Types.CanConvert(block.Args()) {
		return false
	}
	rw.ChangeSignature(block, rw.convertedTypes)
	return true
}

func (rw *Rewriter) convertedTypes(v *ir.Value) []ir.Type {
	types, _ := rw.Types.Expanded(v.Type())
	return types
}

// ConvertRegion is ConvertBlock for all of a region's blocks, or none.
func (rw *Rewriter) ConvertRegion(region *ir.Region) bool {
	return rw.Types.CanConvertRegion(region) && allBlocks(region, rw.ConvertBlock)
}
