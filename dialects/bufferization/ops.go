// Package bufferization declares the ops that stand between tensors and buffers, and those that free buffers by
// ownership.
package bufferization

import "github.com/strata-compiler/strata/ir"

//go:generate go run github.com/strata-compiler/strata/tools/opgen

// Dialect is the bufferization dialect.
type Dialect struct{}

// The attributes that a function's arguments may have.
const (
	// WritableAttr is false if the function must not write to the argument's buffer.
	WritableAttr = "bufferization.writable"
	// AccessAttr says what the function does to the argument: "none", "read", "write" or "read-write".
	AccessAttr = "bufferization.access"
	// BufferLayoutAttr is the layout of the argument's buffer.
	BufferLayoutAttr = "bufferization.buffer_layout"
)

// ManualDeallocationAttr marks an allocation or a deallocation that buffer deallocation leaves alone.
const ManualDeallocationAttr = "bufferization.manual_deallocation"

var (
	restrictProp = ir.PropDef{Name: "restrict", Attr: &ir.UnitProp, Optional: true}
	writableProp = ir.PropDef{Name: "writable", Attr: &ir.UnitProp, Optional: true}
)

var allocTensorOp = ir.OpDef{
	Name:    "bufferization.alloc_tensor",
	Doc:     "Makes a tensor that will have a buffer of its own, with no particular elements or as a copy of another.",
	Example: "%t = bufferization.alloc_tensor(%rows) : tensor<?x4xf32>",
	Operands: []ir.ValueDef{
		{Name: "dynamic_sizes", Type: &ir.OnlyIndex, Arity: ir.Variadic},
		{Name: "copy", Type: &ir.AnyTensor, Arity: ir.Optional},
		{Name: "size_hint", Type: &ir.OnlyIndex, Arity: ir.Optional},
	},
	Results: []ir.ValueDef{{Name: "result", Type: &ir.AnyTensor}},
	Props:   []ir.PropDef{{Name: "memory_space", Attr: &ir.AnyAttr, Optional: true}},
	Traits:  []ir.Trait{ir.TypeFrom{To: "copy", From: "result", Summary: "`copy` and return type match"}},
	Format:  "`(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `` `=` `` $size_hint^)? attr-dict `:` type($result)",
}

var cloneOp = ir.OpDef{
	Name:     "bufferization.clone",
	Doc:      "Gives a buffer with the same elements that is freed on its own. Neither may be written afterwards.",
	Example:  "%mine = bufferization.clone %buffer : memref<?xf32> to memref<?xf32>",
	Operands: []ir.ValueDef{{Name: "input", Type: &ir.AnyMemRef, Effects: ir.Read}},
	Results:  []ir.ValueDef{{Name: "output", Type: &ir.AnyMemRef, Effects: ir.Write | ir.Allocate}},
	Format:   "$input attr-dict `:` type($input) `to` type($output)",
}

var deallocOp = ir.OpDef{
	Name: "bufferization.dealloc",
	Doc: "Frees, once each, the buffers whose condition holds and that share no allocation with a retained one. " +
		"Each result says whether a retained buffer shares its allocation with one whose condition holds.",
	Example: "%owned = bufferization.dealloc (%a : memref<2xf32>) if (%mine) retain (%b : memref<2xf32>)",
	Operands: []ir.ValueDef{
		{Name: "memrefs", Type: &ir.AnyMemRef, Arity: ir.Variadic},
		{Name: "conditions", Type: &ir.OnlyI1, Arity: ir.Variadic},
		{Name: "retained", Type: &ir.AnyMemRef, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "updatedConditions", Type: &ir.OnlyI1, Arity: ir.Variadic}},
	Format: "(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)? " +
		"(`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict",
}

var deallocTensorOp = ir.OpDef{
	Name:     "bufferization.dealloc_tensor",
	Doc:      "Frees the buffer that a tensor will have.",
	Example:  "bufferization.dealloc_tensor %t : tensor<4xf32>",
	Operands: []ir.ValueDef{{Name: "tensor", Type: &ir.AnyTensor}},
	Format:   "$tensor attr-dict `:` type($tensor)",
}

var materializeInDestinationOp = ir.OpDef{
	Name:     "bufferization.materialize_in_destination",
	Doc:      "Makes sure that a tensor's elements end up in a buffer, or in the buffer of another tensor.",
	Example:  "%placed = bufferization.materialize_in_destination %t in %dest : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &ir.AnyTensor}, {Name: "dest", Type: &ir.AnyShaped}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyTensor, Arity: ir.Optional}},
	Props:    []ir.PropDef{restrictProp, writableProp},
	Traits:   []ir.Trait{ir.SameElementType{"source", "dest"}},
	Format:   "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict `:` functional-type(operands, results)",
}

var toBufferOp = ir.OpDef{
	Name:     "bufferization.to_buffer",
	Doc:      "Gives the buffer that a tensor will have.",
	Example:  "%buffer = bufferization.to_buffer %t read_only : tensor<4xf32> to memref<4xf32>",
	Operands: []ir.ValueDef{{Name: "tensor", Type: &ir.AnyTensor}},
	Results:  []ir.ValueDef{{Name: "buffer", Type: &ir.AnyMemRef}},
	Props:    []ir.PropDef{{Name: "read_only", Attr: &ir.UnitProp, Optional: true}},
	Flags:    ir.Pure | ir.SameOperandsAndResultShape | ir.SameOperandsAndResultElementType,
	Traits:   []ir.Trait{ir.Check(verifySameShape)},
	Format:   "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)",
}

var toTensorOp = ir.OpDef{
	Name: "bufferization.to_tensor",
	Doc: "Gives a buffer's elements as a tensor. With `restrict`, no other tensor is made from that memory; " +
		"with `writable`, bufferisation may write to it.",
	Example:  "%t = bufferization.to_tensor %buffer restrict writable : memref<4xf32> to tensor<4xf32>",
	Operands: []ir.ValueDef{{Name: "buffer", Type: &ir.AnyMemRef, Effects: ir.Read}},
	Results:  []ir.ValueDef{{Name: "result", Type: &ir.AnyTensor}},
	Props:    []ir.PropDef{restrictProp, writableProp},
	Flags:    ir.SameOperandsAndResultShape | ir.SameOperandsAndResultElementType,
	Traits:   []ir.Trait{ir.Check(verifySameShape)},
	Format:   "$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to` type($result)",
}
