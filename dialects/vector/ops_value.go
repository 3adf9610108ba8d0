package vector

import "github.com/strata-compiler/strata/ir"

var (
	lineVector     = ir.TypeConstraint{Summary: "vector of any type values of ranks 1", In: ir.InVector, Ranks: []int{1}}
	scalableVector = ir.TypeConstraint{Summary: "scalable vector of ranks 1", In: ir.InVector, Ranks: []int{1}, Is: isScalable}
	stepVector     = ir.TypeConstraint{Summary: "vector of index values of ranks 1", In: ir.InVector, Elem: &ir.OnlyIndex, Ranks: []int{1}}
	printable      = ir.TypeConstraint{
		Summary: "vector, integer, index or floating-point",
		AnyOf:   []*ir.TypeConstraint{&ir.AnyVector, &ir.AnyInt, &ir.OnlyIndex, &ir.AnyFloat},
	}
	stringLiteral = ir.AttrKind[*ir.StringAttr]{Summary: "string attribute"}

	vectorSource    = ir.ValueDef{Name: "source", Type: &ir.AnyVector}
	vectorResult    = ir.ValueDef{Name: "result", Type: &ir.AnyVector}
	resultWithDims  = ir.ValueDef{Name: "result", Type: &vectorWithDims}
	storedWithDims  = ir.ValueDef{Name: "valueToStore", Type: &vectorWithDims}
	dynamicPosition = ir.ValueDef{Name: "dynamic_position", Type: &ir.OnlyIndex, Arity: ir.Variadic}
	staticPosition  = ir.PropDef{Name: "static_position", Attr: &ir.I64Array}
)

const castFormat = "$source attr-dict `:` type($source) `to` type($result)"

var bitCastOp = ir.OpDef{
	Name:     "vector.bitcast",
	Doc:      "Reads the bits of each innermost row as elements of another type.",
	Example:  "%halves = vector.bitcast %v : vector<2x4xf32> to vector<2x8xi16>",
	Operands: []ir.ValueDef{vectorSource},
	Results:  []ir.ValueDef{vectorResult},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameRank{"source", "result"}},
	Format:   castFormat,
}

var broadcastOp = ir.OpDef{
	Name:     "vector.broadcast",
	Doc:      "Repeats a scalar or a vector along new leading dimensions, and along its own dimensions of size 1.",
	Example:  "%rows = vector.broadcast %row : vector<4xf32> to vector<2x4xf32>",
	Operands: []ir.ValueDef{{Name: "source"}},
	Results:  []ir.ValueDef{{Name: "vector", Type: &ir.AnyVector}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameElementType{"source", "vector"}},
	Format:   "$source attr-dict `:` type($source) `to` type($vector)",
}

var deinterleaveOp = ir.OpDef{
	Name:     "vector.deinterleave",
	Doc:      "Splits each innermost row into its even and its odd elements.",
	Example:  "%even, %odd = vector.deinterleave %v : vector<8xi8> -> vector<4xi8>",
	Operands: []ir.ValueDef{{Name: "source", Type: &vectorWithDims}},
	Results:  []ir.ValueDef{{Name: "res1", Type: &vectorWithDims}, {Name: "res2", Type: &vectorWithDims}},
	Flags:    ir.Pure,
	Traits: []ir.Trait{
		ir.TypeFrom{To: "res1", From: "source", Derive: halved, Summary: "the trailing dimension of the results is half the width of source trailing dimension"},
		ir.SameType{"res1", "res2"},
	},
	Format: "$source attr-dict `:` type($source) `->` type($res1)",
}

var extractOp = ir.OpDef{
	Name:     "vector.extract",
	Doc:      "Gives the element or the smaller vector at a position in the leading dimensions.",
	Example:  "%row = vector.extract %v[1, %i] : vector<8xf32> from vector<2x4x8xf32>",
	Operands: []ir.ValueDef{vectorSource, dynamicPosition},
	Results:  []ir.ValueDef{{Name: "result"}},
	Props:    []ir.PropDef{staticPosition},
	Flags:    ir.Pure,
	Format:   "$source `` custom<DynamicIndexList>($dynamic_position, $static_position) attr-dict `:` type($result) `from` type($source)",
}

