package convert

import (
	"slices"
	"sync"

	"github.com/strata-compiler/strata/ir"
)

// A TypeConverter says what each type becomes, and remembers its answers. It is safe for concurrent use.
// A nil TypeConverter leaves every type as it is.
type TypeConverter struct {
	// Expand, if set, is asked first. It may turn a type into any number of others, or decline.
	Expand func(t ir.Type) (types []ir.Type, ok bool)
	// Convert, if set, returns the type that t becomes, which may be t; or nil if t cannot be converted.
	Convert func(t ir.Type) ir.Type

	// ToSource, if set, rebuilds a value of the original type t from converted ones, for an op that was not converted.
	// Where it returns nil, an unrealized_conversion_cast remains.
	ToSource func(b *ir.Builder, t ir.Type, inputs []*ir.Value) *ir.Value
	// ToTarget is the reverse: it builds values of converted types from those that stand for one of the original type.
	ToTarget func(b *ir.Builder, types []ir.Type, inputs []*ir.Value, original ir.Type) []*ir.Value

	known sync.Map // From *ir.Key to *converted.
}

type converted struct {
	types []ir.Type
	ok    bool
}

// Expanded returns the types that t becomes, which the caller must not change.
func (c *TypeConverter) Expanded(t ir.Type) (types []ir.Type, ok bool) {
	if c == nil {
		return []ir.Type{t}, true
	}
	known, found := c.known.Load(ir.KeyOf(t))
	if !found {
		known = c.compute(t)
		c.known.Store(ir.KeyOf(t), known)
	}
	return known.(*converted).types, known.(*converted).ok
}

func (c *TypeConverter) compute(t ir.Type) *converted {
	if c.Expand != nil {
		if types, ok := c.Expand(t); ok {
			return &converted{slices.Clip(types), true}
		}
	}
	if c.Convert != nil {
		t = c.Convert(t)
	}
	return &converted{ir.NoneOrOne(t), t != nil}
}

// Type returns the one type that t becomes, or nil.
func (c *TypeConverter) Type(t ir.Type) ir.Type {
	if c == nil {
		return t
	}
	if types, _ := c.Expanded(t); len(types) == 1 {
		return types[0]
	}
	return nil
}

// Types returns all that the types become, in a new slice.
func (c *TypeConverter) Types(types []ir.Type) (result []ir.Type, ok bool) {
	result = make([]ir.Type, 0, len(types))
	for _, t := range types {
		expanded, ok := c.Expanded(t)
		if !ok {
			return nil, false
		}
		result = append(result, expanded...)
	}
	return result, true
}

// Signature converts a function's inputs and results. It returns nil if it cannot.
func (c *TypeConverter) Signature(t *ir.FunctionType) *ir.FunctionType {
	inputs, inputsOK := c.Types(t.Inputs())
	results, resultsOK := c.Types(t.Results())
	if !inputsOK || !resultsOK {
		return nil
	}
	return ir.Function(inputs, results)
}

// IsLegal reports whether each type stays as it is.
func (c *TypeConverter) IsLegal(types ...ir.Type) bool {
	return !slices.ContainsFunc(types, func(t ir.Type) bool { return c.Type(t) != t })
}

// AreLegal reports whether the type of each value stays as it is.
func (c *TypeConverter) AreLegal(values []*ir.Value) bool {
	return !slices.ContainsFunc(values, func(v *ir.Value) bool { return c.Type(v.Type()) != v.Type() })
}

// IsLegalOp is AreLegal for an op's operands and results.
func (c *TypeConverter) IsLegalOp(op *ir.Op) bool {
	return c.AreLegal(op.Operands()) && c.AreLegal(op.Results())
}

// IsLegalRegion is AreLegal for the arguments of a region's blocks.
func (c *TypeConverter) IsLegalRegion(region *ir.Region) bool { return allArgs(region, c.AreLegal) }

// CanConvert reports whether the type of each value can be converted.
func (c *TypeConverter) CanConvert(values []*ir.Value) bool {
	return c == nil || !slices.ContainsFunc(values, func(v *ir.Value) bool { _, ok := c.Expanded(v.Type()); return !ok })
}

// CanConvertRegion is CanConvert for the arguments of a region's blocks.
func (c *TypeConverter) CanConvertRegion(region *ir.Region) bool {
	return allArgs(region, c.CanConvert)
}

func allArgs(region *ir.Region, holds func([]*ir.Value) bool) bool {
	return allBlocks(region, func(block *ir.Block) bool { return holds(block.Args()) })
}

func allBlocks(region *ir.Region, holds func(*ir.Block) bool) bool {
	for block := range region.Blocks() {
		if !holds(block) {
			return false
		}
	}
	return true
}
