package affineloops

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/dependence"
)

// Tile replaces a loop, and the loops directly inside it to the depth of sizes, with loops over tiles around loops over
// the points of a tile. It returns the outermost. Each size is as StripMine takes it.
//
// Bounds may use the indices of outer loops, as in a triangular nest. The ops before, between and after inner loops get
// point loops of their own, and what they compute for one another is computed again. A loop that carries values counts
// as such an op, or is only strip-mined if it is the outermost.
//
// Tile changes nothing, and returns an error, if the new order could break a dependence.
func Tile(rw *rewrite.Rewriter, an *dependence.Analysis, root affine.ForOp, sizes []ir.Mixed) (affine.ForOp, error) {
	t := tiler{rw: rw, an: an, root: root, sizes: sizes, accesses: dependence.Accesses(root.Op)}
	if len(root.Results()) > 0 || !slices.ContainsFunc(slices.Collect(root.Body().Ops()), func(op *ir.Op) bool { return t.isTiled(op, 1) }) {
		return StripMine(rw, root, sizes[0])
	}
	top, err := t.plan(root, nil)
	if err == nil {
		err = t.checkDependences()
	}
	if err != nil {
		return affine.ForOp{}, err
	}
	rw.At(root.Op)
	for _, size := range sizes[:t.depth] {
		t.extents = append(t.extents, atLeastOne(rw, size))
	}
	tiles := t.build(top, nil)
	rw.Erase(root)
	return tiles, nil
}

type tiler struct {
	rw       *rewrite.Rewriter
	an       *dependence.Analysis
	root     affine.ForOp
	sizes    []ir.Mixed
	extents  []affine.Application
	depth    int
	accesses []dependence.Access
	// partOf has each op that lies directly in a tiled loop.
	partOf ir.Table[ir.Op, *part]
}

// A part of a body is a loop to tile, or else a run of other ops.
type part struct {
	ops []*ir.Op

	loop         affine.ForOp
	lower, upper affine.Application
	aligned      bool
	inner        []*part
	strip        strip
}

func (t *tiler) isTiled(op *ir.Op, depth int) bool {
	return depth < len(t.sizes) && ir.Is[affine.ForOp](op) && len(op.Results()) == 0
}

func (t *tiler) isInside(v *ir.Value) bool { return t.root.Contains(v.Block().Parent()) }

func (t *tiler) plan(loop affine.ForOp, outer []*part) (*part, error) {
	p := &part{loop: loop, lower: loop.LowerBound().Composed(), upper: loop.UpperBound().Composed()}
	p.aligned = isAligned(loop, t.sizes[len(outer)]) && !slices.ContainsFunc(p.lower.Operands, t.isInside)
	if err := t.checkLoop(p, outer); err != nil {
		return nil, err
	}
	outer, t.depth = append(slices.Clip(outer), p), max(t.depth, len(outer)+1)
	var run *part
	for op := range loop.Body().Ops() {
		if t.isTiled(op, len(outer)) {
			inner, err := t.plan(rewrite.ViewOf[affine.ForOp](op), outer)
			if err != nil {
				return nil, err
			}
			p.inner, run = append(p.inner, inner), nil
		} else if op == loop.Body().Last() {
			break
		} else if run == nil {
			run = &part{}
			p.inner = append(p.inner, run)
		}
		if t.partOf.Set(op, p.inner[len(p.inner)-1]); run != nil {
			run.ops = append(run.ops, op)
		}
	}
	return p, t.checkUses(loop)
}

func (t *tiler) checkLoop(p *part, outer []*part) error {
	if err := checkSize(p.loop, t.sizes[len(outer)]); err != nil {
		return err
	}
	if size := t.sizes[len(outer)].Value; size != nil && t.isInside(size) {
		return p.loop.Errorf("cannot be tiled by a size that is defined inside the nest")
	}
	// The strips are not built yet, but only their existence matters here.
	for _, o := range outer {
		o.strip = strip{affine.Constant(0), affine.Constant(0)}
	}
	for _, bound := range []affine.Application{p.lower, p.upper} {
		if _, ok := t.extreme(bound, outer, true); !ok {
			return p.loop.Errorf("cannot be tiled, since a bound is not an affine function of the outer indices")
		}
	}
	return checkAlignable(p.loop, p.aligned)
}

// extreme returns a bound at its greatest, or least, over the strips of the outer loops.
func (t *tiler) extreme(bound affine.Application, outer []*part, greatest bool) (affine.Application, bool) {
	all := []affine.Application{bound}
	for _, o := range outer {
		all = append(all, o.strip.start, Offset(o.strip.end, -1))
	}
	joined, ok := affine.Join(all...), true
	results, ends := joined.Map.Results()[:bound.Map.NumResults()], joined.Map.Results()[bound.Map.NumResults():]
	varies := func(e algebra.Expr) (found bool) {
		e.Walk(func(leaf algebra.Expr) {
			found = found || joined.ValueOf(leaf) != nil && t.isInside(joined.ValueOf(leaf))
		})
		return found
	}
	var reach func(e algebra.Expr, greatest bool) algebra.Expr
	reach = func(e algebra.Expr, greatest bool) algebra.Expr {
		if !varies(e) {
			return e
		}
		if i := slices.IndexFunc(outer, func(o *part) bool { return o.loop.InductionVar() == joined.ValueOf(e) }); i >= 0 && greatest {
			return ends[2*i+1]
		} else if i >= 0 {
			return ends[2*i]
		}
		if e.Kind() == algebra.KindAdd {
			return algebra.Add(reach(e.LHS(), greatest), reach(e.RHS(), greatest))
		}
		switch {
		case !e.IsBinary() || e.RHS().Kind() != algebra.KindConst:
			ok = false
			return e
		case e.Kind() != algebra.KindMod:
			return algebra.Binary(e.Kind(), reach(e.LHS(), greatest == (e.RHS().Value() > 0)), e.RHS())
		case greatest:
			return algebra.Const(e.RHS().Value() - 1)
		}
		return algebra.Const(0)
	}
	extreme := Each(joined.WithResults(results...), func(e algebra.Expr) algebra.Expr { return reach(e, greatest) })
	return extreme.Canonical(), ok && !slices.ContainsFunc(bound.Operands, func(v *ir.Value) bool { return !v.IsBlockArg() && t.isInside(v) })
}

