package linalgtile

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	expr "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// Config says how to tile an op.
type Config struct {
	// Sizes has the iterations in a tile, for each loop from the outermost. A loop stays whole if it has no entry, or a
	// static one of 0. A value must be positive, and be defined before the op.
	Sizes []ir.Mixed
	// Fuse moves into the tiles each producer for which that keeps the meaning, and their producers in turn.
	Fuse bool
}

// Tiled is what [Tile] built.
type Tiled struct {
	// Loops run over the tiles, outermost first.
	Loops []scf.ForOp
	// Op computes one tile.
	Op linalg.Structured
}

// Tile replaces op with loops over tiles. If one tile covers it all, or it is empty, there are no loops, and op stays.
// If tiling might change the result, it returns the reason and changes nothing.
//
// Tiling a reduction loop that lies inside another reorders the terms. That is allowed only where the body combines
// them with one commutative op, so the rounding of a sum of floats may change, as it may in any linalg reduction.
func Tile(rw *rewrite.Rewriter, op linalg.Structured, config Config) (Tiled, error) {
	root := &stage{op: op, maps: op.IndexingMaps(), isDisjoint: true}
	for loop, trips := range linalg.StaticLoopRanges(op) {
		size, known := int64(0), true
		if loop < len(config.Sizes) {
			size, known = config.Sizes[loop].Const()
		}
		if known && size < 0 {
			return Tiled{}, op.Operation().Errorf("is not tiled: %d is no size for a tile", size)
		}
		root.cut = append(root.cut, !known || size > 0 && (trips == ir.Dynamic || size < trips))
	}
	if !slices.Contains(root.cut, true) || hasEmptyOperand(op) {
		return Tiled{Op: op}, nil
	}
	if reason := root.obstacle(); reason != "" {
		return Tiled{}, op.Operation().Errorf("is not tiled: %s", reason)
	}
	if reordersTerms(root) && !hasCommutativeCombiners(op) {
		return Tiled{}, op.Operation().Errorf("is not tiled: that would reorder a reduction whose order may matter")
	}
	stages := []*stage{root}
	if config.Fuse {
		stages = planFusion(root)
	}

	rw.At(op.Operation())
	tiled := buildLoops(rw, root, config.Sizes)
	rw.Replace(op, tiled.Loops[0].Results()...)
	for _, s := range stages[1:] {
		eraseProducer(rw, s.op)
	}
	return tiled, nil
}

// A box is a range of iterations for each loop of an op. Those of the loops that are not cut are not filled in.
type box struct{ offsets, sizes []ir.Mixed }

func wholeBox(loops int) box { return box{shaping.Repeat(0, loops), shaping.Repeat(0, loops)} }

func buildLoops(rw *rewrite.Rewriter, root *stage, tileSizes []ir.Mixed) (tiled Tiled) {
	var trips []ir.Mixed
	var starts, ends, steps, inits []*ir.Value
	for loop, cut := range root.cut {
		if cut {
			trips = append(trips, root.trips(rw, loop))
			starts, ends = append(starts, arith.ConstIndex(rw, 0)), append(ends, arith.Materialize(rw, trips[len(trips)-1]))
			steps = append(steps, arith.Materialize(rw, tileSizes[loop]))
		}
	}
	firstInit := len(root.op.Inputs())
	for i := range root.op.Operation().Results() {
		inits = append(inits, root.initialValue(firstInit+i))
	}
	tiled.Loops, _ = scf.BuildLoopNest(rw, starts, ends, steps, inits, func(ivs, carried []*ir.Value) []*ir.Value {
		tile, next := wholeBox(len(root.cut)), 0
		for loop, cut := range root.cut {
			if cut {
				tile.offsets[loop] = ir.MixedValue(ivs[next])
				tile.sizes[loop] = clippedSize(rw, tile.offsets[loop], tileSizes[loop], trips[next])
				next++
			}
		}
		var parts []shaping.Slice
		tiled.Op, parts = root.build(rw, tile, carried)
		updated := slices.Clone(tiled.Op.Operation().Results())
		for i, result := range updated {
			if part := parts[firstInit+i]; part.Sizes != nil {
				updated[i] = tensor.NewInsertSlice(rw, result, carried[i], part).Out()
			}
		}
		return updated
	})
	return tiled
}

// clippedSize returns the size of the tile at an offset, which is less for the last if size does not divide trips.
func clippedSize(site ir.Site, offset, size, trips ir.Mixed) ir.Mixed {
	step, isStatic := size.Const()
	if total, known := trips.Const(); isStatic && (step == 1 || known && total%step == 0) {
		return ir.MixedInt(step)
	}
	limits := expr.NewMap(1, 2, expr.Symbol(0), expr.Sub(expr.Symbol(1), expr.Dim(0)))
	return affine.OfMixed(limits, []ir.Mixed{offset, size, trips}).FoldedMin(site)
}

