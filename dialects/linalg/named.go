package linalg

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A formula is the trait that gives a named op its meaning.
type formula struct {
	// loops has a letter for each loop, outermost first. Those that do not index the output are reductions.
	loops string
	// maps has the indices of each input, then of the output: "m k, k n -> m n". A scalar's are "()". In "h+H", a window
	// at position h has offset H: each is scaled, by the op's next stride and its next dilation.
	// An op without maps takes any rank, and indexes every operand that is no scalar by all the loops.
	maps string
	body bodyKind
	fn   Fn
}

// Verify implements ir.Trait.
func (formula) Verify(op *ir.Op) error {
	if inputs, inits := op.OperandGroup(0), op.OperandGroup(1); len(inits) != 1 {
		return op.Errorf("expected 1 output, but found %d", len(inits))
	} else if want := definitionOf(op.Kind()).configured(NamedOp{StructuredOp{op}}.prop).numInputs(); len(inputs) != want {
		return op.Errorf("expected %d inputs, but found %d", want, len(inputs))
	}
	return nil
}

// A definition is a formula, with what follows from it when strides and dilations are 1.
type definition struct {
	formula
	indexing  []*affine.Map
	iterators []IteratorType
}

func definitionOf(kind *ir.OpKind) *definition {
	return ir.Memo(kind, func(kind *ir.OpKind) *definition {
		traits := kind.Def().Traits
		d := &definition{formula: traits[len(traits)-1].(formula)}
		if d.maps != "" {
			d.indexing = d.mapsWith(nil, nil)
			d.iterators = loopsWriting(d.indexing[len(d.indexing)-1])
		}
		return d
	})
}

func (f formula) mapsWith(strides, dilations *ir.DenseAttr) (maps []*affine.Map) {
	var window int64
	loop := func(letter byte, scales *ir.DenseAttr) affine.Expr {
		dim := affine.Dim(strings.IndexByte(f.loops, letter))
		if scales == nil {
			return dim
		}
		return affine.Mul(dim, affine.Const(scales.Int(window).Int64()))
	}
	for operand := range strings.SplitSeq(strings.Replace(f.maps, "->", ",", 1), ",") {
		var results []affine.Expr
		for index := range strings.FieldsSeq(operand) {
			if position, offset, isWindow := strings.Cut(index, "+"); isWindow {
				results = append(results, affine.Add(loop(position[0], strides), loop(offset[0], dilations)))
				window++
			} else if index != "()" {
				results = append(results, loop(index[0], nil))
			}
		}
		maps = append(maps, affine.NewMap(len(f.loops), 0, results...))
	}
	return maps
}

// NamedOp is embedded in the views of the structured ops whose bodies are implied.
type NamedOp struct{ StructuredOp }

// IndexingMaps implements Structured.
func (op NamedOp) IndexingMaps() []*affine.Map {
	if given := op.prop("indexing_maps"); given != nil {
		return ir.MapList.Get(given)
	}
	d := definitionOf(op.Kind())
	if d.maps == "" {
		return elementwiseMaps(op.Operands())
	}
	strides, _ := op.prop("strides").(*ir.DenseAttr)
	dilations, _ := op.prop("dilations").(*ir.DenseAttr)
	if strides != nil || dilations != nil {
		return d.mapsWith(strides, dilations)
	}
	return slices.Clone(d.indexing)
}

// prop is Attr, but ignores a discardable attribute that happens to have the name.
func (op NamedOp) prop(name string) ir.Attr {
	if i := op.Def().PropIndex(name); i >= 0 {
		return op.Prop(i)
	}
	return nil
}

func elementwiseMaps(operands []*ir.Value) []*affine.Map {
	rank := rankOf(operands[len(operands)-1])
	maps := slices.Repeat([]*affine.Map{affine.Identity(rank)}, len(operands))
	for i, operand := range operands {
		if rankOf(operand) == 0 {
			maps[i] = affine.NewMap(rank, 0)
		}
	}
	return maps
}

// IteratorTypes implements Structured.
func (op NamedOp) IteratorTypes() []IteratorType {
	if d := definitionOf(op.Kind()); d.maps != "" {
		return slices.Clone(d.iterators)
	}
	return ParallelLoops(rankOf(op.Inits()[0]))
}

// IteratorTypes implements Structured.
func (op ContractOp) IteratorTypes() []IteratorType { return loopsWriting(op.IndexingMaps()[2]) }

// MLIR caches a named op's maps in this attribute, which then shows in its generic form.
const memoizedMapsName = "linalg.memoized_indexing_maps"

// GenericAttrs implements asm.AttrDeriver.
func (op NamedOp) GenericAttrs() *ir.DictAttr {
	if definitionOf(op.Kind()).maps == "" || op.Def().PropIndex("indexing_maps") >= 0 || ir.VerifyLocal(op.Op) != nil {
		return op.Attrs()
	}
	return op.Attrs().With(memoizedMapsName, ir.MapList.Make(op.IndexingMaps()))
}

// MatmulLike is embedded in the views of the matrix products that may be given other indexing maps.
type MatmulLike struct{ NamedOp }

// HasDefaultMaps reports whether the op neither transposes nor broadcasts an operand.
func (op MatmulLike) HasDefaultMaps() bool {
	return slices.Equal(op.IndexingMaps(), definitionOf(op.Kind()).indexing)
}

// IndexingMaps implements Structured.
func (op MatmulOp) IndexingMaps() []*affine.Map { return op.NamedOp.IndexingMaps() }

// IndexingMaps implements Structured.
func (op BatchMatmulOp) IndexingMaps() []*affine.Map { return op.NamedOp.IndexingMaps() }

// IndexingMaps implements Structured.
func (op BatchReduceMatmulOp) IndexingMaps() []*affine.Map { return op.NamedOp.IndexingMaps() }