var extractStridedSliceOp = ir.OpDef{
	Name:     "vector.extract_strided_slice",
	Doc:      "Gives a box cut from a vector's leading dimensions.",
	Example:  "%part = vector.extract_strided_slice %v {offsets = [2], sizes = [2], strides = [1]} : vector<4x8xf32> to vector<2x8xf32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &vectorWithDims}},
	Results:  []ir.ValueDef{resultWithDims},
	Props:    []ir.PropDef{{Name: "offsets", Attr: &ir.I64List}, {Name: "sizes", Attr: &ir.I64List}, {Name: "strides", Attr: &ir.I64List}},
	Flags:    ir.Pure,
	Format:   castFormat,
}

var fromElementsOp = ir.OpDef{
	Name:     "vector.from_elements",
	Doc:      "Makes a vector of scalars, in row-major order.",
	Example:  "%pair = vector.from_elements %a, %b : vector<2xf32>",
	Operands: []ir.ValueDef{{Name: "elements", Arity: ir.Variadic}},
	Results:  []ir.ValueDef{{Name: "dest", Type: &fixedVector}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.TypeFrom{To: "elements", From: "dest", Derive: ir.ElemOf, Summary: "operand types match result element type"}},
	Format:   "$elements attr-dict `:` type($dest)",
}

var insertOp = ir.OpDef{
	Name:     "vector.insert",
	Doc:      "Gives a vector with the element or the smaller vector at one position replaced.",
	Example:  "%w = vector.insert %row, %v [1, %i] : vector<8xf32> into vector<2x4x8xf32>",
	Operands: []ir.ValueDef{{Name: "valueToStore"}, {Name: "dest", Type: &ir.AnyVector}, dynamicPosition},
	Results:  []ir.ValueDef{vectorResult},
	Props:    []ir.PropDef{staticPosition},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameElementType{"valueToStore", "result"}, ir.SameType{"dest", "result"}},
	Format: "$valueToStore `,` $dest custom<DynamicIndexList>($dynamic_position, $static_position)" +
		" attr-dict `:` type($valueToStore) `into` type($dest)",
}

var insertStridedSliceOp = ir.OpDef{
	Name:     "vector.insert_strided_slice",
	Doc:      "Gives a vector with a box in its trailing dimensions replaced.",
	Example:  "%w = vector.insert_strided_slice %part, %v {offsets = [1, 2], strides = [1]} : vector<4xf32> into vector<2x8xf32>",
	Operands: []ir.ValueDef{storedWithDims, {Name: "dest", Type: &vectorWithDims}},
	Results:  []ir.ValueDef{resultWithDims},
	Props:    []ir.PropDef{{Name: "offsets", Attr: &ir.I64List}, {Name: "strides", Attr: &ir.I64List}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameElementType{"valueToStore", "result"}, ir.SameType{"dest", "result"}},
	Format:   "$valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)",
}

var interleaveOp = ir.OpDef{
	Name:     "vector.interleave",
	Doc:      "Alternates the elements of two vectors along the innermost dimension.",
	Example:  "%both = vector.interleave %a, %b : vector<4xi8> -> vector<8xi8>",
	Operands: []ir.ValueDef{{Name: "lhs", Type: &ir.AnyVector}, {Name: "rhs", Type: &ir.AnyVector}},
	Results:  []ir.ValueDef{resultWithDims},
	Flags:    ir.Pure,
	Traits: []ir.Trait{
		ir.SameType{"lhs", "rhs"},
		ir.TypeFrom{To: "result", From: "lhs", Derive: doubled, Summary: "type of 'result' is double the width of the inputs"},
	},
	Format: "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)",
}

var printOp = ir.OpDef{
	Name:     "vector.print",
	Doc:      "Writes a number, a vector, a string or a punctuation mark to standard output.",
	Example:  "vector.print %x : f32 punctuation <comma>",
	Operands: []ir.ValueDef{{Name: "source", Type: &printable, Arity: ir.Optional}},
	Props: []ir.PropDef{
		{Name: "punctuation", Attr: &punctuations, Default: "newline"},
		{Name: "stringLiteral", Attr: &stringLiteral, Optional: true},
	},
	Effects: ir.Write,
	Format:  "($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict",
}

