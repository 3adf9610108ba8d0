package bufferization

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// CanonicalPatterns implements rewrite.CanonicalDialect.
func (Dialect) CanonicalPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(sizeOfTensor), rewrite.On(sizeOfBuffer), rewrite.On(loadFromTensor)}
}

// sizeOfTensor rewrites dim(to_tensor(m)) to dim(m), and dim(alloc_tensor(n)) to n.
func sizeOfTensor(rw *rewrite.Rewriter, op tensor.DimOp) bool {
	if def, ok := ir.DefinedBy[ToTensorOp](op.Source()); ok {
		rw.ReplaceWithOp(op, memref.NewDim(rw, def.Buffer(), op.Index()))
		return true
	}
	def, ok := ir.DefinedBy[AllocTensorOp](op.Source())
	dim, known := op.ConstantIndex()
	if !ok || !known || ir.ShapeOf(def.Type())[dim] != ir.Dynamic {
		return false
	}
	rw.Replace(op, def.dynamicSize(rw, dim))
	return true
}

// sizeOfBuffer rewrites dim(to_buffer(t)) to dim(t).
func sizeOfBuffer(rw *rewrite.Rewriter, op memref.DimOp) bool {
	def, ok := ir.DefinedBy[ToBufferOp](op.Source())
	if ok {
		rw.ReplaceWithOp(op, tensor.NewDim(rw, def.Tensor(), op.Index()))
	}
	return ok
}

// loadFromTensor rewrites load(to_buffer(t)) to extract(t), unless something may write to the buffer.
func loadFromTensor(rw *rewrite.Rewriter, op memref.LoadOp) bool {
	def, ok := ir.DefinedBy[ToBufferOp](op.Memref())
	if !ok || !def.ReadOnly() && !isOnlyRead(def.Out()) {
		return false
	}
	rw.ReplaceWithOp(op, tensor.NewExtract(rw, def.Tensor(), op.Indices()))
	return true
}

func isOnlyRead(buffer *ir.Value) bool {
	for user := range buffer.Users() {
		if ir.Is[ir.ViewLike](user) {
			if !isOnlyRead(user.Out()) {
				return false
			}
			continue
		}
		if len(user.Regions())+len(user.Successors()) > 0 && ir.EffectsOf(user) != ir.Read {
			return false
		}
		reads := true
		ir.VisitEffects(user, func(effect ir.Effect, on *ir.Value) {
			reads = reads && (effect == ir.Read || on != nil && on != buffer)
		})
		for _, result := range user.Results() {
			reads = reads && !ir.IsMemRef(result.Type())
		}
		if !reads {
			return false
		}
	}
	return true
}

func (op AllocTensorOp) dynamicSize(site ir.Site, dim int) *ir.Value {
	if op.Copy() != nil {
		return tensor.NewDim(site, op.Copy(), arith.ConstIndex(site, int64(dim))).Out()
	}
	return op.DynamicSizes()[shaping.DynamicIndex(ir.ShapeOf(op.Type()), dim)]
}

// ResultSizes implements tensor.Sizer.
func (op AllocTensorOp) ResultSizes(rw *rewrite.Rewriter) []ir.Mixed {
	shape := ir.ShapeOf(op.Type())
	sizes := make([]ir.Mixed, len(shape))
	for dim, size := range shape {
		if sizes[dim] = ir.MixedInt(size); size == ir.Dynamic {
			sizes[dim] = ir.MixedValue(op.dynamicSize(rw, dim))
		}
	}
	return sizes
}

// Canonicalize moves constant sizes into the type.
func (op AllocTensorOp) Canonicalize(rw *rewrite.Rewriter) bool {
	if op.Copy() != nil {
		return false
	}
	shape, sizes, changed := shaping.FoldShape(ir.ShapeOf(op.Type()), op.DynamicSizes())
	if changed {
		precise := NewAllocTensor(rw, op.Type().(ir.Shaped).WithShape(shape), sizes, nil, op.SizeHint())
		precise.SetMemorySpace(op.MemorySpace())
		rw.ReplaceWithOp(op, tensor.NewCast(rw, op.Type(), precise.Out()))
	}
	return changed
}

// DestinationInits implements ir.DestinationStyle.
func (op MaterializeInDestinationOp) DestinationInits() []*ir.Value { return op.Operands()[1:] }

// ReportEffects implements ir.EffectReporter.
func (op MaterializeInDestinationOp) ReportEffects(report func(ir.Effect, *ir.Value)) {
	if ir.IsMemRef(op.Dest().Type()) {
		report(ir.Write, op.Dest())
	}
}

// Fold gives t for to_tensor(to_buffer(t)), if no op between the two could write to the buffer.
func (op ToTensorOp) Fold([]ir.Attr) ir.Folded {
	if def, ok := ir.DefinedBy[ToBufferOp](op.Buffer()); ok && def.Next() == op.Op && def.Tensor().Type() == op.Type() {
		return ir.FoldTo(def.Tensor())
	}
	return ir.Folded{}
}

// Fold gives m for to_buffer(to_tensor(m)).
func (op ToBufferOp) Fold([]ir.Attr) ir.Folded {
	if def, ok := ir.DefinedBy[ToTensorOp](op.Tensor()); ok && def.Buffer().Type() == op.Type() {
		return ir.FoldTo(def.Buffer())
	}
	return ir.Folded{}
}

// Canonicalize implements rewrite.Canonicalizer.
func (op ToBufferOp) Canonicalize(rw *rewrite.Rewriter) bool {
	return castAfterwards(rw, op) || op.SkipTensor(rw, 0)
}

// castAfterwards rewrites to_buffer(cast(t)) to cast(to_buffer(t)).
func castAfterwards(rw *rewrite.Rewriter, op ToBufferOp) bool {
	cast, ok := ir.DefinedBy[tensor.CastOp](op.Tensor())
	if !ok || !ir.Isa[*ir.TensorType](cast.Source().Type()) {
		return false
	}
	precise := op.Type().(ir.Shaped).WithShape(ir.ShapeOf(cast.Source().Type()))
	if !memref.AreCastCompatible(precise, op.Type()) {
		return false
	}
	buffer := NewToBuffer(rw, precise, cast.Source()).SetReadOnly(op.ReadOnly())
	rw.ReplaceWithOp(op, memref.NewCast(rw, op.Type(), buffer.Out()))
	return true
}

// SkipTensor is the pattern that rewrites to_buffer(to_tensor(m)) to m, a cast of it, or an aligned copy.
func (op ToBufferOp) SkipTensor(rw *rewrite.Rewriter, alignment int64) bool {
	def, ok := ir.DefinedBy[ToTensorOp](op.Tensor())
	if !ok {
		return false
	}
	source := def.Buffer()
	to, ranked := op.Type().(*ir.MemRefType)
	switch {
	case source.Type() == op.Type():
		rw.Replace(op, source)
	case ranked && ir.Isa[*ir.MemRefType](source.Type()):
		rw.Replace(op, CastOrCopy(rw, source, to, alignment))
	case !ranked && memref.AreCastCompatible(source.Type(), op.Type()):
		rw.ReplaceWithOp(op, memref.NewCast(rw, op.Type(), source))
	default:
		return false
	}
	return true
}