// isRepeatable reports whether op gives the same results wherever in the nest it is given the same operands.
func (t *tiler) isRepeatable(op *ir.Op) bool {
	return len(op.Regions()) == 0 && ir.EffectsOf(op)&^ir.Read == 0 &&
		!slices.ContainsFunc(dependence.AppendOwn(nil, op), func(read dependence.Access) bool {
			return slices.ContainsFunc(t.accesses, func(a dependence.Access) bool { return t.an.Overlap(read, a, t.root.Block()) })
		})
}

// checkUses checks that what one part of a loop's body computes for another can be computed again there.
func (t *tiler) checkUses(loop affine.ForOp) error {
	var needed ir.Table[ir.Op, bool]
	for op := loop.Body().Last().Prev(); op != nil; op = op.Prev() {
		for _, result := range op.Results() {
			for user := range result.Users() {
				if user = loop.Body().Ancestor(user); needed.Get(user) || t.partOf.Get(user) != t.partOf.Get(op) {
					needed.Set(op, true)
				}
			}
		}
		if needed.Get(op) && !t.isRepeatable(op) {
			return t.root.Errorf("cannot be tiled, since a value is used across an inner loop").Notef(op.Loc(), "this cannot be computed again")
		}
	}
	return nil
}

func (t *tiler) checkDependences() error {
	block := t.root.Block()
	if !t.carriesAny() {
		return nil
	}
	for _, source := range t.accesses {
		for _, sink := range t.accesses {
			if !t.an.Conflict(source, sink) {
				continue
			}
			nest := dependence.CommonLoops(block, source, sink)
			if untiled := slices.IndexFunc(nest[1:], func(l affine.ForOp) bool { return !t.hasPlanned(l) }); untiled >= 0 {
				nest = nest[:untiled+1]
			}
			broken := t.an.GoesBack(source, sink, nest)
			// Within a tile, a part finishes before the next starts.
			body := nest[len(nest)-1].Body()
			if from, to := body.Ancestor(source.Op), body.Ancestor(sink.Op); !broken && t.partOf.Get(from) != t.partOf.Get(to) && to.IsBefore(from) {
				p := dependence.NewPair(source, sink, block)
				p.AssumeCarried(nest)
				broken = p.MayHold()
			}
			if broken {
				return t.root.Errorf("cannot be tiled without breaking a dependence").
					Notef(source.Op.Loc(), "from this op").Notef(sink.Op.Loc(), "to this op")
			}
		}
	}
	return nil
}

// carriesAny reports whether a loop to be tiled may carry a dependence. That is far cheaper to ask than of each pair.
func (t *tiler) carriesAny() bool {
	return slices.ContainsFunc(ir.Collect[affine.ForOp](t.root.Op), func(loop affine.ForOp) bool {
		return (loop == t.root || t.hasPlanned(loop)) && t.an.Carries(loop, dependence.Accesses(loop.Op))
	})
}

func (t *tiler) hasPlanned(loop affine.ForOp) bool {
	p := t.partOf.Get(loop.Op)
	return p != nil && p.ops == nil
}

// build makes the loop over the tiles of p, and all inside it.
func (t *tiler) build(p *part, outer []*part) (tiles affine.ForOp) {
	lower, _ := t.extreme(p.lower, outer, false)
	upper, _ := t.extreme(p.upper, outer, true)
	t.rw.Loc = p.loop.Loc()
	tiles, p.strip = stripLoop(t.rw, lower, upper, t.extents[len(outer)], p.loop.Step(), nil)
	t.rw.SetPoint(ir.AtEnd(tiles.Body()))
	end := ir.Before(affine.NewYield(t.rw, nil).Op)
	outer = append(slices.Clip(outer), p)
	for _, inner := range p.inner {
		if t.rw.SetPoint(end); inner.ops == nil {
			t.build(inner, outer)
		} else if slices.ContainsFunc(inner.ops, func(op *ir.Op) bool { return !t.isRepeatable(op) }) {
			t.buildPoints(inner.ops, outer)
		}
	}
	return tiles
}

// buildPoints copies a run of ops into loops over the current tile.
func (t *tiler) buildPoints(ops []*ir.Op, nest []*part) {
	var mapping ir.Mapping
	mapped := func(a affine.Application) affine.Application {
		return affine.Application{Map: a.Map, Operands: mapping.Values(a.Operands)}
	}
	for _, p := range nest {
		first, end := p.strip.clip(mapped(p.lower), mapped(p.upper), p.loop.Step(), p.aligned)
		mapping.Map(p.loop.InductionVar(), emptyLoop(t.rw, first, end, p.loop.Step()).InductionVar())
	}
	t.rw.SetPoint(ir.Before(t.rw.Point().Block.Last()))
	var clone func(op *ir.Op)
	clone = func(op *ir.Op) {
		ir.Walk(op, func(inner *ir.Op) {
			for _, v := range inner.Operands() {
				if def := v.DefiningOp(); def != nil && t.partOf.Has(def) && !mapping.Has(v) {
					clone(def)
				}
			}
		})
		t.rw.Clone(op, &mapping)
	}
	for _, op := range ops {
		clone(op)
	}
}