var scalableExtractOp = ir.OpDef{
	Name:     "vector.scalable.extract",
	Doc:      "Gives a run of a scalable vector's elements.",
	Example:  "%part = vector.scalable.extract %v[4] : vector<4xf32> from vector<[8]xf32>",
	Operands: []ir.ValueDef{{Name: "source", Type: &scalableVector}},
	Results:  []ir.ValueDef{{Name: "result", Type: &lineVector}},
	Props:    []ir.PropDef{{Name: "pos", Attr: &ir.I64Prop}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameElementType{"source", "result"}},
	Format:   "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)",
}

var scalableInsertOp = ir.OpDef{
	Name:     "vector.scalable.insert",
	Doc:      "Gives a scalable vector with a run of its elements replaced.",
	Example:  "%w = vector.scalable.insert %part, %v[4] : vector<4xf32> into vector<[8]xf32>",
	Operands: []ir.ValueDef{{Name: "valueToStore", Type: &lineVector}, {Name: "dest", Type: &scalableVector}},
	Results:  []ir.ValueDef{{Name: "result", Type: &scalableVector}},
	Props:    []ir.PropDef{{Name: "pos", Attr: &ir.I64Prop}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameElementType{"valueToStore", "dest"}, ir.SameType{"dest", "result"}},
	Format:   "$valueToStore `,` $dest `[` $pos `]` attr-dict `:` type($valueToStore) `into` type($dest)",
}

var shapeCastOp = ir.OpDef{
	Name:     "vector.shape_cast",
	Doc:      "Gives the same elements, in row-major order, another shape.",
	Example:  "%flat = vector.shape_cast %v : vector<2x4xf32> to vector<8xf32>",
	Operands: []ir.ValueDef{vectorSource},
	Results:  []ir.ValueDef{vectorResult},
	Flags:    ir.Pure,
	Format:   castFormat,
}

var shuffleOp = ir.OpDef{
	Name:     "vector.shuffle",
	Doc:      "Picks rows by number from two vectors laid end to end.",
	Example:  "%picked = vector.shuffle %a, %b [0, 5, 2] : vector<4xf32>, vector<2xf32>",
	Operands: []ir.ValueDef{{Name: "v1", Type: &fixedVector}, {Name: "v2", Type: &fixedVector}},
	Results:  []ir.ValueDef{{Name: "vector", Type: &vectorWithDims}},
	Props:    []ir.PropDef{{Name: "mask", Attr: &ir.I64Array}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameElementType{"v1", "v2", "vector"}},
	Format:   "operands $mask attr-dict `:` type(operands)",
}

var stepOp = ir.OpDef{
	Name:    "vector.step",
	Doc:     "Gives the indices 0, 1, 2 and so on.",
	Example: "%lanes = vector.step : vector<4xindex>",
	Results: []ir.ValueDef{{Name: "result", Type: &stepVector}},
	Flags:   ir.Pure,
	Format:  "attr-dict `:` type($result)",
}

var toElementsOp = ir.OpDef{
	Name:     "vector.to_elements",
	Doc:      "Gives each element of a vector, in row-major order.",
	Example:  "%parts:2 = vector.to_elements %pair : vector<2xf32>",
	Operands: []ir.ValueDef{vectorSource},
	Results:  []ir.ValueDef{{Name: "elements", Arity: ir.Variadic}},
	Flags:    ir.Pure,
	Format:   "$source attr-dict `:` type($source)",
}

var transposeOp = ir.OpDef{
	Name:     "vector.transpose",
	Doc:      "Reorders a vector's dimensions.",
	Example:  "%columns = vector.transpose %v, [1, 0] : vector<2x4xf32> to vector<4x2xf32>",
	Operands: []ir.ValueDef{{Name: "vector", Type: &ir.AnyVector}},
	Results:  []ir.ValueDef{vectorResult},
	Props:    []ir.PropDef{{Name: "permutation", Attr: &ir.I64Array}},
	Flags:    ir.Pure,
	Traits:   []ir.Trait{ir.SameElementType{"vector", "result"}},
	Format:   "$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)",
}

var vscaleOp = ir.OpDef{
	Name:    "vector.vscale",
	Doc:     "Gives the machine's factor for scalable dimensions.",
	Example: "%scale = vector.vscale",
	Results: []ir.ValueDef{{Name: "res", Type: &ir.OnlyIndex, PrintAs: "vscale"}},
	Flags:   ir.Pure,
	Format:  "attr-dict",
}
