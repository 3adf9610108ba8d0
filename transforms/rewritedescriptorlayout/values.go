package rewritedescriptorlayout

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
)

// A physical is the twin of a logical view, tile or tensor: the same elements, arranged by a layout.
type physical struct {
	value  *ir.Value
	layout layout
}

// supersede gives each result of op a twin. op stays until it is known whether anything needs its logical results.
func (r *rewriter) supersede(op *ir.Op, l layout, twins ...*ir.Value) {
	for i, twin := range twins {
		r.twins.Set(op.Result(i), physical{twin, l})
	}
	r.superseded = append(r.superseded, op)
}

// retire erases the superseded ops, users first, and unpacks the twins whose logical value is still in use.
func (r *rewriter) retire() {
	for _, op := range slices.Backward(r.superseded) {
		r.At(op)
		for _, result := range op.Results() {
			if result.HasUses() {
				result.ReplaceAllUsesWith(r.unpack(r.twins.Get(result)))
			}
		}
		r.Erase(op)
	}
}

// spread makes op work on the twins of its operands, if it can do so without changing its meaning.
func (r *rewriter) spread(op *ir.Op) error {
	first := slices.IndexFunc(op.Operands(), r.twins.Has)
	if first < 0 {
		return nil
	}
	r.At(op)
	twin := r.twins.Get(op.Operand(first))
	switch op.Kind() {
	case &ktdp.LoadKind:
		load := ktdp.NewLoad(r, physicalType(op.Out(), twin.layout), twin.value)
		load.SetAttrs(op.Attrs())
		r.supersede(op, twin.layout, load.Out())
	case &ktdp.StoreKind:
		r.spreadToStore(op)
	case &linalg.TransposeKind:
		if transpose, _ := ir.As[linalg.TransposeOp](op); first == 0 && isStatic(op.Out()) && isStatic(transpose.Input()) {
			r.supersede(op, twin.layout.renumbered(shaping.InvertPermutation(transpose.Permutation())), twin.value)
		}
	case &linalg.MatmulKind, &linalg.BatchMatmulKind, &linalg.ReduceKind:
		return r.spreadToContraction(op)
	default:
		if op.Has(ir.Mappable) && len(op.Regions()) == 0 {
			r.spreadToElementwise(op, twin.layout)
		}
	}
	return nil
}

func (r *rewriter) spreadToStore(store *ir.Op) {
	tile := r.twins.Get(store.Operand(1))
	if tile.value == nil {
		return
	}
	data := r.twins.Get(store.Operand(0))
	if !slices.Equal(data.layout, tile.layout) {
		data.value = r.pack(store.Operand(0), tile.layout)
	}
	store.SetOperands([]*ir.Value{data.value, tile.value})
}

// spreadToElementwise needs each tensor operand to have the layout already, or to be the same in any layout.
func (r *rewriter) spreadToElementwise(op *ir.Op, l layout) {
	fits := func(v *ir.Value) bool {
		return !ir.IsTensor(v.Type()) || isStatic(v) && (slices.Equal(r.twins.Get(v).layout, l) || isSplat(v))
	}
	for _, v := range op.Operands() {
		if !fits(v) {
			return
		}
	}
	if slices.ContainsFunc(op.Results(), func(v *ir.Value) bool { return !isStatic(v) }) {
		return
	}
	operands := slices.Clone(op.Operands())
	for i, v := range operands {
		if r.twins.Has(v) {
			operands[i] = r.twins.Get(v).value
		} else if ir.IsTensor(v.Type()) {
			operands[i] = r.reshapeSplat(v, physicalType(v, l))
		}
	}
	twin := r.Clone(op, nil)
	twin.SetOperands(operands)
	for _, result := range twin.Results() {
		result.SetType(physicalType(result, l))
	}
	r.supersede(op, l, twin.Results()...)
}

func isSplat(v *ir.Value) bool {
	if dense, ok := ir.ConstantOf(v).(*ir.DenseAttr); ok {
		return dense.IsSplat()
	}
	return ir.Is[linalg.FillOp](v.DefiningOp())
}

func (r *rewriter) reshapeSplat(v *ir.Value, t *ir.TensorType) *ir.Value {
	if dense, ok := ir.ConstantOf(v).(*ir.DenseAttr); ok {
		return arith.Const(r, dense.WithType(t))
	}
	return r.rebuild(v.DefiningOp(), v.DefiningOp().Operand(0), tensor.Empty(r, t.Shape(), t.Elem())).Out()
}

// rebuild copies a linalg op of one result onto other operands, of which the last is the destination.
func (r *rewriter) rebuild(op *ir.Op, operands ...*ir.Value) *ir.Op {
	clone := r.Clone(op, nil)
	clone.SetOperands(operands)
	clone.Out().SetType(operands[len(operands)-1].Type())
	return clone
}

func physicalType(logical *ir.Value, l layout) *ir.TensorType {
	return ir.Tensor(l.shape(ir.ShapeOf(logical.Type())), ir.ElemOf(logical.Type()))
}

// isStatic reports whether v is a plain tensor of known shape.
func isStatic(v *ir.Value) bool {
	t, ok := v.Type().(*ir.TensorType)
	return ok && t.Encoding() == nil && ir.HasStaticShape(t)
}