// build computes a tile of the stage, after those of its producers. carried, if not empty, stands for the inits.
// It also returns the part of each operand that the tile uses, which is zero for the whole.
func (s *stage) build(rw *rewrite.Rewriter, tile box, carried []*ir.Value) (linalg.Structured, []shaping.Slice) {
	firstInit := len(s.op.Inputs())
	operands := slices.Clone(s.op.Operation().Operands())
	copy(operands[firstInit:], carried)
	parts := make([]shaping.Slice, len(operands))
	for i, whole := range operands {
		// The inits' parts must come from the carried tensors, so tensors share only among inputs.
		if twin := s.twinOf(i); twin < i && (i < firstInit || s.op.OnBuffers()) {
			operands[i], parts[i] = operands[twin], parts[twin]
			continue
		}
		if !s.cuts(s.maps[i].Results()...) {
			continue
		}
		parts[i] = s.partOf(rw, i, whole, tile)
		if link := s.linkAt(i); link != nil {
			var into []*ir.Value
			if i >= firstInit && len(carried) > 0 {
				into = []*ir.Value{whole}
			}
			if produced, _ := link.producer.build(rw, link.boxFor(rw, parts[i]), into); produced.OnTensors() {
				operands[i] = produced.Operation().Out()
				continue
			}
		}
		if ir.IsTensor(whole.Type()) {
			operands[i] = tensor.NewExtractSlice(rw, nil, whole, parts[i]).Out()
		} else {
			operands[i] = memref.BuildSubView(rw, nil, whole, parts[i]).Out()
		}
	}
	rw.Loc = s.op.Operation().Loc()
	clone := linalg.CloneWith(rw, s.op, operands)
	for _, position := range linalg.Positions(clone) {
		if s.cut[position.Dim()] {
			shift(rw, position, tile.offsets[position.Dim()])
		}
	}
	return clone, parts
}

// shift makes a linalg.index count from the start of the whole loop, rather than of the tile.
func shift(rw *rewrite.Rewriter, position linalg.IndexOp, offset ir.Mixed) {
	rw.Within(ir.After(position.Op), func() {
		local := ir.MixedValue(linalg.NewIndex(rw, position.Dim()).Out())
		rw.Replace(position, affine.EvaluateToValue(rw, expr.Add(expr.Dim(0), expr.Dim(1)), []ir.Mixed{local, offset}, nil))
	})
}

// partOf returns the slice of an operand, for which whole stands, that a tile reaches.
func (s *stage) partOf(rw *rewrite.Rewriter, operand int, whole *ir.Value, tile box) shaping.Slice {
	indices := s.maps[operand].Results()
	offsets, sizes := shaping.Repeat(0, len(indices)), make([]ir.Mixed, len(indices))
	for dim, index := range indices {
		if !s.cuts(index) {
			sizes[dim] = sizeOf(rw, whole, dim)
		} else if loop, direct := index.AsDim(); direct {
			offsets[dim], sizes[dim] = tile.offsets[loop], tile.sizes[loop]
		} else {
			offsets[dim], sizes[dim] = s.window(rw, index, tile)
		}
	}
	return shaping.Box(offsets, sizes)
}

// window returns the span of an index such as 2*i + k + 1. The tile's own map adds the constant again.
func (s *stage) window(rw *rewrite.Rewriter, index expr.Expr, tile box) (offset, size ir.Mixed) {
	counts, lasts, mayBeEmpty := slices.Clone(tile.sizes), make([]expr.Expr, len(s.cut)), false
	for loop, cut := range s.cut {
		if lasts[loop] = expr.Sub(expr.Dim(loop), expr.Const(1)); !cut && index.UsesDim(loop) {
			counts[loop] = s.trips(rw, loop)
			mayBeEmpty = mayBeEmpty || counts[loop].Static < 1
		}
	}
	constant, _ := index.Eval(make([]int64, len(s.cut)), nil)
	offset = affine.Evaluate(rw, expr.Sub(index, expr.Const(constant)), tile.offsets, nil)
	span := expr.Add(index.Replace(lasts, nil), expr.Const(1))
	if mayBeEmpty {
		return offset, affine.OfMixed(expr.NewMap(len(counts), 0, span, expr.Const(0)), counts).FoldedMax(rw)
	}
	return offset, affine.Evaluate(rw, span, counts, nil)
}

func (s *stage) trips(rw *rewrite.Rewriter, loop int) ir.Mixed {
	source := linalg.LoopSources(s.maps)[loop]
	return sizeOf(rw, s.op.Operation().Operand(source.Operand), source.Dim)
}

// sizeOf measures a result by its init, so that nothing new uses a producer that is about to be fused.
func sizeOf(rw *rewrite.Rewriter, v *ir.Value, dim int) ir.Mixed {
	if ir.ShapeOf(v.Type())[dim] != ir.Dynamic {
		return linalg.SizeOf(rw, v, dim)
	}
	for range searchLimit {
		producer, ok := ir.DefinedBy[linalg.Structured](v)
		if !ok {
			break
		}
		v = producer.Inits()[v.Index()]
	}
	return linalg.SizeOf(rw, v, dim)
}
